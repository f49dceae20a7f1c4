import { isSolved, positionText } from '../rules/board';
import { startOf } from '../rules/state';
import type { Plan, Position, Question, SearchProgress, Slide, Ui } from '../types';

/**
 * The rest of the plan from this position. It is null if there is no solution, and undefined until the solver has
 * answered.
 */
export function remainingSlides(
  position: Position,
  { plan, optimum }: Ui,
): readonly Slide[] | null | undefined {
  if (isSolved(position)) return [];
  // Every slide can be undone, so an unsolvable puzzle stays so.
  if (optimum === 'unsolvable') return null;
  const index = plan?.layouts.indexOf(positionText(position)) ?? -1;
  return index < 0 ? undefined : plan?.slides?.slice(index);
}

/** Asks for the next round of the search for a layout's optimum. Gives nothing if the `latest` answer was the last. */
export function optimumQuestion(
  layout: string,
  latest: Plan | SearchProgress | null | undefined,
): Question | undefined {
  if (latest && ('slides' in latest || latest.gaveUp)) return undefined;
  return { ...startOf(layout), favoured: null, round: latest ? latest.round + 1 : 0, asked: false };
}
