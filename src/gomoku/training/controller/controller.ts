import type { Reaction, Situation } from '../../../core/game/game';
import { actionOf } from '../../../core/input/bindings';
import type { Input } from '../../../core/input/input';
import { handle, newBoardUi } from '../../board/input';
import { colourToMove, nameOf, Stones } from '../../rules/board';
import { newMatch, USUAL_SETTINGS } from '../../rules/match';
import { objection } from '../../rules/referee';
import { type Cell, type Match, RULES } from '../../types';
import { isPlayersTurn, lineOnShow, positionAfter, standingNow } from '../rules/attempt';
import { makesFour } from '../rules/four';
import { type Answer, KINDS, type State, type Training, type Ui } from '../types';
import { controls } from './keys';

type Now = Situation<Training>;

export function openUi({ start, filter }: State, saved?: Ui): Ui {
  if (saved) return { ...saved, hands: { ...saved.hands, hover: null } };
  return {
    hands: newBoardUi(start),
    solution: null,
    showsSolution: false,
    needsFour: false,
    filter,
  };
}

export function interpret(now: Now, input: Input): Reaction<Training> {
  if (input.type === 'time') return {};
  const { state, ui } = now;
  const { filter } = ui;
  switch (actionOf(controls(now), input)) {
    case 'back':
      return { command: { type: 'back' } };
    case 'give up':
      return { move: { type: 'gave-up' } };
    case 'next': {
      const options = { ...filter, standing: standingNow(state), deal: null };
      return { command: { type: 'start', options } };
    }
    case 'solution':
      return { ui: showing(state, ui, !ui.showsSolution) };
    case 'study': {
      const line = lineOnShow(state, ui);
      const shown = state.start.moves.length + (ui.hands.review ?? line.length);
      const scene = { name: 'study', position: positionAfter(state.start, line), shown } as const;
      return { command: { type: 'open', scene } };
    }
    case 'kind':
      return { ui: { ...ui, filter: { ...filter, kind: following(KINDS, filter.kind) } } };
    case 'rule':
      return { ui: { ...ui, filter: { ...filter, rule: following(RULES, filter.rule) } } };
    case undefined:
      // The board has keys of its own, such as resigning, that mean nothing here.
      return input.type === 'key' && ui.hands.typed === null ? {} : useBoard(now, input);
    default:
      return useBoard(now, input);
  }
}

/** Gives the next value in a cycle that has null, for any, after the last. */
function following<T>(values: readonly T[], value: T | null): T | null {
  return values.at(value === null ? 0 : values.indexOf(value) + 1) ?? null;
}

function useBoard(now: Now, input: Input): Reaction<Training> {
  const { hands, intent } = handle(asMatch(now), now.ui.hands, undefined, input);
  const ui = { ...now.ui, hands, needsFour: input.type === 'pointer' && now.ui.needsFour };
  return intent?.type === 'place' ? place({ state: now.state, ui }, intent.at) : { ui };
}

/** To the board's controls, a puzzle is a game that was set up at its start, so stepping stops there. */
function asMatch({ state, ui }: Now): Match {
  const { start, ending } = state;
  const stones = new Stones(start);
  const [black, white] = [stones.cellsOf('black'), stones.cellsOf('white')];
  const settings = { ...USUAL_SETTINGS, size: start.size, rule: start.rule };
  const setup = { black, white, toMove: colourToMove(start) };
  const match = newMatch(settings, 0, lineOnShow(state, ui), setup);
  return { ...match, ending: ending && { winner: 'draw', by: 'stated' } };
}

/** A stone that the rules or the task do not allow is refused, and is no miss. */
function place({ state, ui }: Now, at: Cell): Reaction<Training> {
  if (!isPlayersTurn(state)) return { ui };
  const position = positionAfter(state.start, state.played);
  const cause = objection(position, at);
  if (cause) {
    const remark = { code: 'illegal', point: nameOf(at, position.size), objection: cause } as const;
    return { ui: { ...ui, hands: { ...ui.hands, remark }, needsFour: false } };
  }
  const needsFour = state.task?.kind === 'fours' && !makesFour(position, at);
  return { ui: { ...ui, needsFour }, move: needsFour ? undefined : { type: 'place', at } };
}

export function receive(now: Now, answer: Answer): Reaction<Training> {
  if (answer === null) return {};
  if (answer.type !== 'solution') return { move: answer };
  const ui = { ...now.ui, solution: answer.line };
  return { ui: ui.showsSolution ? showing(now.state, ui, true) : ui };
}

export function follow({ state, ui }: Now): Ui {
  if (!state.ending) return ui;
  const hands = { ...ui.hands, typed: null, remark: null };
  return showing(state, { ...ui, hands, needsFour: false }, state.ending.type === 'gave-up');
}

/** The solution is shown from the start, and a refutation from the move that it refutes. */
function showing(state: State, before: Ui, showsSolution: boolean): Ui {
  const ui = { ...before, showsSolution };
  const from = showsSolution ? 0 : state.played.length;
  const review = from < lineOnShow(state, ui).length ? from : null;
  return { ...ui, hands: { ...ui.hands, review } };
}
