import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LONGEST_PASTE } from '../../../src/core/input/input';
import { LEVELS } from '../../../src/klotski/content/levels';
import { PACKS } from '../../../src/klotski/content/packs';
import { launch } from '../../../src/klotski/launch';
import { play } from '../../support/play';
import { atTerminal } from '../terminal';

const classic = (keys) => play(launch, {}, keys);

test.each(['峰回', 'feng<space>hui', 'feng-hui-lu-zhuan', 'WINDING'])(
  'the picker finds %s',
  (query) => {
    expect(classic(`l/${query}<enter>`).report.layout).toBe('ABCD/EEFD/EEFG/.HHG/.IJJ');
  },
);

test('the picker labels the unsolvable layout, and its search takes : and ? as text', () => {
  expect(classic('l/zou').screen).toMatch(/走投无路.*unsolvable/);
  expect(classic('l/?:q').screen).toContain('Find: ?:q_');
});

test('Enter after a solve starts the next level', () => {
  expect(play(launch, { layout: LEVELS[0].layout }, 'p<enter>').report.layout).toBe(
    LEVELS[1].layout,
  );
});

const ROWS = ['#####  ', '#*ab#  ', '# cc- .', '#####  '];
const SMALL = ROWS.join('/');

test('Enter and Continue go to the next unsolved level', () => {
  const { type, screen } = atTerminal();
  type('3s<enter>plw<enter>p<enter>');
  expect(screen()).toContain('Drill 3');
  type('p<esc>');
  expect(screen()).toContain('The next unsolved level');
  type('s<enter>');
  expect(screen()).toContain('Drill 4');
});

test('a pasted layout is kept under a name, whatever that holds, and is then in a pack', () => {
  const { saveDir, stack, type, screen } = atTerminal();
  type('3').send({ type: 'paste', text: ROWS.join('\r') });
  type('k../Level:x<enter>');
  expect(readFileSync(join(saveDir, 'packs/my-levels.txt'), 'utf8')).toBe(
    `Pack: My levels\n\nLevel: ../Level:x\n${ROWS.join('\n')}\n`,
  );
  type('<esc>3/level:x<enter>');
  expect(stack.front.report().layout).toBe(SMALL);
  expect(screen()).toContain('../Level:x');
});

test("a friend's pack stays while it is played, and is listed once when kept", () => {
  const { type, paste, screen } = atTerminal();
  type('3');
  paste(`Pack: Friend\nLevel: One\n..../..../.AA./.AA./.B..\nLevel: Two\n${SMALL}`);
  expect(type('<enter>p<enter>').report().layout).toBe(SMALL);
  type('lk');
  expect(screen()).toMatch(/Rush Hour {2}Friend\s*\n[^]*▸ Two/);
  expect(screen()).not.toContain('k keep');
});

test('a search that is given up leaves the picker in its pack', () => {
  const { type, screen } = atTerminal();
  type('3<tab>s/<esc>');
  expect(screen()).toContain('▸ Gates 2');
  type('/zz<esc>');
  expect(screen()).toContain('▸ Gates 1');
});

test('paints every built-in board at 80x24, and never falls back on its letters', () => {
  const { type, stack } = atTerminal();
  type('3');
  const lettered = PACKS.slice(1).flatMap(({ levels }) => {
    type('<tab>');
    return levels.flatMap(() => {
      const picture = stack.front.render({ width: 80, height: 24, color: true }).toText();
      type('<down>');
      return picture.includes('▀') ? [] : [/▸[^│]*/.exec(picture)[0]];
    });
  });
  expect(lettered).toEqual([]);
});

test('p goes back a pack, and from the first to the last', () => {
  const { type, screen } = atTerminal();
  type('3p');
  expect(screen()).toContain('▸ Rush Hour 1 ');
  type('p');
  expect(screen()).toContain('Grand Canal');
});

test('a pack that was cut short in pasting is refused', () => {
  const { type, paste } = atTerminal();
  type('3');
  const cutShort = 'Level:\ndrill-10\n'.repeat(5000).slice(0, LONGEST_PASTE);
  expect(() => paste(cutShort)).toThrow('too long to paste');
});
