// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import type { Floor } from '../../../src/world/generate/types';
import { TILES } from '../../../src/world/content/tiles';

const symbolsOf = (tiles) => tiles.map(({ symbol }) => symbol);
const WALKABLE = symbolsOf(Object.values(TILES).filter(({ walkable }) => walkable));
const BLOCKING = symbolsOf(Object.values(TILES).filter(({ walkable }) => !walkable)).join('');

/** Floods the cells whose symbols are among `symbols`, by the given steps. */
function flood(terrain, from, symbols, steps) {
  const text = terrain.join('');
  const marks = new Uint8Array(text.length).fill(1, from, from + 1);
  const cells = [from];
  for (const cell of cells) {
    for (const step of steps) {
      const next = cell + step;
      if (marks[next] !== 0 || !symbols.includes(text[next])) continue;
      marks[next] = 1;
      cells.push(next);
    }
  }
  return { marks, count: cells.length };
}

function reach(terrain, from, closed) {
  const width = terrain[0].length;
  const open = WALKABLE.filter((symbol) => !closed.includes(symbol)).join('');
  const { marks, count } = flood(terrain, from.y * width + from.x, open, [-1, 1, -width, width]);
  return Object.assign(({ x, y }) => marks[y * width + x] === 1, { count });
}

/** Whether something in the way stands clear of the map's edge, so that one can run round it. */
function hasIsland(terrain, walkable) {
  const width = terrain[0].length;
  const steps = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
  return flood(terrain, 0, BLOCKING, steps).count < width * terrain.length - walkable;
}

/** What is wrong with the way through a floor of any depth. No walkable tile does harm. */
export function blockedPassages({
  terrain,
  start,
  exits: [exit],
  locks: [lock],
  items,
  monsters,
  vaults,
}: Floor) {
  const [locked, unlocked, all] = ['+$>', '$', ''].map((closed) => reach(terrain, start, closed));
  const walkable = [...terrain.join('')].filter((symbol) => !BLOCKING.includes(symbol)).length;
  const checks = {
    'the key comes before its lock':
      locked(lock.key) &&
      items.some(({ kind, x, y }) => kind === 'key' && x === lock.key.x && y === lock.key.y),
    'the lock guards the way down':
      terrain[lock.y][lock.x] === '+' && !reach(terrain, start, '+')(exit),
    'the way down needs no vault': unlocked(exit),
    'everything is joined': all.count === walkable && items.every(all),
    'there is a loop': hasIsland(terrain, walkable),
    'a vault is sealed': vaults.length === 0 || unlocked.count < all.count - 1,
    'no two monsters share a cell':
      new Set(monsters.map(({ x, y }) => `${x},${y}`)).size === monsters.length,
  };
  return Object.keys(checks).filter((rule) => !checks[rule]);
}
