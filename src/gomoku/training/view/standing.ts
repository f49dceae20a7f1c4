import { field, type Line, type Span } from '../../../core/draw/lines';
import { BAD, GOOD, MUTED, STRONG } from '../../../core/draw/palette';
import { t } from '../../../core/language';
import { standingNow } from '../rules/attempt';
import { isProvisional } from '../rules/standing';
import type { State } from '../types';

/** The player's rating and record, with what this puzzle has done to them. */
export function standingLines(state: State): Line[] {
  const standing = standingNow(state);
  const { rating, solved, tried, recent, waiting } = standing;
  const change = rating - state.standing.rating;
  const changed: Span = change > 0 ? [` +${change}`, GOOD] : [` ${change}`, BAD];
  const marks = recent.map((won): Span => (won ? ['★', GOOD] : ['×', BAD]));
  return [
    field(t`Rating`, [
      [`${rating}${isProvisional(standing) ? '?' : ''}`, STRONG],
      change === 0 ? '' : changed,
    ]),
    field(t`puzzles::Solved`, [t`puzzles::${solved} of ${tried}`]),
    field(t`Lately`, marks.length > 0 ? marks : [['-', MUTED]]),
    field(t`To redo`, [String(waiting)]),
  ];
}
