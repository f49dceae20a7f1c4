import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, scratchFolder } from '../test/support/product';
import { Pty } from '../test/support/pty';
import { savedAfter } from '../test/support/wins';
import { peakMemory, type Peers, quantile, show, showRatio } from './measure';

const KEYS = Number(process.env.GAMES_BENCH_KEYS ?? 400);
const QUIET_MS = 25;
const IDLE_MS = 3000;

const ACROSS = ['\x1bOD', '\x1bOC'];
const TRUE_COLOR = { COLORTERM: 'truecolor' };
const TERMINALS = {
  '80x24 in 256 colours': { columns: 80, rows: 24, env: {} },
  '80x24 in 24-bit colour': { columns: 80, rows: 24, env: TRUE_COLOR },
  '140x45 in 24-bit colour': { columns: 140, rows: 45, env: TRUE_COLOR },
};
type Terminal = (typeof TERMINALS)[keyof typeof TERMINALS];

/** Each starts where a step to and fro is free. The last has a floor explored, a log and a wide view. */
const SCENES = {
  Descent: { args: ['--seed', '123'], keys: ['\x1bOB', '\x1bOA'] },
  Expedition: { args: ['--origin', 'paladin', '--seed', '123'], keys: ACROSS },
  'floor 7': { args: ['--load'], keys: ACROSS },
};

interface Crawl {
  readonly path: string;
  readonly home: string;
}

interface Answer {
  readonly ms: number;
  readonly bytes: number;
}

/** From writing a key until the last byte of the answer, if there is one. */
async function answerTo(pty: Pty, key: string): Promise<Answer | undefined> {
  let last: number | undefined;
  let bytes = 0;
  const listener = pty.child.onData((data) => {
    last = performance.now();
    bytes += Buffer.byteLength(data);
  });
  const start = performance.now();
  pty.type(key);
  do await sleep(QUIET_MS);
  while (last !== undefined && performance.now() - last < QUIET_MS / 2);
  listener.dispose();
  return last === undefined ? undefined : { ms: last - start, bytes };
}

/** Each start has a new character, so that none resumes the game of the one before. */
async function startCrawl({ path, home }: Crawl, terminal: Terminal): Promise<Pty> {
  const name = `bench${Object.values(TERMINALS).indexOf(terminal)}`;
  const character = ['-name', name, '-species', 'Tr', '-background', 'Mo', '-seed', '1'];
  const options = ['weapon=unarmed', 'show_more=false'].flatMap((set) => ['-extra-opt-last', set]);
  const crawl = new Pty(path, [...character, ...options], {
    ...terminal,
    env: { ...terminal.env, HOME: home },
  });
  // Its first start in a new home builds its databases.
  return crawl.shows('Health:', 180_000);
}

/** One program at a terminal, and how it has answered. */
interface Player {
  readonly name: string;
  readonly pty: Pty;
  readonly keys: readonly string[];
  readonly answers: Answer[];
}

async function startScenes(launcher: string, terminal: Terminal): Promise<Player[]> {
  const players: Player[] = [];
  for (const [name, { args, keys }] of Object.entries(SCENES)) {
    const saves = args.includes('--load')
      ? savedAfter('thief', 830, { launcher })
      : scratchFolder();
    const env = { ...terminal.env, GAMES_SAVE_DIR: saves };
    const pty = new Pty(process.execPath, [launcher, 'world', ...args], { ...terminal, env });
    players.push({ name, pty: await pty.ready(), keys, answers: [] });
  }
  return players;
}

/** Each scene is compared with `crawl`, and with the same scene in the checkout that `--checkout` names. */
export async function repaint({ crawl: path, checkout }: Peers): Promise<void> {
  const crawl = path === undefined ? undefined : { path, home: scratchFolder() };
  for (const [name, terminal] of Object.entries(TERMINALS)) {
    console.log(`  ${name}`);
    await compare(terminal, crawl, checkout);
    await Pty.killAll();
  }
}

async function compare(
  terminal: Terminal,
  crawl: Crawl | undefined,
  checkout: string | undefined,
): Promise<void> {
  const ours = await startScenes(GAMES, terminal);
  const theirs = checkout
    ? await startScenes(join(resolve(checkout), 'bin', 'games.js'), terminal)
    : [];
  const peer: Player | undefined = crawl && {
    name: 'crawl',
    pty: await startCrawl(crawl, terminal),
    keys: SCENES.Descent.keys,
    answers: [],
  };
  const players = [...ours, ...theirs, ...(peer ? [peer] : [])];
  await sleep(500);
  for (let pressed = 0; pressed < KEYS; pressed++) {
    for (const { pty, keys, answers } of players) {
      const answer = await answerTo(pty, keys[pressed % 2]);
      if (answer) answers.push(answer);
    }
  }

  ours.forEach((player, index) => {
    showTimes(player, peer);
    showBytes(player);
    const other = theirs.at(index);
    if (!checkout || !other) return;
    const [bytes, otherBytes] = [at(player, 'bytes', 0.5), at(other, 'bytes', 0.5)];
    show('', `${(bytes / otherBytes).toFixed(3)}x ${checkout}  (${bytes} against ${otherBytes})`);
    showRatio('', at(player, 'ms', 0.5), at(other, 'ms', 0.5), checkout);
  });
  if (peer) showBytes(peer);
  if (process.platform === 'linux') await resources(ours[1].pty);
}

function at({ answers }: Player, field: keyof Answer, share: number): number {
  return quantile(
    answers.map((answer) => answer[field]),
    share,
  );
}

function showTimes(player: Player, crawl: Player | undefined): void {
  for (const [rank, share] of Object.entries({ median: 0.5, p95: 0.95 })) {
    const [label, time] = [`${player.name}: key to repaint, ${rank}`, at(player, 'ms', share)];
    if (crawl) showRatio(label, time, at(crawl, 'ms', share), 'crawl');
    else show(label, `${time.toFixed(2)} ms (give --crawl for a ratio)`);
  }
}

function showBytes(player: Player): void {
  show(
    `${player.name}: bytes a key, median`,
    `${at(player, 'bytes', 0.5)}, over ${player.answers.length} of ${KEYS} keys`,
  );
}

async function resources({ child }: Pty): Promise<void> {
  const proc = (name: string): string => readFileSync(`/proc/${child.pid}/${name}`, 'utf8');
  const ticks = (): number =>
    proc('stat')
      .split(' ')
      .slice(13, 15)
      .map(Number)
      .reduce((a, b) => a + b);
  await sleep(IDLE_MS);
  const before = ticks();
  await sleep(IDLE_MS);
  show(`processor time in ${IDLE_MS / 1000} s idle`, `${10 * (ticks() - before)} ms`);
  show('peak resident memory', peakMemory(child.pid));
}
