import fc from 'fast-check';
import { InputError } from '../../src/core/errors';
import { writePos } from '../../src/gomoku/records/pos';
import { writePsq } from '../../src/gomoku/records/psq';
import { loadRecord, readRecord } from '../../src/gomoku/records/read';
import { writeSgf } from '../../src/gomoku/records/sgf';
import { firstIllegal } from '../../src/gomoku/rules/referee';

const read = (text, assumed = {}) => readRecord(text, assumed);
const SAMPLES = [
  'h8i9a15',
  ' H8, I9\r\n\r\nA15 ',
  'My best game\n# a note\n1. h8 i9 2. a15',
  '(;GM[4];B[hh];W[ig];B[aa])',
  'From a forum:\r\n(;GM[1]SZ[15]C[a \\] and ;B[cc\\] inside]\r\n;B[hh]\r\n;W[ig];B[aa];W[];)',
  '(;GM[5]SZ[15:15](;B[hh](;W[ig];B[aa])(;W[aa]))(;B[bb]))(;SZ[9];B[cc])',
  '(;SZ[15]AB[hh]AW[ig];Black[aa])',
  'Piskvorky 15x15, 8:8, 0\r\n8,8,456\r\n\r\n9,7,0\r\n1,1,60\r\none.exe\r\ntwo.zip\r\n-1\r\n0,1\r\n',
  'A title\npiskvorky 15x15, 8:8, 0\n8;8;0\n9\t7\t0\n1, 1',
];

test.each(SAMPLES)('%j is h8 i9 a15', (text) => {
  const record = read(text, text.includes('15x15') || text.includes('(') ? {} : { size: 15 });
  expect([record.size, writePos(record)]).toEqual([15, 'h8i9a15']);
});

test('says when a file holds more than was read', () => {
  expect(read(SAMPLES[5]).notes).toEqual([
    expect.stringMatching(/more than one game/),
    expect.stringMatching(/variations/),
  ]);
  expect(read('(;SZ[15](;B[hh](;W[ig])))').notes).toEqual([]);
});

test('a label whose second byte is a backslash does not swallow a move', async () => {
  const bytes = Buffer.from('(;CA[Shift_JIS]SZ[15];B[hh]C[\x95\x5c];W[ig];B[aa])', 'latin1');
  expect(writePos(await loadRecord('a.sgf', { readBytes: async () => bytes }, {}))).toBe('h8i9a15');
});

test('variations nested 50,000 deep are no trouble', () => {
  expect(
    read(`(;B[aa](;W[bb])${'(;W[cc]'.repeat(50_000)}${')'.repeat(50_001)}`).moves,
  ).toHaveLength(2);
});

test.each([
  ['h8i9h8', /Move 3, h8, is already taken/],
  ['h8t1', /Move 2, t1, is off the board \(19x19\)/],
  ['h8a0', /Move 2, a0, is off the board/],
  ['a1a9b1b9c1c9d1d9e1e9', /Move 10, e9, comes after the end/],
  ['h8 i 9', /Move 2, "i", is not a point/],
  ['h8 xx\ni9', /Move 2, "xx"/],
  ['(;SZ[15];B[hh];B[ii])', /Move 2, B\[ii\], is black's, on white's turn/],
  ['(;SZ[15];B[hh];W[];B[ii])', /Move 2, .* pass/],
  ['(;SZ[15];B[hh];W[i', /cut short/],
  ['(;SZ[15:19])', /must be square/],
  ['(;SZ[15]AB[aa][bb][cc])', /sets up/],
  ['Piskvorky 20x20, 1:1, 0\n1,1,0\n2,x,0\n3,3,0', /Move 2, "2,x,0"/],
  ['Piskvorky 20x20, 1:1, 0\n1,1,0\noops\n3,3,0', /Move 2, "oops"/],
  ['Piskvorky 20x20, 1:1, 0\n0,0,0', /Move 1, 0,0, is off the board/],
])('%j is refused', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('a size that contradicts the file is refused', () => {
  expect(() => read('(;SZ[15])', { size: 19 })).toThrow(/15x15, not 19/);
});

test('SGF keeps the rule, the names and the result', () => {
  const record = {
    size: 15,
    rule: 'renju',
    moves: [0],
    names: ['a]\\', '曹'],
    ending: { winner: 'white', by: 'time' },
  };
  expect(read(writeSgf(record))).toEqual({ ...record, notes: [] });
});

test('every format gives back what it was given', () => {
  const position = fc
    .integer({ min: 5, max: 26 })
    .chain((size) =>
      fc
        .uniqueArray(fc.nat(size * size - 1), { maxLength: 25 })
        .map((moves) => ({ size, rule: 'freestyle', moves })),
    );
  fc.assert(
    fc.property(
      position.filter((p) => !firstIllegal(p)),
      (original) => {
        const copies = [
          read(writeSgf(original)),
          read(writePsq(original)),
          read(writePos(original), { size: original.size }),
        ];
        expect(copies).toMatchObject([original, original, original]);
      },
    ),
  );
});

test('a damaged record gives a legal game or an input error', () => {
  const damage = fc.tuple(
    fc.nat(70),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'()[];\\BWSZ09,a\n'), maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...SAMPLES),
      fc.array(damage, { maxLength: 3 }),
      (sample, changes) => {
        const characters = [...sample];
        changes.forEach((change) => characters.splice(...change));
        try {
          return firstIllegal(read(characters.join(''))) === undefined;
        } catch (error) {
          return error instanceof InputError;
        }
      },
    ),
    { numRuns: 2000 },
  );
});

test('an empty file is not taken for an empty board', async () => {
  const files = { exists: () => true, readBytes: async () => Buffer.alloc(0) };
  await expect(loadRecord('game.sgf', files, {})).rejects.toThrow(/it is empty/);
});
