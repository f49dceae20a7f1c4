import { Command } from 'commander';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Pty } from '../test/support/pty';
import { collections, explorer } from './gomoku/collections';
import { chances } from './gomoku/chances';
import { engine, levels } from './gomoku/engine';
import { positions } from './gomoku/positions';
import { library, study } from './gomoku/study';
import { threads } from './gomoku/threads';
import { klotski } from './klotski/classic';
import { rushHour } from './klotski/rush-hour';
import { walled } from './klotski/walled';
import type { Peers } from './measure';
import { network } from './network';
import { repaint } from './repaint';
import { serve } from './serve';
import { startup } from './startup';
import { survival } from './survival';
import { balance } from './world/descent/balance';
import { expedition, laziest } from './world/expedition/suite';
import { floors } from './world/descent/floors';
import { headless, world } from './world/speed';
import { variety } from './world/variety';

const SUITES: Record<string, (peers: Peers) => void | Promise<void>> = {
  startup,
  repaint,
  world,
  headless,
  floors,
  variety,
  balance,
  expedition,
  laziest,
  klotski,
  walled,
  'rush-hour': rushHour,
  network,
  serve,
  engine,
  levels,
  threads,
  chances,
  collections,
  explorer,
  library,
  positions,
  study,
  survival,
};

const program = new Command('npm run bench --');
program
  .addArgument(program.createArgument('[suites...]').choices(Object.keys(SUITES)))
  .option('--checkout <path>', 'another checkout of this project, with its packages installed')
  .option('--crawl <path>', 'the console build of Dungeon Crawl Stone Soup')
  .option('--klotski-native <path>', 'a program that answers each common code with MOVES MS')
  .option('--klotski-npm <path>', "the folder of npm's klotski package")
  .option('--rush <path>', 'a program that answers each Rush Hour board with its optimum')
  .option('--boards <path>', 'walled boards, a line of JSON each, with a name and rows')
  .option('--seconds <n>', 'the processor time for each walled board (default: 60)')
  .option('--rapfi <path>', 'the Gomocup build of Rapfi')
  .action(async (names: string[], peers: Peers) => {
    const scratch = (process.env.GAMES_SCRATCH = mkdtempSync(join(tmpdir(), 'games-bench-')));
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
    try {
      for (const name of names.length > 0 ? names : Object.keys(SUITES)) {
        console.log(name);
        await SUITES[name](peers);
      }
    } finally {
      await Pty.killAll();
      rmSync(scratch, { recursive: true, force: true });
    }
  })
  .parseAsync();
