import { EXPEDITION_3 } from '../../../../src/world/editions/expedition/rules-3';
import { asleep, eventsOf, inRules3, post } from '../../expedition-scene';

const { shards } = EXPEDITION_3;
const taking = (kind, rows, keys, { cast = {}, ...setting } = {}) =>
  inRules3(rows, keys, { cast: { a: { kind, offer: 0 }, ...cast }, ...setting });
const held = ({ state }) => state.player.shards;

test.each([
  ['sun-shard', 'with its brazier cold', ['@ay'], 'de', 0],
  ['sun-shard', 'with the lantern shut', ['@aY'], 'fde', 0],
  ['sun-shard', 'in both lights', ['@aY'], 'de', 1],
  ['moon-shard', 'with its brazier lit', ['@aY'], 'fde', 0],
  ['moon-shard', 'with the lantern open', ['@ay'], 'de', 0],
  ['moon-shard', 'in the dark', ['@ay'], 'fde', 1],
])('a %s %s', (kind, _, rows, keys, taken) => {
  expect(held(taking(kind, rows, keys))).toBe(taken);
});

test.each([
  ['awake', post('pikeman', 'right'), 0],
  ['asleep', asleep('pikeman'), 1],
])('a bound shard with a keeper %s', (_, m, taken) => {
  expect(held(taking('bound-shard', ['@a#m'], 'de', { cast: { m } }))).toBe(taken);
});

test('on a shard that its brazier holds, e sees to the brazier first', () => {
  expect(held(taking('sun-shard', ['@ay'], 'dee'))).toBe(1);
});

test('a rooted shard holds whoever takes it, and one step waits that out', () => {
  const game = taking('rooted-shard', ['@a.'], 'ded');
  expect([game.state.player.x, game.state.turn]).toEqual([2, 2 + shards.prisingTurns]);
  expect(game.type('d').state.player.x).toBe(3);
});

test('with a hunter in sight, a player who is held struggles a turn at a time', () => {
  const m = { kind: 'pikeman', conditions: { dazed: 9 } };
  expect(taking('rooted-shard', ['@a..m'], 'ded', { cast: { m } }).state.turn).toBe(3);
});

test('a statue that has turned to stone does not hold a bound shard', () => {
  expect(held(taking('bound-shard', ['@a.m'], 'de', { cast: { m: 'gargoyle' } }))).toBe(1);
});

test.each([
  [shards.quiet.alarm, shards.quiet.health],
  [shards.quiet.alarm + 1, shards.health],
])('with the alarm at %i, a shard adds %i health', (alarm, health) => {
  const game = taking('shard', ['@a'], 'd', { floor: { alarm } });
  const { maxHp } = game.state.player;
  expect(game.type('e').state.player.maxHp - maxHp).toBe(health);
});

test('the player is told when the shard dims', () => {
  const floor = { alarm: shards.quiet.alarm };
  const game = taking('shard', ['@..m#a'], '.', { cast: { m: post('pikeman', 'left') }, floor });
  expect(eventsOf(game)).toContain('shard-dims');
});

describe('a shard shows the way down', () => {
  const rows = ['@a|...|..>.>', '####|#######', '####k#######'];

  test('and nothing off it', () => {
    const { remembered } = taking('shard', rows, 'de').state;
    expect([remembered[1][10], remembered[1][12], remembered[3][5]]).toEqual(['>', '>', ' ']);
  });

  test('by way of the key', () => {
    const { items } = taking('shard', rows, 'de', { cast: { k: 'key' } }).state;
    expect(items).toMatchObject([{ kind: 'key', seen: true }]);
  });

  test('but no trap beside it', () => {
    const { remembered } = taking('shard', ['@a|....>>', '####1####'], 'de').state;
    expect(remembered[2].slice(4, 7)).toBe('# #');
  });
});

test("a vault's prize comes with a shard", () => {
  expect(held(taking('sword', ['@a.A'], 'de'))).toBe(shards.inVault);
});

test('taking a shard shows a thief who was unseen', () => {
  expect(taking('shard', ['@a'], 'cde', { origin: 'thief' }).state.player.conditions).toEqual({});
});

test('a deep shard counts as two', () => {
  expect(held(taking('shard', ['@a'], 'de', { depth: shards.doubleFrom }))).toBe(2);
});

test('v finds a way to the shard through what has not been seen', () => {
  const cast = { a: { kind: 'shard', offer: 0 } };
  const items = [{ kind: 'shard', offer: 0, x: 9, y: 3, seen: true }];
  const game = inRules3(['@.|..|...', '########|', '########a'], 'v', { cast, floor: { items } });
  expect(game.state.player).toMatchObject({ x: 9, y: 3 });
});
