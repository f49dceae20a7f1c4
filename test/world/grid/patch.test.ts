import { range } from '../../../src/core/range';
import { Patch, WIDEST_REACH } from '../../../src/world/grid/patch';
import { inRange } from '../../../src/world/grid/shadowcast';

test.each([0, 1, 7, WIDEST_REACH, 16])('a disc of radius %i holds the cells in range', (radius) => {
  const disc = Patch.disc({ x: 0, y: 0 }, radius, WIDEST_REACH);
  const offsets = range(-WIDEST_REACH, WIDEST_REACH);
  const rowsOf = (has) => offsets.map((y) => offsets.map((x) => (has(x, y) ? '#' : '.')).join(''));
  expect(rowsOf((x, y) => disc.has(x, y))).toEqual(rowsOf((x, y) => inRange(x, y, radius)));
});
