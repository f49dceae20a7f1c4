import { asleep, eventsOf, inRules3 } from '../../expedition-scene';

const tabbed = (rows, cast, player = {}) => inRules3(rows, '<tab>', { cast, player });

test('Tab strikes the weakest hunter in reach', () => {
  const { state } = tabbed(['m@n'], { m: 'pikeman', n: 'rat' });
  expect(state.events.find(({ type }) => type === 'hit' || type === 'missed').who).toBe('rat');
});

test.each([
  ['waits until a hunter is about to arrive', 'hound', 3, 1],
  ['goes to one that keeps its distance', { kind: 'slinger', cooldown: 3 }, 1, 2],
])('Tab %s', (_, m, turn, x) => {
  expect(tabbed(['@....m'], { m }).state).toMatchObject({ turn, player: { x } });
});

test('Tab goes round a wall that stands beside its foe', () => {
  const m = { kind: 'slinger', cooldown: 3 };
  expect(tabbed(['@#', '.m'], { m }).state.player).toMatchObject({ x: 1, y: 2 });
});

test('Tab says so when it has only waited', () => {
  expect(eventsOf(tabbed(['@....m'], { m: 'hound' }))).toEqual(['awaited']);
});

test('Tab does not wait for a hunter that a sleeper holds up', () => {
  expect(tabbed(['@..n.m'], { m: 'hound', n: asleep('thornling') }).state.turn).toBeLessThan(2);
});

test.each([
  ['no-foe', asleep('rat'), {}],
  ['too-hurt', 'rat', { hp: 3 }],
  ['too-hurt', 'captain', { hp: 14 }],
  ['on-mark', { kind: 'slinger', marks: [{ x: 1, y: 1 }] }, {}],
])('Tab takes no turn, and says %s', (event, m, player) => {
  const game = tabbed(['@m'], { m }, player);
  expect([game.state.turn, eventsOf(game)]).toEqual([0, [event]]);
});

test('the messages can be read after a death', () => {
  const game = inRules3(['@1'], 'dm', { player: { hp: 1 } });
  expect(game.screen).toMatch(/Messages[^]*You die/);
  expect(game.type('<esc>').screen).toContain('You died');
});
