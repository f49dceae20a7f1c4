import type { Binding } from '../../../core/input/bindings';
import { later } from '../../../core/language';
import type { Ui } from '../types';

const BOARD = [
  // The arrows walk the tree, so these letters stay the cursor's under every choice of keys.
  {
    action: 'cursor',
    keys: [...'wasd'],
    label: 'w a s d',
    help: later`Move the cursor`,
    literal: true,
  },
  {
    action: 'place',
    keys: ['enter', 'space'],
    help: later`Play there, for either side (or click)`,
  },
  { action: 'type', keys: ['/'], help: later`Play moves by name, as in /h8 i9 pass and Enter` },
] as const;

const UNDO = { action: 'undo', keys: ['u'], help: later`Undo the last change` } as const;

const STUDY_KEYS = [
  {
    action: 'step',
    keys: ['left', 'right'],
    label: '← →',
    hint: later`study::step`,
    help: later`Step back or on. Home, End, PageUp and PageDown go further`,
  },
  {
    action: 'branch',
    keys: ['up', 'down'],
    label: '↑ ↓',
    hint: later`variation`,
    help: later`Choose among the variations, or scroll a comment`,
  },
  ...BOARD,
  { action: 'listed', keys: [...'123456789'], label: '1..9', help: later`Play that numbered move` },
  { action: 'main line', keys: ['b'], help: later`Go back to where the main line was left` },
  { action: 'next fork', keys: ['f'], help: later`Go on to the next fork, mistake or comment` },
  { action: 'pane', keys: ['tab'], help: later`Show the moves, the games or the comment` },
  { action: 'promote', keys: ['p'], help: later`Promote this variation over the others` },
  { action: 'delete', keys: ['backspace'], help: later`Delete this move and all after it` },
  UNDO,
  { action: 'redo', keys: ['y'], help: later`Redo it` },
  { action: 'comment', keys: ['c'], hint: later`comment`, help: later`Write a comment` },
  { action: 'set up', keys: ['o'], help: later`Set stones up freely` },
  { action: 'numbers', keys: ['n'], hint: later`numbers`, help: later`Show or hide move numbers` },
  { action: 'rotate', keys: ['r'], help: later`Rotate the study a quarter turn` },
  { action: 'mirror', keys: ['m'], help: later`Mirror it` },
  { action: 'engine', keys: ['t'], help: later`Start or stop the engine thinking` },
  {
    action: 'line count',
    keys: ['+', '=', '-'],
    label: '+ -',
    help: later`Show more lines, or fewer`,
  },
  { action: 'threads', keys: ['*'], help: later`Think on twice as many threads, or on one again` },
  {
    action: 'insert',
    keys: ['i'],
    help: later`Insert the engine's line under the cursor, or its best`,
  },
  {
    action: 'review',
    keys: ['v'],
    help: later`Review this line, and add the better ones as variations`,
  },
  { action: 'games', keys: ['g'], help: later`List and filter the collection's games` },
  { action: 'export', keys: ['e'], hint: 'SGF', help: later`Write the study as an SGF record` },
  { action: 'back', keys: ['esc'], help: later`Go back` },
] as const satisfies readonly Binding[];

const SET_UP_KEYS = [
  {
    action: 'brush',
    keys: [...'123'],
    label: '1 2 3',
    hint: later`black, white, erase`,
    help: later`Choose what to put down`,
  },
  {
    action: 'turn',
    keys: ['tab'],
    hint: later`who moves`,
    help: later`Give the move to the other side`,
  },
  { action: 'set up', keys: ['esc', 'o'], hint: later`done`, help: later`Stop setting up` },
  ...BOARD,
  UNDO,
] as const satisfies readonly Binding[];

const FIELD_KEYS = [
  { action: 'accept', keys: ['enter'], hint: later`accept`, help: later`Accept` },
  { action: 'cancel', keys: ['esc'], hint: later`cancel`, help: later`Cancel` },
] as const satisfies readonly Binding[];

export type Action = (typeof STUDY_KEYS | typeof SET_UP_KEYS | typeof FIELD_KEYS)[number]['action'];

export const KEYS: readonly Binding<Action>[] = STUDY_KEYS;

export function keysIn({ field, brush }: Ui): readonly Binding<Action>[] {
  return field ? FIELD_KEYS : brush ? SET_UP_KEYS : STUDY_KEYS;
}
