import { cached } from '../../../src/klotski/rules/cached';

test('a result is remembered until the cache is full', () => {
  const make = jest.fn((number) => 2 * number);
  expect([1, 2, 1, 3, 1].map(cached(2, make))).toEqual([2, 4, 2, 6, 2]);
  expect(make.mock.calls.flat()).toEqual([1, 2, 3, 1]);
});
