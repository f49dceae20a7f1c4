import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Host } from '../../../src/core/game/host';
import { decodeSave } from '../../../src/core/game/save';
import { parseKeys } from '../../../src/core/input/key-string';
import { Headless } from '../../../src/core/scene/headless';
import { launch as gomokuLaunch } from '../../../src/gomoku/launch';
import { readCollection, readPosition } from '../../../src/gomoku/records/read';
import { writeSgf } from '../../../src/gomoku/records/sgf-writer';
import { combined, inverseOf, turnedCell } from '../../../src/gomoku/rules/board';
import { launch } from '../../../src/gomoku/study-launch';
import { Library } from '../../../src/gomoku/study/collection/library';
import { study } from '../../../src/gomoku/study/game';
import { openingOf } from '../../../src/gomoku/study/rules/openings';
import { optionsFor, recordOf } from '../../../src/gomoku/study/rules/tree';
import { readRun } from '../../../src/suite/runs';
import { CATALOG } from '../../../src/catalog';
import { memoryStore, play } from '../../support/play';
import { games, scratchFolder } from '../../support/product';
import { quietLaunch } from './quiet-launch';

const optionsOf = (text, rule) => optionsFor(readCollection(text, { size: 15, rule }).game(0));
const open = (text, keys = '', rule = undefined, store = undefined) =>
  play(launch, optionsOf(text, rule), keys, { store });
/** With the engine stopped. */
const quiet = (text, keys = '', rule = undefined, store = undefined) =>
  play(quietLaunch, optionsOf(text, rule), keys, { store });
/** The SGF that the study writes, without its heading. */
const treeOf = ({ state }) =>
  writeSgf(recordOf(state))
    .replaceAll('\n', '')
    .replace(/^\(;FF.*?RU\[\w+\]|\)$/g, '');
const position = (text) => readPosition(text, { size: 15 });

describe('variations', () => {
  test('a move tried for either side becomes one, and a known move is followed', () => {
    const board = quiet('h8i9j10', '<left><left>/h9<space>g7<enter>');
    expect(treeOf(board)).toBe(';B[hh](;W[ig];B[jf])(;W[hg];B[gi])');
    board.type('<home>/h8i9<enter>');
    expect(treeOf(board)).toBe(';B[hh](;W[ig];B[jf])(;W[hg];B[gi])');
    expect(board.report).toMatchObject({ moves: ['h8', 'i9'], next: ['j10'] });
  });

  const FORKED = '(;SZ[15];B[hh](;W[ig];B[jf])(;W[hg](;B[gi])(;B[aa]C[odd])))';

  test.each([
    ['<home><right><right>', 'h8 i9'],
    ['<home><right><down><right><right>', 'h8 h9 g7'],
    ['<left><down>', 'h8 h9'],
    ['<left><down><up><right>', 'h8 h9 a15'],
    ['<left><down><down><end><home><end>', 'h8 h9 a15'],
    ['<left><down><end>b', 'h8'],
    ['<left><down><end>b<right>', 'h8 i9'],
    ['f', 'h8'],
  ])('%s leads to %s', (keys, moves) => {
    expect(quiet(FORKED, keys).report.moves.join(' ')).toBe(moves);
  });

  test('promoting works outwards a fork at a time', () => {
    const board = quiet(FORKED, '<left><down><down><right>p');
    expect(treeOf(board)).toBe(';B[hh](;W[ig];B[jf])(;W[hg](;B[aa]C[odd])(;B[gi]))');
    expect(treeOf(board.type('p'))).toBe(';B[hh](;W[hg](;B[aa]C[odd])(;B[gi]))(;W[ig];B[jf])');
    expect(board.type('p').screen).toContain('the main line already');
  });

  test('a deletion can be undone and redone', () => {
    const board = quiet(FORKED);
    const whole = treeOf(board);
    expect(treeOf(board.type('<left><down><backspace>'))).toBe(';B[hh];W[ig];B[jf]');
    expect(board.report.moves).toEqual(['h8']);
    expect(treeOf(board.type('u'))).toBe(whole);
    expect(treeOf(board.type('y'))).toBe(';B[hh];W[ig];B[jf]');
  });

  test.each([
    ['h8', '/h8<enter>', 'h8 is already taken'],
    ['h8', '/a1<space>z9<enter>', '"z9" is not a point'],
    ['h8a1i8a3j9a5j10a7', '/j8<enter>', 'j8 is forbidden to black'],
    ['h8a1h9a3h10a5h11a7', '/h12<space>b1<enter>', 'The game is over'],
  ])('after %s, %s changes nothing and says why', (moves, keys, words) => {
    const board = quiet(moves, keys, 'renju');
    expect(board.screen).toContain(words);
    expect(board.state.added).toBe(0);
  });
});

test('a foul that the record goes on from is not called a win', () => {
  const { screen } = quiet('h8a1i8a3j9a5j10a7j8a9', '<left>', 'renju');
  expect(screen).toContain("Black's move is a foul");
});

test('a comment takes any text, and stays text', () => {
  const board = quiet('h8', 'cWhy?<space>:q]\\好<enter>');
  expect(treeOf(board)).toBe(';B[hh]C[Why? :q\\]\\\\好]');
  expect(board.screen).toContain('Why? :q]\\好');
  expect(treeOf(board.type(`c${'<backspace>'.repeat(10)}<enter>`))).toBe(';B[hh]');
});

test('stones are set up freely, in a node of their own after a move', () => {
  const board = quiet(
    'h8i9',
    'o/a1a2a3<enter><click:0,14>2/h8<enter>3/i9<enter><tab><esc>/c3<enter>',
  );
  expect(board.report).toMatchObject({
    setup: { black: ['a3', 'a2'], white: ['h8'] },
    moves: ['c3'],
    toMove: 'black',
  });
  expect(treeOf(board)).toBe(';B[hh];W[ig];AE[ig]AB[an][am]AW[hh]PL[W];W[cm]');
});

test('a stone that is set up leaves the numbers and the opening as they were', () => {
  const { screen } = quiet('h8i9j10g9', 'o2<click:0,0><esc>n');
  expect(screen).toMatch(/Move 4, I1 Chosei[^]* 4─┼ 2/);
});

test('move numbers and the marks of a record are shown on the board', () => {
  const { screen } = quiet('(;SZ[15];B[ah];W[bh];B[ch]LB[eh:Z])', 'dddn');
  expect(screen).toContain('8 1 2 3─┼─Z');
});

describe('turning the board', () => {
  test('symmetries combine and invert', () => {
    for (let first = 0; first < 8; first++) {
      expect(turnedCell(turnedCell(17, 15, first), 15, inverseOf(first))).toBe(17);
      for (let second = 0; second < 8; second++)
        expect(turnedCell(19, 15, combined(first, second))).toBe(
          turnedCell(turnedCell(19, 15, first), 15, second),
        );
    }
  });

  test.each([
    ['r', 'h8 j8 i6'],
    ['m', 'h8 h10 f9'],
    ['rrrr', 'h8 h10 j9'],
    ['r/a1<enter>rrr', 'h8 h10 j9 o1'],
    ['rm/b1<enter>mrrr', 'h8 h10 j9 o14'],
  ])('%s gives %s', (keys, moves) => {
    expect(quiet('h8h10j9', keys).report.moves.join(' ')).toBe(moves);
  });
});

describe('the engine', () => {
  test('shows different moves, best first, and a digit plays one', () => {
    const board = open('h8i9h9i8h10');
    const { lines } = board.report;
    expect(new Set(lines.map(({ best }) => best)).size).toBe(3);
    expect(lines.map(({ score }) => score)).toEqual(
      lines.map(({ score }) => score).sort((a, b) => b - a),
    );
    expect(board.type('2').report.moves.at(-1)).toBe(lines[1].best);
  });

  test('goes on deeper where somebody is watching, and rests once all is proven', () => {
    const { stack } = open('h8i9');
    const rounds = [1, 2, 3].map(() => {
      const { job } = stack.front;
      job.receive(job.answer(() => false));
      return stack.front.play.ui.analysis;
    });
    expect(rounds.map(({ round }) => round)).toEqual([1, 2, 3]);
    expect(rounds[2].depth).toBeGreaterThan(rounds[0].depth);
    expect(open('h8a1h9a3h10a5h11').stack.front.job).toBeUndefined();
  });

  test.each([
    ['h8a1h9a3h10a5h11a7', ['h12', 'h7'], [1, 1]],
    ['h8h7h9a3h10a5h11', ['h12'], [null, -2, -2]],
    ['h8a1h9a3h10a5h11', ['h12', 'h7'], [-2, -2, -2]],
  ])('analyze --lines 3 after %s starts with %j', (moves, firsts, proofs) => {
    const args = [
      'gomoku',
      'analyze',
      moves,
      '--size',
      '15',
      '--nodes',
      '3000',
      '--lines',
      '3',
      '--json',
    ];
    const { best, lines } = JSON.parse(games(args).stdout);
    expect(best).toBe(lines[0].best);
    expect(new Set(lines.map((each) => each.line[0])).size).toBe(3);
    expect(
      lines
        .slice(0, firsts.length)
        .map((each) => each.best)
        .sort(),
    ).toEqual(firsts);
    expect(lines.slice(0, proofs.length).map(({ winIn }) => winIn)).toEqual(proofs);
  });
});

describe('a review', () => {
  const BLUNDER = 'c1h8d1h9e1o15f1b1g1';

  test('faults a blunder even in a poor position', () => {
    expect(treeOf(quiet('h8h9j10a1i9a2g7a3f6', 'v'))).toMatch(/W\[ao\]BM/);
  });

  test('adds better lines, from which one comes back', () => {
    const board = quiet(BLUNDER, 'v');
    expect(treeOf(board)).toMatch(/\(;W\[oa\]BM\[2\];.*\)\(;W\[(bo|fo)\]TE\[1\]/);
    board.type('<home>/c1h8d1h9e1<enter><down><end>');
    expect(board.report.moves[5]).toMatch(/b1|f1/);
    expect(board.type('b<end>').report.moves.join('')).toBe(BLUNDER);
  });

  test('goes with its game to the study board, one key away', () => {
    const headless = new Headless(() => {});
    new Host(gomokuLaunch, headless.stack, memoryStore()).start(
      gomokuLaunch.complete({ ...position(BLUNDER), level: null }),
    );
    const game = headless.play(parseKeys('v<left>'));
    const board = headless.play(parseKeys('x'));
    expect(board.report().moves).toHaveLength(8);
    expect(treeOf(board.play)).toMatch(/PB\[Player 1\].*BM\[2\].*TE\[1\]/);
    expect(headless.play(parseKeys('<esc>'))).toBe(game);
  });
});

test('the 26 openings have 26 names, in any rotation', () => {
  const found = new Set();
  for (const second of [96, 97, 98, 111, 113, 126, 127, 128]) {
    for (let third = 0; third < 225; third++) {
      const opening =
        third !== 112 && third !== second && openingOf({ size: 15, moves: [112, second, third] });
      if (opening) found.add(`${opening.code} ${opening.name}`);
    }
  }
  expect(found.size).toBe(26);
  const named = (moves) => openingOf(position(moves))?.name;
  expect(['h8h9i9', 'h8g8g7', 'h8i9i7', 'h8g7j10', 'h8h10i9'].map(named)).toEqual([
    'Kagetsu',
    'Kagetsu',
    'Hogetsu',
    'Suisei',
    undefined,
  ]);
});

describe('a collection', () => {
  const game = (moves, info) => writeSgf({ ...readCollection(moves, { size: 15 }).game(0), info });
  const won = (winner) => ({ winner, by: 'resignation' });
  const TEXT = [
    game('h8i9j8g7', { black: 'Ann', white: 'Bo', ending: won('black') }),
    // The same position by another order of moves, and then mirrored.
    game('j8i9h8g7', { black: 'Bo', white: 'Ann', ending: won('white') }),
    game('h8g9f8i7', { black: 'Cy', white: 'ＡＮＮ', event: 'Open', ending: won('black') }),
    game('h8i9j8a1', { black: 'Cy' }),
    game('h8h9', {}),
    '(;SZ[15];B[zz])',
  ].join('\n');

  test('says what was played and how it scored, in any symmetry or order', () => {
    const library = new Library(readCollection(TEXT, {}));
    expect(library.explore(position('h8i9j8'))).toMatchObject({
      games: 4,
      moves: [
        { at: position('g7').moves[0], games: 3, black: 2, white: 1, draw: 0 },
        { at: position('a1').moves[0], games: 1, black: 0 },
      ],
    });
    expect(library.explore(position('h8')).moves.map((move) => move.games)).toEqual([3, 1]);
    expect(library.unread.map(({ number }) => number)).toEqual([6]);
  });

  test.each([
    ['ann', [1, 2, 3]],
    ['white:Ann', [2, 3]],
    ['ann 1-0', [1, 3]],
    ['open cy', [3]],
  ])('the filter %s keeps %j', (filter, numbers) => {
    const library = Object.assign(new Library(readCollection(TEXT, {})), { filter });
    expect(library.select().map(({ number }) => number)).toEqual(numbers);
  });

  test('keeps the notes on one of its games for the next visit, with no copies', () => {
    const saves = scratchFolder();
    writeFileSync(join(saves, 'club.sgf'), TEXT);
    const run = (keys) =>
      JSON.parse(
        games(['gomoku', 'study', 'club.sgf', '--json', '--keys', keys], { saves }).stdout,
      );
    run('t/h8<enter>g<enter>cmine<enter>:q');
    expect(run('tg<enter>')).toMatchObject({ comment: 'mine', lines: [] });
    expect(readdirSync(saves).filter((file) => file.includes('kept'))).toEqual([]);
  });

  test('opens a game from its list, turned to match the board, and comes back', () => {
    const saves = scratchFolder();
    writeFileSync(join(saves, 'club.sgf'), TEXT);
    const run = (keys) =>
      games(['gomoku', 'study', 'club.sgf', '--json', '--keys', keys], { saves });
    const { stdout, stderr } = run('t/h8i9j8<enter>g/open<enter><enter>');
    expect(JSON.parse(stdout)).toMatchObject({
      moves: ['h8', 'i9', 'j8'],
      next: ['g7'],
      opening: { code: 'I3' },
    });
    expect(stderr).toMatch(/Left out: 1 game that cannot be read. Game 6: /);
    expect(JSON.parse(run('t/h8i9j8<enter>g/open<enter><enter><esc><esc>').stdout).played).toEqual([
      { move: 'g7', games: 1, black: 1, white: 0, draw: 0 },
    ]);
  });
});

test('a study is saved, listed and resumed apart from the game', () => {
  const saves = scratchFolder();
  const run = (...args) => games(['gomoku', 'study', ...args], { saves });
  run('h8', '--size', '15', '--keys', ':q');
  expect(run('h8i9', '--size', '15', '--keys', '<left>/g7<enter>cgood<enter>:q').stderr).toBe('');
  expect(JSON.parse(run('--load', '--keys', '', '--json').stdout)).toMatchObject({
    moves: ['h8', 'g7'],
    comment: 'good',
  });
  expect(run('--keys', '<enter>:q').stderr).toContain('games gomoku study --load --slot kept-1');
  expect(JSON.parse(games(['saves', '--json'], { saves }).stdout).map(({ game }) => game)).toEqual([
    'gomoku-study',
    'gomoku-study',
  ]);
});

test('after any keys, a study draws, saves, replays, and writes SGF that reads back the same', () => {
  const KEYS = [
    ...'wasdpbfuyonrm123',
    ...'<left> <right> <up> <down> <enter> <enter> <tab> <backspace> <home> <end> cx<enter> /pass<enter> <click:3,3>'.split(
      ' ',
    ),
  ];
  const RECORD = '(;SZ[15]AB[cc]C[a\nb];W[hh]TR[hh]LB[aa:长x](;B[ig];B[jf]XY[1])(;B[hh];W[zz]))';
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...KEYS), { maxLength: 60, size: 'max' }), (keys) => {
      const store = memoryStore();
      const board = quiet(RECORD, keys.join(''), undefined, store);
      for (const size of [
        { width: 60, height: 20 },
        { width: 140, height: 45, color: true },
      ])
        expect(board.screenAt(size)).toContain('Study');
      const sgf = writeSgf(recordOf(board.state));
      expect(writeSgf(readCollection(sgf, {}).game(0))).toBe(sgf);
      board.type('<esc>:q');
      const text = store.saves.get(study.id);
      expect(decodeSave(study, text, 'save').state).toEqual(board.state);
      expect(readRun(CATALOG, text, 'save').progress.state).toEqual(board.state);
    }),
    { numRuns: 40, seed: 14 },
  );
});

test.each([
  ['a child that is its own ancestor', ({ state }) => state.changed[0][0][2].children.push(1)],
  ['a node that is missing', ({ state }) => state.added++],
  ['a point off the board', ({ state }) => (state.changed[0][0][2].move.at = 300)],
  ['a path that is not in the tree', ({ ui }) => ui.path.push(9)],
  ['a record that cannot be read', ({ state }) => (state.sgf = '(;SZ[99])')],
  ['no record', ({ state }) => (state.sgf = 'h8')],
  [
    'a compressed record that is not one',
    ({ state }) => (state.compressed = { format: 'renlib', data: 'AAAA' }),
  ],
])('a save with %s is refused', (_, spoil) => {
  const save = JSON.parse(quiet('h8', '/i9<enter>:q').store.saves.get(study.id));
  spoil(save);
  expect(() => decodeSave(study, JSON.stringify(save), 'save')).toThrow(/is damaged/);
});
