import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { environment, scratchFolder } from '../test/support/product';
import { Pty } from '../test/support/pty';
import { interleaved, type Peers, showRatio, timed } from './measure';
import { launchers } from './program';

type Timer = (args: string[], lingerMs?: number) => number | Promise<number>;

const ROUNDS = 31;
/** Long enough for a start to write its cache, which it does after the first screen. */
const WARMING_MS = 500;

const REPLAY = ['replay', 'n123swasd:q'];
const SCREENS = [
  [],
  ['world', '--seed', '123'],
  ['world', '--origin', 'thief', '--seed', '123'],
  ['memory'],
  ['klotski'],
  ['gomoku'],
  ['--language', 'zh'],
];

/** From starting a process until its hint line, the last thing painted, arrives. */
async function firstScreen(args: string[], lingerMs = 0): Promise<number> {
  const env = { GAMES_SAVE_DIR: scratchFolder() };
  const start = performance.now();
  const pty = new Pty(process.execPath, args, { env });
  const time = await new Promise<number>((resolve, reject) => {
    pty.child.onData(() => pty.output.includes(':q') && resolve(performance.now() - start));
    pty.exited.then(() => reject(new Error(`No first screen came:\n${pty.output}`)));
  });
  await sleep(lingerMs);
  await Pty.killAll();
  return time;
}

function wholeRun(args: string[]): number {
  const env = environment({ GAMES_SAVE_DIR: scratchFolder() });
  return timed(() => execFileSync(process.execPath, args, { env }));
}

/** Each start is compared with a bare Node, and with the same start in the checkout that `--checkout` names. */
export async function startup({ checkout }: Peers): Promise<void> {
  const programs = launchers({ checkout });
  const compare = async (name: string, args: string[], time: Timer) => {
    for (const launcher of programs) await time([launcher, ...args], WARMING_MS);
    const [bare, ours, theirs] = await interleaved(ROUNDS, [
      () => wholeRun(['-e', '0']),
      ...programs.map((launcher) => () => time([launcher, ...args])),
    ]);
    showRatio(name, ours, bare, 'node -e 0');
    if (checkout) showRatio('', ours, theirs, checkout);
  };
  await compare(`games ${REPLAY.join(' ')}`, REPLAY, wholeRun);
  for (const args of SCREENS)
    await compare(`first screen of games ${args.join(' ')}`, args, firstScreen);
}
