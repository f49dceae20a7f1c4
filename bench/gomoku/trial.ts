// Games between engines in this process, for training, tuning and testing.
import { readFileSync } from 'node:fs';
import type { Random } from '../../src/core/random';
import type { Engine, Limits } from '../../src/gomoku/engine/engine';
import { SCORE_UNIT } from '../../src/gomoku/engine/kernel/codes';
import type { Model } from '../../src/gomoku/engine/model';
import { rootMoves } from '../../src/gomoku/engine/root-moves';
import { firstIllegal } from '../../src/gomoku/rules/referee';
import type { Cell, Position, Rule } from '../../src/gomoku/types';
import type { Game } from '../../tools/network-trainer/examples';
import { internals } from './internals';
import { scatteredStones } from './openings';

export type EngineFor = (board: Omit<Position, 'moves'>) => Engine;

const RULES: readonly Rule[] = ['freestyle', 'freestyle', 'standard', 'renju'];
/** A search must score many poor positions, so training games include some random moves too. */
const STRAY = { chance: 0.1, among: 8 };
const LONGEST_GAME = 120;
const EVEN_ENOUGH = 1.25 * SCORE_UNIT;

/** Loads a network's weights from a file. Without a file, it gives the small model. */
export function modelIn(file: string | undefined): Model {
  return file === undefined ? internals.SMALL_MODEL : internals.modelWith(readFileSync(file));
}

export function engineCache(model: Model, hashBits = 16): EngineFor {
  const engines = new Map<string, Engine>();
  return ({ size, rule }) => {
    const engine = engines.get(size + rule) ?? new internals.Engine(size, rule, hashBits, model);
    engines.set(size + rule, engine);
    return engine;
  };
}

/** Under any rule unless one is given, mostly on 15x15, and not yet decided. */
export function randomOpening(
  random: Random,
  engineFor: EngineFor,
  nodes: number,
  rule?: Rule,
): Position {
  const board = {
    size: random.chance(0.85) ? 15 : random.int(19, 20),
    rule: rule ?? random.pick(RULES),
  };
  for (;;) {
    const opening = { ...board, moves: scatteredStones(random, board.size) };
    const isEven = (limit: number): boolean =>
      Math.abs(engineFor(board).setMoves(opening.moves).think({ nodes: limit }).score) <
      EVEN_ENOUGH;
    if (!firstIllegal(opening) && isEven(1) && isEven(nodes)) return opening;
  }
}

/** Mostly one of the likeliest few moves, but not the best. */
function strayMove(engine: Engine, best: Cell, random: Random): Cell {
  const others = rootMoves(engine, { without: [best], mostMoves: STRAY.among });
  return engine.grid.cellOf(others[Math.floor(others.length * random.fraction() ** 2)].point);
}

/** Makes the engines sometimes play another move than their best, and with `atOnce`, their first. */
interface Straying {
  readonly random: Random;
  readonly atOnce: boolean;
}

/** `engines` are black's and white's. It ends once a win is proven. */
export function playGame(
  opening: Position,
  engines: readonly Engine[],
  limitsOf: (side: number) => Limits,
  straying?: Straying,
): Game {
  const random = straying?.random;
  const moves = [...opening.moves];
  const verdicts: Game['verdicts'] = moves.map(() => null);
  const ended = (result: number): Game => ({ ...opening, moves, verdicts, result });
  while (moves.length < LONGEST_GAME) {
    const side = moves.length % 2;
    const engine = engines[side].setMoves(moves);
    const { best, score, winIn, depth } = engine.think(limitsOf(side));
    if (best === null) break;
    // A forced move is not searched, so its score says nothing.
    const hadChoice = depth > 0;
    const isDue = straying?.atOnce && moves.length === opening.moves.length;
    const strays = random && hadChoice && (isDue || random.chance(STRAY.chance));
    verdicts.push(hadChoice ? [best, score] : null);
    moves.push(strays ? strayMove(engine, best, random) : best);
    // A game for training goes on until the win is near, since the first moves of a long win are worth learning.
    if (winIn !== null && Math.abs(winIn) <= (random ? 7 : Infinity))
      return ended(Number(winIn > 0 === (side === 0)));
  }
  return ended(0.5);
}

/** A limit in processor time, which a busy machine does not shorten. */
export function processorTime(ms: number): Limits {
  const start = process.cpuUsage();
  const unwanted = (): boolean => {
    const { user, system } = process.cpuUsage(start);
    return user + system >= 1000 * ms;
  };
  return { unwanted };
}

/** An opening with either colour. The results are the first engine's. */
export function playPair(
  opening: Position,
  engines: readonly Engine[],
  limitsOf: (engine: number) => Limits,
): { games: Game[]; results: [number, number] } {
  const [asBlack, asWhite] = [0, 1].map((black) =>
    playGame(opening, [engines[black], engines[1 - black]], (side) => limitsOf(side ^ black)),
  );
  return { games: [asBlack, asWhite], results: [asBlack.result, 1 - asWhite.result] };
}
