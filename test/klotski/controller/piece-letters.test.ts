import { klotski } from '../../../src/klotski/game';
import { launch } from '../../../src/klotski/launch';
import { optionsFor } from '../../../src/klotski/rules/state';
import { play } from '../../support/play';

/** Thirty pieces that can move, and one, Z, that is walled in. The goal piece is last, and is one move from its target. */
const ROWS = [
  '#################',
  '#abcdefghijklmno#',
  '#               #',
  '#pqrstuvwxyzABC*#',
  '###############.#',
  '#Z###############',
  '#################',
];
const MOVABLE = [...'abcdefghijklmnopqrstuvwxyzABC*'];
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const large = (keys) => play(launch, optionsFor(ROWS.join('/')), keys);

test('every piece that can move is selected by F and a letter, with Space for those past the 26th', () => {
  const game = large('');
  const keys = [
    ...ALPHABET.map((letter) => `f${letter}`),
    ...ALPHABET.slice(0, 4).map((letter) => `f<space>${letter}`),
  ];
  expect(keys.map((each) => game.type(each).ui.selected)).toEqual(MOVABLE);
  expect(game.type('s').report.status).toBe('won');
});

test('each piece shows the letter that selects it, and no other', () => {
  const frame = large('f<space>').stack.front.render({ width: 80, height: 24 });
  const letters = frame.rows.flatMap((row, y) =>
    row.flatMap(({ glyph }, x) => {
      const cell = frame.targetAt({ x, y })?.cell;
      return cell && /[a-z]/i.test(glyph) ? [[glyph, ROWS[cell.y][cell.x]]] : [];
    }),
  );
  expect(Object.fromEntries(letters)).toEqual({ A: 'A', B: 'B', C: 'C', D: '*' });
});

test.each(['<esc>', '<enter>', '<space>z'])('%s hides the letters, and selects nothing', (keys) => {
  const { ui } = large(`f${keys}`);
  expect([ui.letterPage, ui.selected]).toEqual([undefined, null]);
});

test('a save keeps the letters showing', () => {
  const { store } = large('f<space>:q');
  expect(play(launch, undefined, 'b', { store }).ui.selected).toBe('B');
});

test('F does nothing where the digits reach every piece', () => {
  const game = play(launch, {}, 'fa');
  expect(game.report.moves).toBe(1);
  expect(klotski.manual(game.state).keys.flatMap(({ keys }) => keys)).not.toContain('f');
});
