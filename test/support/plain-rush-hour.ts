// @ts-nocheck -- bench/ imports this file, and tests are not annotated
// The search that anyone would write first: breadth first, over strings in a set. It shares no code with the solver.

/** The optimum, or null if there is no solution. */
export function plainRushHour(start: string, bySteps = false): number | null {
  const cars = [...new Set(start)]
    .filter((letter) => !'ox'.includes(letter))
    .map((letter) => ({ letter, stride: start[start.indexOf(letter) + 1] === letter ? 1 : 6 }));
  const seen = new Set([start]);
  for (let [layer, length] = [[start], 0]; layer.length > 0; length++) {
    const next: string[] = [];
    for (const board of layer) {
      if (board.lastIndexOf('A') % 6 === 5) return length;
      for (const { letter, stride } of cars) {
        for (const by of [stride, -stride]) {
          const cells = [...board];
          let [head, tail] = [board.lastIndexOf(letter), board.indexOf(letter)];
          if (by < 0) [head, tail] = [tail, head];
          for (
            ;
            cells[head + by] === 'o' && Math.abs(((head + by) % 6) - (head % 6)) < 5;
            tail += by
          ) {
            [cells[(head += by)], cells[tail]] = [letter, 'o'];
            const after = cells.join('');
            if (seen.size < seen.add(after).size) next.push(after);
            if (bySteps) break;
          }
        }
      }
    }
    layer = next;
  }
  return null;
}
