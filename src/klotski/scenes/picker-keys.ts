import { type Binding, movement } from '../../core/input/bindings';
import { message } from '../../core/language';
import { SHARE } from './share';

export type Action =
  | 'move'
  | 'play'
  | 'find'
  | 'edit'
  | 'back'
  | 'pack'
  | 'previous pack'
  | 'continue'
  | 'keep'
  | 'delete'
  | 'share'
  | 'rename'
  | 'earlier'
  | 'later'
  | 'name pack';

const PLAY: Binding<Action> = {
  action: 'play',
  keys: ['enter'],
  hint: message`puzzle::play`,
  help: message`Play it, from where you left it (or click)`,
};

export const KEYS: readonly Binding<Action>[] = [
  PLAY,
  {
    action: 'pack',
    keys: ['tab'],
    hint: message`puzzle::pack`,
    help: message`Go to the next pack`,
  },
  { action: 'previous pack', keys: ['p'], help: message`Go to the previous pack` },
  {
    action: 'continue',
    keys: ['c'],
    hint: message`puzzle::continue`,
    help: message`Play this pack's next unsolved level`,
  },
  {
    action: 'find',
    keys: ['/'],
    hint: message`find`,
    help: message`Find by Chinese name, pinyin or English`,
  },
  {
    action: 'edit',
    keys: ['e'],
    hint: message`editor`,
    help: message`Make a layout of your own from it`,
  },
  SHARE,
  { action: 'back', keys: ['esc'], help: message`Go back` },
  movement(message`select`, message`Select a level; left and right go ten at a time`),
];

const KEEP: Binding<Action> = {
  action: 'keep',
  keys: ['k'],
  hint: message`puzzle::keep`,
  help: message`Keep what was pasted or opened among your packs`,
};

const DELETE: Binding<Action> = {
  action: 'delete',
  keys: ['x'],
  hint: message`draft::delete`,
  help: message`Delete a draft, or a level of your own`,
};

const OWN_ACTIONS: readonly Binding<Action>[] = [
  {
    action: 'rename',
    keys: ['r'],
    hint: message`level::rename`,
    help: message`Rename a level of your own`,
  },
  DELETE,
  {
    action: 'earlier',
    keys: ['['],
    hint: message`level::up`,
    help: message`Move it up in its pack`,
  },
  {
    action: 'later',
    keys: [']'],
    hint: message`level::down`,
    help: message`Move it down in its pack`,
  },
  {
    action: 'name pack',
    keys: ['n'],
    hint: message`name pack`,
    help: message`Name the pack, and its file`,
  },
];

const DRAFT_ACTIONS: readonly Binding<Action>[] = [
  {
    action: 'play',
    keys: ['enter'],
    hint: message`puzzle::edit`,
    help: message`Go on with a draft`,
  },
  DELETE,
];

export const FINDING_KEYS: readonly Binding<Action>[] = [
  {
    action: 'move',
    keys: ['up', 'down'],
    label: message`arrows`,
    hint: message`select`,
    help: message`Select`,
  },
  PLAY,
  { action: 'back', keys: ['esc'], hint: message`stop finding`, help: message`Stop finding` },
];

export const TEMPORARY_PACK_KEYS = [KEEP, ...KEYS];
export const DRAFT_KEYS = [...DRAFT_ACTIONS, ...KEYS.filter((key) => key !== PLAY)];
export const OWN_PACK_KEYS = [...OWN_ACTIONS, ...KEYS];
export const ALL_KEYS = [...new Set([...KEYS, KEEP, ...OWN_ACTIONS, ...DRAFT_ACTIONS])];
