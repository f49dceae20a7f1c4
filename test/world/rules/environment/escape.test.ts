import { EXPEDITION_3 } from '../../../../src/world/editions/expedition/rules-3';
import { expeditionOptions } from '../../../../src/world/rules/options';
import { descend, start } from '../../../../src/world/rules/start';
import { changed } from '../../../../src/world/rules/turn';
import { first, harm, inRules3, post } from '../../expedition-scene';
import { said } from '../../scene';

const { escape, shards, regions } = EXPEDITION_3;
const beacon = (x) => ({ x, y: 1, lit: false, beacon: true });

/** The corridors here are too short for a pursuer to appear in. */
const fleeing = (rows, keys, { player = {}, ...setting } = {}) =>
  inRules3(rows, keys, {
    depth: 11,
    player: { flame: true, shards: escape.shards, ...player },
    ...setting,
  });

test('a shard adds health, and its taking raises the alarm', () => {
  const game = inRules3(['@a'], '', { cast: { a: { kind: 'shard', offer: 0 } } });
  const { maxHp } = game.state.player;
  expect(game.type('de').state).toMatchObject({
    player: { shards: 1, maxHp: maxHp + shards.quiet.health },
    alarm: EXPEDITION_3.alarm.causes.shard,
  });
});

test.each([0, 2])('the Flame burns a bearer who is %i shards short by that much', (short) => {
  const player = { shards: escape.shards - short };
  expect(harm(fleeing(['@'], '.'.repeat(escape.burnTurns), { player }))).toBe(short);
});

test('the way out opens only when enough beacons are lit', () => {
  const braziers = Array.from({ length: escape.beacons }, (_, index) => beacon(3 + index));
  const game = fleeing([`<@${'.'.repeat(escape.beacons)}`], 'a', { floor: { braziers } });
  expect(game.state.status).toBe('playing');
  const there = 'de'.repeat(escape.beacons + 1);
  expect(game.type(there + 'a'.repeat(escape.beacons + 1)).state.status).toBe('won');
});

test("the last beacon brings the ninth floor's keepers to the way out", () => {
  const braziers = Array.from({ length: escape.beacons }, (_, index) => ({
    ...beacon(7 + index),
    lit: index > 0,
  }));
  const feats = [{ type: 'entered', place: 'gaol', depth: escape.lastStandFrom }];
  const chronicle = { feats, arrived: 0, noticed: false };
  const { state } = fleeing(['<....@...'], 'e', { floor: { braziers, chronicle } });
  expect(state.monsters.map(({ kind }) => kind)).toEqual(
    regions.gaol.keepers.slice(0, escape.garrison),
  );
});

describe("one of the Flame's levers", () => {
  const pulled = (conditions) =>
    inRules3(['@6.......m66U'], 'd', {
      depth: 10,
      cast: { m: { ...post('cinder-wyrm', 'right'), conditions } },
    });

  test('holds the player and hauls the guardian in, in its next form', () => {
    const game = pulled({});
    expect(first(game)).toMatchObject({ kind: 'writhing-wyrm', x: expect.closeTo(2, -0.5) });
    expect(game.state.player.conditions).toHaveProperty('webbed');
  });

  test('gives freely while the guardian is open to harm', () => {
    const game = pulled({ wet: 5 });
    expect(first(game)).toMatchObject({ kind: 'writhing-wyrm', x: 10 });
    expect(game.state.player.conditions).toEqual({});
  });

  test('says beforehand which it would do', () => {
    const { screen } = inRules3(['@6.......m66U'], '.', {
      depth: 10,
      cast: { m: post('cinder-wyrm', 'right') },
    });
    expect(screen).toMatch(/holds you[^]*Unless it is\s+wet/);
  });
});

test('g leaves the choice of beacons to the player', () => {
  const game = fleeing(['<.@...'], 'g', { floor: { braziers: [beacon(6)] } });
  expect([game.state.turn, said(game)]).toEqual([0, expect.stringContaining('beacon')]);
});

test('v points at the nearest cold beacon, and Enter goes there', () => {
  const game = fleeing(['<.@......'], 'v<enter>', { floor: { braziers: [beacon(9), beacon(6)] } });
  expect(game.state.player.x).toBe(6);
});

test('a blaze costs a shard', () => {
  const game = fleeing(['@.m'], '7', { cast: { m: 'troll' } });
  expect(game.state.player.shards).toBe(escape.shards - 1);
  expect(first(game).hp).toBeLessThan(EXPEDITION_3.monsters.troll.hp);
});

test('the keepers of a roused floor hold a beacon', () => {
  const kindsAfter = (feats) =>
    changed(start('1', expeditionOptions({ rules: 3 })), (turn) => {
      turn.chronicle = { ...turn.chronicle, feats };
      turn.depth = 10;
      descend(turn, 'chimney');
    }).monsters.map(({ kind }) => kind);
  const keepers = regions.gaol.keepers.slice(0, escape.garrison);
  expect(kindsAfter([{ type: 'roused', place: 'gaol', depth: 8 }])).toEqual([
    ...kindsAfter([]),
    ...keepers,
  ]);
});

describe('a guardian', () => {
  test('loses no more than its share to one blow', () => {
    const m = { kind: 'tide-mother', conditions: { dazed: 5 } };
    const { hp, leastBlows } = EXPEDITION_3.monsters[m.kind];
    const game = inRules3(['@m'], 'd', { player: { weapon: 'maul', edge: 40 }, cast: { m } });
    expect(game.state.monsters[0].hp).toBe(hp - hp / leastBlows);
  });

  test('goes on hunting a thief who has vanished behind doors', () => {
    const game = inRules3(['@.|..|.....m'], 'c.....', {
      origin: 'thief',
      player: { hp: 99, maxHp: 99 },
      cast: { m: { kind: 'unshelled-mother', goal: { x: 11, y: 1 } } },
    });
    expect(game.state.monsters[0]).toMatchObject({ mind: 'hunting', x: 6, goal: { x: 1, y: 1 } });
  });
});
