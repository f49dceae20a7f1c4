import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bot } from '../test/support/bot';
import { scratchFolder } from '../test/support/product';
import { peakMemory, type Peers, quantile, show, showRatio } from './measure';
import { launchers, LineProgram } from './program';

const GAME_COUNT = 1000;
const SECONDS = 10;
const ROUNDS = 3;

/** Fills the rows from the bottom, in an order that makes no five. */
function moveName(index: number): string {
  const row = Math.floor(index / 18);
  return String.fromCharCode(97 + ((index + (row & 2 ? 1 : 0)) % 18)) + (row + 1);
}

/** A server under load, and how to hear of a move: from the other player, or as an echo. */
class Load {
  lost = 0;
  private moves = 0;

  private constructor(
    readonly server: LineProgram,
    private readonly pairs: Bot[][],
    private readonly echoes: boolean,
  ) {}

  /** Without a launcher, it starts the echo server. */
  static async start(launcher?: string): Promise<Load> {
    const echoes = launcher === undefined;
    const serve = ['gomoku', 'serve', '--port', '0', '--save-dir', scratchFolder()];
    const server = new LineProgram(
      process.execPath,
      echoes ? [join(__dirname, 'echo-server.js')] : [launcher, ...serve],
    );
    const port = Number((await server.read()).split(':')[1]);
    const pairs: Bot[][] = [];
    while (pairs.length < GAME_COUNT) {
      const pair = echoes
        ? [new Bot(port), new Bot(port)]
        : await Bot.pair(port, { clock: 600 }, [`b${pairs.length}`, `w${pairs.length}`]);
      if (echoes) await Promise.all(pair.map(({ socket }) => once(socket, 'open')));
      pair.forEach(({ socket }) => socket.removeAllListeners('message'));
      pairs.push(pair);
    }
    return new Load(server, pairs, echoes);
  }

  /** Makes a move a second in every game, spread evenly, and gives each one's relay time. */
  async run(): Promise<number[]> {
    const times: number[] = [];
    const start = performance.now();
    const total = GAME_COUNT * SECONDS;
    for (let sent = 0; sent < total; sent++, this.moves++) {
      while (performance.now() - start < (sent * 1000) / GAME_COUNT) await sleep(1);
      const turn = Math.floor(this.moves / GAME_COUNT);
      const pair = this.pairs[this.moves % GAME_COUNT];
      const at = moveName(turn);
      const { socket } = pair[(turn + (this.echoes ? 0 : 1)) % 2];
      const sentAt = performance.now();
      socket.once(
        'message',
        (data: Buffer) => data.includes(`"${at}"`) && times.push(performance.now() - sentAt),
      );
      pair[turn % 2].send('place', { at });
    }
    await sleep(500);
    this.lost += total - times.length;
    return times;
  }

  end(): void {
    this.pairs.flat().forEach(({ socket }) => socket.terminate());
    this.server.end();
  }
}

export async function network(peers: Peers): Promise<void> {
  const loads: Load[] = [];
  for (const launcher of [undefined, ...launchers(peers)]) loads.push(await Load.start(launcher));
  const runs = loads.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, load] of loads.entries()) runs[index].push(...(await load.run()));
  }
  const [echo, ours, theirs] = runs;
  for (const [name, share] of [
    ['median', 0.5],
    ['p99', 0.99],
  ] as const) {
    showRatio(
      `relay time, ${name}`,
      quantile(ours, share),
      quantile(echo, share),
      'an echo server',
    );
    if (peers.checkout)
      showRatio('', quantile(ours, share), quantile(theirs, share), peers.checkout);
  }
  show('moves lost', `${loads[1].lost} of ${GAME_COUNT * SECONDS * ROUNDS}`);
  show('peak resident memory', peakMemory(loads[1].server.pid));
  if (peers.checkout) show(`  that of ${peers.checkout}`, peakMemory(loads[2].server.pid));
  loads.forEach((load) => load.end());
}
