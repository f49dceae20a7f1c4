import type { Situation } from '../core/game';
import type { Result } from '../core/store';
import { codeOf } from './layouts/code';
import { boardFrom } from './layouts/grid';
import type { Klotski } from './parts';
import { isSolved } from './rules/board';

/** The common code, so that a puzzle has one record however its pieces were labelled. */
export function categoryOf(layout: string): string {
  return codeOf(boardFrom(layout));
}

export function resultOf({ state, ui }: Situation<Klotski>): Result | undefined {
  if (!isSolved(state.board)) return undefined;
  return {
    category: categoryOf(state.puzzle),
    score: state.moves,
    better: 'lower',
    helped: ui.helped,
  };
}
