import { generatePuzzle, MOST_MOVES, solvedInFull } from '../../../src/klotski/generate/puzzle';
import { readPuzzle } from '../../../src/klotski/layouts/read';
import { plainRushHour } from '../../support/plain-rush-hour';
import { plainSearch } from '../../support/plain-walled-search';
import { games } from '../../support/product';

test.each([1, 2, 7, 14])('makes boards that a plain search solves in exactly %d moves', (moves) => {
  expect(plainRushHour(generatePuzzle({ board: 'rush-hour', moves }, '1'))).toBe(moves);
  expect(
    plainSearch(generatePuzzle({ board: 'walled', moves }, '1').split('/'), false).length,
  ).toBe(moves);
});

test.each(['walled', 'rush-hour'] as const)('makes the longest %s board with no climb', (board) => {
  const moves = MOST_MOVES[board];
  const layout = generatePuzzle({ board, moves }, '1', () => true);
  expect(solvedInFull(layout).length).toBe(moves);
});

test.each(['walled', 'rush-hour'])(
  'a seed decides a %s board, which reads back as it is',
  (board) => {
    const [first, again, other] = ['1', '1', '2'].map((seed) =>
      generatePuzzle({ board, moves: 6 }, seed),
    );
    expect(again).toBe(first);
    expect(other).not.toBe(first);
    expect(solvedInFull(readPuzzle(first).layout)).toMatchObject({ layout: first, length: 6 });
  },
);

test('the command takes a kind of board, and knows its limit', () => {
  const generate = (moves) =>
    games(['klotski', 'generate', '--board', 'rush-hour', '--moves', moves, '--json']);
  expect(JSON.parse(generate('5').stdout)).toMatchObject({
    layout: expect.stringMatching(/^\w{36}$/),
    length: 5,
  });
  expect(generate('51')).toMatchObject({ status: 2, stderr: expect.stringContaining('50') });
});
