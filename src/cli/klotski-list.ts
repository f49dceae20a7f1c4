import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { ENGLISH, languageCode, message, t } from '../core/language';
import { pad, textWidth } from '../core/text';
import { levelName } from '../klotski/view/words';
import type { Level } from '../klotski/content/levels';
import { PACKS } from '../klotski/content/packs';
import { notesOn, readPack } from '../klotski/layouts/pack';
import { addExamples } from './help';
import { FILES } from './input';
import { print, printJson, warn } from './output';

const PACK_IDS = [...PACKS.map(({ id }) => id), 'all'].join(', ');

export function define(klotski: Command): void {
  const command = klotski
    .command('list')
    .description(t`List the levels, from easiest to hardest`)
    .option('--pack <pack>', t`${PACK_IDS}, or a file (default: classic)`)
    .option('--json', t`print them as a JSON array`)
    .action(async () => {
      const { json, pack = 'classic' } = command.optsWithGlobals<{
        json?: boolean;
        pack?: string;
      }>();
      const levels = await levelsIn(pack);
      return json ? printJson(levels) : print(table(levels));
    });
  addExamples(command, [
    ['games klotski list --pack all --json', message`every level with its layout and optimum`],
  ]);
}

async function levelsIn(name: string): Promise<readonly Level[]> {
  const packs = PACKS.filter(({ id }) => [id, 'all'].includes(name.toLowerCase()));
  if (packs.length > 0) return packs.flatMap(({ levels }) => levels);
  if (name !== '-' && !FILES.exists(name))
    throw new InputError(t`${name} is no file, and none of ${PACK_IDS}.`);
  const pack = readPack(await FILES.read(name), '');
  notesOn(pack).forEach(warn);
  return pack.levels;
}

function table(levels: readonly Level[]): string {
  const rows = levels.map((level) => {
    const { id, moves = '?', english } = level;
    const name = levelName(level, 'chinese');
    return [
      id,
      String(moves ?? t`unsolvable`),
      name,
      name === english || languageCode() !== ENGLISH.code ? '' : english,
    ];
  });
  return [[t`column::Id`, t`Moves`, t`Name`, ''], ...rows]
    .map(([id, moves, name, english]) =>
      `${pad(id, 26)}${' '.repeat(Math.max(0, 10 - textWidth(moves)))}${moves}  ${pad(name, 14)}${english}`.trimEnd(),
    )
    .join('\n');
}
