import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { atTerminal } from '../terminal';

const [ONE, TWO] = ['Level: One\n# A note\ndrill-1\n', 'Level: Two\ngates-2\n'];
const PACK = `Pack: Mine\n\n${ONE}\n${TWO}`;
const CLEAR = '<backspace>'.repeat(10);

/** Opens the picker at the first level of a pack of the player's. */
function withPack(text = PACK, name = 'mine.txt') {
  const terminal = atTerminal();
  const folder = join(terminal.saveDir, 'packs');
  mkdirSync(folder);
  writeFileSync(join(folder, name), text);
  terminal.type('3/<end><esc><home>');
  const files = () =>
    Object.fromEntries(
      readdirSync(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
    );
  return { ...terminal, folder, files };
}

test.each([
  ['renames a level', `r${CLEAR}First<enter>`, PACK.replace('One', 'First')],
  ['moves a level down, with its note', ']', `Pack: Mine\n\n${TWO}\n${ONE}`],
  ['moves it back', '][', PACK],
  ['cannot move the first level up', '[', PACK],
  ['deletes a level at the second press', 'xx', `Pack: Mine\n\n${TWO}`],
  ['deletes nothing if another key comes between', 'xswx', PACK],
])('the picker %s', (_, keys, text) => {
  const { type, files } = withPack();
  type(keys);
  expect(files()).toEqual({ 'mine.txt': text });
});

test('a pack keeps its line ends', () => {
  const { type, files } = withPack(PACK.replaceAll('\n', '\r\n'));
  type(']');
  expect(files()['mine.txt']).toMatch(/^(.*\r\n)+$/);
});

test('a pack goes with its last level', () => {
  const { type, files } = withPack();
  type('xxxx');
  expect(files()).toEqual({});
});

test('own levels show their optimum', () => {
  const { screen } = withPack();
  expect(screen()).toMatch(/One +3 [^]*Two +5 /);
});

test.each([
  ['Sunday Puzzles', 'sunday-puzzles.txt'],
  ['../../周末', '周末.txt'],
  ['CON', 'con-pack.txt'],
  ['MINE', 'mine.txt'],
])('a pack named %s takes the file %s', (title, file) => {
  const { type, paste, files } = withPack();
  type(`n${CLEAR}`);
  paste(title);
  type('<enter>');
  expect(files()).toEqual({ [file]: PACK.replace('Mine', title) });
});

test("a pack cannot take another's name", () => {
  const { type, files, folder } = withPack();
  writeFileSync(join(folder, 'Other.txt'), TWO);
  expect(() => type(`n${CLEAR}other<enter>`)).toThrow('already have');
  expect(files()).toEqual({ 'mine.txt': PACK, 'Other.txt': TWO });
});

test('a board with a free last column is the same under a new name', () => {
  const { type, stack } = withPack('Level: Wide\n*a. \n    \n', 'my-levels.txt');
  type(`n${CLEAR}Wide<enter><enter>`);
  expect(stack.front.report().layout).toBe('*a. /    ');
});

test('a file that has changed meanwhile is left alone', () => {
  const { type, files, folder } = withPack();
  writeFileSync(join(folder, 'mine.txt'), `${TWO}\n${ONE}`);
  expect(() => type('xx')).toThrow('has changed');
  expect(files()).toEqual({ 'mine.txt': `${TWO}\n${ONE}` });
});

test('an edited level replaces itself under the same name, and the old one becomes a draft', () => {
  const { type, files, saveDir } = withPack();
  type('eck<enter>');
  expect(files()).toEqual({
    'mine.txt': `Pack: Mine\n\nLevel: One\n..../..../.AA./.AA./....\n\n# A note\n\n${TWO}`,
  });
  expect(readFileSync(join(saveDir, 'memos/klotski-drafts.jsonl'), 'utf8')).toContain(
    '"layout":"AABB/CDEF/.GGF/HGGI/HJ.I"',
  );
});

test('under another name it is a new level', () => {
  const { type, files } = withPack();
  type('eck!<enter>');
  expect(files()).toEqual({
    'mine.txt': PACK,
    'my-levels.txt': expect.stringContaining('Level: One!'),
  });
});

test.each([
  ['the picker', 'sl'],
  ['the editor', 'sel'],
])('%s shows a level as one line', (_, keys) => {
  const { type, screen } = withPack();
  type(keys);
  expect(screen()).toMatch(/^w6x5:1111101aa023104b23104010111110$/m);
});
