import type { Command } from 'commander';
import { CATALOG } from '../catalog';
import { inEnglish, message, t } from '../core/language';
import { pad, printable } from '../core/text';
import { openStore, type StoreOptions } from '../storage/store';
import { listEveryonesSaves, listSaves, moment, type SaveEntry, saveWords } from '../suite/saves';
import { addExamples } from './help';
import { print, printJson } from './output';

export function define(command: Command): void {
  command
    .option('--json', t`print the list as JSON`)
    .action(() => printSaves(command.optsWithGlobals<StoreOptions & { json?: boolean }>()));
  addExamples(command, [
    ['games saves', message`list the slots; games GAME --load --slot NAME resumes one`],
    ['games saves --player Ann', message`only Ann's`],
  ]);
}

function printSaves(flags: StoreOptions & { json?: boolean }): Promise<void> {
  const store = openStore(flags, 'headless');
  const everyone = store.player === undefined;
  const list = (): SaveEntry[] => (everyone ? listEveryonesSaves : listSaves)(store, CATALOG);
  if (flags.json) return printJson(inEnglish(list));
  const saves = list();
  const folder = store.playerFolder;
  const lines = saves.map((save) => {
    const words = saveWords(CATALOG, { ...save, summary: save.summary ?? save.error });
    return `${pad(`${save.game} `, 9)}${pad(save.slot ?? '-', 12)} ${moment(save.modified)}  ${words}`;
  });
  return print(
    [saves.length > 0 ? t`Saves in ${folder}` : t`There are no saves in ${folder}`, ...lines]
      .map(printable)
      .join('\n'),
  );
}
