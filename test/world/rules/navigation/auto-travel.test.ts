import { asleep, eventsOf, inExpedition, inRules3 } from '../../expedition-scene';
import { picture, said, scene } from '../../scene';

const HALL = '.'.repeat(20);

test('exploring fetches things, and says when it is done', () => {
  const game = scene([`@${HALL}1+>`], 'xxxxx', { items: ['key'] });
  expect(game.state.player.keys).toBe(1);
  expect(game.screen).toContain('nothing left to explore');
  expect(game.type('ggg').report.depth).toBe(2);
});

test('exploring stops at a monster, and will not go on while one hunts', () => {
  const game = scene([`@${HALL}K`], 'x', { mind: 'asleep' });
  expect(game.screen).toContain('You see a knight.');
  const hunted = scene(['@....K...'], 'x');
  expect([hunted.state.turn, said(hunted)]).toEqual([
    0,
    expect.stringContaining('the knight is after you'),
  ]);
});

test('a hunter that cannot come is no reason to stop', () => {
  expect(scene([`${HALL}@=K`], 'x').state.turn).toBeGreaterThan(5);
});

test('a click travels round a sleeper, strikes a neighbour, and goes nowhere unknown', () => {
  expect(picture(scene(['@.G..', '.....'], '<click:5,1>', { mind: 'asleep' }))).toEqual(['..G.@']);
  expect(said(scene(['@G'], '<click:2,1>'))).toContain('You hit the gargoyle');
  expect(scene([`@${HALL}`], '<click:20,1>').screen).toContain('You know no way there');
});

test('travel stops short of fire', () => {
  const game = scene(['@......'], 'if<click:4,1><click:7,1>', {
    player: { pack: { 'fire-flask': 1 } },
  });
  expect([game.state.player.hp, said(game)]).toEqual([
    20,
    expect.stringContaining('fire or poison ahead'),
  ]);
});

test('resting ends at full health, or when a monster comes', () => {
  expect(scene(['@'], 'r', { player: { hp: 15 } }).state.player.hp).toBe(20);
  expect(
    scene([`@${HALL}K`], 'r', { player: { hp: 5 }, mind: 'searching' }).state.turn,
  ).toBeLessThan(20);
});

test('the log merges repeats, and keeps what has scrolled by', () => {
  expect(scene(['@+'], 'ddd.m').screen).toContain('Its key lies somewhere on this floor. (x3)');
});

test('a tip is given once', () => {
  const game = scene(['@.'], 'f');
  expect(game.screen).toContain('Tip:');
  expect(game.type('ff').screen).not.toContain('Tip:');
});

test('the key is drawn over whatever is thrown on it', () => {
  const game = scene(['@..1'], 'ip<click:4,1>', {
    items: ['key'],
    player: { pack: { pebble: 1 } },
  });
  expect([picture(game)[0], game.screen]).toEqual(['@..k', expect.stringContaining('@..k')]);
});

test.each([
  [2, 2],
  [3, 4],
])('under rules %i, g with a hunter in sight leaves the player in column %i', (rules, x) => {
  const game = inExpedition(['m@.....>>'], 'g', { rules, cast: { m: 'rat' } });
  expect(game.state.player.x).toBe(x);
});

test('a walk past a hunter stops once the hunter gains on it', () => {
  const from = (row) =>
    inRules3([row], 'v', { cast: { m: 'rat', z: { kind: 'shard', offer: 9 } } });
  expect(from('m..@.....z').state.player.x).toBe(10);
  expect(from('z.....@..m').state.player.x).toBe(1);
  expect(from('@....m.z').state.player.x).toBe(2);
});

test('a walk goes round an egg that it comes upon', () => {
  const game = inRules3(['@.........e..', '.............'], '<click:13,1>', {
    origin: 'thief',
    player: { shuttered: true },
    cast: { e: asleep('egg') },
    floor: {
      remembered: [
        '#'.repeat(30),
        ...Array(2).fill('#.............'.padEnd(30, '#')),
        ...Array(12).fill('#'.repeat(30)),
      ],
    },
  });
  expect([game.state.player.x, eventsOf(game).includes('in-the-way')]).toEqual([13, false]);
});

test('mending is refused in its own words', () => {
  const game = inRules3(['@...m'], 'r', { cast: { m: 'rat' }, player: { hp: 5 } });
  expect(said(game)).toContain('You cannot mend while the rat is after you.');
});

test.each([
  [true, true],
  [false, false],
])('with the lantern shut %s, a walk stops before a trapped room: %s', (shuttered, stops) => {
  const setPieces = [{ kind: 'trapped-stair', x: 5, y: 1, width: 7, height: 2, seen: true }];
  const game = inExpedition(['@........>>', '#######1###'], 'g', {
    rules: 3,
    player: { shuttered },
    floor: { setPieces },
  });
  expect(eventsOf(game).includes('traps-ahead')).toBe(stops);
});
