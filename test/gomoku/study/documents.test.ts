import {
  chmodSync,
  cpSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from '../../../src/catalog';
import { FULL_ACCESS } from '../../../src/cli/input';
import { NO_ACCESS } from '../../../src/core/access';
import { exportLibrary } from '../../../src/gomoku/records/export';
import { recordOf } from '../../../src/gomoku/study/rules/tree';
import { readRun } from '../../../src/suite/runs';
import { games, ROOT, scratchFolder } from '../../support/product';
import { Sitting, useTestClock } from '../../support/sitting';
import { bytes, fixture, fixturePath, record, treeText, wideLibrary } from '../records/read-record';

let saves;
let folder;
beforeEach(() => {
  useTestClock();
  [saves, folder] = [scratchFolder(), scratchFolder()];
});
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

const sgf = (tree) => `(;GM[4]SZ[15]RU[renju]${tree})`;
const library = (tree, encoding = undefined) => exportLibrary(record(sgf(tree)), encoding).bytes;
const pathOf = (name) => join(folder, name);
function file(name, contents) {
  writeFileSync(pathOf(name), contents);
  return pathOf(name);
}
const treeIn = (path, assumed = {}) => treeText(record(readFileSync(path), assumed));

/** A visit to the launcher's list of studies. */
const atList = (access = FULL_ACCESS) => new Sitting(saves, { access }).type('4o');
const opening = (path) => atList().type(`f${path}<enter>`);
const treeOn = ({ front }) => treeText(recordOf(front.play.state));
const names = ({ front }) => front.report().studies.map(({ name }) => name);
const command = (...args) => games(['gomoku', 'study', '--json', ...args], { saves });
const shown = (...args) => JSON.parse(command(...args).stdout);

const WORK = '/j10<enter>cmine<enter>';
const [BEFORE, AFTER] = [';B[hh];W[ig]', ';B[hh];W[ig];B[jf]C[mine]'];

describe('work on a file', () => {
  test('is there when the file is opened again, in one study, and the file is as it was', () => {
    const path = file('my.lib', library(BEFORE));
    for (const keys of [WORK, 'c!<enter>', 'c!<enter>']) command(path, '--keys', `t${keys}:q`);
    expect(shown(path, '--keys', 't')).toMatchObject({ comment: 'mine!!', name: 'my.lib' });
    expect([readdirSync(saves).length, treeIn(path)]).toEqual([1, BEFORE]);
  });

  test('is not confused with a study of the same moves that were typed', () => {
    command('h8i9', '--size', '15', '--keys', 'tctyped<enter>:q');
    expect(shown(file('my.lib', library(BEFORE)), '--keys', 't').comment).toBeNull();
  });

  test('is what --load resumes, until another study is changed', () => {
    command(file('a.sgf', sgf(BEFORE)), '--keys', `t${WORK}:q`);
    command(file('b.sgf', sgf(';B[aa]')), '--keys', 't:q');
    expect(shown('--load', '--keys', '').name).toBe('a.sgf');
    command('h8', '--keys', 'tcscratch<enter>:q');
    expect(shown('--load', '--keys', '').comment).toBe('scratch');
  });

  test.each([
    ['my.lib', library(BEFORE)],
    ['my.sgf', sgf(BEFORE)],
  ])('is written to %s when the player asks', (name, contents) => {
    const path = file(name, contents);
    const sitting = opening(path).type(WORK);
    expect(sitting.screen).toContain(`${name} *`);
    expect(sitting.type('xf').screen).not.toContain(`${name} *`);
    expect(treeIn(path)).toBe(AFTER);
    sitting.type('cx<enter>').close();
    opening(path).type('xf');
    expect(treeIn(path)).toBe(AFTER.replace('mine', 'minex'));
  });

  test('is merged into a file that has changed, and the earlier study stays', () => {
    const path = file('my.sgf', sgf(`${BEFORE}C[old]`));
    opening(path).type(WORK).close();
    writeFileSync(path, sgf(';B[hh](;W[hg])(;W[ig]C[new])'));
    const sitting = opening(path);
    expect(sitting.screen).toContain('has changed since you worked on it');
    sitting.type('xf');
    expect(treeIn(path)).toBe(';B[hh](;W[hg])(;W[ig]C[new];B[jf]C[mine])');
    expect(treeOn(sitting.type('<esc>s<enter>'))).toBe(';B[hh];W[ig]C[old];B[jf]C[mine]');
  });

  test('that was written gives way to a later version of the file', () => {
    const path = file('my.sgf', sgf(BEFORE));
    opening(path).type(`${WORK}xf`).close();
    writeFileSync(path, sgf(';B[aa]'));
    const sitting = atList().type('<enter>');
    expect([treeOn(sitting), names(sitting.type('<esc>'))]).toEqual([';B[aa]', ['my.sgf']]);
  });

  test.each([
    ['is gone', (path) => rmSync(path)],
    ['can no longer be read', (path) => writeFileSync(path, '(;B[hh')],
  ])('opens from the list if its file %s', (_, spoil) => {
    const path = file('my.sgf', sgf(BEFORE));
    opening(path).type(WORK).close();
    spoil(path);
    expect(treeOn(atList().type('<enter>'))).toBe(AFTER);
  });

  test('keeps a corrected rule, which undo takes back', () => {
    const path = file('my.lib', library(BEFORE));
    opening(path).type('xu<esc>').close();
    expect(shown(path, '--keys', 't').rule).toBe('freestyle');
    expect(shown(path, '--keys', 'tu').rule).toBe('renju');
    expect(shown(path, '--rule', 'standard', '--keys', 't').rule).toBe('standard');
  });

  test('goes through a link to the file, which keeps its permissions', () => {
    const path = file('my.sgf', sgf(BEFORE));
    chmodSync(path, 0o600);
    symlinkSync(path, pathOf('link.sgf'));
    opening(pathOf('link.sgf')).type(`${WORK}xf`);
    expect([treeIn(path), statSync(path).mode & 0o777]).toEqual([AFTER, 0o600]);
    expect(lstatSync(pathOf('link.sgf')).isSymbolicLink()).toBe(true);
  });

  test('is written in the encoding that was chosen for a library', () => {
    const path = file('my.lib', library(`${BEFORE}C[花月]`, 'gbk'));
    opening(path).type('xegbk<enter>c局<enter>xf');
    expect(treeIn(path, { encoding: 'gbk' })).toBe(`${BEFORE}C[花月局]`);
  });
});

describe('a file is left as it is', () => {
  test('if it has changed since it was read', () => {
    const path = file('my.sgf', sgf(BEFORE));
    const sitting = opening(path).type(WORK);
    writeFileSync(path, sgf(';B[aa]'));
    expect(sitting.type('xf').screen).toContain('has changed since it was read');
    expect(treeIn(path)).toBe(';B[aa]');
  });

  test.each([
    ['garbled.lib', library(`${BEFORE}C[花月]`, 'gbk'), 'garbled text'],
    ['garbled.sgf', bytes(sgf(`${BEFORE}C[caf\xe9 x]`)), 'garbled text'],
    ['preface.sgf', `My notes\n${sgf(BEFORE)}`, 'would be lost'],
    ['two-names.sgf', sgf(`PB[Ann]PB[Bo]${BEFORE}`), 'would be lost'],
    ['trailing.lib', Buffer.concat([library(BEFORE), bytes('more')]), 'would be lost'],
    ['game.psq', fixture('note.psq'), 'Save as'],
    ['games.sgf', sgf(BEFORE) + sgf(BEFORE), 'Save as'],
  ])('if it is like %s', (name, contents, words) => {
    const path = file(name, contents);
    expect(opening(path).type('cx<enter>xf').screen).toContain(words);
    expect(readFileSync(path)).toEqual(Buffer.from(contents));
  });

  test('if another study is saved under its name', () => {
    const path = file('my.sgf', sgf(BEFORE));
    expect(atList().type(`n/a1<enter>xn${path}<enter>`).screen).toContain('my.sgf exists');
    expect(treeIn(path)).toBe(BEFORE);
  });
});

test('a study that is saved as a file then belongs to it', () => {
  opening(file('a.sgf', sgf(BEFORE)))
    .type(`${WORK}xnb.lib<enter>c!<enter>`)
    .close();
  expect(treeIn(pathOf('b.lib'))).toBe(AFTER);
  expect(shown(pathOf('b.lib'), '--keys', 't')).toMatchObject({ name: 'b.lib', comment: 'mine!' });
});

test('a name in a folder that does not exist is refused', () => {
  const { screen } = atList().type(`n/a1<enter>xn${pathOf('none/a.sgf')}<enter>`);
  expect([screen, existsSync(pathOf('none'))]).toEqual([
    expect.stringContaining('Could not write'),
    false,
  ]);
});

describe('notes on a finished game', () => {
  const GAME = '4t/h8<enter>/i9<enter>ry';

  test('are there the next time that it is studied, and on no other game', () => {
    new Sitting(saves).type(`${GAME}xcmine<enter>`).close();
    expect(new Sitting(saves).type('4lx').front.report().comment).toBe('mine');
    expect(new Sitting(saves).type('4t/h8<enter>ryx').front.report().comment).toBeNull();
  });

  test("are there when the game's save is studied", () => {
    new Sitting(saves).type(`${GAME}xcmine<enter>`).close();
    expect(shown(join(saves, 'gomoku.json'), '--keys', 't').comment).toBe('mine');
  });

  test('can be added to another study', () => {
    atList().type('n/h8<space>a1<enter>').close();
    const sitting = new Sitting(saves).type(`${GAME}xcmine<enter>xi<enter>`);
    expect(treeOn(sitting)).toBe(';B[hl](;W[as])(;W[ik]C[mine])');
  });
});

describe('a merge', () => {
  test('of a rotated game joins the line, replays, and can be undone', () => {
    file('game.txt', 'h8 i7 j6 a1');
    const sitting = opening(file('my.lib', library(AFTER))).type('xmgame.txt<enter>');
    expect(treeOn(sitting)).toMatch(/^;B\[hh\];W\[ig\];B\[jf\]C\[mine\];W\[(aa|oo)\]$/);
    expect(sitting.screen).toContain('Merged: 1 new move.');
    sitting.wait(2000);
    const [save] = readdirSync(saves).filter((name) => name.startsWith('gomoku-study'));
    expect(
      readRun(CATALOG, readFileSync(join(saves, save), 'utf8'), save).progress.moves,
    ).toHaveLength(1);
    expect(treeOn(sitting.type('u'))).toBe(AFTER);
  });

  test('of a large library makes a new study of the same file', () => {
    file('large.lib', wideLibrary(13));
    const path = file('my.lib', library(AFTER));
    opening(path).type('xmlarge.lib<enter>').close();
    opening(path).type('xf');
    expect(record(readFileSync(path)).tree.count).toBe(record(wideLibrary(13)).tree.count + 2);
  });

  test('of a file that holds no game is refused', () => {
    file('none.rif', '<database><games/></database>');
    expect(opening(file('my.lib', library(AFTER))).type('xmnone.rif<enter>').screen).toContain(
      'holds 0 games',
    );
  });

  test('of a game on another board is refused', () => {
    file('game.sgf', '(;SZ[19];B[aa])');
    expect(opening(file('my.lib', library(AFTER))).type('xmgame.sgf<enter>').screen).toContain(
      'cannot be merged',
    );
  });
});

describe('the list', () => {
  test('renames a study, and deletes it but not its file', () => {
    const path = file('my.sgf', sgf(BEFORE));
    opening(path).type(WORK).close();
    atList().type('r!<enter>').close();
    expect(names(atList())).toEqual(['my.sgf!']);
    expect(names(atList().type('xn'))).toEqual(['my.sgf!']);
    expect([names(atList().type('xy')), treeIn(path)]).toEqual([[], BEFORE]);
  });

  test('deletes a study that is open behind it, for good', () => {
    atList().type('n/h8<enter>xoxy<esc>:q').close();
    expect(names(atList())).toEqual([]);
  });

  test('opens a collection again with its games', () => {
    opening(fixturePath('two-games.sgf')).close();
    expect(atList().type('<enter>g').front.report().games).toEqual([1, 2]);
  });

  test('holds each new study apart', () => {
    atList().type('n/h8<enter><esc>n/a1<enter><esc>n<esc>').close();
    expect(names(atList()).sort()).toEqual(['a1, 19x19 freestyle', 'h8, 19x19 freestyle']);
  });

  test('lists a damaged save, and says what is wrong when it is chosen', () => {
    writeFileSync(join(saves, 'gomoku-study.kept-1.json'), '{"format":');
    expect(atList().type('<enter>').screen).toContain('is damaged');
  });
});

test('a visitor keeps and merges studies, but is offered no file and can reach none', () => {
  const path = file('my.sgf', sgf(BEFORE));
  opening(path).type(WORK).close();
  writeFileSync(path, sgf(';B[aa]'));
  const visitor = atList(NO_ACCESS);
  expect(visitor.type('f').front.report().studies).toHaveLength(1);
  expect(visitor.type('<enter>x').screen).not.toMatch(/Save|Merge a file|Encoding/);
  expect(treeOn(visitor.type('fnme<esc>'))).toBe(AFTER);
  expect(treeIn(path)).toBe(';B[aa]');
});

describe('what version 0.2 stored', () => {
  beforeEach(() =>
    cpSync(join(ROOT, 'test/fixtures/folders/0.2-studies'), saves, { recursive: true }),
  );

  test('is all in the list', () => {
    const comments = [0, 1, 2, 3, 4].map(
      (row) =>
        atList()
          .type(`${'s'.repeat(row)}<enter>`)
          .front.report().comment,
    );
    expect(comments.sort()).toEqual(['drawn', 'library', 'notenative', 'played', 'scratch']);
  });

  test.each([
    ['three-games.rif', 'tg<enter>', 'notenative'],
    ['drawn-game.sgf', 'tg<enter>', 'drawn'],
    ['drawn-game.sgf', 'tgs<enter>', null],
    ['two-moves.lib', 't', 'library'],
  ])('comes back with %s, after %s', (name, keys, comment) => {
    expect(shown(fixturePath(name), '--keys', keys).comment).toBe(comment);
  });

  test('comes back with its finished game', () => {
    writeFileSync(pathOf('game.sgf'), '(;SZ[15]PB[Player 1]PW[Player 2]RE[W+R];B[hh];W[ig])');
    const { stdout } = games(['gomoku', pathOf('game.sgf'), '--keys', 'x', '--json'], { saves });
    expect(JSON.parse(stdout).comment).toBe('played');
  });

  test('comes back with a game that is now large enough to be compressed', () => {
    const large = sgf(`C[${'long '.repeat(60_000)}]${BEFORE}`);
    const save = JSON.parse(readFileSync(join(saves, 'gomoku-study.kept-2.json'), 'utf8'));
    save.options.sgf = save.state.sgf = large;
    writeFileSync(join(saves, 'gomoku-study.game-0123456789.json'), JSON.stringify(save));
    expect(shown(file('games.sgf', large + sgf('')), '--keys', 'tg<enter>').comment).toBe('played');
  });
});
