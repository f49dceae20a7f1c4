// Whether the engine's percentages are true: how the positions that it gives each one end, in its own longer games.
import { Random } from '../../src/core/random';
import { chanceOf } from '../../src/gomoku/engine/analysis/review';
import { PROVEN } from '../../src/gomoku/engine/kernel/codes';
import type { Game } from '../../tools/network-trainer/examples';
import { show } from '../measure';
import { internals } from './internals';
import { engineCache, playGame, randomOpening } from './trial';

const GAME_COUNT = 600;
const NODES = { call: 6000, game: 24_000 };
/** Neighbouring positions tell much the same, so only every so many are called. */
const EVERY = 5;

/** Both are for the side that is ahead. */
interface Call {
  readonly chance: number;
  readonly result: number;
}

function callsIn(game: Game): Call[] {
  // The judge has a hash table of its own, so that it learns nothing from the players' searches.
  const judge = new internals.StrongEngine(game.size, game.rule, 16);
  return game.verdicts.flatMap((verdict, index) => {
    if (!verdict || index % EVERY !== 0) return [];
    const engine = judge.setMoves(game.moves.slice(0, index));
    const analysis = engine.think({ nodes: NODES.call, thorough: true });
    if (Math.abs(analysis.score) >= PROVEN) return [];
    const chance = chanceOf(analysis);
    const isBlackAhead = chance >= 0.5 === (index % 2 === 0);
    const result = isBlackAhead ? game.result : 1 - game.result;
    return { chance: Math.max(chance, 1 - chance), result };
  });
}

export function chances(): void {
  const random = Random.stream('2', 'chances');
  const players = engineCache(internals.largeModel(), 18);
  const calls = Array.from({ length: GAME_COUNT }, () => {
    const opening = randomOpening(random, players, NODES.call);
    const engine = players(opening);
    return callsIn(playGame(opening, [engine, engine], () => ({ nodes: NODES.game })));
  }).flat();

  for (let tenths = 5; tenths <= 10; tenths++) {
    const alike = calls.filter(({ chance }) => Math.round(10 * chance) === tenths);
    const mean = (of: (call: Call) => number): string =>
      `${((100 * alike.reduce((sum, call) => sum + of(call), 0)) / alike.length).toFixed(0)}%`;
    const drawn = mean(({ result }) => Number(result === 0.5));
    show(
      `${alike.length} positions called ${mean(({ chance }) => chance)}`,
      `scored ${mean(({ result }) => result)}, with ${drawn} drawn`,
    );
  }
}
