import { EXPEDITION_3 } from '../../../../src/world/editions/expedition/rules-3';
import { darknessPercent } from '../../../../src/world/rules/environment/darkness';
import { asleep, eventsOf, first, harm, inRules3 } from '../../expedition-scene';
import { said } from '../../scene';

const { darkness, dazzle, feeding } = EXPEDITION_3;
const HALL = ['@...................'];
const wait = (turns) => '.'.repeat(turns);

describe('the dark', () => {
  test('gathers while the lantern is shut, warns, and then sends a hunter', () => {
    const game = inRules3(HALL, `f${wait(darkness.turns - 1)}`);
    expect(said(game)).toContain('The dark is gathering');
    expect(game.state.monsters).toEqual([]);
    expect(game.type('.').state.monsters).toMatchObject([
      { kind: darkness.brings[1], mind: 'hunting' },
    ]);
  });

  test('is only held by the lantern', () => {
    const game = inRules3(HALL, `f${wait(10)}`);
    const gathered = darknessPercent(game.state);
    expect(game.screen).toContain(`Dark ${gathered}%`);
    expect(darknessPercent(game.type(`f${wait(10)}`).state)).toBe(gathered);
  });

  test('is driven back by a brazier', () => {
    const game = inRules3(['@y'], `f${wait(10)}`);
    expect(darknessPercent(game.type(`e${wait(5)}`).state)).toBe(0);
  });

  test('is fed by Gloom, which fails once there is no room for more', () => {
    const casts = Math.floor(100 / EXPEDITION_3.items.gloom.gathers);
    const game = inRules3(HALL, 'c'.repeat(casts), { origin: 'thief' });
    expect([game.state.tally.itemsUsed, eventsOf(game)]).toEqual([casts - 1, ['too-dark']]);
  });

  test('sends a creeper for a dry lantern, and does not call it a shade', () => {
    const { turns } = EXPEDITION_3.lantern.whenDry;
    const game = inRules3(HALL, wait(turns), { depth: 1, player: { oil: 0 } });
    expect(first(game).kind).toBe('creeper');
    expect(said(game)).toContain('Something rises from the dark.');
  });

  test('leaves the first floor alone', () => {
    expect(darknessPercent(inRules3(HALL, `f${wait(10)}`, { depth: 1 }).state)).toBe(0);
  });

  test('hides a trap until light falls on it', () => {
    const game = inRules3(['@1.'], '', { player: { shuttered: true } });
    expect(game.state.remembered[1][2]).toBe('.');
    expect(game.type('f').state.remembered[1][2]).toBe('1');
  });

  test('lets no wound be mended', () => {
    const game = inRules3(HALL, 'fr', { player: { hp: 5 } });
    expect([game.state.player.hp, said(game)]).toEqual([5, expect.stringContaining('need light')]);
  });
});

describe('opening the lantern', () => {
  const opened = (shutTurns, monster) =>
    inRules3(['@m'], 'f', { player: { shuttered: true, shutTurns }, cast: { m: monster } });

  test('dazzles a hunter once it has been shut for long enough', () => {
    const game = opened(dazzle.shutTurns, 'pikeman');
    expect(eventsOf(game)).toContain('dazzled');
    expect(harm(game)).toBe(0);
  });

  test.each([
    ['too soon', dazzle.shutTurns - 1, 'pikeman'],
    ['on a sleeper', dazzle.shutTurns, asleep('pikeman')],
    ['on the blind', dazzle.shutTurns, 'hound'],
  ])('dazzles nothing %s', (_, shutTurns, monster) => {
    expect(eventsOf(opened(shutTurns, monster))).not.toContain('dazzled');
  });
});

test.each([
  ['light', 'wraith', false],
  ['dark', 'spider', true],
])('what feeds on %s grows with it, and wanes without', (_, kind, shuttered) => {
  const game = inRules3(['@-m'], wait(feeding.most + 1), {
    player: { shuttered },
    cast: { m: kind },
  });
  expect(first(game).fed).toBe(feeding.most);
  expect(first(game.type(`f${wait(feeding.most)}`)).fed).toBe(0);
});
