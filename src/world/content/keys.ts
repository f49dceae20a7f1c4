import { type Binding, movement } from '../../core/input/bindings';
import { later } from '../../core/language';
import type { Deed, Mode } from '../types';

export type Action =
  | Deed
  | 'move'
  | 'pack'
  | 'look'
  | 'log'
  | 'back'
  | 'choose'
  | 'next'
  | 'close'
  | 'again'
  | 'craft'
  | 'slot'
  | 'upgrade'
  | 'bestiary';
type Keys = readonly Binding<Action>[];

const BACK: Binding<Action> = {
  action: 'back',
  keys: ['esc'],
  help: later`Close what is open, or save and go back`,
};

export const PLAY_KEYS: Keys = [
  movement(later`dungeon::move`, later`Walk, or attack (or click a place to go there)`),
  {
    action: 'explore',
    keys: ['x'],
    hint: later`explore`,
    help: later`Explore, and pick things up`,
  },
  { action: 'pack', keys: ['i'], hint: later`items`, help: later`Open the pack` },
  {
    action: 'lantern',
    keys: ['f'],
    hint: later`lantern`,
    help: later`Shutter the lantern, or open it`,
  },
  {
    action: 'look',
    keys: ['l'],
    hint: later`look`,
    help: later`Look round with a cursor (or point the mouse)`,
  },
  {
    action: 'onward',
    keys: ['g', '>'],
    hint: later`go on`,
    help: later`Go on to the key, the door and the stairs`,
  },
  { action: 'rest', keys: ['r'], hint: later`rest`, help: later`Rest until healed` },
  {
    action: 'wait',
    keys: ['.', 'space'],
    label: 'space',
    hint: later`wait`,
    help: later`Wait a turn (. works too)`,
  },
  { action: 'handle', keys: ['e'], help: later`Take gear, or light or put out a brazier` },
  { action: 'log', keys: ['m'], hint: later`messages`, help: later`Read earlier messages` },
  BACK,
];

export const SLOT_KEYS = ['1', '2', '3', '4', '5', '6'];
export const CRAFT_KEY = 'c';

const playKeys = (...actions: Action[]): Keys =>
  actions.flatMap((wanted) => PLAY_KEYS.filter(({ action }) => action === wanted));
const reworded = (action: Action, help: string, hint?: string): Keys =>
  playKeys(action).map((binding) => ({ ...binding, help, hint }));

/** For a run with an origin. */
export const VENTURE_KEYS: Keys = [
  ...playKeys('move', 'explore'),
  {
    action: 'craft',
    keys: [CRAFT_KEY],
    hint: later`craft`,
    help: later`Use your origin's lantern craft`,
  },
  {
    action: 'slot',
    keys: SLOT_KEYS,
    label: '1-6',
    help: later`Use what is in that slot of the pack`,
  },
  ...reworded('pack', later`Open the pack, to read about things and commit sparks`, later`items`),
  ...reworded(
    'lantern',
    later`Shutter the lantern, which takes no time, or open it`,
    later`lantern`,
  ),
  ...playKeys('look'),
  ...reworded('onward', later`Go on to the stairs, exploring if need be`, later`go on`),
  ...reworded('rest', later`Mend your wounds with oil`, later`mend`),
  ...reworded(
    'wait',
    later`Stand still: listen, and brace for a marked blow (. works too)`,
    later`wait`,
  ),
  ...reworded('handle', later`Take what lies here, or light or put out a brazier`),
  ...playKeys('log'),
  { action: 'bestiary', keys: ['b'], help: later`The monsters and items that you have met` },
  BACK,
];

export const UPGRADE: Binding<Action> = {
  action: 'upgrade',
  keys: ['u'],
  hint: later`upgrade`,
  help: later`Commit a spark to this`,
};

const NEXT: Binding<Action> = {
  action: 'next',
  keys: ['tab'],
  hint: later`next monster`,
  help: later`Point at the next monster`,
};
const closing = (hint: string, ...keys: string[]): Binding<Action> => ({
  action: 'close',
  keys: ['esc', ...keys],
  hint,
  help: hint,
});
const choosing = (hint: string): Binding<Action> => ({
  action: 'choose',
  keys: ['enter'],
  hint,
  help: hint,
});

export const MODE_KEYS: Readonly<Record<Mode['name'], Keys>> = {
  play: PLAY_KEYS,
  look: [
    movement(later`look::point`, later`Move the cursor`),
    NEXT,
    choosing(later`go there`),
    closing(later`look::stop`, 'l'),
  ],
  aim: [
    movement(later`aim`, later`Move the cursor`),
    NEXT,
    choosing(later`let fly`),
    closing(later`cancel`),
  ],
  pack: [
    { ...movement(later`select`, later`Select`), label: 'w s' },
    choosing(later`use`),
    closing(later`close`, 'i'),
  ],
  exchange: [
    { ...movement(later`select`, later`Select`), label: 'w s' },
    choosing(later`leave it here`),
    closing(later`keep all`),
  ],
  bestiary: [
    { ...movement(later`select`, later`Select`), label: 'w s' },
    closing(later`close`, 'b', 'enter'),
  ],
  log: [
    { ...movement(later`scroll`, later`Scroll`), label: 'w s' },
    closing(later`close`, 'm', 'enter'),
  ],
};

export const ENDING_KEYS: Keys = [
  { action: 'again', keys: ['n'], hint: later`new game`, help: later`Start a new game` },
  BACK,
];

export const LEAVE: Binding<Action> = {
  action: 'leave',
  keys: ['esc'],
  hint: later`leave vault`,
  help: later`Leave the puzzle as it is, to come back to`,
};
export const RESET: Binding<Action> = {
  action: 'reset',
  keys: ['r'],
  hint: later`start over`,
  help: later`Start over, which sounds the alarm`,
};
