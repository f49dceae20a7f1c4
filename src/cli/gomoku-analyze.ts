import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { type FlagValues, given } from '../core/game/flags';
import { message, t } from '../core/language';
import { parseWhole } from '../core/parse';
import { type Aim, analysisOf, type NamedAnalysis } from '../gomoku/engine/analysis/analysis';
import type { Limits } from '../gomoku/engine/engine';
import { parseTime, readThreads, THREADS_FLAG } from '../gomoku/search-flags';
import { TARAGUCHI_BOARD } from '../gomoku/rules/taraguchi';
import { analysisWords, printout } from '../gomoku/board/view/report';
import { answerPositions, openRecord, positionCommand } from './gomoku-records';
import { addExamples } from './help';
import { print, printJson } from './output';

const USUAL_MS = 1000;
const MOST_NODES = 1_000_000_000;
const MOST_LINES = 50;

export function define(gomoku: Command): void {
  const command = positionCommand(gomoku, 'analyze', analyze)
    .description(t`Find the best move in a position, or at the end of a record`)
    .option('--time <ms>', t`for each position (default: ${USUAL_MS})`)
    .option('--nodes <n>', t`limit the search by nodes, for the same answer on any machine`)
    .option('--lines <n>', t`find the best few moves, which share the time (default: 1)`)
    .option('--balance', t`find the moves that leave the game most even`)
    .option('--opening <opening>', t`taraguchi-10: say whether to swap, and find ten fifth moves`)
    .option(THREADS_FLAG.syntax, t(THREADS_FLAG.help))
    .option('--batch', t`read a position from each line of the file`)
    .option('--json', t`print the move, score and line as JSON`);
  addExamples(command, [
    ['games gomoku analyze h8i9h10 --size 15 --time 200', message`think for a fifth of a second`],
    ['games gomoku analyze h8h9i9g7 --opening taraguchi-10', message`swap, or offer ten?`],
  ]);
}

function readAim({ balance, opening }: FlagValues): Aim {
  if (opening === undefined) return balance ? 'even' : 'best';
  if (!/^taraguchi[ -]?(10)?$/i.test(String(opening)))
    throw new InputError(t`--opening must be taraguchi-10. For any other opening, use --balance.`);
  return 'opening';
}

async function analyze(source: string, written: FlagValues): Promise<void> {
  const aim = readAim(written);
  const board = { size: String(TARAGUCHI_BOARD.size), rule: TARAGUCHI_BOARD.rule };
  const flags: FlagValues = aim === 'opening' ? { ...board, ...written } : written;
  const nodes = given(flags.nodes, (text) => parseWhole(text, '--nodes', 1, MOST_NODES));
  const ms =
    given(flags.time, (text) => parseTime(text, '--time')) ?? (nodes ? Infinity : USUAL_MS);
  const limits: Limits = { ms, nodes, threads: readThreads(flags) };
  const lines = given(flags.lines, (text) => parseWhole(text, '--lines', 1, MOST_LINES));
  if (flags.batch) {
    const words = (analysis: NamedAnalysis): string =>
      flags.json ? JSON.stringify(analysis) : analysisWords(analysis).replaceAll('\n', ' ');
    return answerPositions(source, flags, (position) =>
      words(analysisOf(position, limits, lines, aim)),
    );
  }
  const record = await openRecord(source, flags);
  const analysis = analysisOf(record, limits, lines, aim);
  return flags.json
    ? printJson(analysis)
    : print(`${printout(record)}\n${analysisWords(analysis)}`);
}
