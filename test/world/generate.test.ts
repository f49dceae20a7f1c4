import fc from 'fast-check';
import { generateFloor } from '../../src/world/generate/floor';
import { DEFAULT_SIZE } from '../../src/world/options';
import { brokenRules } from './floor-rules';

const floorOf = (seed, size = DEFAULT_SIZE) => generateFloor(String(seed), 1, size);
const seeds = (count) => [...Array(count).keys()];

test.each([
  [80, 21, 500],
  [30, 15, 1000],
  [1000, 15, 5],
  [30, 1000, 5],
  [1000, 1000, 1],
])('floors of %ix%i keep the rules, over %i seeds', (width, height, count) => {
  const faults = seeds(count).flatMap((seed) =>
    brokenRules(floorOf(seed, { width, height })).map((rule) => `seed ${seed}: ${rule}`),
  );
  expect(faults).toEqual([]);
});

test('floors of any seed and size keep the rules', () => {
  const size = fc.record({
    width: fc.integer({ min: 30, max: 130 }),
    height: fc.integer({ min: 15, max: 70 }),
  });
  fc.assert(
    fc.property(fc.bigInt({ min: 0n, max: 2n ** 63n - 1n }), size, (seed, chosen) => {
      expect(brokenRules(floorOf(seed, chosen))).toEqual([]);
    }),
  );
});

test('the checker notices a broken floor', () => {
  const floor = floorOf(1);
  const terrain = floor.terrain.map((row) => row.replace('#.', '..').replace('+', '#'));
  expect(brokenRules({ ...floor, terrain })).toEqual(
    expect.arrayContaining(['floor is enclosed', 'no dead ends', 'all is connected']),
  );
});

test('room counts and sizes vary widely', () => {
  const floors = seeds(100).map((seed) => floorOf(seed));
  const sizes = floors.flatMap(({ rooms }) =>
    rooms.map(({ width, height }) => `${width}x${height}`),
  );
  expect(new Set(floors.map(({ rooms }) => rooms.length)).size).toBeGreaterThan(12);
  expect(new Set(sizes).size).toBeGreaterThan(50);
});

test.each([
  ['123', '124'],
  ['123', String(2 ** 32 + 123)],
  ['9223372036854775806', '9223372036854775807'],
])('seeds %s and %s share under half their floor', (one, other) => {
  const [a, b] = [one, other].map((seed) => [...floorOf(seed).terrain.join('')]);
  const either = a.filter((symbol, cell) => symbol === '.' || b[cell] === '.').length;
  const both = a.filter((symbol, cell) => symbol === '.' && b[cell] === '.').length;
  expect(both / either).toBeLessThan(0.5);
});
