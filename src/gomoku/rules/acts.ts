// Works out the acts that led to a match, when only its present state is known.
import { type Act, type Cell, type Match, PASS, type Request, type Seat } from '../types';
import { newMatch, perform } from './match';
import { colourAt, isChoosing, other, seatToAct } from './turn';

/** The seat that had black at the start, before any swaps. */
export function openerOf({ black, swaps = [] }: Match): Seat {
  return swaps.length % 2 === 0 ? black : other(black);
}

/** Gives nothing if the opening cannot be played again, as in a match from before swaps and offers were kept. */
export function actsOf(match: Match): Act[] | undefined {
  const { moves, fixed, phase, swaps = [], offered, offers = offered } = match;
  const acts: Act[] = [];
  let now = newMatch(match, openerOf(match));
  const ask = (request: Request): void => {
    const act = { seat: seatToAct(now), ...request };
    const after = perform(now, act);
    if (after !== now) acts.push(act);
    now = after;
  };
  const place = (at: Cell): void => ask(at === PASS ? { type: 'pass' } : { type: 'place', at });

  for (const at of moves) {
    place(at);
    const count = now.moves.length;
    if (isChoosing(now)) {
      const tookTwoMore = count === 3 && fixed !== 3 && phase !== 'first choice';
      if (tookTwoMore) ask({ type: 'choose', choice: 'two more' });
      else if (fixed === count) ask({ type: 'choose', choice: colourAt(match, seatToAct(now)) });
    } else if (swaps.includes(count)) {
      ask({ type: 'choose', choice: 'swap' });
    } else if (offers && count === 4) {
      ask({ type: 'choose', choice: 'offer ten' });
      offers.forEach(place);
    }
  }
  return now.moves.join() === moves.join() && now.black === match.black ? acts : undefined;
}
