import { spawnSync } from 'node:child_process';
import { environment, games, scratchFolder } from '../test/support/product';
import { Pty } from '../test/support/pty';
import { interleaved, showRatio, timed } from './measure';

const ROUNDS = 31;

/** From starting a process until its hint line, the last thing painted, arrives. */
async function firstScreen(args: string[]): Promise<number> {
  const start = performance.now();
  const pty = Pty.games(args);
  const time = await new Promise<number>((resolve) =>
    pty.child.onData(() => pty.output.includes(':q') && resolve(performance.now() - start)),
  );
  await Pty.killAll();
  return time;
}

export async function startup(): Promise<void> {
  const saves = scratchFolder();
  const replay = (): unknown => games(['replay', 'n123swasd:q'], { saves });
  const screens = [
    [],
    ['world', '--seed', '123'],
    ['world', '--origin', 'thief', '--seed', '123'],
    ['memory'],
    ['klotski'],
    ['gomoku'],
    ['--language', 'zh'],
  ];
  replay();

  const [bare, headless, ...painted] = await interleaved(ROUNDS, [
    () => timed(() => spawnSync(process.execPath, ['-e', '0'], { env: environment() })),
    () => timed(replay),
    ...screens.map((args) => () => firstScreen(args)),
  ]);
  showRatio('games replay n123swasd:q', headless, bare, 'node -e 0');
  screens.forEach((args, index) =>
    showRatio(`first screen of games ${args.join(' ')}`, painted[index], bare, 'node -e 0'),
  );
}
