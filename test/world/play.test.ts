import fc from 'fast-check';
import { generateFloor } from '../../src/world/generate/floor';
import { launch } from '../../src/world/launch';
import { DEFAULT_SIZE } from '../../src/world/options';
import { replayWorld } from '../../src/world/replay';
import { printout, report } from '../../src/world/view/report';
import { memoryStore, play } from '../support/play';
import { route, winningKeys } from '../support/walking';

const replay = (keys, store = memoryStore()) => replayWorld(keys, { store, warn: () => {} });
const floor = generateFloor('123', 1, DEFAULT_SIZE);
const [lock] = floor.locks;

describe('walking', () => {
  test('a step costs a turn and restores the tile behind', () => {
    const { x, y } = floor.start;
    const { turn, player, map } = report(replay('n123ss'));
    expect({ turn, player }).toMatchObject({ turn: 1, player: { x, y: y + 1 } });
    expect([map[y][x], map[y + 1][x]]).toEqual(['.', '@']);
  });

  test('a wall, an unbound key and a colon with a letter cost nothing', () => {
    const atWall = `n123s${'s'.repeat(20)}`;
    expect(replay(`${atWall}sss7~:w:a`)).toEqual(replay(atWall));
  });

  test('the door stays shut without the key', () => {
    const keys = route(floor.terrain, floor.start, lock);
    const game = play(launch, {}, keys, { seed: '123' });
    expect(game.report).toMatchObject({ status: 'playing', turn: keys.length - 1 });
    expect(game.screen).toContain('The door is locked');
  });

  test('the key opens it, later keys are ignored, and :q still saves', () => {
    const store = memoryStore();
    const won = replay(`n123s${winningKeys(floor)}`);
    expect(won.status).toBe('won');
    expect(replay(`n123s${winningKeys(floor)}wasd<enter>:q`, store)).toEqual(won);
    expect(replay('l', store)).toEqual(won);
  });
});

describe('the screen', () => {
  test('shows only what has been seen, and keeps showing it', () => {
    const walls = (keys) => play(launch, {}, keys, { seed: '123' }).screen.split('#').length;
    const there = route(floor.terrain, floor.start, lock.key);
    expect(walls('')).toBeLessThan(floor.terrain.join('').split('#').length / 4);
    expect(walls(there)).toBeGreaterThan(2 * walls(''));
  });

  test('the look cursor describes tiles, and costs no turn', () => {
    const game = play(launch, {}, 'l', { seed: '123' });
    expect(game.screen).toContain('You, standing on the floor');
    expect(game.type('s').screen).toContain('Floor: Worn');
    expect(game.type('a'.repeat(30)).screen).toContain('not seen');
    expect(game.type('<esc>s').report.turn).toBe(1);
  });

  test('follows the player over a map larger than itself', () => {
    const size = { width: 200, height: 100 };
    const { terrain, start, locks } = generateFloor('5', 1, size);
    const game = play(launch, { size });
    for (const key of route(terrain, start, locks[0].key))
      expect(game.type(key).screen).toContain('@');
  });
});

describe('key strings', () => {
  const last = (runs) => {
    const store = memoryStore();
    return runs.map((keys) => printout(replay(keys, store))).at(-1);
  };

  test.each([
    [['N999SDDD:Q', 'LWWWDDD']],
    [['N999SDDD:Q', 'LWWW:Q', 'LDDD:Q']],
    [['N999SDDD:Q', 'L:Q', 'L:Q', 'LWWWDDD']],
    [[' n 0999 s ddd\nwww<right>dd']],
  ])('%j is N999SDDDWWWDDD', (runs) => {
    expect(last(runs)).toBe(last(['N999SDDDWWWDDD']));
  });

  test('saving and loading between any two keys changes nothing', () => {
    const key = fc.constantFrom(...'wasdwasdWASDl?:x', '<esc>', '<enter>', '<space>', '<up>');
    const parts = fc.array(
      fc.array(key, { maxLength: 12 }).map((keys) => keys.join('')),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(fc.nat().map(String), parts, (seed, pieces) => {
        const whole = play(launch, {}, pieces.join(''), { seed });
        const store = memoryStore();
        const split = pieces
          .map((piece, index) => play(launch, index === 0 && {}, `${piece}:q`, { seed, store }))
          .at(-1);
        expect([split.state, split.screen]).toEqual([whole.state, whole.screen]);
      }),
      { numRuns: 200 },
    );
  });

  test('n0s is valid', () => {
    expect(replay('n0s').seed).toBe('0');
  });

  test.each(['', 'n', 'ns', 'nabcs', 'n12', 'wasd', 'n9223372036854775808s'])(
    '%j gets an example',
    (keys) => {
      expect(() => replay(keys)).toThrow(/n123swasd/);
    },
  );

  test.each(['n1s:qw', 'l:q:q', 'qn1s'])('%s is refused before anything is saved', (keys) => {
    const store = memoryStore();
    expect(() => replay(keys, store)).toThrow(/keys after/);
    expect(store.saves.size).toBe(0);
  });

  test('q alone opens no game', () => {
    expect(replay('Q')).toBeUndefined();
  });
});
