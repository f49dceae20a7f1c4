import { onlyGiven } from '../../core/game/flags';
import type { Situation } from '../../core/game/game';
import type { Result } from '../../core/game/score';
import { fingerprint } from '../../core/random';
import { levelOf } from '../content/packs';
import { codeOf } from '../layouts/code';
import { boardFrom } from '../layouts/grid';
import type { Klotski, Outcome } from '../types';
import { isGoalPiece, isSolved } from './board';
import { cached } from './cached';
import { startOf } from './state';
import { isClassic, isWalled, trayOf } from './tray';

/** The picker asks for the categories of a whole pack at every repaint, so there is room for several of the largest. */
const MOST_CACHED = 20_000;

/**
 * A puzzle's category is its common code, or a hash of any other board. It is the same however the pieces are
 * labelled.
 */
export const categoryOf = cached(MOST_CACHED, identify);

function identify(layout: string): string {
  if (isClassic(layout)) return codeOf(boardFrom(layout));
  const pieces = startOf(layout).board.map((piece) => [
    isGoalPiece(piece),
    piece.shape,
    piece.x,
    piece.y,
  ]);
  return `${isWalled(layout) ? 'walled' : 'rush-hour'}-${fingerprint(JSON.stringify([trayOf(layout).ground, pieces]))}`;
}

/** The `merit` is the optimum as a percentage of the moves taken, which can be compared from level to level. */
type Solve = Result<Outcome> & { readonly merit?: number };

export function resultOf({ state, ui }: Situation<Klotski>): Solve | undefined {
  if (!isSolved(state)) return undefined;
  const optimum = typeof ui.optimum === 'number' ? ui.optimum : undefined;
  return {
    category: categoryOf(state.puzzle),
    score: state.moves,
    better: 'lower',
    helped: ui.helped,
    outcome: { layout: state.puzzle, optimum: optimum ?? null, ...onlyGiven({ name: state.name }) },
    merit: optimum && Math.round((100 * optimum) / state.moves),
  };
}

/** Names the slot in which a level's unfinished position waits. */
export function levelId(layout: string): string {
  return levelOf(layout)?.id ?? categoryOf(layout).toLowerCase();
}
