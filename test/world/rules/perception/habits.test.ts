import { EXPEDITION_3 } from '../../../../src/world/editions/expedition/rules-3';
import { playerBlow } from '../../../../src/world/rules/combat/odds';
import { sightOf } from '../../../../src/world/rules/perception/field-of-view';
import { lessonsBelow } from '../../../../src/world/rules/perception/habits';
import { oilFor } from '../../../../src/world/rules/perks';
import { asleep, eventsOf, first, inRules3 } from '../../expedition-scene';

const { habits } = EXPEDITION_3;
const SURE = { weapon: 'knife', charms: ['hawk-feather'] };
const known = (chronicle, more = {}) => ({
  depth: habits.from,
  floor: { chronicle: { feats: [], arrived: 0, noticed: false, ...chronicle } },
  ...more,
});
const counts = ({ state }) => state.chronicle.habits;
const dying = (more) => ({ kind: 'pikeman', hp: 1, ...more });

describe('a floor counts', () => {
  test.each([
    ['a kill face to face', dying(), 'd', { blows: 1, light: 1 }],
    ['a kill with the lantern shut', dying(asleep('pikeman')), 'fd', { ambush: 1, dark: 1 }],
    ['a kill of the dazed', dying({ conditions: { dazed: 3 } }), 'd', { daze: 1, light: 1 }],
    ['a use of the craft', dying(), 'c', { tools: 1 }],
    ['no blow that leaves a monster standing', dying({ hp: 13 }), 'd', undefined],
    ['no kill of what is harmless', dying({ kind: 'moth' }), 'd', undefined],
  ])('%s', (_, m, keys, counted) => {
    expect(counts(inRules3(['@m'], keys, known({}, { player: SURE, cast: { m } })))).toEqual(
      counted,
    );
  });

  test('nothing while the next is too shallow to learn', () => {
    const setting = known({}, { depth: habits.from - 2, player: SURE, cast: { m: dying() } });
    expect(counts(inRules3(['@m'], 'd', setting))).toBeUndefined();
  });
});

test.each([
  [{ light: 4 }, []],
  [{ light: 5 }, ['light']],
  [{ light: 7, dark: 3 }, ['light']],
  [{ light: 7, dark: 4 }, []],
  [{ light: 4, dark: 4, ambush: 7, tools: 2 }, ['ambush']],
  [{ blows: 6, daze: 2, tools: 2 }, []],
])('the counts %j show the habits %j', (counted, shown) => {
  expect(lessonsBelow(inRules3(['@'], '', known({ habits: counted })).state)).toEqual(shown);
});

test('the kill that shows a habit says what the next floor will do about it', () => {
  const setting = known({ habits: { light: 4 } }, { player: SURE, cast: { m: dying() } });
  const game = inRules3(['@m'], 'd', setting);
  expect(eventsOf(game)).toContain('habit-shown');
  expect(game.screen).toMatch(
    /next floor will have heard that you kill in the light[^]*Habit: light/,
  );
});

describe('going down', () => {
  const below = (chronicle) => inRules3(['@>.>'], 'd', known(chronicle));

  test('finds the floor ready, and starts the count again', () => {
    const { state, screen } = below({ habits: { dark: 6 } });
    expect(state.chronicle).toMatchObject({ habits: {}, lessons: ['dark'] });
    expect(screen).toMatch(/has\s+heard\s+that\s+you\s+kill\s+in\s+the\s+dark/);
  });

  test.each([
    ['deepens a lesson for a habit that is kept up', { dark: 6 }, ['dark'], ['dark', 'dark']],
    ['deepens it only so far', { dark: 6 }, ['dark', 'dark', 'dark'], ['dark', 'dark', 'dark']],
    ['teaches one new habit at a time', { dark: 6, blows: 6 }, [], ['dark']],
    ['adds a second', { dark: 6, blows: 6 }, ['dark'], ['dark', 'dark', 'blows']],
    ['forgets a habit that is dropped', { dark: 3, light: 3 }, ['dark', 'dark'], []],
  ])('%s', (_, counted, lessons, next) => {
    expect(below({ habits: counted, lessons }).state.chronicle.lessons).toEqual(next);
  });

  test('after ambushes, finds every monster awake and wary', () => {
    const { monsters } = below({ habits: { ambush: 6 } }).state;
    expect(monsters.length).toBeGreaterThan(0);
    expect(monsters.filter(({ mind, wary }) => mind === 'asleep' || !wary)).toEqual([]);
  });
});

describe('a floor that is ready', () => {
  const ready = (lessons, rows, keys, more) => inRules3(rows, keys, known({ lessons }, more));
  const damageTo = ({ state }) => playerBlow(state, sightOf(state), state.monsters[0]).damage;
  const stuck = { kind: 'pikeman', conditions: { dazed: 20 } };

  test.each([
    [['light'], '....', 2],
    [['light', 'light'], '.....', 4],
    [['light'], '....f..', 0],
    [['dark'], 'f....', 2],
    [['dark'], '....', 0],
    [[], '....', undefined],
  ])('for %j feeds a monster, over %s, by %s', (lessons, keys, fed) => {
    expect(first(ready(lessons, ['@.m'], keys, { cast: { m: stuck } })).fed).toBe(fed);
  });

  test('leaves a monster its own diet', () => {
    const m = { ...stuck, kind: 'inkling' };
    expect(first(ready(['dark'], ['@.m'], 'f...', { cast: { m } })).fed).toBe(0);
  });

  test.each([
    ['hunts', { kind: 'pikeman' }, 5],
    ['is dazed', stuck, 10],
  ])('for blows takes the weight off one at a monster that %s', (_, m, damage) => {
    expect(
      damageTo(ready(['blows'], ['@m'], '', { player: { weapon: 'maul' }, cast: { m } })),
    ).toBe(damage);
  });

  test.each([
    [[], true],
    [['daze'], false],
  ])('for %j leaves a monster dazed after a blow: %s', (lessons, dazed) => {
    expect('dazed' in first(ready(lessons, ['@m'], 'd', { cast: { m: stuck } })).conditions).toBe(
      dazed,
    );
  });

  test('for tools makes them dearer', () => {
    const prices = [[], ['tools']].map((lessons) =>
      oilFor(ready(lessons, ['@'], '').state, 'flash'),
    );
    expect(prices).toEqual([25, 38]);
  });
});
