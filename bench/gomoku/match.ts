// Plays two Gomocup engines against each other, each opening once with either colour.
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { Fault } from '../../src/core/errors';
import { EngineProcess } from '../../src/gomoku/engine/gomocup/engine-process';
import { writePos } from '../../src/gomoku/records/pos';
import { readPosition } from '../../src/gomoku/records/read';
import { colourOfMove } from '../../src/gomoku/rules/board';
import { winnerOf } from '../../src/gomoku/rules/referee';
import type { Position, Rule } from '../../src/gomoku/types';
import { evenOpenings } from './openings';
import { describeScore } from '../../tools/match-score';

interface Flags {
  readonly games: number;
  readonly size: number;
  readonly rule: Rule;
  readonly time: number[];
  readonly nodes: number[];
  readonly threads: number[];
  readonly openings?: string;
  readonly seed: string;
  readonly verbose?: boolean;
}

const GRACE_MS = 5000;

/** The first engine's score. An engine that fails loses the game. */
async function playGame(
  engines: EngineProcess[],
  opening: Position,
  opener: number,
  verbose = false,
): Promise<number> {
  const position = { ...opening, moves: [...opening.moves] };
  const { moves } = position;
  const engineOf = (index: number): number => (opener + index) % 2;
  try {
    while (!winnerOf(position)) moves.push(await engines[engineOf(moves.length)].move(position));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    console.log(
      `Engine ${engineOf(moves.length) + 1} forfeits ${writePos(position)}: ${error.message}`,
    );
    return engineOf(moves.length);
  }
  const score = winnerOf(position) === 'draw' ? 0.5 : engineOf(moves.length);
  if (verbose) console.log(`${score} as ${colourOfMove({}, opener)}: ${writePos(position)}`);
  return score;
}

function openingsFor({ openings, size, rule, games, seed }: Flags): Position[] {
  if (openings === undefined) return evenOpenings({ size, rule }, Math.ceil(games / 2), seed);
  const lines = readFileSync(openings, 'utf8')
    .split('\n')
    .filter((line) => line.trim() !== '');
  return lines.map((line) => readPosition(line, { size, rule }));
}

/** One number serves both engines, and two are one each. */
const pair = (text: string): number[] => `${text},${text}`.split(',').slice(0, 2).map(Number);

new Command('npm run match --')
  .arguments('<first> <second>')
  .option('--games <n>', 'how many', Number, 120)
  .option('--size <n>', 'of the board', Number, 15)
  .option('--rule <rule>', 'freestyle, standard or renju', 'freestyle')
  .option('--time <ms[,ms]>', 'for each move', pair, [200, 200])
  .option('--nodes <n[,n]>', 'for each move; 0 is no limit', pair, [0, 0])
  .option('--threads <n[,n]>', 'to search on', pair, [1, 1])
  .option('--openings <file>', 'a position on each line (default: even ones made from the seed)')
  .option('--seed <n>', 'for the openings', '1')
  .option('--verbose', 'print each game')
  .action(async (first: string, second: string, flags: Flags) => {
    const engines = [first, second].map(
      (command, index) =>
        new EngineProcess(command, {
          msPerMove: flags.time[index],
          info: {
            ...(flags.nodes[index] > 0 && { max_node: flags.nodes[index] }),
            ...(flags.threads[index] > 1 && { thread_num: flags.threads[index] }),
          },
          graceMs: GRACE_MS,
        }),
    );
    const openings = openingsFor(flags);
    const pairs: [number, number][] = [];
    while (2 * pairs.length < flags.games) {
      const opening = openings[pairs.length % openings.length];
      pairs.push([
        await playGame(engines, opening, 0, flags.verbose),
        await playGame(engines, opening, 1, flags.verbose),
      ]);
      if (pairs.length % 10 === 0 || 2 * pairs.length >= flags.games)
        console.log(describeScore(pairs));
    }
    engines.forEach((engine) => engine.stop());
  })
  .parseAsync();
