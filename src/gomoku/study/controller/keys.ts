import type { Binding } from '../../../core/input/bindings';
import { message } from '../../../core/language';
import type { Ui } from '../types';

const BOARD = [
  // The arrows walk the tree, so these letters move the cursor whichever keyboard layout is chosen.
  {
    action: 'cursor',
    keys: [...'wasd'],
    label: 'w a s d',
    help: message`Move the cursor`,
    literal: true,
  },
  {
    action: 'place',
    keys: ['enter', 'space'],
    help: message`Play there, for either side (or click)`,
  },
  { action: 'type', keys: ['/'], help: message`Play moves by name, as in /h8 i9 pass and Enter` },
] as const;

const UNDO = { action: 'undo', keys: ['u'], help: message`Undo the last change` } as const;

const STUDY_KEYS = [
  {
    action: 'step',
    keys: ['left', 'right'],
    label: '← →',
    hint: message`study::step`,
    help: message`Step back or on. Home, End, PageUp and PageDown go further`,
  },
  {
    action: 'branch',
    keys: ['up', 'down'],
    label: '↑ ↓',
    hint: message`variation`,
    help: message`Choose among the variations, or scroll a comment`,
  },
  ...BOARD,
  {
    action: 'listed',
    keys: [...'1234567890'],
    label: '1..9',
    help: message`Play that numbered move`,
  },
  { action: 'main line', keys: ['b'], help: message`Go back to where the main line was left` },
  { action: 'next fork', keys: ['f'], help: message`Go on to the next fork, mistake or comment` },
  { action: 'pane', keys: ['tab'], help: message`Show the moves, the games or the comment` },
  { action: 'promote', keys: ['p'], help: message`Promote this variation over the others` },
  { action: 'delete', keys: ['backspace'], help: message`Delete this move and all after it` },
  UNDO,
  { action: 'redo', keys: ['y'], help: message`Redo it` },
  { action: 'comment', keys: ['c'], hint: message`comment`, help: message`Write a comment` },
  { action: 'label', keys: ['l'], help: message`Put a label on the point under the cursor` },
  {
    action: 'judge',
    keys: ['!'],
    help: message`Mark the last move with !, ?, !!, ??, !? or ?!, in turn`,
  },
  {
    action: 'file',
    keys: ['x'],
    hint: message`study::file`,
    help: message`Save to a file, merge, rename, correct the rule, or open another study`,
  },
  { action: 'set up', keys: ['o'], help: message`Set stones up freely` },
  {
    action: 'numbers',
    keys: ['n'],
    help: message`Show or hide move numbers`,
  },
  { action: 'rotate', keys: ['r'], help: message`Rotate the study a quarter turn` },
  { action: 'mirror', keys: ['m'], help: message`Mirror it` },
  { action: 'engine', keys: ['t'], help: message`Start or stop the engine thinking` },
  {
    action: 'balance',
    keys: ['k'],
    help: message`Look for even moves, or the best again. In a renju opening, advise on swaps and offers`,
  },
  {
    action: 'line count',
    keys: ['+', '=', '-'],
    label: '+ -',
    help: message`Show more lines, or fewer`,
  },
  {
    action: 'threads',
    keys: ['*'],
    help: message`Think on twice as many threads, or on one again`,
  },
  {
    action: 'insert',
    keys: ['i'],
    help: message`Insert the engine's line under the cursor, or its best`,
  },
  {
    action: 'review',
    keys: ['v'],
    help: message`Review this line, and add the better ones as variations`,
  },
  { action: 'games', keys: ['g'], help: message`List and filter the collection's games` },
  { action: 'export', keys: ['e'], hint: 'SGF', help: message`Write the study as an SGF record` },
  { action: 'back', keys: ['esc'], help: message`Go back` },
] as const satisfies readonly Binding[];

const SET_UP_KEYS = [
  {
    action: 'brush',
    keys: [...'123'],
    label: '1 2 3',
    hint: message`black, white, erase`,
    help: message`Choose what to put down`,
  },
  {
    action: 'turn',
    keys: ['tab'],
    hint: message`who moves`,
    help: message`Give the move to the other side`,
  },
  { action: 'set up', keys: ['esc', 'o'], hint: message`done`, help: message`Stop setting up` },
  ...BOARD,
  UNDO,
] as const satisfies readonly Binding[];

const FIELD_KEYS = [
  { action: 'accept', keys: ['enter'], hint: message`accept`, help: message`Accept` },
  { action: 'cancel', keys: ['esc'], hint: message`cancel`, help: message`Cancel` },
] as const satisfies readonly Binding[];

const COMMENT_KEYS = [
  ...FIELD_KEYS,
  {
    action: 'edit',
    keys: ['left', 'right'],
    label: '← →',
    hint: message`caret::letter`,
    help: message`caret::letter`,
  },
  {
    action: 'edit',
    keys: ['up', 'down'],
    label: '↑ ↓',
    hint: message`caret::word`,
    help: message`caret::word`,
  },
  { action: 'edit', keys: ['tab'], hint: message`new line`, help: message`new line` },
] as const satisfies readonly Binding[];

export type Action = (
  typeof STUDY_KEYS | typeof SET_UP_KEYS | typeof COMMENT_KEYS
)[number]['action'];

export const KEYS: readonly Binding<Action>[] = STUDY_KEYS;

export function keysIn({ field, brush }: Ui): readonly Binding<Action>[] {
  if (field) return field.kind === 'comment' ? COMMENT_KEYS : FIELD_KEYS;
  return brush ? SET_UP_KEYS : STUDY_KEYS;
}
