import fc from 'fast-check';
import { InputError } from '../../../src/core/errors';
import { readPuzzle } from '../../../src/klotski/layouts/read';
import { isSolved } from '../../../src/klotski/rules/board';
import { afterSlide } from '../../../src/klotski/rules/slide';
import { startOf } from '../../../src/klotski/rules/state';
import { WalledSearch } from '../../../src/klotski/solver/walled/search';

const ROWS = ['#####  ', '#*ab#  ', '# cc- .', '#####  '];
const SMALL = ROWS.join('/');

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

const trimmed = ROWS.map((row) => row.trimEnd());

test.each([
  ['trimmed rows', trimmed.join('\n')],
  ['CRLF and a byte-order mark', `\ufeff${trimmed.join('\r\n')}\r\n`],
  ['empty lines round it', `\n\n${trimmed.join('\n')}\n\n`],
  ['empty lines between rows', trimmed.join('\n\n')],
  ['a title', `My level 2\n${trimmed.join('\n')}`],
  ['a comment', `# 小试牛刀\n\n${trimmed.join('\n')}`],
  ['commas', ROWS.map((row) => [...row].map((cell) => cell.trim()).join()).join('\n')],
  ['spaces between cells', ROWS.map((row) => [...row].join(' ')).join('\n')],
  ['slashes', trimmed.join('/')],
])('%s makes no difference', (_, text) => {
  expect(readPuzzle(text)).toEqual({ rules: 2, layout: SMALL, generals: {} });
});

test.each([
  ['#####\n#*ab#\n#####', /no target/],
  ['#####\n#.ab#\n#####', /no goal piece/],
  ['#####\n#*\t.#\n#####', /Row 2, column 3: a tab/],
  [`${'#'.repeat(25)}\n#*.#`, /limit is 24/],
  ['Hard one\n*ab.\n####\n####', /could be a title/],
  ['a**b/a**b/cdde/cfg/h..i', /Row 4, column 4/],
])('%j is refused', (text, message) => {
  expect(() => readPuzzle(text)).toThrow(message);
});

test('what was a classic layout still is', () => {
  expect(readPuzzle('#**-/#**-/cdde/cfge/h..i')).not.toHaveProperty('rules');
});

test('any text is refused, or is a board that can be searched', () => {
  const row = fc.string({ unit: fc.constantFrom(...'####--..**  aab/,A界'), maxLength: 7 });
  fc.assert(
    fc.property(fc.array(row, { maxLength: 7 }), (rows) => {
      try {
        const { layout } = readPuzzle(rows.join('\n'));
        expect(startOf(layout).board.length).toBeGreaterThan(0);
        solved(layout, 'steps');
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: 400, seed: 16 },
  );
});
