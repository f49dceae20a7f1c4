import type { Point } from '../../../core/geometry';
import { t } from '../../../core/language';
import type { ItemKind, State } from '../../types';
import { noiseAt } from '../overlays';

/** A headline that fits above the map, and paragraphs to go beside it. */
export type Description = readonly [headline: string, ...notes: string[]];

/** The note on how far a step onto a cell, a blow at it or an `item` aimed at it would be heard, if at all. */
export function noiseWords(state: State, at: Point, item?: ItemKind): string[] {
  const noise = noiseAt(state, at, item);
  return noise > 0 ? [t`Blue shows how far it would be heard: ${noise} {step|steps}.`] : [];
}
