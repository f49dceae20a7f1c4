import { type Direction, type Point, samePoint, step } from '../../core/geometry';
import { tileAt, TILES, withSymbol } from '../content/terrain';
import { remember } from './sight';
import type { State } from './state';

/** A step succeeds, fails without costing a turn, or turns into unlocking a door. */
export function walk(state: State, direction: Direction): State {
  const to = step(state.player, direction);
  const tile = tileAt(state.terrain, to.x, to.y);
  if (state.status !== 'playing' || !tile.walkable) return state;
  return tile === TILES.lockedDoor ? unlock(state, to) : pickUpKey(moveTo(state, to));
}

function moveTo(state: State, to: Point): State {
  return {
    ...state,
    turn: state.turn + 1,
    remembered: remember(state.remembered, state.terrain, to),
    player: { ...state.player, ...to },
    events: [],
  };
}

function pickUpKey(state: State): State {
  const { player } = state;
  const keys = state.keys.filter((key) => !samePoint(key, player));
  if (keys.length === state.keys.length) return state;
  return { ...state, keys, player: { ...player, keys: player.keys + 1 }, events: ['found-key'] };
}

function unlock(state: State, door: Point): State {
  if (state.player.keys === 0) return { ...state, events: ['door-is-locked'] };
  const terrain = withSymbol(state.terrain, door.x, door.y, TILES.openDoor.symbol);
  const player = { ...state.player, keys: state.player.keys - 1 };
  return {
    ...moveTo({ ...state, terrain, player }, door),
    status: 'won',
    events: ['unlocked-door'],
  };
}
