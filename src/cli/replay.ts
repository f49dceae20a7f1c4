import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { loadWorld } from '../catalog';
import { given } from '../core/listing';
import { openStore, type StoreOptions } from '../storage/store';
import { parseSize } from '../world/options';
import { replayWorld } from '../world/replay';
import { morgue } from '../world/view/morgue';
import { printout, report } from '../world/view/report';
import { addExamples } from './help';
import { readInput } from './input';
import { print, printJson, warn } from './output';

interface ReplayFlags extends StoreOptions {
  readonly size?: string;
  readonly json?: boolean;
  readonly morgue?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<keys>', 'a key string, a file that holds one, or - for standard input')
    .option('--size <WxH>', 'the size of a new world (default: 80x21)')
    .option('--slot <name>', 'save to, and load from, a named slot')
    .option('--morgue', "print the run's morgue file")
    .option('--json', 'print the state as JSON')
    .action((source: string) => replay(source, command.optsWithGlobals<ReplayFlags>()));
  addExamples(command, [
    ['games replay n123swasd', 'start seed 123 and walk in a circle'],
    ['games replay n123sddd:q', 'walk east and save'],
    ['games replay lww --json', 'load, walk north and print the state'],
  ]);
}

async function replay(source: string, flags: ReplayFlags): Promise<void> {
  const size = given(flags.size, parseSize);
  const keys = namesFile(source) ? await readInput(source) : source;
  const progress = replayWorld(loadWorld().game, keys, {
    size,
    store: openStore(flags, 'headless'),
    warn,
  });
  if (!progress) return;
  if (flags.json) await printJson(report(progress.state));
  else await print(flags.morgue ? morgue(progress) : printout(progress.state));
}

function namesFile(source: string): boolean {
  // A mistyped `log.txt` must not be played as "load, then o, g, ...".
  const looksLikePath = /^[.~]*\/|\.(txt|json|keys)$/i.test(source);
  return source === '-' || looksLikePath || existsSync(source);
}
