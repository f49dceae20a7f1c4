// What a second thread is worth in games, beside twice the time, which is about the most that it could be worth.
import type { Limits } from '../../src/gomoku/engine/engine';
import { describeScore } from '../../tools/match-score';
import { show } from '../measure';
import { internals } from './internals';
import { evenOpenings } from './openings';
import { playPair } from './trial';

const BOARD = { size: 15, rule: 'freestyle' } as const;
const PAIR_COUNT = 400;
const MS = 20;
/** Long enough for the second thread to start and compile its code. */
const WARMING_MS = 1000;

export function threads(): void {
  const engines = [0, 1].map(() => new internals.StrongEngine(BOARD.size, BOARD.rule, 20));
  const openings = evenOpenings(BOARD, PAIR_COUNT, '3');
  const scoreWith = (limits: Limits): string =>
    describeScore(
      openings.map(
        (opening) => playPair(opening, engines, (engine) => [limits, { ms: MS }][engine]).results,
      ),
    );
  engines[0].setPosition(openings[0]).think({ ms: WARMING_MS, threads: 2 });
  show('Two threads against one', scoreWith({ ms: MS, threads: 2 }));
  show('Twice the time, on one thread', scoreWith({ ms: 2 * MS }));
}
