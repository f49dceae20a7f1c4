const STEPS = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };

/** The keys of a shortest walk over a map's rows, entering a locked door only as the last step. */
export function route(map, from, to) {
  const seen = new Set([`${from.x},${from.y}`]);
  const queue = [{ ...from, keys: '' }];
  for (const { x, y, keys } of queue) {
    if (x === to.x && y === to.y) return keys;
    if (map[y][x] === '+') continue;
    for (const [key, [dx, dy]] of Object.entries(STEPS)) {
      const name = `${x + dx},${y + dy}`;
      if ('# '.includes(map[y + dy]?.[x + dx] ?? ' ') || seen.has(name)) continue;
      seen.add(name);
      queue.push({ x: x + dx, y: y + dy, keys: keys + key });
    }
  }
  return undefined;
}

/** The keys that fetch a floor's key and open its door. */
export function winningKeys({ terrain, start, locks: [lock] }) {
  return route(terrain, start, lock.key) + route(terrain, lock.key, lock);
}
