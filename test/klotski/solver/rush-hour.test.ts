import { join } from 'node:path';
import { Random } from '../../../src/core/random';
import { solveKlotski } from '../../../src/index';
import { isSolved } from '../../../src/klotski/rules/board';
import { carShape } from '../../../src/klotski/rules/rush-hour';
import { withCar, withWall } from '../../../src/klotski/rules/rush-hour-edits';
import { afterSlide } from '../../../src/klotski/rules/slide';
import { startOf } from '../../../src/klotski/rules/state';
import { solveRushHour } from '../../../src/klotski/solver/rush-hour';
import { plainRushHour } from '../../support/plain-rush-hour';
import { games, ROOT } from '../../support/product';

function randomBoard(seed) {
  const random = Random.stream(String(seed), 'rush hour');
  const cell = () => ({ x: random.int(0, 5), y: random.int(0, 5) });
  let board = withWall('o'.repeat(36), cell());
  for (let left = 30; left > 0; left--)
    board = withCar(
      board,
      carShape(random.pick([2, 2, 2, 3, 4]), random.pick(['across', 'down'])),
      cell(),
    );
  return withCar(board, carShape(random.pick([2, 2, 3]), 'goal'), cell());
}

function checkedLength(board, metric) {
  const slides = solveRushHour(board, metric);
  const end = slides?.reduce(
    (position, slide) => ({ ...position, board: afterSlide(position, slide) }),
    startOf(board),
  );
  return end ? isSolved(end) && slides.length : null;
}

test.each(['moves', 'steps'])('agrees with a plain search in %s, on random boards', (metric) => {
  const boards = Array.from({ length: 40 }, (_, seed) => randomBoard(seed));
  const lengths = boards.map((board) => checkedLength(board, metric));
  expect(lengths).toEqual(boards.map((board) => plainRushHour(board, metric === 'steps')));
  expect(lengths).toEqual(expect.arrayContaining([null, 0, 1, 2]));
});

test('searches a board to its end, however many positions it has', () => {
  // These loose cars make more positions than the first table holds, and Z can never leave the way.
  expect(solveRushHour('BBoCCoDDoEEoAAoZZoFFoGGoHHoIIoJJoKKo', 'moves')).toBeNull();
});

test('begins with the favoured car where that is as short', () => {
  const board = 'oooooooooBCoAAoBCooooooooooooooooooo';
  const first = (label) => solveRushHour(board, 'moves', undefined, label)[0].piece;
  expect(['B', 'C'].map(first)).toEqual(['B', 'C']);
});

test('keeps to a shortest solution where the favoured car cannot begin one', () => {
  const board = 'CCooooooooBoAAooBooooooooooooooooooo';
  expect(solveRushHour(board, 'moves', undefined, 'C').map(({ piece }) => piece)).toEqual([
    'B',
    'A',
  ]);
});

test('a batch answers in order, with quick answers, a slow one and a bad line among each other', () => {
  const boards = Array.from({ length: 30 }, (_, seed) => randomBoard(seed));
  const input = [
    ...boards.slice(0, 10),
    'gates-1',
    ...boards.slice(10, 20),
    '?',
    ...boards.slice(20),
  ];
  const { stdout, status } = games(['klotski', 'solve', '-', '--batch', '--json'], {
    input: input.join('\r\n'),
  });
  const answers = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(status).toBe(2);
  expect(answers.splice(21, 1)).toEqual([{ error: expect.any(String) }]);
  expect(answers.splice(10, 1)).toMatchObject([{ solvable: true }]);
  expect(answers.map(({ layout }) => layout)).toEqual(boards);
});

test('the command and the library give the usual document', () => {
  const { stdout } = games([
    'klotski',
    'solve',
    join(ROOT, 'test/fixtures/klotski/rush-hour.txt'),
    '--json',
  ]);
  const document = JSON.parse(stdout);
  expect(document).toMatchObject({
    solvable: true,
    length: 2,
    solution: [{ piece: 'B' }, { piece: 'A', path: 'RRRR' }],
  });
  expect(solveKlotski(document.layout)).toEqual(document);
});
