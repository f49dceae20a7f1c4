import { plainSearch } from '../../../support/plain-walled-search';
import { isSolved } from '../../../../src/klotski/rules/board';
import { afterSlide } from '../../../../src/klotski/rules/slide';
import { startOf } from '../../../../src/klotski/rules/state';
import { WalledSearch } from '../../../../src/klotski/solver/walled/search';
import { randomRows } from '../../boards';
import { games } from '../../../support/product';

function solved(layout, metric) {
  const search = new WalledSearch(startOf(layout), metric);
  search.advance(Infinity);
  const end = search.solution?.reduce(
    (position, slide) => ({ ...position, board: afterSlide(position, slide) }),
    startOf(layout),
  );
  if (end) expect(isSolved(end)).toBe(true);
  return search.solution;
}

test('agrees with a plain search in steps and moves, on boards of scattered pieces', () => {
  const lengths = Array.from({ length: 120 }, (_, seed) => {
    const rows = randomRows(seed);
    const found = ['steps', 'moves'].map(
      (metric) => solved(rows.join('/'), metric)?.length ?? null,
    );
    const steps = plainSearch(rows, true).length;
    // A board that cannot be solved in steps cannot be solved in moves, so that search is skipped.
    expect([rows, ...found]).toEqual([rows, steps, steps && plainSearch(rows, false).length]);
    return found[1];
  });
  expect(lengths).toContain(null);
  expect(new Set(lengths).size).toBeGreaterThan(4);
});

test.each([
  ['moves', 81],
  ['steps', 119],
])('frees Cao Cao through a gate in the fewest %s', (metric, length) => {
  expect(
    solved('######/#a**b#/#a**b#/#cdde#/#cfge#/#h  i#/##--##/  ..  /  ..  ', metric),
  ).toHaveLength(length);
});

test('prints the same document as for a classic layout, with the pieces as they were written', () => {
  const { stdout } = games(['klotski', 'solve', '-', '--json'], {
    input: '####\n#*7.\n## #\n####',
  });
  expect(JSON.parse(stdout)).toEqual({
    layout: '####/#*7./## #/####',
    metric: 'moves',
    solvable: true,
    length: 2,
    solution: [
      { piece: '7', path: 'D' },
      { piece: '*', path: 'RR' },
    ],
  });
});
