import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { given } from '../core/game/flags';
import { message, t } from '../core/language';
import { parseWhole } from '../core/parse';
import { freshSeed } from '../core/random';
import { range } from '../core/range';
import { LARGEST_SEED, parseSeed } from '../core/seed';
import { hasTerminal } from '../terminal/environment';
import { hasOwnSizes } from '../world/content/edition';
import { newest } from '../world/editions';
import { deepestOf } from '../world/editions/tables';
import { generateFloor } from '../world/generate/floor';
import { regionsAt } from '../world/generate/region-choice';
import { chooseEdition, DEFAULT_SIZE, fixedSize, parseSize } from '../world/rules/options';
import { GrowthScene } from '../world/scenes/growth';
import { floorDocument, floorPrintout } from '../world/view/floor-report';
import { addExamples } from './help';
import { interact } from './interactive';
import { print, printJson, warn } from './output';

const MOST_FLOORS = 1_000_000;

interface MapFlags {
  readonly seed?: string;
  readonly expedition?: boolean;
  readonly rules?: string;
  readonly depth?: string;
  readonly size?: string;
  readonly count?: string;
  readonly json?: boolean;
  readonly list?: boolean;
  readonly watch?: boolean;
  readonly ascii?: boolean;
}

export function define(world: Command): void {
  const command = world
    .command('map')
    .description(t`Print a floor as it is generated`)
    .option('--seed <n>', t`the seed (default: a random one)`)
    .option(
      '--expedition',
      t`print every floor that an Expedition can reach, whichever way it goes`,
    )
    .option('--rules <n>', t`which rules (default: the newest)`)
    .option('--depth <d>', t`which floor, from 1 to ${deepestOf(newest('descent'))} (default: 1)`)
    .option('--size <WxH>', t`from 30x15 to 1000x1000 (default: 80x21)`)
    .option('--count <k>', t`print this many floors, for one seed after another`)
    .option('--list', t`list the floor's items, monsters and vaults under it`)
    .option('--watch', t`show the floor growing`)
    .option('--ascii', t`draw with ASCII characters only`)
    .option('--json', t`describe each floor as a line of JSON`)
    .action(() => printFloors(command.optsWithGlobals<MapFlags>()));
  addExamples(command, [
    ['games world map --seed 123', message`print a floor`],
    ['games world map --seed 123 --depth 4 --list', message`see what a deeper one holds`],
    ['games world map --expedition --seed 123', message`print every floor of an Expedition`],
    ['games world map --size 120x40 --watch', message`watch a larger one grow`],
    ['games world map --seed 1 --count 100 --json', message`describe seeds 1 to 100`],
  ]);
}

async function printFloors(flags: MapFlags): Promise<void> {
  const first = given(flags.seed, parseSeed) ?? freshSeed();
  const edition = chooseEdition(flags.rules, flags.expedition ?? false);
  const expedition = hasOwnSizes(edition);
  if (expedition && flags.size !== undefined) throw fixedSize();
  const options = { rules: edition.rules, size: given(flags.size, parseSize) ?? DEFAULT_SIZE };
  const deepest = deepestOf(edition);
  const depth = parseWhole(flags.depth ?? '1', '--depth', 1, deepest);
  const depths = expedition && flags.depth === undefined ? range(1, deepest) : [depth];
  const end = BigInt(first) + BigInt(parseWhole(flags.count ?? '1', '--count', 1, MOST_FLOORS));
  if (end - 1n > LARGEST_SEED) {
    throw new InputError(t`--count runs past the largest seed, ${LARGEST_SEED}. Ask for fewer.`);
  }
  if (flags.watch && (flags.json || flags.list || flags.count !== undefined)) {
    throw new InputError(
      t`--watch shows one floor on the screen. Leave out --json, --list and --count.`,
    );
  }
  if (flags.watch && hasTerminal()) {
    return interact(flags, (stack) => stack.open(new GrowthScene(stack, first, depth, options)));
  }
  if (flags.watch) warn(t`--watch needs a terminal, so the finished floor is printed instead.`);

  for (let seed = BigInt(first); seed < end; seed++) {
    for (const level of depths) {
      for (const region of regionsAt(options, String(seed), level)) {
        const floor = generateFloor(String(seed), level, options, region);
        await (flags.json
          ? printJson(floorDocument(floor))
          : print(floorPrintout(floor, flags.list)));
      }
    }
  }
}
