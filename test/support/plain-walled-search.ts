// @ts-nocheck -- bench/ imports this file, and tests are not annotated
// The search that anyone would write first: breadth first, over strings in a set. It shares no code with the solver.
const STEPS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

export interface Found {
  /** Null if there is no solution, and nothing if it gave up. */
  readonly length?: number | null;
  readonly seen: Set<string>;
}

export function plainSearch(
  rows: readonly string[],
  bySteps: boolean,
  mostPositions = Infinity,
): Found {
  const width = rows[0].length;
  const text = rows.join('');
  const labels = [...new Set(text)].filter((label) => !' #-.'.includes(label));
  const start = labels.map((label) =>
    [...text].flatMap((cell, index) => (cell === label ? [index] : [])),
  );
  const shapeOf = (cells: number[]): string =>
    cells
      .map((cell) => [
        (cell % width) - (cells[0] % width),
        Math.floor(cell / width) - Math.floor(cells[0] / width),
      ])
      .join();
  const shapes = start.map((cells, piece) => (labels[piece] === '*' ? '*' : shapeOf(cells)));
  const kinds = shapes.map((shape) => shapes.indexOf(shape));
  const keyOf = (pieces: number[][]): string =>
    String.fromCharCode(
      ...pieces.map((cells, piece) => kinds[piece] * text.length + cells[0]).sort((a, b) => a - b),
    );

  const seen = new Set([keyOf(start)]);
  for (let [layer, length] = [[start], 0]; layer.length > 0; length++) {
    const next: number[][][] = [];
    for (const pieces of layer) {
      if (pieces[labels.indexOf('*')].every((cell) => text[cell] === '.')) return { length, seen };
      if (seen.size > mostPositions) return { seen };
      const owners = new Int16Array(text.length).fill(-1);
      pieces.forEach((cells, piece) => cells.forEach((cell) => (owners[cell] = piece)));
      pieces.forEach((own, piece) => {
        const isFree = (cell: number): boolean =>
          cell >= 0 &&
          cell < text.length &&
          text[cell] !== '#' &&
          (text[cell] !== '-' || labels[piece] === '*') &&
          [-1, piece].includes(owners[cell]);
        const reached = [own];
        for (const cells of bySteps ? [own] : reached) {
          for (const [dx, dy] of STEPS) {
            const moved = cells.map((cell) =>
              (cell % width) + dx < 0 || (cell % width) + dx >= width ? -1 : cell + dx + dy * width,
            );
            if (!moved.every(isFree) || reached.some(([first]) => first === moved[0])) continue;
            reached.push(moved);
            const after = pieces.with(piece, moved);
            if (seen.size < seen.add(keyOf(after)).size) next.push(after);
          }
        }
      });
    }
    layer = next;
  }
  return { length: null, seen };
}
