import { launch } from '../../../src/klotski/launch';
import { tilesOf } from '../../../src/klotski/view/tiles';
import { play } from '../../support/play';
const classic = (keys) => play(launch, {}, keys);

test('names follow the choice of script', () => {
  const scripts = ['', 'c', 'cc']
    .map((keys) => classic(keys).screen)
    .map((screen) => [/关羽/.test(screen), /Guan Yu/.test(screen)]);
  expect(scripts).toEqual([
    [true, true],
    [true, false],
    [false, true],
  ]);
});

test.each(['', 'h', 'l', 'e', 'p'])(
  'after %j the smallest screen is all ASCII on request',
  (keys) => {
    expect(classic(keys).screenAt({ width: 60, height: 20 }, true)).toMatch(/^[ -~\n]+$/);
  },
);

test('a piece that the solution moves glides a quarter of a cell in each frame', () => {
  const { state, ui } = play(launch, {}, '7s');
  const heightAt = (framesLeft) => {
    const glide = { slide: { piece: 'G', path: 'D' }, framesLeft };
    return tilesOf({ state, ui: { ...ui, glide } }).find(({ label }) => label === 'G').y;
  };
  expect([3, 2, 1].map(heightAt)).toEqual([3.25, 3.5, 3.75]);
});
