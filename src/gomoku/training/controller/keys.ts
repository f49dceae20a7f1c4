import type { Situation } from '../../../core/game/game';
import { type Binding, movement } from '../../../core/input/bindings';
import { later } from '../../../core/language';
import { TYPING_KEYS } from '../../controller/board-input';
import type { Training } from '../types';

type Action =
  'move' | 'place' | 'type' | 'give up' | 'next' | 'solution' | 'study' | 'kind' | 'rule' | 'back';
type Keys = readonly Binding<Action>[];

const BACK: Binding<Action> = { action: 'back', keys: ['esc'], help: later`Go back` };

const SOLVING_KEYS: Keys = [
  movement(later`move`, later`Move the cursor, or step through a line afterwards`),
  {
    action: 'place',
    keys: ['enter', 'space'],
    hint: later`place`,
    help: later`Place a stone (or click)`,
  },
  { action: 'type', keys: ['/'], help: later`Place a stone by name, as in /h8 and Enter` },
  {
    action: 'give up',
    keys: ['g'],
    hint: later`give up`,
    help: later`Give up, and see the solution`,
  },
];

const NEXT: Binding<Action> = {
  action: 'next',
  keys: ['n'],
  hint: later`puzzle::next`,
  help: later`Afterwards: go on to the next puzzle`,
};
const SOLUTION: Binding<Action> = {
  action: 'solution',
  keys: ['v'],
  hint: later`puzzle::solution`,
  help: later`After a miss: view the solution, or your attempt again`,
};
const ENDED_KEYS: Keys = [
  {
    action: 'study',
    keys: ['x'],
    hint: later`study`,
    help: later`Afterwards: open it on the study board`,
  },
  { action: 'kind', keys: ['k'], help: later`Afterwards: choose the kind of the next puzzles` },
  { action: 'rule', keys: ['r'], help: later`Afterwards: choose their rule` },
];
const STEP: Binding<Action> = {
  ...movement(later`study::step`, later`Step through the line`),
  label: 'a d',
};

export const KEYS: Keys = [...SOLVING_KEYS, NEXT, SOLUTION, ...ENDED_KEYS];

export function controls({ state: { ending }, ui }: Situation<Training>): readonly Binding[] {
  if (ui.hands.typed !== null) return TYPING_KEYS;
  if (!ending) return [...SOLVING_KEYS, BACK];
  const toggle = ui.showsSolution ? { ...SOLUTION, hint: later`your try` } : SOLUTION;
  return [NEXT, ...(ending.type === 'miss' ? [toggle] : []), STEP, ...ENDED_KEYS, BACK];
}
