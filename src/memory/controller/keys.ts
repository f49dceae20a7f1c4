import type { Situation } from '../../core/game/game';
import { type Binding, movement } from '../../core/input/bindings';
import { later } from '../../core/language';
import { truncate } from '../../core/text';
import { itemKeys } from '../rules/items';
import { inTrial } from '../rules/rules';
import type { MemoryTypes, Options } from '../types';

export type Action =
  | 'item'
  | 'move'
  | 'press'
  | 'pause'
  | 'faster'
  | 'slower'
  | 'again'
  | 'back'
  | 'begin'
  | 'practise'
  | 'erase'
  | 'submit';

type Keys = readonly Binding<Action>[];

const BACK: Binding<Action> = { action: 'back', keys: ['esc'], help: later`Save and go back` };
const PAUSE: Binding<Action> = {
  action: 'pause',
  keys: ['space'],
  hint: later`pause`,
  help: later`Pause, or go on`,
};
const BEGIN: Binding<Action> = {
  action: 'begin',
  keys: ['enter'],
  hint: later`begin`,
  help: later`Begin`,
};
const PRACTISE: Binding<Action> = {
  action: 'practise',
  keys: ['p'],
  hint: later`practise again`,
  help: later`Practise again`,
};
const AGAIN: Binding<Action> = {
  action: 'again',
  keys: ['enter'],
  hint: later`play again`,
  help: later`Play again`,
};
/** Every answer in a test ends with Enter, so Enter must not dismiss its result. */
const TEST_AGAIN: Binding<Action> = {
  action: 'again',
  keys: ['n'],
  hint: later`new test`,
  help: later`Take a new test`,
};

const GAME_KEYS: Keys = [
  { ...movement('', later`Move a cursor over the pads`), label: later`arrows`, hint: undefined },
  { action: 'press', keys: ['enter'], help: later`Press the pad under the cursor` },
  PAUSE,
  { action: 'faster', keys: ['+', '='], hint: later`faster`, help: later`Show sequences faster` },
  { action: 'slower', keys: ['-'], hint: later`slower`, help: later`Show sequences slower` },
];

const TEST_KEYS: Keys = [
  {
    action: 'erase',
    keys: ['backspace'],
    hint: later`erase`,
    help: later`Take back the last item of the answer`,
  },
  { action: 'submit', keys: ['enter'], hint: later`done`, help: later`Hand in the answer` },
];

export function playKeys({ items, test }: Options): Keys {
  const keys = itemKeys(items);
  const inOrder = '0123456789abcdefghijklmnopqrstuvwxyz'.includes(keys.join(''));
  const label = inOrder ? `${keys[0]}..${keys.at(-1)}` : truncate(keys.join(' '), 10);
  return [
    {
      action: 'item',
      keys,
      label,
      literal: true,
      hint: later`answer`,
      help: later`Press the pad with that key (or click it)`,
    },
    ...(test ? [...TEST_KEYS, PAUSE] : GAME_KEYS),
    BACK,
  ];
}

export function controls({ state, ui }: Situation<MemoryTypes>): Keys {
  const { status, options, test } = state;
  if (status !== 'playing') return [test ? TEST_AGAIN : AGAIN, BACK];
  if (!inTrial(state)) return test?.stage === 'practised' ? [BEGIN, PRACTISE, BACK] : [BEGIN, BACK];
  if (!test) return playKeys(options);
  // The time that an answer takes is part of a test, so only the showing can be paused.
  return ui.phase.name === 'showing'
    ? [PAUSE, BACK]
    : playKeys(options).filter((key) => key !== PAUSE);
}
