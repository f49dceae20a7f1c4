import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '../test/support/product';
import { Pty } from '../test/support/pty';
import { peakMemory, type Peers, quantile, show, showRatio } from './measure';

const KEYS = 400;
const QUIET_MS = 25;
const IDLE_MS = 3000;

/** From writing a key until the last byte of the answer, if there is one. */
async function answerTime(pty: Pty, key: string): Promise<number | undefined> {
  let last: number | undefined;
  const listener = pty.child.onData(() => (last = performance.now()));
  const start = performance.now();
  pty.type(key);
  do await sleep(QUIET_MS);
  while (last !== undefined && performance.now() - last < QUIET_MS / 2);
  listener.dispose();
  return last === undefined ? undefined : last - start;
}

async function startCrawl(path: string): Promise<Pty> {
  const character = ['-name', 'bench', '-species', 'Tr', '-background', 'Mo', '-seed', '1'];
  const options = ['weapon=unarmed', 'show_more=false'].flatMap((set) => ['-extra-opt-last', set]);
  const crawl = new Pty(path, [...character, ...options], { env: { HOME: scratchFolder() } });
  return crawl.shows('Health:');
}

export async function repaint({ crawl }: Peers): Promise<void> {
  const ours = await Pty.games(['world', '--seed', '123']).ready();
  const theirs = crawl === undefined ? undefined : await startCrawl(crawl);
  const players = [ours, ...(theirs ? [theirs] : [])].map((pty) => ({
    pty,
    times: [] as number[],
  }));
  await sleep(500);

  for (let pressed = 0; pressed < KEYS; pressed++) {
    for (const { pty, times } of players) {
      const time = await answerTime(pty, pressed % 2 ? '\x1bOA' : '\x1bOB');
      if (time !== undefined) times.push(time);
    }
  }
  for (const [name, share] of [
    ['median', 0.5],
    ['p95', 0.95],
  ] as const) {
    const [time, peer] = players.map(({ times }) => quantile(times, share));
    if (theirs) showRatio(`key to repaint, ${name}`, time, peer, 'crawl');
    else show(`key to repaint, ${name}`, `${time.toFixed(2)} ms (give --crawl for a ratio)`);
  }
  show(
    'keys that drew an answer',
    `${players.map(({ times }) => times.length).join(' and ')} of ${KEYS}`,
  );
  if (process.platform === 'linux') await resources(ours);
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
