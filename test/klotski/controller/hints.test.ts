import { solveKlotski } from '../../../src/index';
import { keyInput } from '../../../src/core/input/input';
import { LEVELS } from '../../../src/klotski/content/levels';
import { PACK_LEVELS } from '../../../src/klotski/content/packs';
import { launch } from '../../../src/klotski/launch';
import { optionsFor } from '../../../src/klotski/rules/state';
import { play } from '../../support/play';
const classic = (keys) => play(launch, {}, keys);

test('following the hints by hand, a cell at a time, gives the optimum', () => {
  const game = play(launch, { layout: LEVELS[9].layout });
  while (game.report.status === 'playing') {
    const [, direction] = /Hint: [^]*?\b(up|down|left|right)\b/.exec(game.type('h').screen);
    game.type(`<${direction}>`);
  }
  expect(game.report.moves).toBe(20);
  expect(game.screen).toContain('With help');
});

test('the counter follows the position', () => {
  const game = classic('m9dd');
  expect(game.screen).toMatch(new RegExp(`To go +${solveKlotski(game.report.layout).length} `));
});

test('the solution plays out from anywhere, and steps both ways', () => {
  expect(classic('nnnup').report).toMatchObject({ moves: 81, status: 'won' });
  expect(classic('puu').report).toMatchObject({ moves: 79, status: 'playing' });
});

test('a solve without help earns stars, and a restart does not forget help', () => {
  const layout = '..../..../.AA./.AA./.B..';
  const result = (keys) => launch.game.result(play(launch, { layout }, keys));
  expect(play(launch, { layout }, '2as').screen).toContain('★★★');
  expect(
    ['2as', 'r2as', 'p', 'pr2as', 'hr2as', 'mmr2as', 'pryy'].map((keys) => result(keys).helped),
  ).toEqual([false, false, true, true, true, true, true]);
});

test('an unsolvable layout says so', () => {
  const game = play(launch, { layout: LEVELS.at(-1).layout }, 'hmpn');
  expect(game.screen).toContain('unsolvable');
  expect(game.report.moves).toBe(0);
});

test.each([...'hmpn'])('Esc stops the search for %s before its first answer', (key) => {
  const game = play(launch, optionsFor(PACK_LEVELS[3].layout));
  const scene = game.stack.front;
  // The keys are sent one by one, so that no search is waited for.
  scene.send(keyInput(key));
  expect(scene.job.question).toMatchObject({ asked: true, round: 0 });
  scene.send(keyInput('esc'));
  expect(game.stack.front).toBe(scene);
  expect(scene.job).toBeUndefined();
});
