import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { neighbours } from '../../../src/core/geometry';
import { range } from '../../../src/core/range';
import { EXPEDITION_2 } from '../../../src/world/editions/expedition/rules-2';
import { PIECE_WORDS } from '../../../src/world/editions/expedition/words/places';
import { expeditionOptions } from '../../../src/world/rules/options';
import { descend, start } from '../../../src/world/rules/start';
import { changed } from '../../../src/world/rules/turn';
import { runCases } from '../../released/run-cases';
import { play } from '../../support/play';
import { games, scratchFolder } from '../../support/product';
import { faultsOf, KINDS, kindsByWay } from '../generate/expedition-floors';
import { launch } from '../scene';

const json = (args, options = {}) => JSON.parse(games([...args, '--json'], options).stdout);
/** The JSON of several commands that need no save folder in common. They share one process. */
const jsonOfEach = (...commands) =>
  runCases(commands.map((args) => ({ args: [...args, '--json'] }))).map((one) => one.json);
const { stdout } = games([
  'world',
  'map',
  '--expedition',
  '--seed',
  '1',
  '--count',
  '25',
  '--json',
]);
const floors = stdout
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const bySeed = range(1, 25).map((seed) => floors.filter((floor) => floor.seed === String(seed)));

test('every floor can be got through, and every stair leads to a floor that is printed', () => {
  expect(floors.flatMap(faultsOf)).toEqual([]);
  for (const own of bySeed) {
    const reached = own.flatMap(({ exits, depth }) =>
      exits.flatMap(({ region }) => (region ? `${depth + 1} ${region}` : [])),
    );
    expect(new Set(reached)).toEqual(
      new Set(own.slice(1).map(({ depth, region }) => `${depth} ${region}`)),
    );
  }
});

test('the checker notices a stair behind traps', () => {
  const [floor] = floors;
  expect(
    faultsOf({ ...floor, terrain: floor.terrain.map((row) => row.replaceAll('|', '1')) }),
  ).toContain('every exit can be reached');
});

test.each(KINDS)('no way down meets over 60%% of the %s', (list) => {
  const total = new Set(floors.flatMap((floor) => floor[list].map(({ kind }) => kind))).size;
  expect(Math.max(...bySeed.flatMap((own) => kindsByWay(own, list))) / total).toBeLessThanOrEqual(
    0.6,
  );
});

test('every set piece is a rectangle, with a ware for each mark and words of its own', () => {
  for (const [kind, { map, offer = [] }] of Object.entries(EXPEDITION_2.recipe.pieces)) {
    const found = [
      kind,
      new Set(map.map((row) => row.length)).size,
      map.join('').split('*').length - 1,
      kind in PIECE_WORDS,
    ];
    expect(found).toEqual([kind, 1, offer.length, true]);
  }
});

test('a floor is the same however one came to it', () => {
  const arrive = (origin, way) =>
    changed(start('7', expeditionOptions({ rules: 2, origin })), (turn) => {
      descend(turn, turn.exits[way].region);
      descend(turn, turn.exits[0].region);
    });
  const [one, other] = [arrive('thief', 0), arrive('miner', 1)].map(
    ({ terrain, monsters, items }) => [
      terrain,
      [...monsters, ...items].map(({ kind, x, y }) => [kind, x, y]),
    ],
  );
  expect(one).toEqual(other);
});

test.each(json(['world', 'origins']))(
  'the key string, the flags and the menu agree for $id',
  ({ id, key }) => {
    const [replayed, byFlags, byMenu] = jsonOfEach(
      ['replay', `E3${key}123sXX`],
      ['world', '--origin', id, '--seed', '123', '--keys', 'xx'],
      ['world', '--keys', `e${key}123sxx`],
    );
    expect(replayed).toMatchObject({ rules: 3, origin: id, region: 'gatehouse', seed: '123' });
    expect(byFlags).toEqual(replayed);
    expect(byMenu).toEqual(replayed);
  },
);

test('ordeals go between the origin and the seed', () => {
  const [replayed, underRules2, byMenu, byFlags] = jsonOfEach(
    ['replay', 'e3tbp5s'],
    ['replay', 'etpb5s'],
    ['world', '--keys', 'etpb5s'],
    ['world', '--origin', 'thief', '--ordeals', 'pilgrim,beacon', '--seed', '5', '--keys', ''],
  );
  expect(underRules2.ordeals).toEqual(['beacon', 'pilgrim']);
  expect(replayed.ordeals).toEqual(['pilgrim', 'beacon']);
  expect(byMenu).toEqual(replayed);
  expect(byFlags).toEqual(replayed);
});

test('l loads an Expedition, whose save and morgue file carry its rules', () => {
  const saves = scratchFolder();
  games(['replay', 'em9sxxcd:q'], { saves });
  const whole = json(['replay', 'em9sxxcd<enter>xx']);
  expect(json(['replay', 'l<enter>xx'], { saves })).toEqual(whole);
  expect(JSON.parse(readFileSync(join(saves, 'world.json'), 'utf8')).rules).toBe(2);
  const morgue = games(['replay', 'em9sxxcd<enter>xx', '--morgue']).stdout;
  expect(morgue).toMatch(/--rules 2\n$/);
  writeFileSync(join(saves, 'morgue.txt'), morgue);
  expect(json(['replay', 'morgue.txt'], { saves })).toEqual(whole);
});

test.each([
  [['replay', 'et1s', '--rules', '1'], /under rules 2, not 1/],
  [['replay', 'n1s', '--rules', '77'], /no rules "77"/],
  [['replay', 'ez1s'], /t for thief/],
  [['replay', 'et1s', '--size', '40x20'], /sizes of their own/],
  [['world', '--origin', 'baker', '--keys', ''], /one of thief/],
])('%j is refused', (args, message) => {
  expect(games(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});

test('the daily Expedition stands beside the four challenges, and its command plays it', () => {
  const { challenges, expedition } = json(['daily', '--date', '2026-01-31']);
  expect(challenges).toHaveLength(4);
  expect(json([...expedition.command.split(' ').slice(1), '--keys', ''])).toMatchObject({
    seed: expedition.seed,
    origin: expedition.origin,
  });
});

test('the bestiary fills in as things are met', () => {
  const game = play(launch, expeditionOptions({ rules: 2, origin: 'thief' }), 'b', { seed: '1' });
  expect(game.screen).toContain('Met: 0 of');
  expect(game.type(`<esc>${'x'.repeat(20)}b`).screen).toMatch(/Met: [1-9][^]*(rat|watchman)/);
});

test('no way into a set piece leads straight into a wall or a pillar', () => {
  const blocked = Object.entries(EXPEDITION_2.recipe.pieces).flatMap(([kind, { map }]) =>
    map.flatMap((row, y) =>
      [...row].flatMap((mark, x) => {
        const onEdge = x === 0 || y === 0 || x === row.length - 1 || y === map.length - 1;
        const inside = neighbours({ x, y }).map((cell) => map[cell.y]?.[cell.x] ?? '#');
        return onEdge && '|.Z'.includes(mark) && inside.every((symbol) => '#X0-'.includes(symbol))
          ? kind
          : [];
      }),
    ),
  );
  expect(blocked).toEqual([]);
});
