import type { Reaction, Situation } from '../../core/game/game';
import { clamp, pointAt, samePoint, stepWithin, within, type Point } from '../../core/geometry';
import { actionOf, directionOf, type Binding } from '../../core/input/bindings';
import { keyOf, type Input, type PointerInput } from '../../core/input/input';
import { jumpedRow } from '../../core/input/jump';
import { DIRECTION_LETTERS } from '../../core/input/key-string';
import { message } from '../../core/language';
import type { Timer } from '../../core/scene/scene';
import { animationMs, FRAME_MS, momentOf } from '../content/animation';
import { ENDING_KEYS, MODE_KEYS, SLOT_KEYS, TALENTS, UPGRADE, type Action } from '../content/keys';
import { TIPS, type Tip } from '../content/tips';
import { editionOf } from '../editions';
import { itemTypeOf, supplyOf } from '../editions/tables';
import { talentChoices } from '../rules/actions/charms';
import { isOnBrink } from '../rules/actions/handle';
import { canCommitSpark, carried, hasSlots, keyFor, packRows } from '../rules/actions/pack';
import { needsRoom } from '../rules/actions/pick-up';
import { canAfford, obstacleTo, standingLure } from '../rules/actions/supplies';
import { copyUi } from '../rules/copies';
import { sightOf } from '../rules/perception/field-of-view';
import { innateTools } from '../rules/perks';
import { addToBestiary } from '../rules/record/bestiary';
import { rowsOf } from '../rules/record/lists';
import { entriesOf, logged } from '../rules/record/log';
import { beaconsLeft } from '../rules/state';
import {
  DEEDS,
  type Deed,
  type ItemKind,
  type Mode,
  type Move,
  type State,
  type Ui,
  type World,
} from '../types';
import { playHints } from './hints';
import { firstAim, nearestBeacon, targetAfter } from './targeting';

type Now = Situation<World>;
type Pointing = Extract<Mode, { at: Point }>;
type Listing = Extract<Mode, { row: number }>;

const PLAY: Mode = { name: 'play' };

function keysIn(state: State, { name }: Mode): readonly Binding<Action>[] {
  if (state.status !== 'playing') return name === 'log' ? MODE_KEYS.log : ENDING_KEYS;

  if (name === 'pack' && canCommitSpark(state)) return [UPGRADE, ...MODE_KEYS.pack];
  return name === 'play' ? editionOf(state).keys : MODE_KEYS[name];
}

export function controls({ state, ui }: Now): readonly Binding<Action>[] {
  const keys = keysIn(state, ui.mode);
  if (state.status !== 'playing') return keys;
  if (ui.mode.name === 'pack') {
    const letters = carried(state).flatMap((kind) => keyFor(state, kind) ?? []);
    return [
      ...keys,
      { action: 'choose', keys: letters, literal: true, help: message`Use that item` },
    ];
  }
  return ui.mode.name === 'play' ? playHints(state, keys) : keys;
}

export function openUi(state: State, saved?: Ui): Ui {
  const fresh: Ui = {
    mode: PLAY,
    hover: null,
    fog: true,
    log: [],
    taught: [],
    tip: null,
    met: { monsters: [], items: [] },
    animated: null,
    puzzle: null,
  };
  return saved
    ? { ...saved, hover: null, fog: true, animated: null }
    : follow({ state, ui: fresh });
}

const TIP_NAMES: ReadonlySet<string> = new Set(TIPS);

export function follow({ state, ui }: Now): Ui {
  const isNew = (type: string): boolean => TIP_NAMES.has(type) && !ui.taught.includes(type as Tip);
  const news = state.events.map(({ type }) => type).filter(isNew);
  const tip = (news.length > 0 && TIPS.find((name) => news.includes(name))) || null;
  const next = copyUi(ui);
  next.log = logged(ui.log, entriesOf(state));
  next.tip = tip;
  next.met = addToBestiary(ui.met, state);
  if (tip !== null) next.taught = [...ui.taught, tip];
  next.animated = animationMs(state) > 0 ? 0 : null;
  next.puzzle = null;
  return next;
}

export function timer({ state, ui: { animated } }: Now): Timer | undefined {
  if (animated === null) return undefined;
  const leftMs = animationMs(state) - animated;
  return { kind: 'animation', ms: FRAME_MS - (animated % FRAME_MS), leftMs };
}

export function interpret(now: Now, input: Input): Reaction<World> {
  const { state } = now;
  if (input.type === 'time') {
    const animated = (now.ui.animated ?? Infinity) + input.ms;
    const ui = copyUi(now.ui);
    ui.animated = animated < animationMs(state) ? animated : null;
    return { ui };
  }
  if (
    now.ui.animated !== null &&
    momentOf(state) &&
    !(input.type === 'pointer' && input.action === 'hover')
  ) {
    // Any key skips a descent, a death or a win. After the last two it does nothing else, so that a key that was meant
    // for the fight does not close the ending before it is read.
    const ui = { ...now.ui, animated: null };
    return { ui, ...(state.status === 'playing' ? interpret({ ...now, ui }, input) : {}) };
  }
  if (input.type === 'pointer')
    return state.status === 'playing' ? interpretPointer(now, input) : {};

  const ui = now.ui.hover ? { ...now.ui, hover: null } : now.ui;
  const action = actionOf(keysIn(state, ui.mode), input);
  if (action === 'back' || action === 'again') return { command: { type: action } };
  if (state.status !== 'playing' && ui.mode.name !== 'log')
    return action === 'log' ? entering(ui, { name: action, back: 0 }) : {};
  if (action === 'close') return entering(ui, PLAY);

  const { mode } = ui;
  if (mode.name === 'play') return pressInPlay({ state, ui }, input, action);
  if (mode.name === 'log') return scrollLog(ui, mode.back, input);
  return 'row' in mode
    ? pressInList({ state, ui }, mode, input, action)
    : pressAtCursor({ state, ui }, mode, input, action);
}

function pressInPlay(now: Now, input: Input, action: Action | undefined): Reaction<World> {
  const { state, ui } = now;
  if (action === 'look') return entering(ui, { name: action, at: pointAt(state.player) });
  // Which beacons to light is a choice, so the key only points at one.
  if (action === 'seek' && beaconsLeft(state) > 0)
    return entering(ui, { name: 'look', at: nearestBeacon(state) });
  if (action === 'pack' || action === 'bestiary') return entering(ui, { name: action, row: 0 });
  if (action === 'talents')
    return state.player.sparks > 0
      ? entering(ui, { name: action, row: 0 })
      : { ui, move: learning(state, 0) };
  if (action === 'craft' || action === 'slot') return useOrAim(now, keyedItem(state, input));
  if (action === 'handle' && !isOnBrink(state) && needsRoom(state))
    return entering(ui, { name: 'exchange', row: 0 });
  if (action === 'log') return entering(ui, { name: action, back: 0 });
  return { ui, move: directionOf(input) ?? DEEDS.find((deed: Deed) => deed === action) };
}

/** 1 for a key that moves down a list, -1 for one that moves up, and 0 for any other. */
function rowsDown(input: Input): number {
  const direction = directionOf(input);
  return direction === 'down' ? 1 : direction === 'up' ? -1 : 0;
}

function scrollLog(ui: Ui, back: number, input: Input): Reaction<World> {
  const last = ui.log.length - 1;
  const line =
    jumpedRow(input, last - back, last + 1) ?? clamp(last - back + rowsDown(input), 0, last);
  return entering(ui, { name: 'log', back: last - line });
}

function pressInList(
  now: Now,
  mode: Listing,
  input: Input,
  action: Action | undefined,
): Reaction<World> {
  const { state, ui } = now;
  const rows = rowsOf(state, ui.met, mode.name);
  const keyed =
    mode.name === 'talents'
      ? rows[SLOT_KEYS.indexOf(keyOf(input) ?? '')]?.kind
      : mode.name === 'bestiary'
        ? undefined
        : keyedItem(state, input);
  if (keyed ?? action === 'choose') return chooseRow(now, keyed ?? rows[mode.row].kind);
  if (action === 'upgrade') return commitSpark(now, mode.row);
  const row =
    jumpedRow(input, mode.row, rows.length) ??
    (mode.row + rowsDown(input) + rows.length) % rows.length;
  return entering(ui, { ...mode, row });
}

/** A key that is pressed while the player looks or aims. */
function pressAtCursor(
  now: Now,
  mode: Pointing,
  input: Input,
  action: Action | undefined,
): Reaction<World> {
  const { state, ui } = now;
  const item = mode.name === 'aim' ? mode.item : undefined;
  // The key that began the aim also ends it.
  if (action === 'choose' || (item && hasSlots(state) && keyedItem(state, input) === item))
    return confirm(now, mode, mode.at);
  if (action === 'next') return entering(ui, { ...mode, at: targetAfter(state, mode.at, item) });
  const direction = directionOf(input);
  if (!direction) return {};
  // An item that needs only a direction is aimed with one key, so its cursor stays beside the player.
  const from = item && supplyOf(state, item).aim === 'direction' ? state.player : mode.at;
  return entering(ui, { ...mode, at: stepWithin(state, from, direction) });
}

function entering(ui: Ui, mode: Mode): Reaction<World> {
  const next = copyUi(ui);
  next.mode = mode;
  return { ui: next };
}

/** Closes whatever is open, and makes a move. */
function playing(ui: Ui, move: Move | undefined): Reaction<World> {
  return { ui: entering(ui, PLAY).ui, move };
}

/** While a list is open, the `y` of the pointer's cell is a row of that list. */
function interpretPointer({ state, ui }: Now, { action, at }: PointerInput): Reaction<World> {
  const { mode } = ui;
  const pressed = action === 'press';
  if (mode.name === 'log') return pressed ? entering(ui, PLAY) : {};
  if ('row' in mode) {
    const row = at && rowsOf(state, ui.met, mode.name).at(at.y);
    if (!row || !at) return pressed ? entering(ui, PLAY) : {};
    return pressed && mode.name !== 'bestiary'
      ? chooseRow({ state, ui }, row.kind)
      : entering(ui, { ...mode, row: at.y });
  }
  const cell = at && within(state, at) ? at : null;
  if (pressed && cell) return confirm({ state, ui: { ...ui, hover: null } }, mode, cell);
  if (action !== 'hover') return {};
  return mode.name === 'aim'
    ? entering(ui, { ...mode, at: cell ?? mode.at })
    : { ui: { ...ui, hover: cell } };
}

function keyedItem(state: State, input: Input): ItemKind | undefined {
  const usable = [...carried(state), ...innateTools(state)];
  return usable.find((kind) => keyFor(state, kind) === keyOf(input));
}

function useOf(state: State, item: ItemKind): Extract<Move, { type: 'use' }> {
  return hasSlots(state) ? { type: 'use', item, keys: keyFor(state, item) } : { type: 'use', item };
}

function chooseRow(now: Now, item: ItemKind): Reaction<World> {
  if (now.ui.mode.name === 'talents')
    return playing(now.ui, learning(now.state, talentChoices(now.state).indexOf(item)));
  if (now.ui.mode.name !== 'exchange') return useOrAim(now, item);
  const slot = now.state.player.slots.indexOf(item);
  return slot < 0 ? {} : playing(now.ui, { type: 'exchange', slot });
}

function useOrAim({ state, ui }: Now, item: ItemKind | undefined): Reaction<World> {
  const type = item === undefined ? undefined : itemTypeOf(state, item);
  if (item === undefined || type?.type !== 'supply') return {};
  if (!type.aim || !canAfford(state, item) || standingLure(state, item))
    return playing(ui, useOf(state, item));
  return entering(ui, { name: 'aim', item, at: firstAim(state, item) });
}

/** Without a spark there is no talent to name, so the move names the weapon, and the rules refuse it. */
function learning(state: State, row: number): Move {
  const item = talentChoices(state).at(row);
  return {
    type: 'upgrade',
    item: item ?? state.player.weapon,
    keys: TALENTS.keys[0] + (item ? SLOT_KEYS[row] : ''),
  };
}

function commitSpark({ state, ui }: Now, row: number): Reaction<World> {
  const keys = `i${DIRECTION_LETTERS.down.repeat(row)}${UPGRADE.keys[0]}`;
  return playing(ui, { type: 'upgrade', item: packRows(state)[row], keys });
}

function confirm(
  { state, ui }: Now,
  mode: Pointing | { name: 'play' },
  at: Point,
): Reaction<World> {
  if (mode.name !== 'aim') {
    const looking = mode.name === 'look' && samePoint(at, state.player);
    return playing(ui, looking ? undefined : { type: 'travel', to: at });
  }
  if (obstacleTo(state, sightOf(state), mode.item, at)) return entering(ui, { ...mode, at });
  return playing(ui, { ...useOf(state, mode.item), at });
}
