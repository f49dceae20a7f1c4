import fc from 'fast-check';
import { decodeSave } from '../../../src/core/game/save';
import { writeSgf } from '../../../src/gomoku/records/sgf-writer';
import { allNodes } from '../../../src/gomoku/records/tree';
import { stonesOf, turnedCell } from '../../../src/gomoku/rules/board';
import { study } from '../../../src/gomoku/study/game';
import { shownPosition } from '../../../src/gomoku/study/rules/line';
import { pathTo, positionAlong } from '../../../src/gomoku/study/rules/path';
import { optionsFor, plainId, recordOf } from '../../../src/gomoku/study/rules/tree';
import { nodesWith } from '../../../src/gomoku/study/rules/twins';
import { play } from '../../support/play';
import { record, treeText } from '../records/read-record';
import { quietLaunch } from './quiet-launch';

// h8 h9 i9 goes on with g7 or j10, and h8 h9 i9 g7 i7 with i8.
const LIBRARY = ';B[hh];W[hg];B[ig]LB[aa:A]C[Kagetsu](;W[gi];B[ii]C[five];W[ih]C[six])(;W[jf])';
const open = (tree, keys, size = 15) =>
  play(quietLaunch, optionsFor(record(`(;SZ[${size}]${tree})`)), `<home>${keys}`);
const typed = (moves) => `/${moves}<enter>`;
const treeOf = ({ state }) => treeText(recordOf(state));

test.each([
  ['h8h9i9', ['g7', 'j10'], 'a15'],
  ['h8i8i7', ['g9', 'j6'], 'o15'],
  ['h8h7g7', ['i9', 'f6'], 'o1'],
  ['h8h9g9', ['i7', 'f10'], 'o15'],
])('%s finds the line, turned to fit, and adds nothing', (moves, next, labelled) => {
  const board = open(LIBRARY, typed(moves));
  expect(board.report).toMatchObject({ next, comment: 'Kagetsu', labels: { [labelled]: 'A' } });
  expect(board.report.moves.join('')).toBe(moves);
  expect(board.state.added).toBe(0);
});

test('what is added in a rotation goes into the line that is there', () => {
  const board = open(LIBRARY, `${typed('h8i8i7j6h7')}cnew<enter>`);
  expect(treeOf(board)).toBe(LIBRARY.replace('W[jf]', 'W[jf];B[ih]C[new]'));
});

describe('another order of moves', () => {
  const TRANSPOSED = typed('h8h9i7g7i9');

  test('has the continuations and the comment', () => {
    expect(open(LIBRARY, TRANSPOSED).report).toMatchObject({ next: ['i8'], comment: 'five' });
  });

  test('steps on into the other line, and back the way that it came', () => {
    const board = open(LIBRARY, `${TRANSPOSED}<right>`);
    expect(board.report).toMatchObject({ moves: 'h8 h9 i7 g7 i9 i8'.split(' '), comment: 'six' });
    expect(board.type('<left><left><left>').report.moves).toEqual(['h8', 'h9', 'i7']);
  });

  test('edits the one comment', () => {
    const tree = treeOf(open(LIBRARY, `${TRANSPOSED}c!<enter>`));
    expect(tree.match(/B\[..\]C\[five!?\]/g)).toEqual(['B[ii]C[five!]']);
  });

  test('is kept by a save', () => {
    const { store, report } = open(LIBRARY, `${TRANSPOSED}<right>r:q`);
    expect(play(quietLaunch, undefined, '', { store }).report).toEqual(report);
  });
});

test('two lines that meet show both comments and each continuation once', () => {
  const meeting =
    ';B[hh];W[hg](;B[ig];W[gi];B[ai]C[a];W[ba])(;B[ai];W[gi];B[ig]C[b](;W[ca])(;W[ba]))';
  expect(open(meeting, '<end><left>').report).toMatchObject({
    comment: 'a\nb',
    next: ['b15', 'c15'],
  });
});

test('stones that are set up find the line, if the same side is to move', () => {
  const board = open(LIBRARY, `o${typed('h8i9')}2${typed('h9')}`);
  expect(board.report.comment).toBeNull();
  expect(board.type('<tab>').report).toMatchObject({ comment: 'Kagetsu', next: ['g7', 'j10'] });
});

test('erasing a stone to reach an earlier position makes no endless line', () => {
  const { report } = open(';B[hh];W[hg];B[aa];AE[aa][hg]PL[W];W[hg]', '<end>');
  expect(report.moves).toEqual(['h9']);
});

test('after any keys, the search finds just the nodes that a scan of all finds, and the study saves', () => {
  const points = ['b2', 'b4', 'd2', 'd4', 'c3', 'c2', 'b3'].map(typed);
  const key = fc.oneof(
    { arbitrary: fc.constantFrom(...points), weight: 3 },
    fc.constantFrom(
      ...'<home> <home> <left> <end> <down> <backspace> r m u y p cx<enter> lA<enter> !'.split(' '),
    ),
  );
  const shapes = (position) =>
    [0, 1, 2, 3, 4, 5, 6, 7].map((symmetry) =>
      stonesOf(position)
        .map(([cell, colour]) => colour + turnedCell(cell, 5, symmetry))
        .sort()
        .join(),
    );
  fc.assert(
    fc.property(fc.array(key, { minLength: 20, maxLength: 70 }), (keys) => {
      const board = open(';B[cc];W[bb](;B[dd];W[bd])(;B[db];W[cd];B[bc])', keys.join(''), 5);
      const { state } = board;
      const position = shownPosition(board);
      const [wanted] = shapes(position);
      const scanned = [...allNodes(recordOf(state).tree)].filter((id) =>
        shapes(positionAlong(state, pathTo(state, id))).includes(wanted),
      );
      const found = nodesWith(state, position);
      expect(found.map(plainId)).toEqual(scanned);
      for (const id of found)
        expect(shapes(positionAlong(state, pathTo(state, id)))[0]).toBe(wanted);
      const saved = decodeSave(study, board.type(':q').store.saves.get(study.id), 'save');
      expect(writeSgf(recordOf(saved.state))).toBe(writeSgf(recordOf(state)));
    }),
    { numRuns: 60, seed: 27 },
  );
});
