import fc from 'fast-check';
import { fieldOfView, remember } from '../../src/world/rules/sight';

test('a pillar casts a shadow, and walls hide what is behind them', () => {
  const terrain = [
    '###########', //
    '#.......#.#',
    '#.......#.#',
    '#..#....#.#',
    '#.......#.#',
    '###########',
  ];
  const blank = terrain.map((row) => ' '.repeat(row.length));
  expect(remember(blank, terrain, { x: 1, y: 3 })).toEqual([
    '#########  ',
    '#.......#  ',
    '#.....     ',
    '#..#       ',
    '#.....     ',
    '########   ',
  ]);
});

test('whoever you can see can see you', () => {
  const row = fc.string({
    unit: fc.constantFrom('.', '.', '.', '#'),
    minLength: 14,
    maxLength: 14,
  });
  fc.assert(
    fc.property(fc.array(row, { minLength: 10, maxLength: 10 }), (terrain) => {
      const eyes = terrain.flatMap((line, y) =>
        [...line].flatMap((symbol, x) =>
          symbol === '.' ? [{ x, y, sees: fieldOfView(terrain, { x, y }) }] : [],
        ),
      );
      const oneWay = eyes.filter((a) => eyes.some((b) => a.sees(b.x, b.y) !== b.sees(a.x, a.y)));
      expect(oneWay).toEqual([]);
    }),
    { numRuns: 30 },
  );
});
