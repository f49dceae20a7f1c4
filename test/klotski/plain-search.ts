// A slow search over strings that shares nothing with the solver, not even the rules.
const STRIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

function shifted(grid, label, [dx, dy]) {
  const next = grid.map((cell) => (cell === label ? '.' : cell));
  for (let cell = 0; cell < 20; cell++) {
    if (grid[cell] !== label) continue;
    const [x, y] = [(cell % 4) + dx, (cell >> 2) + dy];
    if (x < 0 || x > 3 || y < 0 || y > 4 || next[4 * y + x] !== '.') return undefined;
    next[4 * y + x] = label;
  }
  return next;
}

function slides(grid, label, metric) {
  const found = new Map([[grid.join(''), grid]]);
  for (const from of metric === 'steps' ? [grid] : found.values()) {
    for (const stride of STRIDES) {
      const next = shifted(from, label, stride);
      if (next) found.set(next.join(''), next);
    }
  }
  return found.values();
}

/** The optimum, null if there is no solution, or nothing if it takes over `limit` positions. */
export function plainOptimum(layout, metric, limit) {
  const start = [...layout.replaceAll('/', '')];
  const labels = [...new Set(start)].filter((label) => label !== '.');
  const shapes = new Map(
    labels.map((label) => [label, `${start.lastIndexOf(label) - start.indexOf(label)}`]),
  );
  const nameOf = (grid) => grid.map((cell) => shapes.get(cell) ?? '.').join('');

  const seen = new Set([nameOf(start)]);
  for (let layer = [start], depth = 0; layer.length > 0; depth++) {
    if (layer.some((grid) => shapes.get(grid[13]) === '5' && grid[13] === grid[18])) return depth;
    if (seen.size > limit) return undefined;
    layer = layer
      .flatMap((grid) => labels.flatMap((label) => [...slides(grid, label, metric)]))
      .filter((grid) => seen.size < seen.add(nameOf(grid)).size);
  }
  return null;
}
