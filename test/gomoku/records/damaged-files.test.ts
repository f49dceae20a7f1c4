import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { InputError, orInputError } from '../../../src/core/errors';
import { recordReport } from '../../../src/gomoku/board/view/report';
import { playRecord } from '../../../src/gomoku/records/main-line';
import { writeSgf } from '../../../src/gomoku/records/sgf-writer';
import { turnedNode } from '../../../src/gomoku/records/symmetry';
import { inverseOf } from '../../../src/gomoku/rules/board';
import { firstImpossible } from '../../../src/gomoku/rules/referee';
import { compress, readCompressed } from '../../../src/gomoku/study/compressed-record';
import { damaged } from '../../support/damage';
import { bytes, fixture, fixturePath, record } from './read-record';

const RUNS = 40;
const PIECES = [
  '',
  '\0',
  '\xff',
  '\n',
  ' ',
  ...'0 9 - , . X O ( ) ; [ ] TM[] OT SWAP[] OFFERS[aa]'.split(' '),
];

test.each(readdirSync(fixturePath('')))(
  '%s, damaged anywhere, is refused or gives a possible game that SGF keeps',
  (name) => {
    fc.assert(
      fc.property(damaged(fixture(name).toString('latin1'), PIECES), (text) => {
        const played = orInputError(() => playRecord(record(bytes(text))));
        if (played instanceof InputError) return;
        expect(firstImpossible(played)).toBeUndefined();
        const again = playRecord(record(writeSgf(record(bytes(text)))));
        expect(recordReport(again).moves).toEqual(recordReport(played).moves);
      }),
      { numRuns: RUNS },
    );
  },
);

test('a comment that ends like the start of a move is written so that it reads back', () => {
  const { tree } = record(writeSgf(record('(;GM[4];B[hh]C[花月;W\\[ig])')));
  expect(tree.nodeAt(1).comment).toBe('花月;W[ig');
});

test("a study's compressed record, damaged anywhere, is refused or unharmed", () => {
  const original = record(fixture('renju-setup.sgf'));
  const packed = compress(original.tree.source);
  fc.assert(
    fc.property(damaged(packed.data, ['', 'A', '=', '界']), (data) => {
      const read = orInputError(() => readCompressed({ ...packed, data }, original.size));
      return read instanceof InputError || writeSgf(read) === writeSgf(original);
    }),
  );
});

describe('arrows, lines and areas', () => {
  const other = [
    ['AR', ['ab:cd']],
    ['DD', ['ab:cd', 'ee', 'zz', '']],
    ['N', ['ab']],
  ];

  test('turn with the stones', () => {
    const { move } = turnedNode({ move: { colour: 'black', at: 15 } }, 15, 1);
    const spelled = String.fromCharCode(97 + (move.at % 15), 97 + Math.floor(move.at / 15));
    expect(turnedNode({ other }, 15, 1).other[0][1][0].slice(0, 2)).toBe(spelled);
  });

  test.each([1, 2, 3, 4, 5, 6, 7])('come back from symmetry %i as they were', (symmetry) => {
    const turned = turnedNode({ other }, 15, symmetry);
    expect(turned.other).not.toEqual(other);
    expect(turnedNode(turned, 15, inverseOf(symmetry)).other).toEqual(other);
  });
});
