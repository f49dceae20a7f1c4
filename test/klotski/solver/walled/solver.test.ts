import { findLevel } from '../../../../src/klotski/content/levels';
import { PACK_LEVELS } from '../../../../src/klotski/content/packs';
import { isSolved } from '../../../../src/klotski/rules/board';
import { afterSlide } from '../../../../src/klotski/rules/slide';
import { startOf } from '../../../../src/klotski/rules/state';
import { planFor } from '../../../../src/klotski/solver/answer';
import { Improver } from '../../../../src/klotski/solver/walled/improver';
import { WalledSolver } from '../../../../src/klotski/solver/walled/solver';
import { games } from '../../../support/product';

/** A room with so many loose pieces that no search can prove its optimum. */
const CROWD = [
  '##########',
  '#**aabbcd#',
  '#**efghij#',
  '#kl mn op#',
  '#qr stuvv#',
  '#wxyzAB  #',
  '#######--#',
  '       .. ',
  '       .. ',
].join('/');

function solves(layout, slides) {
  return isSolved(
    slides.reduce(
      (position, slide) => ({ ...position, board: afterSlide(position, slide) }),
      startOf(layout),
    ),
  );
}

test.each(['postern', 'tea-room'])('the improver shortens its way to the optimum of %s', (id) => {
  const { layout, moves } = findLevel(id, PACK_LEVELS);
  const improver = new Improver(startOf(layout), 'moves', 2 ** 23);
  for (let left = 5000; left > 0 && improver.length > moves; left--) improver.advance();
  expect(improver.solution).toHaveLength(moves);
  expect(solves(layout, improver.solution)).toBe(true);
});

test('in steps, each slide that the improver gives is one cell', () => {
  const { layout } = findLevel('postern', PACK_LEVELS);
  const improver = new Improver(startOf(layout), 'steps', 2 ** 24);
  for (let left = 300; left > 0; left--) improver.advance();
  expect(improver.solution.filter(({ path }) => path.length !== 1)).toEqual([]);
  expect(solves(layout, improver.solution)).toBe(true);
});

test('the improver has half the time while its solution is far above the bound, and then a tenth', () => {
  let time = 0;
  const solver = new WalledSolver(startOf(CROWD), 'moves', 2 ** 28, () => time++);
  while (solver.atMost === Infinity) solver.advance();
  const improve = jest.spyOn(Improver.prototype, 'advance');
  const length = jest.spyOn(Improver.prototype, 'length', 'get');
  const turns = [10, 2].map((times) => {
    length.mockReturnValue(times * solver.atLeast);
    improve.mockClear();
    for (let left = 100; left > 0; left--) solver.advance();
    return improve.mock.calls.length;
  });
  jest.restoreAllMocks();
  expect(turns).toEqual([50, 10]);
});

test('the proof has the first three seconds of a minute to itself', () => {
  let time = 0;
  const solver = new WalledSolver(startOf(CROWD), 'moves', 2 ** 28, () => (time += 10), 60_000);
  const improve = jest.spyOn(Improver.prototype, 'advance');
  let turns = 0;
  for (; improve.mock.calls.length === 0; turns++) solver.advance();
  improve.mockRestore();
  expect(turns).toBe(301);
});

test('the command stops at its limit, with a bound and the best solution', () => {
  const { status, stdout, stderr } = games([
    'klotski',
    'solve',
    CROWD,
    '--json',
    '--memory',
    '100',
    '--time',
    '3',
  ]);
  const { found, ...document } = JSON.parse(stdout);
  expect(status).toBe(0);
  expect(document).toMatchObject({ solvable: null, length: null, solution: null });
  expect(document.atLeast).toBeLessThan(found.length);
  expect(found.solution).toHaveLength(found.length);
  expect(solves(CROWD, found.solution)).toBe(true);
  expect(stderr).toContain('limit of 3 s');
});

test('a hint comes from the improver where there is no proof, and says so', () => {
  const question = { ...startOf(CROWD), favoured: null, asked: true, defiesProof: true };
  let answer = { round: -1 };
  while (!('slides' in answer) && !answer.gaveUp)
    answer = planFor({ ...question, round: answer.round + 1 }, () => false);
  expect(answer.atLeast).toBeLessThan(answer.slides.length);
  expect(solves(CROWD, answer.slides)).toBe(true);
});
