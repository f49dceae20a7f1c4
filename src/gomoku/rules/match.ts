// A game between two seats: turns, Swap2, undo, offers and endings. It is the same locally and on a server.
import { capitalize } from '../../core/text';
import { type Cell, type Colour, colourOf, nameOf, type Position, type Rule, SIZES } from './board';
import { objection, type Winner, winnerOf } from './referee';

export const OPENINGS = ['free', 'swap2'] as const;
export const MOST_UNDOS = 999;
export const LONGEST_CLOCK = 86_400;

export interface Settings {
  readonly size: number;
  readonly rule: Rule;
  readonly opening: (typeof OPENINGS)[number];
  /** Each player's allowance. */
  readonly undos: number;
  /** Seconds for each move. */
  readonly clock: number | null;
}

export const USUAL_SETTINGS: Settings = {
  size: SIZES.usual,
  rule: 'freestyle',
  opening: 'free',
  undos: 3,
  clock: null,
};

export type Seat = 0 | 1;

/**
 * In Swap2 the first player places three stones. The second takes a colour, or places two more and
 * leaves that choice to the first.
 */
export const PHASES = [
  'three stones',
  'first choice',
  'two stones',
  'second choice',
  'play',
] as const;
export const CHOICES = ['black', 'white', 'two more'] as const;
export const CAUSES = [
  'five',
  'full board',
  'resignation',
  'time',
  'agreement',
  'absence',
] as const;

export interface Ending {
  readonly winner: Winner;
  readonly by: (typeof CAUSES)[number];
}

export interface Match extends Settings, Position {
  /** The seat that has black, or that opens a Swap2 until colours are chosen. */
  readonly black: Seat;
  readonly phase: (typeof PHASES)[number];
  /** How many stones were the opening, which cannot be taken back. */
  readonly fixed: number;
  readonly undosLeft: readonly [number, number];
  readonly drawOffer: Seat | null;
  readonly ending: Ending | null;
}

/** What a player can ask for. Offering a draw to someone who has offered one accepts it. */
export type Request =
  | { readonly type: 'place'; readonly at: Cell }
  | { readonly type: 'choose'; readonly choice: (typeof CHOICES)[number] }
  | { readonly type: 'undo' | 'resign' | 'draw' | 'decline' };

/** A request, or a loss that only the keeper of the clock can declare. */
export type Act = { readonly seat: Seat } & (Request | { readonly type: 'time' | 'absence' });

export function other(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function seatOf({ black }: Match, colour: Colour): Seat {
  return colour === 'black' ? black : other(black);
}

export function colourAt({ black }: Match, seat: Seat): Colour {
  return seat === black ? 'black' : 'white';
}

export function seatToAct(match: Match): Seat {
  if (match.phase === 'play') return seatOf(match, colourOf(match.moves.length));
  return match.phase === 'three stones' || match.phase === 'second choice'
    ? match.black
    : other(match.black);
}

export function isChoosing({ phase, ending }: Match): boolean {
  return !ending && (phase === 'first choice' || phase === 'second choice');
}

/** A game from its start or, given legal `moves`, from there. */
export function newMatch(settings: Settings, black: Seat, moves: readonly Cell[] = []): Match {
  const { size, rule, opening, undos, clock } = settings;
  const phase = opening === 'swap2' && moves.length === 0 ? 'three stones' : 'play';
  const match: Match = {
    size,
    rule,
    opening,
    undos,
    clock,

    moves,
    black,
    phase,
    fixed: 0,
    undosLeft: [undos, undos],
    drawOffer: null,
    ending: null,
  };
  return judged(match);
}

/** One stone if the opponent has not answered the seat's last move, and two if it has. */
function stonesToUndo(match: Match, seat: Seat): number {
  return seatToAct(match) === seat ? 2 : 1;
}

/** Why an act is not allowed now, in words for the player. */
export function refusal(match: Match, act: Act): string | undefined {
  const { seat } = act;
  if (match.ending) return 'The game is over.';
  switch (act.type) {
    case 'place': {
      if (seat !== seatToAct(match)) return 'It is not your turn.';
      if (isChoosing(match)) return 'Choose a colour first.';
      if (act.at >= match.size ** 2) return 'That point is off the board.';
      const cause = objection(match, act.at);
      return cause && `${nameOf(act.at, match.size)} ${cause}.`;
    }
    case 'choose':
      if (seat !== seatToAct(match) || !isChoosing(match))
        return 'There is nothing for you to choose.';
      return act.choice === 'two more' && match.phase !== 'first choice'
        ? 'Choose black or white.'
        : undefined;
    case 'undo':
      if (match.phase !== 'play' || match.moves.length - stonesToUndo(match, seat) < match.fixed) {
        return 'There is no move to take back.';
      }
      return match.undosLeft[seat] > 0
        ? undefined
        : `${capitalize(colourAt(match, seat))} has no undos left.`;
    case 'draw':
      return match.drawOffer === seat ? 'Your offer stands.' : undefined;
    case 'decline':
      return match.drawOffer === other(seat) ? undefined : 'There is no offer to decline.';
    default:
      return undefined;
  }
}

/** The match after an act, or the very same match if the act is refused. */
export function perform(match: Match, act: Act): Match {
  if (refusal(match, act) !== undefined) return match;
  const { seat } = act;
  switch (act.type) {
    case 'place':
      return placed(match, seat, act.at);
    case 'choose': {
      if (act.choice === 'two more') return { ...match, phase: 'two stones' };
      const black = act.choice === 'black' ? seat : other(seat);
      return { ...match, black, phase: 'play', fixed: match.moves.length };
    }
    case 'undo': {
      const [first, second] = match.undosLeft;
      const undosLeft =
        seat === 0 ? ([first - 1, second] as const) : ([first, second - 1] as const);
      return {
        ...match,
        moves: match.moves.slice(0, -stonesToUndo(match, seat)),
        undosLeft,
        drawOffer: null,
      };
    }
    case 'draw':
      return match.drawOffer === null
        ? { ...match, drawOffer: seat }
        : ended(match, 'draw', 'agreement');
    case 'decline':
      return { ...match, drawOffer: null };
    default:
      return ended(
        match,
        colourAt(match, other(seat)),
        act.type === 'resign' ? 'resignation' : act.type,
      );
  }
}

/** Whether an act gives the next player a full clock. An offer must not. */
export function restartsClock({ type }: Act): boolean {
  return type === 'place' || type === 'choose' || type === 'undo';
}

function placed(match: Match, seat: Seat, cell: Cell): Match {
  const moves = [...match.moves, cell];
  let { phase } = match;
  if (phase === 'three stones' && moves.length === 3) phase = 'first choice';
  if (phase === 'two stones' && moves.length === 5) phase = 'second choice';
  // Playing on declines the opponent's offer.
  return judged({ ...match, moves, phase, drawOffer: match.drawOffer === seat ? seat : null });
}

function judged(match: Match): Match {
  const winner = winnerOf(match);
  return winner ? ended(match, winner, winner === 'draw' ? 'full board' : 'five') : match;
}

function ended(match: Match, winner: Winner, by: Ending['by']): Match {
  return { ...match, drawOffer: null, ending: { winner, by } };
}
