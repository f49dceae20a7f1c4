// The keys of a game of Klotski, and which of them work at each moment.
import type { Situation } from '../../core/game/game';
import { type Binding, movement } from '../../core/input/bindings';
import { message } from '../../core/language';
import { PIECE_KEYS, PIECE_LETTERS } from '../content/pieces';
import { isSolved } from '../rules/board';
import { letterPages } from '../rules/piece-keys';
import type { Klotski, State } from '../types';
import { isWaiting } from './hints';

// prettier-ignore
type Action =
  | 'move' | 'next piece' | 'piece' | 'undo' | 'redo' | 'restart' | 'hint' | 'counter' | 'step' | 'play'
  | 'levels' | 'edit' | 'names' | 'next level' | 'stop' | 'back'
  | 'show letters' | 'letter' | 'more letters' | 'hide letters';

const KEYS: readonly Binding<Action>[] = [
  movement(
    message`slide`,
    message`Slide the selected piece, or the one that can go that way (or drag it)`,
  ),
  {
    action: 'next piece',
    keys: ['space', 'tab'],
    hint: message`other piece`,
    help: message`Select the next piece that can move`,
  },
  {
    action: 'piece',
    keys: PIECE_KEYS,
    label: '1..0',
    help: message`Select the piece with that number`,
  },
  {
    action: 'undo',
    keys: ['u', 'backspace'],
    hint: message`puzzle::undo`,
    help: message`puzzle::Undo a move`,
  },
  { action: 'redo', keys: ['y'], help: message`puzzle::Redo a move` },
  { action: 'restart', keys: ['r'], help: message`Restart (redo brings the moves back)` },
  {
    action: 'hint',
    keys: ['h'],
    hint: message`hint`,
    help: message`Show a next move, optimal unless it says otherwise`,
  },
  { action: 'counter', keys: ['m'], help: message`Show or hide the moves still needed` },
  { action: 'play', keys: ['p'], help: message`Play the solution from here, or pause it` },
  { action: 'step', keys: ['n'], help: message`Play only the solution's next move` },
  {
    action: 'levels',
    keys: ['l'],
    hint: message`puzzle::levels`,
    help: message`puzzle::Choose a level`,
  },
  { action: 'edit', keys: ['e'], help: message`Edit this position` },
  { action: 'names', keys: ['c'], help: message`Change between Chinese and Latin names` },
  { action: 'back', keys: ['esc'], help: message`Save and go back` },
];

const hinted = (hints: Partial<Record<Action, string>>): Binding<Action>[] =>
  KEYS.map((binding) => ({ ...binding, hint: hints[binding.action] }));

const PLAYBACK_KEYS: readonly Binding<Action>[] = [
  { action: 'play', keys: ['space', 'esc'], hint: message`pause`, help: message`Pause` },
  ...hinted({ undo: message`puzzle::step back`, step: message`puzzle::step on` }),
];

const SOLVED_KEYS: readonly Binding<Action>[] = [
  {
    action: 'next level',
    keys: ['enter'],
    hint: message`puzzle::next level`,
    help: message`Go on to the next level`,
  },
  ...hinted({ restart: message`puzzle::again`, levels: message`puzzle::levels` }),
];

const STOP: Binding<Action> = { action: 'stop', keys: ['esc'], help: message`Stop searching` };

/** On a board with more pieces than digits, F takes the place of Space in the hint line. */
const LARGE_BOARD_KEYS = KEYS.flatMap((binding): Binding<Action>[] =>
  binding.action === 'next piece'
    ? [
        { ...binding, hint: undefined },
        {
          action: 'show letters',
          keys: ['f'],
          hint: message`pick a piece`,
          help: message`Put a letter on each piece that can move, to select it by`,
        },
      ]
    : [binding],
);

const LETTER: Binding<Action> = {
  action: 'letter',
  keys: PIECE_LETTERS,
  label: 'a..z',
  hint: message`select that piece`,
  help: message`Select the piece with that letter`,
};
const MORE_LETTERS: Binding<Action> = {
  action: 'more letters',
  keys: ['space', 'tab'],
  hint: message`more pieces`,
  help: message`Put the letters on the next pieces`,
};
const HIDE_LETTERS: Binding<Action> = {
  action: 'hide letters',
  keys: ['esc'],
  hint: message`letters::cancel`,
  help: message`Hide the letters`,
};

/** The keys that the help lists. */
export function keysFor({ board }: State): readonly Binding<Action>[] {
  return board.length > PIECE_KEYS.length ? LARGE_BOARD_KEYS : KEYS;
}

export function controls(now: Situation<Klotski>): readonly Binding<Action>[] {
  const { state, ui } = now;
  if (isSolved(state)) return SOLVED_KEYS;
  if (ui.letterPage !== undefined)
    return [LETTER, ...(letterPages(state) > 1 ? [MORE_LETTERS] : []), HIDE_LETTERS];
  if (isWaiting(now)) {
    // The counter starts a search after most moves, so naming the key at once would make the hint line flicker.
    const isNamed = ui.hint || ui.autoplay > 0 || ui.searches.way !== null;
    return [isNamed ? { ...STOP, hint: message`stop searching` } : STOP, ...keysFor(state)];
  }
  return ui.autoplay > 0 ? PLAYBACK_KEYS : keysFor(state);
}
