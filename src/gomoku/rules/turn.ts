// Seats, colours, and whose turn it is.
import {
  type Choice,
  type Colour,
  HUMAN,
  type Match,
  type Seat,
  type State,
  SWAP2_PHASES,
} from '../types';
import { colourToMove } from './board';

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf({ black }: Match, colour: Colour): Seat {
  return colour === 'black' ? black : other(black);
}

export function colourAt({ black }: Match, seat: Seat): Colour {
  return seat === black ? 'black' : 'white';
}

/** Nobody has a colour until Swap2's choice is made. */
export function hasColours({ phase }: Match): boolean {
  return SWAP2_PHASES.every((each) => each !== phase);
}

export function seatToAct(match: Match): Seat {
  const { phase, black } = match;
  if (phase === 'three stones' || phase === 'second choice') return black;
  return hasColours(match) && phase !== 'picking'
    ? seatOf(match, colourToMove(match))
    : other(black);
}

/** Whether the turn is a person's, and not the computer's. */
export function isHumansTurn({ match, level }: State): boolean {
  return level === null || seatToAct(match) === HUMAN;
}

/** What the seat to act can choose among. */
export function choicesIn({ phase, moves, ending }: Match): Choice[] {
  if (ending) return [];
  if (phase === 'first choice') return ['black', 'white', 'two more'];
  if (phase === 'second choice') return ['black', 'white'];
  if (phase === 'may swap') return moves.length === 4 ? ['swap', 'offer ten'] : ['swap'];
  return [];
}

/** Whether a choice must be made before any stone is placed. */
export function isChoosing(match: Match): boolean {
  return !hasColours(match) && choicesIn(match).length > 0;
}
