import { isSolved, pictureOf } from '../rules/board';
import type { Position, Slide, Ui } from '../types';

/** The plan's slides from here: null if there are none, and nothing while that is not known. */
export function wayOut(
  position: Position,
  { plan, optimum }: Ui,
): readonly Slide[] | null | undefined {
  if (isSolved(position)) return [];
  // Every slide can be undone, so an unsolvable puzzle stays so.
  if (optimum === 'unsolvable') return null;
  const index = plan?.layouts.indexOf(pictureOf(position)) ?? -1;
  return index < 0 ? undefined : plan?.slides?.slice(index);
}
