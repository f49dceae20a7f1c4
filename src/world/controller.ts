import type { Reaction, Situation } from '../core/game';
import { type Point, stepWithin, within } from '../core/geometry';
import type { Input } from '../core/input';
import { actionOf, type Binding, directionOf, movement } from '../core/keys';
import type { Options } from './options';
import type { Move, State } from './rules/state';

export interface Ui {
  /** The look cursor, while the player is looking round. */
  readonly look: Point | null;
  readonly hover: Point | null;
  readonly fog: boolean;
}

export interface World {
  options: Options;
  state: State;
  move: Move;
  ui: Ui;
}

type Action = 'move' | 'look' | 'back';

export const PLAY_KEYS: readonly Binding<Action>[] = [
  movement('move', 'Walk (arrows work too)'),
  {
    action: 'look',
    keys: ['l'],
    hint: 'look',
    help: 'Look round with a cursor (or point the mouse)',
  },
  { action: 'back', keys: ['esc'], help: 'Stop looking, or save and go back' },
];

const LOOK_KEYS: readonly Binding<Action>[] = [
  movement('move the cursor', 'Move the cursor'),
  { action: 'look', keys: ['esc', 'l', 'enter'], hint: 'stop looking', help: 'Stop looking' },
];

const ENDING_KEYS = PLAY_KEYS.filter(({ action }) => action === 'back');

export function controls({ state, ui }: Situation<World>): readonly Binding<Action>[] {
  if (state.status !== 'playing') return ENDING_KEYS;
  return ui.look ? LOOK_KEYS : PLAY_KEYS;
}

export function interpret(situation: Situation<World>, input: Input): Reaction<World> {
  const { state, ui } = situation;
  if (input.type === 'pointer') {
    return { ui: { ...ui, hover: input.at && within(state, input.at) ? input.at : null } };
  }

  const action = actionOf(controls(situation), input);
  const direction = directionOf(input);
  if (action === 'back') return { command: 'back' };
  if (action === 'look') {
    const { x, y } = state.player;
    return { ui: { ...ui, hover: null, look: ui.look ? null : { x, y } } };
  }
  if (action !== 'move' || direction === undefined) return {};
  return ui.look
    ? { ui: { ...ui, hover: null, look: stepWithin(state, ui.look, direction) } }
    : { ui: { ...ui, hover: null }, move: direction };
}
