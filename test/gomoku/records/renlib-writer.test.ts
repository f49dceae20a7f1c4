import { spawnSync } from 'node:child_process';
import fc from 'fast-check';
import { exportLibrary } from '../../../src/gomoku/records/export';
import { environment, GAMES } from '../../support/product';
import { bytes, fixturePath, record, RENLIB, treeText } from './read-record';

const sgf = (tree) => record(`(;GM[4]SZ[15]RU[renju]${tree})`);
const written = (tree, encoding = undefined) =>
  Buffer.from(exportLibrary(sgf(tree), encoding).bytes);
const OLD = RENLIB.replace('\x04', '\0');

test.each([
  [';B[hh];W[ig]', `${OLD}\x78\0\x69\x40`],
  [';B[hh](;W[ig])(;W[hg])', `${OLD}\x78\0\x69\xc0\x68\x40`],
  [';B[hh]C[a\nb\nc]', `${OLD}\x78\x48a\bb\r\nc\0\0`],
  [';B[hh]LB[aa:A];W[ig]BM[1]', `${OLD}\x78\0\x69\xc1\0\x01?\0\x01\x43\0\x01A\0`],
  [';B[aa]', `${RENLIB}\0\0\x01\x40`],
  ['C[x];B[hh]', `${RENLIB}\0\x08x\0\x78\x40`],
  [';B[hh];W[]', `${RENLIB}\0\0\x78\0\0\x40`],
  ['', `${RENLIB}\0\x40`],
])('%j has the bytes that RenLib would give it', (tree, expected) => {
  expect(written(tree)).toEqual(bytes(expected));
});

test('any tree of moves, comments, labels and marks reads back the same', () => {
  const point = fc.constantFrom('aa', 'oo', 'hh', 'ig', 'ao');
  const notes = fc.tuple(
    fc.option(
      point.map((at) => `TR[${at}]`),
      { nil: '' },
    ),
    fc.option(
      point.map((at) => `LB[${at}:长1]`),
      { nil: '' },
    ),
    fc.constantFrom('', 'C[好]', 'C[ab]', 'C[head\nbody\nmore]'),
  );
  const below = (depth) =>
    depth === 4
      ? fc.constant('')
      : fc
          .uniqueArray(fc.tuple(fc.oneof(point, fc.constant('')), notes, below(depth + 1)), {
            maxLength: 3,
            selector: ([at]) => at,
          })
          .map((all) =>
            all
              .map(([at, own, rest]) => `(;${'BW'[depth % 2]}[${at}]${own.join('')}${rest})`)
              .join(''),
          );
  fc.assert(
    fc.property(notes, below(0), fc.constantFrom(undefined, 'gbk'), (own, rest, encoding) => {
      const tree = own.join('') + rest;
      expect(treeText(record(written(tree, encoding), { encoding }))).toBe(treeText(sgf(tree)));
    }),
    { seed: 27, numRuns: 60 },
  );
});

test('what a library cannot hold is named', () => {
  const tree = 'PB[Ann]TM[60];B[hh]CR[aa]SWAP[](;W[ig])(;AB[cc];W[dd])';
  expect(exportLibrary(sgf(tree)).dropped).toEqual([
    'the lines with set-up stones or moves out of turn',
    'the shapes of the marks',
    'the swaps and offers',
    "the players' names",
    'other details such as times',
  ]);
});

test.each([
  ['(;SZ[19];B[hh])', undefined, /is 15x15/],
  ['(;SZ[15]AB[aa])', undefined, /from an empty board/],
  ['(;SZ[15];B[hh]C[好])', 'latin1', /has no "好"/],
])('%s is refused', (text, encoding, cause) => {
  expect(() => exportLibrary(record(text), encoding)).toThrow(cause);
});

test('--to-encoding writes a library in GBK from an SGF in UTF-8', () => {
  const args = [GAMES, 'gomoku', 'export', '-', '--to', 'lib', '--to-encoding', 'gbk'];
  const input = '(;GM[4]SZ[15];B[hh]C[花月])';
  const { stdout } = spawnSync(process.execPath, args, { env: environment(), input });
  expect(treeText(record(stdout, { encoding: 'gbk' }))).toBe(';B[hh]C[花月]');
});

test("export --to lib merges a file's games", () => {
  const args = [GAMES, 'gomoku', 'export', fixturePath('two-games.sgf'), '--to', 'lib'];
  const { stdout } = spawnSync(process.execPath, args, { env: environment() });
  expect(record(stdout).tree.count).toBeGreaterThan(record(written(';B[hh];W[ig]')).tree.count);
});
