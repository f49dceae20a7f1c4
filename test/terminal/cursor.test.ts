// Screen readers and braille displays follow the terminal's cursor.
import { Pty } from '../support/pty';
import { scratchFolder } from '../support/product';
import { Sitting, useTestClock } from '../support/sitting';

afterEach(Pty.killAll);
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
});

test.each([
  ['the launcher', 's', /^▸ 2 +Memory/],
  ['a text prompt', 'pnAl', /^_/],
  ['the settings', 'os', /^▸ +ASCII/],
  ['the help', '1n5s?', /^wasd/],
  ['the seed', '1n12', /^_/],
  ['the Descent', '1n123sd', /^@/],
  ['an Expedition', '1et123s', /^@/],
  ['looking about', '1n123sdla', /^..?@|^.@/],
  ['the pack', '1et123si', /^▸/],
  ['the messages', '1n123sm', /^\w/],
  ["Memory's prompt", '2<enter><wait:5000>', /^Your turn/],
  ["Klotski's picker", '3s', /^▸ Drill 2/],
  ['a typed point', '4t/h', /^_/],
  ["a study's comment", '4xcab', /^_/],
  ['gomoku', '4t<enter>', /^[●○]/],
  ['a finished game of gomoku', '4t<enter>dry', /^[●○]/],
  ['the saves', '4t<enter>:qv', /^▸ Gomoku/],
])('in %s, the cursor is on what matters', (_, keys, text) => {
  useTestClock();
  const { cursor, rows } = new Sitting(scratchFolder()).type(keys).frame;
  const rest = rows[cursor.y].slice(cursor.x).map(({ glyph }) => glyph);
  expect(rest.join('')).toMatch(text);
});

test.each([
  ['gomoku', '4t', 'w'],
  ['a study', '4x', 'w'],
  ['training', '4r', 'w'],
  ['Klotski', '3/drill<space>1<enter>8', 'w'],
  ["Klotski's editor", '3e', 's'],
  ['a walled board', '3/gates<space>1<enter>', '<tab>'],
  ['Memory', '2<enter><wait:5000>s', 's'],
])('in %s, the cursor follows the keys', (_, opening, keys) => {
  useTestClock();
  const sitting = new Sitting(scratchFolder()).type(opening);
  const { cursor } = sitting.frame;
  expect(sitting.type(keys).frame.cursor).not.toEqual(cursor);
});

test("a real terminal's cursor stays on the player, through steps, a redraw and a resize", async () => {
  const pty = await Pty.games(['world', '--seed', '123']).ready();
  const isOnPlayer = () => {
    const { cursorX, cursorY } = pty.terminal.buffer.active;
    return pty.cell(cursorX, cursorY).getChars() === '@';
  };
  await pty.shows(isOnPlayer);
  const { x } = pty.find('@');
  await pty.type('d').shows(() => pty.terminal.buffer.active.cursorX === x + 1 && isOnPlayer());
  const written = pty.output.length;
  await pty.type('\x0c').shows(() => pty.output.length > written + 500 && isOnPlayer());
  await pty.resize(100, 30).shows(() => pty.lines[29].includes(':q') && isOnPlayer());
  expect(isOnPlayer()).toBe(true);
});
