import type { Situation } from '../../core/game/game';
import { type Binding, movement } from '../../core/input/bindings';
import { message } from '../../core/language';
import { truncate } from '../../core/text';
import { itemKeys } from '../rules/items';
import { showsKeys } from '../rules/options';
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

const BACK: Binding<Action> = { action: 'back', keys: ['esc'], help: message`Save and go back` };
const PAUSE: Binding<Action> = {
  action: 'pause',
  keys: ['space'],
  hint: message`pause`,
  help: message`Pause, or go on`,
};
/** In a test Space also presses a pad, so the help says when it pauses. */
const TEST_PAUSE: Binding<Action> = {
  ...PAUSE,
  help: message`During the showing: pause, or go on`,
};

const BEGIN: Binding<Action> = {
  action: 'begin',
  keys: ['enter'],
  hint: message`begin`,
  help: message`Begin`,
};
const PRACTISE: Binding<Action> = {
  action: 'practise',
  keys: ['p'],
  hint: message`practise again`,
  help: message`Practise again`,
};
const AGAIN: Binding<Action> = {
  action: 'again',
  keys: ['enter'],
  hint: message`play again`,
  help: message`Play again`,
};
/** Every answer in a test ends with Enter, so Enter must not dismiss its result. */
const TEST_AGAIN: Binding<Action> = {
  action: 'again',
  keys: ['n'],
  hint: message`new test`,
  help: message`Take a new test`,
};

const GAME_KEYS: Keys = [
  PAUSE,
  {
    action: 'faster',
    keys: ['+', '='],
    hint: message`faster`,
    help: message`Show sequences faster`,
  },
  { action: 'slower', keys: ['-'], hint: message`slower`, help: message`Show sequences slower` },
];

const TEST_KEYS: Keys = [
  {
    action: 'erase',
    keys: ['backspace'],
    hint: message`erase`,
    help: message`Take back the last item of the answer`,
  },
  { action: 'submit', keys: ['enter'], hint: message`done`, help: message`Hand in the answer` },
];

function itemBinding(options: Options): Binding<Action> {
  const keys = itemKeys(options.items);
  const inOrder = '0123456789abcdefghijklmnopqrstuvwxyz'.includes(keys.join(''));
  return {
    action: 'item',
    keys,
    label: inOrder ? `${keys[0]}..${keys.at(-1)}` : truncate(keys.join(' '), 10),
    literal: true,
    hint: showsKeys(options) ? message`answer` : undefined,
    help: message`Press the pad with that key (or click it)`,
  };
}

/** These have hints only where the pads show no keys. In a test Enter hands the answer in, so Space presses. */
function cursorKeys(options: Options): Keys {
  const hinted = !showsKeys(options);
  return [
    {
      ...movement('', message`Move a cursor over the pads`),
      label: message`arrows`,
      hint: hinted ? message`pad::point` : undefined,
    },
    {
      action: 'press',
      keys: [options.test ? 'space' : 'enter'],
      hint: hinted ? message`pad::press` : undefined,
      help: message`Press the pad under the cursor`,
    },
  ];
}

function playKeys(options: Options): Keys {
  const others = options.test ? [...TEST_KEYS, TEST_PAUSE] : GAME_KEYS;
  return [itemBinding(options), ...cursorKeys(options), ...others, BACK];
}

/** Keys that the pads do not show still work, for the sake of key strings, but the help leaves them out. */
export function keysInHelp(options: Options): Keys {
  return playKeys(options).filter(({ action }) => action !== 'item' || showsKeys(options));
}

export function controls({ state, ui }: Situation<MemoryTypes>): Keys {
  const { status, options, test } = state;
  if (status !== 'playing') return [test ? TEST_AGAIN : AGAIN, BACK];
  if (!inTrial(state)) return test?.stage === 'practised' ? [BEGIN, PRACTISE, BACK] : [BEGIN, BACK];
  if (!test) return playKeys(options);
  // The time that an answer takes is part of a test, so only the showing can be paused.
  return ui.phase.name === 'showing'
    ? [TEST_PAUSE, BACK]
    : playKeys(options).filter((key) => key !== TEST_PAUSE);
}
