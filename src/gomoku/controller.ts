import type { Reaction, Situation } from '../core/game';
import type { Input } from '../core/input';
import { actionOf, type Binding } from '../core/keys';
import type { Timer } from '../core/scene';
import { BOARD_KEYS, boardControls, handle, newHands, type Wish } from './hands';
import type { Gomoku, State, Ui } from './parts';
import { recordFile } from './records/keep';
import {
  type Act,
  type Match,
  other,
  refusal,
  type Request,
  restartsClock,
  type Seat,
  seatToAct,
} from './rules/match';

type Now = Situation<Gomoku>;

/** At one keyboard `u` is for whoever has just moved, so the other player needs a key too. */
const UNDO_TWO: Binding<'undo two'> = {
  action: 'undo two',
  keys: ['b'],
  help: 'For the player to move: take back your last move and its answer',
};

export const KEYS: readonly Binding[] = [...BOARD_KEYS, UNDO_TWO];

export function controls({ state: { match }, ui }: Now): readonly Binding[] {
  return boardControls(match, ui.hands, match.drawOffer !== null);
}

function fullClock({ clock }: Match): number | null {
  return clock === null ? null : clock * 1000;
}

export function openUi({ match }: State, saved?: Ui): Ui {
  return saved
    ? { ...saved, hands: { ...saved.hands, hover: null } }
    : { hands: newHands(match), msLeft: fullClock(match) };
}

export function timer({ state, ui: { msLeft } }: Now): Timer | undefined {
  return msLeft === null || state.match.ending
    ? undefined
    : { kind: 'clock', ms: msLeft % 1000 || 1000 };
}

export function interpret(now: Now, input: Input): Reaction<Gomoku> {
  const { state, ui } = now;
  const { match } = state;
  if (input.type === 'time') {
    if (ui.msLeft === null) return {};
    return ui.msLeft > input.ms
      ? { ui: { ...ui, msLeft: ui.msLeft - input.ms } }
      : { move: { seat: seatToAct(match), type: 'time' } };
  }
  if (ui.hands.typed === null && actionOf([UNDO_TWO], input))
    return attempt(now, { seat: seatToAct(match), type: 'undo' });
  const { hands, wish } = handle(match, ui.hands, match.drawOffer !== null, input);
  return wish ? grant({ state, ui: { ...ui, hands } }, wish) : { ui: { ...ui, hands } };
}

function grant(now: Now, wish: Wish): Reaction<Gomoku> {
  const { match, names } = now.state;
  switch (wish.type) {
    case 'back':
      return { command: 'back' };
    case 'export':
      return { command: { keep: recordFile(match, names) } };
    case 'rematch': {
      const { size, rule, opening, undos, clock } = match;
      const start = {
        size,
        rule,
        opening,
        undos,
        clock,
        names,
        black: other(match.black),
        moves: [],
        ending: null,
      };
      return { command: { start, preferences: {} } };
    }
    default:
      return attempt(now, { ...wish, seat: asker(match, wish) });
  }
}

/** Which of the two people at the keyboard a key speaks for. */
function asker(match: Match, { type }: Request): Seat {
  if (type === 'undo') return other(seatToAct(match));
  return match.drawOffer !== null && (type === 'draw' || type === 'decline')
    ? other(match.drawOffer)
    : seatToAct(match);
}

function attempt({ state, ui }: Now, act: Act): Reaction<Gomoku> {
  const remark = refusal(state.match, act) ?? null;
  return { ui: { ...ui, hands: { ...ui.hands, remark } }, move: act };
}

export function follow({ state, ui }: Now, act: Act | undefined): Ui {
  return act && restartsClock(act) ? { ...ui, msLeft: fullClock(state.match) } : ui;
}
