// Prints games of the engine against itself, a line of JSON each, for tune.ts to learn from.
import { writeSync } from 'node:fs';
import { Command } from 'commander';
import { Random } from '../../src/core/random';
import { internals } from './internals';
import { scatteredStones } from './openings';

const { certainResult, Engine, SCORE_UNIT } = internals;

export interface Sample {
  readonly size: number;
  readonly moves: number[];
  /** For each move that was searched: the best move and its score. */
  readonly verdicts: ([best: number, score: number] | null)[];
}

/** Searches meet poor moves at every turn, so the games must hold some too. */
const STRAY_CHANCE = 0.07;
const LONGEST_GAME = 110;
const EVEN_ENOUGH = 1.5 * SCORE_UNIT;

function playGame(random: Random, nodes: number): Sample | undefined {
  const size = random.chance(0.85) ? 15 : 19;
  const engine = new Engine(size, 'freestyle', 14);
  const moves = scatteredStones(random, size);
  const verdicts: Sample['verdicts'] = moves.map(() => null);
  if (Math.abs(engine.setMoves(moves).think({ nodes }).score) > EVEN_ENOUGH) return undefined;

  while (moves.length < LONGEST_GAME && certainResult(engine.setMoves(moves).grid) === 0) {
    const choices = engine.rootMoves();
    const { best, score } = engine.think({ nodes });
    if (best === null) break;
    verdicts.push(choices.length > 1 ? [best, score] : null);
    const strays = choices.length > 1 && random.chance(STRAY_CHANCE);
    moves.push(strays ? engine.grid.cellOf(random.pick(choices.slice(0, 8)).point) : best);
  }
  return { size, moves, verdicts };
}

new Command('self-play')
  .requiredOption('--seed <n>')
  .option('--seconds <s>', 'how long to play', '300')
  .option('--nodes <n>', 'for each move', '3000')
  .action(({ seed, seconds, nodes }) => {
    const random = Random.stream(seed, 'self-play');
    while (process.uptime() < Number(seconds)) {
      const game = playGame(random, Number(nodes));
      if (game) writeSync(1, `${JSON.stringify(game)}\n`);
    }
  })
  .parse();
