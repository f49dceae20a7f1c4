import { type Point, samePoint } from '../../core/geometry';
import { capitalize, count } from '../../core/text';
import { tileAt, TILES } from '../content/terrain';
import type { State, WorldEvent } from '../rules/state';

export const PLAYER_SYMBOL = '@';
export const KEY_SYMBOL = 'k';

export const ABOUT = [
  `You are the ${PLAYER_SYMBOL}. Find the key (${KEY_SYMBOL}), then walk into the locked door (${TILES.lockedDoor.symbol}).`,
  'You see what your light reaches, and remember the rest in grey.',
];

const MESSAGES: Readonly<Record<WorldEvent, string>> = {
  arrived: 'Find the key, then the locked door that it opens.',
  'found-key': 'You pick up the key. Now for the door.',
  'door-is-locked': 'The door is locked. Its key lies somewhere on this floor.',
  'unlocked-door': 'The key turns, and the door swings open. You have won!',
};

export function message({ events }: State): string {
  return events.map((event) => MESSAGES[event]).join(' ');
}

/** What the player can tell about a cell. */
export function describe(
  state: State,
  at: Point,
  knowledge: 'seen' | 'remembered' | 'none',
): string {
  if (knowledge === 'none') return 'You have not seen what is there.';
  const tile = tileAt(state.terrain, at.x, at.y);
  if (samePoint(at, state.player)) return `You, standing on the ${tile.name}.`;
  const { name, description } = state.keys.some((key) => samePoint(key, at))
    ? { name: 'key', description: 'It fits the locked door.' }
    : tile;
  return `${capitalize(name)}${knowledge === 'remembered' ? ' (remembered)' : ''}: ${description}`;
}

export function summary({ seed, status, turn }: State): string {
  return `seed ${seed}, ${status === 'playing' ? `turn ${turn}` : `${status} in ${count(turn, 'turn')}`}`;
}
