import { optionsFor, recordOf } from '../../../src/gomoku/study/rules/tree';
import { play } from '../../support/play';
import { record, treeText } from '../records/read-record';
import { quietLaunch } from './quiet-launch';

const open = (tree, keys) =>
  play(quietLaunch, optionsFor(record(`(;SZ[15]RU[renju]${tree})`)), keys);
const treeOf = ({ state }) => treeText(recordOf(state));

test.each([
  ['<left><left>X', 'one twXo好'],
  ['<home>X', 'Xone two好'],
  ['<home><down><backspace>', 'on two好'],
  ['<up>X<end>Y', 'one Xtwo好Y'],
  ['<up><backspace><tab>', 'one\ntwo好'],
  ['<home><left><backspace><end><right>!', 'one two好!'],
])('in a comment, %s gives %j', (keys, comment) => {
  expect(open(';B[hh]C[one two好]', `c${keys}<enter>`).report.comment).toBe(comment);
});

test('the caret stays in view at the start of a long comment', () => {
  expect(open(`;B[hh]C[first ${'word '.repeat(400)}]`, 'c<home>').screen).toContain('_first');
});

test('a label is put on a point, changed and cleared', () => {
  const board = open(';B[hh]', 'dlA<enter>');
  expect(treeOf(board)).toBe(';B[hh]LB[ih:A]');
  expect(treeOf(board.type('l?<enter>'))).toBe(';B[hh]LB[ih:A?]');
  expect(treeOf(board.type('l<backspace><backspace><enter>'))).toBe(';B[hh]');
});

test.each([
  ['!', 'TE[1]'],
  ['!!', 'BM[1]'],
  ['!!!!', 'BM[2]'],
  ['!!!!!', 'IT[]'],
  ['!!!!!!!', ''],
])('the keys %s mark a move as %j', (keys, property) => {
  expect(treeOf(open(';B[hh]', keys))).toBe(`;B[hh]${property}`);
});

test('the label under the cursor is shown in full', () => {
  expect(open(';B[hh]', 'dl要点<enter>').screen).toContain('Label i8: 要点');
});

test('a sign shows on its stone, and on its point one move before', () => {
  const board = open(';B[ah]', '!!');
  expect(board.screen).toMatch(/ 8.\?/);
  expect(board.type('<left>').screen).toMatch(/ 8 \?─/);
});

test('after four stones, the engine offers ten fifth moves, and 0 plays the tenth', () => {
  const board = open(';B[hh];W[hg];B[ig];W[ek]', 'k');
  const { lines, choice } = board.report;
  expect([lines.length, choice]).toEqual([10, 'offer ten']);
  expect(board.type('0').report.moves.at(-1)).toBe(lines[9].best);
});
