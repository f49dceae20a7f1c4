// A game between two seats: turns, openings, undo, offers and endings. It is the same locally and on a server.
import { onlyGiven } from '../../core/game/flags';
import type { Remark } from './remarks';
import type { Act, Cell, Ending, Match, Seat, Settings, StartingStones, Winner } from '../types';
import { type Choice, PASS } from '../types';
import { nameOf, SIZES, stonesOf } from './board';
import { endingOnBoard, objection, winnerOf } from './referee';
import { afterSwap, isInTaraguchi, openingRefusal, placedInOpening } from './taraguchi';
import { choicesIn, colourAt, isChoosing, other, seatToAct } from './turn';

export const MOST_UNDOS = 999;

const FIRST_PHASES = { free: 'play', swap2: 'three stones', 'taraguchi-10': 'must place' } as const;
/** The federation's rules allow no pass among the first three moves. */
const STONES_BEFORE_PASSING = 3;

export const USUAL_SETTINGS: Settings = {
  size: SIZES.usual,
  rule: 'freestyle',
  opening: 'free',
  undos: 3,
  clock: null,
};

/** The settings alone, without whatever else an object holds. */
export function settingsOf(settings: Settings): Settings {
  const { size, rule, opening, undos, clock, timeControl, passes, consent } = settings;
  return { size, rule, opening, undos, clock, ...onlyGiven({ timeControl, passes, consent }) };
}

/** Starts a game on an empty board, or from the position after `moves`, which must be legal. */
export function newMatch(
  settings: Settings,
  black: Seat,
  moves: readonly Cell[] = [],
  setup?: StartingStones,
): Match {
  const { opening, undos } = settings;
  const match: Match = {
    ...settingsOf(settings),
    ...(setup && { setup }),
    moves,
    black,
    phase: moves.length === 0 && !setup ? FIRST_PHASES[opening] : 'play',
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

/** Why an act is not allowed now. */
export function refusal(match: Match, act: Act): Remark | undefined {
  const { seat } = act;
  if (match.ending) return { code: 'game-over' };
  switch (act.type) {
    case 'place': {
      if (seat !== seatToAct(match)) return { code: 'not-your-turn' };
      if (isChoosing(match)) return { code: 'choose-first' };
      if (act.at >= match.size ** 2) return { code: 'off-board' };
      const cause = objection(match, act.at);
      if (cause) return { code: 'illegal', point: nameOf(act.at, match.size), objection: cause };
      return openingRefusal(match, act.at);
    }
    case 'pass': {
      if (!match.passes) return { code: 'no-passing' };
      if (seat !== seatToAct(match)) return { code: 'not-your-turn' };
      const opened = stonesOf(match).length >= Math.max(STONES_BEFORE_PASSING, match.fixed + 1);
      return match.phase === 'play' && opened ? undefined : { code: 'too-early-to-pass' };
    }
    case 'choose': {
      const choices = choicesIn(match);
      if (seat !== seatToAct(match) || choices.length === 0) return { code: 'nothing-to-choose' };
      if (choices.includes(act.choice)) return undefined;
      return { code: match.phase === 'second choice' ? 'choose-colour' : 'cannot-choose' };
    }
    case 'allow':
    case 'refuse':
      return match.undoRequest === other(seat) ? undefined : { code: 'no-undo-request' };
    case 'undo':
      if (match.undoRequest !== undefined) return { code: 'undo-requested' };
      if (match.phase !== 'play' || match.moves.length - stonesToUndo(match, seat) < match.fixed) {
        return { code: 'nothing-to-undo' };
      }
      // A record can go on past a foul that was not claimed. To go back to that foul would end the game.
      if (winnerOf(takenBack(match, seat))) return { code: 'nothing-to-undo' };
      return match.undosLeft[seat] > 0
        ? undefined
        : { code: 'no-undos', colour: colourAt(match, seat) };
    case 'draw':
      return match.drawOffer === seat ? { code: 'offer-stands' } : undefined;
    case 'decline':
      return match.drawOffer === other(seat) ? undefined : { code: 'no-offer' };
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
    case 'pass':
      return match.moves.at(-1) === PASS
        ? ended(placed(match, seat, PASS), 'draw', 'passes')
        : placed(match, seat, PASS);
    case 'choose':
      return chosen(match, seat, act.choice);
    case 'undo':
      return match.consent ? { ...match, undoRequest: seat } : takenBack(match, seat);
    case 'allow':
      return takenBack(withoutRequest(match), other(seat));
    case 'refuse':
      return withoutRequest(match);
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

function chosen(match: Match, seat: Seat, choice: Choice): Match {
  if (choice === 'two more') return { ...match, phase: 'two stones' };
  if (choice === 'offer ten') return { ...match, phase: 'offering', offers: [] };
  if (choice === 'swap') return afterSwap(swapped(match));
  const black = choice === 'black' ? seat : other(seat);
  const seated = black === match.black ? match : swapped(match);
  return { ...seated, phase: 'play', fixed: match.moves.length };
}

function swapped(match: Match): Match {
  const { black, moves, swaps = [] } = match;
  return { ...match, black: other(black), swaps: [...swaps, moves.length] };
}

function takenBack(match: Match, seat: Seat): Match {
  const [first, second] = match.undosLeft;
  return {
    ...match,
    moves: match.moves.slice(0, -stonesToUndo(match, seat)),
    undosLeft: seat === 0 ? [first - 1, second] : [first, second - 1],
    drawOffer: null,
  };
}

function withoutRequest({ undoRequest, ...match }: Match): Match {
  return match;
}

function placed(before: Match, seat: Seat, cell: Cell): Match {
  // Playing on declines the opponent's offer, and ends any request to undo.
  const match = { ...withoutRequest(before), drawOffer: before.drawOffer === seat ? seat : null };
  if (isInTaraguchi(match)) return placedInOpening(match, cell);
  const moves = [...match.moves, cell];
  let { phase } = match;
  if (phase === 'three stones' && moves.length === 3) phase = 'first choice';
  if (phase === 'two stones' && moves.length === 5) phase = 'second choice';
  return judged({ ...match, moves, phase });
}

function judged(match: Match): Match {
  const ending = endingOnBoard(match);
  return ending ? ended(match, ending.winner, ending.by) : match;
}

function ended(match: Match, winner: Winner, by: Ending['by']): Match {
  return { ...withoutRequest(match), drawOffer: null, ending: { winner, by } };
}

export function roundOfPuzzle({ moves, fixed }: Match): number {
  return (moves.length - fixed) >> 1;
}
