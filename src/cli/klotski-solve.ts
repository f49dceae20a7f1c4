import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { given } from '../core/game/flags';
import { message, t } from '../core/language';
import { parseChoice, parseWhole } from '../core/parse';
import { isPack } from '../klotski/layouts/pack';
import { layoutText, readPuzzle } from '../klotski/layouts/read';
import { isWalled } from '../klotski/rules/tray';
import { type SolutionDocument, solutionDocument } from '../klotski/solver/solve';
import { METRICS } from '../klotski/types';
import { printout, verdictOf } from '../klotski/view/printout';
import { mistakeIn } from '../klotski/view/words';
import { answerLines } from './batch';
import { addExamples } from './help';
import { FILES } from './input';
import { type SearchLimits, searchWithin } from './klotski-search';
import { print, printJson, warn } from './output';

interface SolveFlags {
  readonly metric?: string;
  readonly time?: string;
  readonly memory?: string;
  readonly batch?: boolean;
  readonly json?: boolean;
}

const USUAL_LIMITS: SearchLimits = { seconds: 60, megabytes: 900 };

export function define(klotski: Command): void {
  const command = klotski
    .command('solve')
    .description(t`Find a shortest solution`)
    .argument('<layout>', t`a level's name, a layout, a file, or - for standard input`)
    .option('--metric <metric>', t`moves (default), or steps of one cell`)
    .option('--time <seconds>', t`the limit for a walled board (default: ${USUAL_LIMITS.seconds})`)
    .option('--memory <MB>', t`the limit for a walled board (default: ${USUAL_LIMITS.megabytes})`)
    .option('--batch', t`solve each line of the file`)
    .option('--json', t`print the solution as JSON`)
    .action((source: string) => solve(source, command.optsWithGlobals<SolveFlags>()));
  addExamples(command, [
    ['games klotski solve heng-dao-li-ma', message`print its 81 moves`],
    ['games klotski solve 1A9BF0C00 --metric steps', message`the same in 116 steps`],
    ['games klotski solve board.txt --time 600', message`give a walled board ten minutes`],
    ['games klotski solve layouts.txt --batch --json', message`a line for each layout`],
  ]);
}

async function solve(source: string, flags: SolveFlags): Promise<void> {
  const metric = parseChoice(flags.metric ?? 'moves', '--metric', METRICS);
  const limits = {
    seconds:
      given(flags.time, (text) => parseWhole(text, '--time', 1, 1_000_000)) ?? USUAL_LIMITS.seconds,
    megabytes:
      given(flags.memory, (text) => parseWhole(text, '--memory', 100, 1_000_000)) ??
      USUAL_LIMITS.megabytes,
  };
  if (flags.batch) {
    const lineOf = (document: SolutionDocument): string => {
      const { layout, solvable } = document;
      const mistake = solvable === false && mistakeIn(layout);
      if (flags.json && mistake) warn(`${layout}: ${mistake}`);
      return flags.json ? JSON.stringify(document) : `${layout}  ${verdictOf(document)}`;
    };
    return answerLines(source, readPuzzle, ({ layout }) =>
      isWalled(layout)
        ? searchWithin(layout, metric, limits).then(lineOf)
        : lineOf(solutionDocument(layout, metric)),
    );
  }
  const text = await layoutText(source, FILES);
  if (isPack(text))
    throw new InputError(
      t`That is a pack of levels. games klotski list --json --pack prints their layouts.`,
    );
  const { layout, generals } = readPuzzle(text);
  const document = isWalled(layout)
    ? await searchWithin(layout, metric, limits)
    : solutionDocument(layout, metric);
  const mistake = document.solvable === false && mistakeIn(layout);
  if (mistake) warn(mistake);
  return flags.json ? printJson(document) : print(printout(document, generals));
}
