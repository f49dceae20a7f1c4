// @ts-nocheck -- bench/ imports this file, and tests are not annotated
// Checks on the Expedition's floors as `games world map --json` prints them, sharing no code with the generator.

/** What can be walked to from the start without harm, a vault, or stairs on the way. */
function reach({ terrain, legend, start }, closed) {
  const [width, symbols] = [terrain[0].length, terrain.join('')];
  const codeOf = (symbol) => symbol.charCodeAt(0);
  const [open, ends] = [new Uint8Array(128), new Uint8Array(128)];
  for (const symbol in legend)
    open[codeOf(symbol)] =
      legend[symbol].walkable && !legend[symbol].harmful && !closed.includes(symbol);
  for (const symbol of '>U<') ends[codeOf(symbol)] = 1;

  const reached = new Uint8Array(symbols.length);
  const queue = [start.y * width + start.x];
  reached[queue[0]] = 1;
  for (const cell of queue) {
    if (ends[symbols.charCodeAt(cell)]) continue;
    for (const next of [cell - 1, cell + 1, cell - width, cell + width]) {
      if (reached[next] || !open[symbols.charCodeAt(next)]) continue;
      reached[next] = 1;
      queue.push(next);
    }
  }
  return ({ x, y }) => reached[y * width + x] === 1;
}

/** The rules that a floor breaks. */
export function faultsOf(floor) {
  const { terrain, legend, start, exits, locks, items, monsters, braziers } = floor;
  const [locked, unlocked] = ['+$G', '$G'].map((closed) => reach(floor, closed));
  const standing = [start, ...monsters].map(({ x, y }) => `${x},${y}`);
  const levers = terrain.flatMap((row, y) =>
    [...row.matchAll(/6/g)].map(({ index: x }) => ({ x, y })),
  );
  const checks = {
    'every exit can be reached':
      exits.length > 0 && exits.every((exit) => exit.optional || unlocked(exit)),
    'every locked door has a key before it':
      locks.length === terrain.join('').split('+').length - 1 &&
      locks.every(({ key }) => locked(key)),
    'every lever can be reached': levers.every(unlocked),
    'every shard and beacon can be reached': [
      ...items.filter(({ kind }) => kind.includes('shard')),
      ...braziers.filter(({ beacon }) => beacon),
    ].every(unlocked),
    'everything stands on safe ground': [start, ...items, ...monsters].every(({ x, y }) => {
      const { walkable, harmful } = legend[terrain[y][x]];
      return walkable && !harmful;
    }),
    'nobody shares a cell': new Set(standing).size === standing.length,
  };
  return Object.keys(checks).filter((rule) => !checks[rule]);
}

export const KINDS = ['monsters', 'items', 'setPieces'];

/** For every way down through a seed's floors, how many kinds of something it meets. */
export function kindsByWay(floors, list) {
  const follow = (floor, met) => {
    const all = new Set([...met, ...floor[list].map(({ kind }) => kind)]);
    const below = floors.filter(({ region }) => floor.exits.some((exit) => exit.region === region));
    return below.length === 0 ? [all.size] : below.flatMap((next) => follow(next, all));
  };
  return follow(floors[0], []);
}
