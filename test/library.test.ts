import * as library from '../src';
import { games, scratchFolder } from './support/product';

test('the library exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual([
    'Memory',
    'playWithInputString',
    'solveKlotski',
    'startWorld',
  ]);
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

describe('startWorld', () => {
  const started = (options) => library.startWorld({ seed: '123', ...options });
  const withoutMap = ({ map, ...fields }) => fields;

  test.each([
    [{}, 'n123s'],
    [{ ordeals: [] }, 'n123s'],
    [{ origin: 'thief' }, 'e3t123s'],
    [{ origin: 'miner', rules: 2, ordeals: ['vigil'] }, 'emv123s'],
  ])('with %j, its keys replay what was pressed', (options, opening) => {
    const run = started(options);
    for (const keys of ['xx', 'i', '<esc> x', 'ｇ']) run.press(keys);
    expect(run.keys).toBe(`${opening}xxi<esc>xg`);
    expect(run.view()).toMatchObject(withoutMap(library.playWithInputString(run.keys)));
  });

  test('shows only what the player knows', () => {
    const run = started({ origin: 'thief' });
    const { map, monsters, exits } = run.view();
    const whole = library.playWithInputString(run.keys).map;
    expect([monsters, exits]).toEqual([[], []]);
    expect(map.join('').replaceAll(' ', '').length).toBeLessThan(100);
    expect(whole.join('')).toMatch(
      new RegExp(`^${map.join('').replace(/\W/g, '\\$&').replaceAll('\\ ', '.')}$`),
    );
  });

  test('gives the events of every key in the last press, and no others', () => {
    const run = started({ origin: 'thief' });
    run.press('x');
    run.press('ff');
    expect(run.view().events.slice(0, 2)).toMatchObject([
      { type: 'shuttered' },
      { type: 'unshuttered' },
    ]);
  });

  test('plays none of the keys if one cannot be read', () => {
    const run = started();
    expect(() => run.press('ww<oops>')).toThrow(expect.objectContaining({ code: 'BAD_KEYS' }));
    expect(run.keys).toBe('n123s');
  });

  test('is not changed through its view', () => {
    const run = started({ origin: 'thief' });
    const before = structuredClone(run.view());
    const { ordeals, items, player } = run.view();
    ordeals.push('vigil');
    items[0].x = player.hp = 0;
    expect(run.view()).toEqual(before);
  });

  test('saves at :q, and is then closed', () => {
    const saveDir = scratchFolder();
    const run = started({ saveDir });
    expect(() => run.press('x:qx')).toThrow(expect.objectContaining({ code: 'RUN_CLOSED' }));
    expect(library.playWithInputString('l', { saveDir }).turn).toBe(run.view().turn);
  });
});

test('solveKlotski says where a walled board can be solved', () => {
  expect(() => library.solveKlotski('gates-1')).toThrow(/walled board.*games klotski solve/);
});

test.each([
  ['BAD_OPTION', () => library.startWorld({ origin: 'baker' })],
  ['BAD_OPTION', () => library.startWorld({ origin: 'thief', rules: 1 })],
  ['BAD_OPTION', () => library.startWorld({ seed: 2 ** 60 })],
  ['BAD_OPTION', () => library.startWorld(123)],
  ['BAD_OPTION', () => library.startWorld(null)],
  ['BAD_OPTION', () => library.startWorld({ orign: 'thief' })],
  ['BAD_OPTION', () => library.startWorld({ saveDir: 5 })],
  ['BAD_OPTION', () => library.playWithInputString('n1s', { size: null })],
  ['BAD_OPTION', () => library.solveKlotski('1A9BF0C00', { metric: 'hops' })],
  ['BAD_KEYS', () => library.playWithInputString('ns')],
  ['BAD_LAYOUT', () => library.solveKlotski('no such level')],
  ['NO_GAME', () => library.playWithInputString('q')],
])('an error has the code %s', (code, call) => {
  expect(call).toThrow(expect.objectContaining({ code }));
});
