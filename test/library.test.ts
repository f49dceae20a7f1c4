import * as library from '../src';
import { games, scratchFolder } from './support/product';

test('the library exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual(['Memory', 'playWithInputString', 'solveKlotski']);
});

test('playWithInputString returns what replay --json prints', () => {
  const saveDir = scratchFolder();
  const printed = JSON.parse(games(['replay', 'n7swasd', '--size', '40x20', '--json']).stdout);
  library.playWithInputString('n7swa:q', { saveDir, size: '40x20' });
  expect(library.playWithInputString('lsd', { saveDir })).toEqual(printed);
  expect(library.playWithInputString('n7swasd', { size: { width: 40, height: 20 } })).toEqual(
    printed,
  );
});

test.each([['ns'], [undefined], ['q'], ['n1s', { size: '1x1' }]])('%j throws', (...args) => {
  expect(() => library.playWithInputString(...args)).toThrow(/such as|as in/);
});
