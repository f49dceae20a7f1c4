import { plainSearch } from '../../../support/plain-walled-search';
import { findLevel } from '../../../../src/klotski/content/levels';
import { PACK_LEVELS } from '../../../../src/klotski/content/packs';
import { isSolved } from '../../../../src/klotski/rules/board';
import { afterSlide } from '../../../../src/klotski/rules/slide';
import { startOf } from '../../../../src/klotski/rules/state';
import { WalledSearch } from '../../../../src/klotski/solver/walled/search';
import { randomRows } from '../../boards';
import { games } from '../../../support/product';

function solved(layout, metric, patternAfter?) {
  const search = new WalledSearch(startOf(layout), metric, patternAfter);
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

test('finds the same lengths with a pattern database, made at the start or part of the way through', () => {
  const layouts = [
    ...Array.from({ length: 60 }, (_, seed) => randomRows(seed).join('/')),
    ...['gates-10', 'pillars-10', 'courtyards-7'].map((id) => findLevel(id, PACK_LEVELS).layout),
  ];
  for (const metric of ['steps', 'moves']) {
    const lengths = (after?) => layouts.map((layout) => solved(layout, metric, after)?.length);
    const without = lengths();
    expect(lengths(0)).toEqual(without);
    expect(lengths(40)).toEqual(without);
  }
});

test.each([
  ['postern', 'steps', 0],
  ['tea-room', 'moves', 40],
])('finds the same length with a large pattern database, on %s in %s', (id, metric, after) => {
  const { layout } = findLevel(id, PACK_LEVELS);
  expect(solved(layout, metric, after)).toHaveLength(solved(layout, metric).length);
});

test('a pattern database saves most of the positions', () => {
  const layout = '#######/#**abb#/#**abb#/#ccc e#/#fg ..#/#fh ..#/#######';
  const [plain, guided] = [Infinity, 0].map((after) => {
    const search = new WalledSearch(startOf(layout), 'moves', after);
    search.advance(Infinity);
    return search;
  });
  expect(guided.solution).toHaveLength(plain.solution.length);
  expect(guided.positions).toBeLessThan(plain.positions / 2);
});

test('a board whose pattern has no solution needs no search', () => {
  const layout = '########/#**abbc#/#**abbc#/#ddde..#/#dddf..#/########';
  const search = new WalledSearch(startOf(layout), 'moves', 0);
  search.advance(Infinity);
  expect([search.solution, search.positions]).toEqual([null, 1]);
  expect(plainSearch(layout.split('/'), true).length).toBeNull();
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
