import { on, once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client, ClientChannel } from 'ssh2';
import { Random } from '../src/core/random';
import { playerFolderPath } from '../src/storage/players';
import { runServer } from '../test/support/served';
import { logIn } from '../test/support/visitors';
import { median, quantile, show, showRatio } from './measure';
import { LineProgram } from './program';

const PLAYERS = Number(process.env.GAMES_BENCH_PLAYERS ?? 300);
const JOINING_AT_ONCE = 20;
const SECONDS = 8;
const ROUNDS = 2;
/** Every player starts where a step to and fro is free. */
const EXPEDITION = 'world --origin paladin --seed 123';
const STEPS = ['\x1b[D', '\x1b[C'];

async function firstScreen(client: Client, command: string): Promise<ClientChannel> {
  const options = {
    pty: { cols: 80, rows: 24, term: 'xterm-256color' },
    env: { COLORTERM: 'truecolor' },
  };
  const channel = await new Promise<ClientChannel>((resolve, reject) =>
    client.exec(command, options, (error, opened) => (error ? reject(error) : resolve(opened))),
  );
  // Every first screen ends with this hint.
  for await (const [data] of on(channel, 'data')) if (String(data).includes(':q')) break;
  return channel;
}

/** An ssh client that only notes when each key is answered. */
class Player {
  readonly pressed: number[] = [];

  private constructor(
    readonly name: string,
    private readonly client: Client,
    readonly channel: ClientChannel,
  ) {}

  static async join(sshPort: number, name: string, command: string): Promise<Player> {
    const client = await logIn({ sshPort }, { name });
    return new Player(name, client, await firstScreen(client, command));
  }

  /** A frame leaves the server as one packet, so the first output after a key is its whole answer. */
  press(times: number[], bytes: number[]): void {
    const start = performance.now();
    this.channel.once('data', (data: Buffer) => {
      times.push(performance.now() - start);
      bytes.push(data.length);
    });
    this.channel.write(STEPS[this.pressed.length % 2]);
    this.pressed.push(start);
  }

  end(): void {
    this.client.destroy();
  }
}

/** Every player presses a key a second, spread evenly. */
async function spell(
  players: readonly Player[],
  times: number[],
  bytes: number[] = [],
): Promise<void> {
  const start = performance.now();
  for (let sent = 0; sent < players.length * SECONDS; sent++) {
    while (performance.now() - start < (sent * 1000) / players.length) await sleep(1);
    players[sent % players.length].press(times, bytes);
  }
}

async function crowd(sshPort: number): Promise<Player[]> {
  const players: Player[] = [];
  while (players.length < PLAYERS) {
    const count = Math.min(JOINING_AT_ONCE, PLAYERS - players.length);
    const names = Array.from({ length: count }, (_, index) => `player ${players.length + index}`);
    players.push(
      ...(await Promise.all(names.map((name) => Player.join(sshPort, name, EXPEDITION)))),
    );
  }
  return players;
}

/** Plays a stone whenever it may, and asks for a new game when one ends, so that the engine always thinks. */
function keepEngineBusy({ channel }: Player): NodeJS.Timeout {
  const random = Random.stream('1');
  const leg = (): string => random.pick([...'wasd']).repeat(random.int(1, 3));
  return setInterval(() => channel.write(`m${leg()}${leg()}\r`), 250);
}

/** One visitor who asks for all that they can: a new puzzle twice a second, and a flood of keys in the largest window. */
async function startGreed(sshPort: number): Promise<() => void> {
  const client = await logIn({ sshPort }, { name: 'Puzzles' });
  const pty = { cols: 80, rows: 24, term: 'xterm-256color' };
  const commands = ['klotski --moves 30', 'gomoku --puzzle 5', 'klotski --moves 60 --board walled'];
  const flooding = await Player.join(sshPort, 'Flood', 'world --seed 1 --size 200x60 --no-fog');
  flooding.channel.setWindow(100, 250, 0, 0);
  let [count, latest] = [0, undefined as { close(): void } | undefined];
  const timer = setInterval(() => {
    latest?.close();
    client.exec(
      commands[count++ % commands.length],
      { pty },
      (_, opened) => (latest = opened?.resume()),
    );
    flooding.channel.write('?\r'.repeat(100) + STEPS.join('').repeat(200));
  }, 500);
  return () => (clearInterval(timer), client.destroy(), flooding.end());
}

/** What a visitor can ask the server to make. */
const NEW_GAMES = {
  Expeditions: 'world --origin thief',
  'Descents of 200x60': 'world --size 200x60',
  'Klotski puzzles': 'klotski --moves 20',
  'gomoku puzzles': 'gomoku --puzzle 2',
};
const NEW_GAMES_EACH = 10;

/** The longest that a player who moves a cursor without pause must wait, while another starts games of each kind. */
async function showStalls(sshPort: number): Promise<void> {
  const bystander = await Player.join(sshPort, 'Bystander', 'gomoku --two-player');
  const maker = await logIn({ sshPort }, { name: 'Maker' });
  await sleep(500);
  for (const [name, command] of Object.entries(NEW_GAMES)) {
    const times: number[] = [];
    const done = new AbortController();
    const starting = (async (): Promise<void> => {
      for (let seed = 1; seed <= NEW_GAMES_EACH; seed++)
        (await firstScreen(maker, `${command} --seed ${seed}`)).close();
    })().finally(() => done.abort());
    while (!done.signal.aborted) {
      bystander.press(times, []);
      await once(bystander.channel, 'data');
      await sleep(5);
    }
    await starting;
    show(`slowest key beside new ${name}`, `${quantile(times, 1).toFixed(1)} ms`);
  }
  maker.destroy();
  bystander.end();
}

const proc = (pid: number, file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
const megabytes = (pid: number): number =>
  Number(/VmRSS:\s+(\d+)/.exec(proc(pid, 'status'))?.[1]) / 1024;
/** How long a process's main thread has run, and how long it has waited for a core that other programs had. */
const threadMs = (pid: number): number[] =>
  proc(pid, 'schedstat')
    .split(' ')
    .map((ns) => Number(ns) / 1e6);

/** How long the searches' threads have run, which are those of the lowest priority. */
function searchMs(pid: number): number {
  return readdirSync(`/proc/${pid}/task`)
    .filter((task) => proc(pid, `task/${task}/stat`).split(' ')[18] === '19')
    .reduce(
      (sum, task) => sum + Number(proc(pid, `task/${task}/schedstat`).split(' ')[0]) / 1e6,
      0,
    );
}

/** How long before the kill the oldest key that a player's save lacks was pressed. */
function lostMs(saves: string, { name, pressed }: Player, killedAt: number): number {
  const { moves } = JSON.parse(
    readFileSync(join(playerFolderPath(saves, name), 'world.json'), 'utf8'),
  );
  return killedAt - (pressed.at(moves.length) ?? killedAt);
}

export async function serve(): Promise<void> {
  if (process.platform !== 'linux') return show('serving', 'measured on Linux only');
  const server = await runServer();
  const echo = new LineProgram(process.execPath, [join(__dirname, 'ssh-echo-server.js')]);
  const { pid, sshPort } = server;
  const opponent = await Player.join(sshPort, 'Gomoku', 'gomoku --level 8 --size 19');
  const thinking = keepEngineBusy(opponent);
  try {
    await sleep(3000);
    await showStalls(sshPort);
    const before = megabytes(pid);
    const [ours, echoed] = [await crowd(sshPort), await crowd(Number(await echo.read()))];
    await spell(ours, []);

    const [times, echoTimes, bytes]: number[][] = [[], [], []];
    let [busy, kept, searched] = [0, 0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      await sleep(1000);
      await spell(echoed, echoTimes);
      const [start, searchedBefore] = [threadMs(pid), searchMs(pid)];
      await spell(ours, times, bytes);
      const end = threadMs(pid);
      searched += searchMs(pid) - searchedBefore;
      [busy, kept] = [busy + end[0] - start[0], kept + end[1] - start[1]];
    }
    const grown = megabytes(pid) - before;
    const [stopGreed, besideGreed] = [await startGreed(sshPort), []];
    await spell(ours, besideGreed);
    stopGreed();
    const killedAt = performance.now();
    await server.stop('SIGKILL');

    show('players, and the machine’s load', `${PLAYERS}, ${loadavg()[0].toFixed(1)}`);
    showRatio('key to screen, median', median(times), median(echoTimes), 'an ssh echo');
    showRatio(
      'key to screen, p99',
      quantile(times, 0.99),
      quantile(echoTimes, 0.99),
      'an ssh echo',
    );
    show('p99 beside a greedy visitor', `${quantile(besideGreed, 0.99).toFixed(1)} ms`);
    show('keys answered', `${times.length} of ${PLAYERS * SECONDS * ROUNDS}`);
    show('main thread’s time a key, with its save', `${(busy / times.length).toFixed(2)} ms`);
    const share = (ms: number): string => `${Math.round(ms / (10 * SECONDS * ROUNDS))}%`;
    show('it ran, and waited for a core', `${share(busy)} and ${share(kept)} of the time`);
    show('the engine thought', `${share(searched)} of the time`);
    show('bytes a key, median', String(median(bytes)));
    show('resident memory for each player', `${(grown / PLAYERS).toFixed(2)} MB`);
    const lost = Math.max(...ours.map((player) => lostMs(server.saves, player, killedAt)));
    show('most play lost to kill -9', `${Math.round(lost)} ms`);
    [...ours, ...echoed].forEach((player) => player.end());
  } finally {
    clearInterval(thinking);
    opponent.end();
    echo.end();
    await server.stop('SIGKILL');
  }
}
