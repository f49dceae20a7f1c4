import { readdirSync } from 'node:fs';
import { launch } from '../../../src/klotski/launch';
import { memoryStore, play } from '../../support/play';
import { games, scratchFolder } from '../../support/product';
import { atTerminal } from '../terminal';

test('each level keeps its position, and no copies are left', () => {
  const { type, screen, saves } = atTerminal();
  const first = type('3<enter>n').report();
  type('ls<enter>n');
  type('l');
  expect(screen()).toMatch(/Drill 1 \(begun\)[^]*Drill 2 \(begun\)/);
  expect(type('w<enter>').report()).toEqual(first);
  type('n<esc>');
  expect(saves()).toEqual(['klotski.json', 'klotski.level-drill-2.json']);
});

test('--load takes a level, and a key string starts it afresh', () => {
  const saves = scratchFolder();
  const run = (...args) =>
    JSON.parse(games(['klotski', ...args, '--json'], { saves }).stdout).moves;
  expect([
    run('drill-3', '--keys', 'nn:q'),
    run('gates-5', '--keys', 'n:q'),
    run('drill-3', '--keys', ''),
    run('drill-3', '--load', '--keys', ''),
  ]).toEqual([2, 1, 0, 2]);
  expect(readdirSync(saves).sort()).toEqual(['klotski.json', 'klotski.level-drill-3.json']);
});

test('a level is autosaved in the background where the store can, after its first write', () => {
  const store = memoryStore();
  const file = { ...store.saveFile('klotski'), autosave: jest.fn(() => true) };
  const game = play(launch, {}, 'a', { store: { ...store, saveFile: () => file } });
  game.stack.front.autosave();
  expect([store.saves.size, file.autosave.mock.calls.length]).toEqual([1, 0]);
  game.type('a').stack.front.autosave();
  expect(file.autosave).toHaveBeenCalledTimes(1);
});
