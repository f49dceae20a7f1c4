// Prints games of the engine against itself, a line of JSON each, for train-network.ts to learn from.
import { writeSync } from 'node:fs';
import { Command } from 'commander';
import { Random } from '../../src/core/random';
import { SCORE_UNIT } from '../../src/gomoku/engine/kernel/codes';
import type { Position } from '../../src/gomoku/types';
import type { Game } from '../../tools/network-trainer/examples';
import { engineCache, modelIn, playGame, randomOpening } from './trial';

/** A short search would spend most of its nodes on refuting the other moves. */
const MOST_MOVES = 10;
const BRANCHING = { chance: 0.7, evenEnough: SCORE_UNIT };

/**
 * Short searches soon lose, so few of their games reach the crowded, even positions that long searches play out. So a
 * game mostly starts where the one before was last even, with a move that was passed over there.
 */
function branchOf(game: Game, random: Random): Position | undefined {
  const { size, rule, moves, verdicts } = game;
  const even = verdicts.flatMap((verdict, index) =>
    verdict && Math.abs(verdict[1]) < BRANCHING.evenEnough ? index : [],
  );
  if (even.length === 0 || !random.chance(BRANCHING.chance)) return undefined;
  return { size, rule, moves: moves.slice(0, random.pick(even.slice(even.length >> 1))) };
}

new Command('self-play')
  .requiredOption('--seed <n>')
  .option('--seconds <s>', 'how long to play', Number, 300)
  .option('--nodes <n>', 'for each move', Number, 2000)
  .option('--network <file>', 'the weights to play with (default: those of the small model)')
  .option('--rule <rule>', 'the only one to play (default: all three)')
  .action(({ seed, seconds, nodes, network, rule }) => {
    const random = Random.stream(seed, 'self-play');
    const engineFor = engineCache(modelIn(network));
    const limits = { nodes, mostMoves: MOST_MOVES };
    for (let game: Game | undefined; process.uptime() < seconds;) {
      const branch: Position | undefined = game && branchOf(game, random);
      const opening = branch ?? randomOpening(random, engineFor, nodes, rule);
      const engine = engineFor(opening);
      game = playGame(opening, [engine, engine], () => limits, { random, atOnce: !!branch });
      writeSync(1, `${JSON.stringify(game)}\n`);
    }
  })
  .parse();
