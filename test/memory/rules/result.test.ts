import { live } from '../live';

const LAST_ITEM_MS = 900 + 1100;
const scoreAfter = (game) => game.wrong().wrong().scores()[0];

describe('a span is marked as helped', () => {
  test.each([
    [
      'after a pause on the last item',
      true,
      (game) => game.wait(LAST_ITEM_MS).press('space', 'space'),
    ],
    ['after the help covered it', true, (game) => game.wait(LAST_ITEM_MS).press('?', 'esc')],
    ['after quitting and loading', true, (game) => live(undefined, game.watch().press(':', 'q'))],
    [
      'after a pause before the first item',
      undefined,
      (game) => game.wait(500).press('space', 'space'),
    ],
    ['after a pause while answering', undefined, (game) => game.watch().press('space', 'space')],
  ])('%s: %s', (_, helped, act) => {
    expect(scoreAfter(act(live({ mode: 'span' }))).helped).toBe(helped);
  });
});

test('a score has the slowest speed at which anything was shown', () => {
  const outcomeAfter = (act) => scoreAfter(act(live({ mode: 'span' }, { speed: 'fast' }))).outcome;
  expect(outcomeAfter((game) => game.press('-', '-').wait(1000).press('+', '+'))).toEqual({
    speed: 'slow',
  });
  expect(outcomeAfter((game) => game.watch().press('-', '+'))).toEqual({ speed: 'fast' });
});

test('the Enter after an answer leaves the result, even after the rest of the digits, and a second plays again', () => {
  const game = live({ mode: 'span' })
    .wrong()
    .wrong()
    .wait(2000)
    .press('4')
    .wait(2000)
    .press('7')
    .wait(1000);
  expect(game.press('enter').screen).toContain('Your span is 0');
  expect(game.press('enter').report.status).toBe('playing');
  expect(live({}).wrong().wait(3000).press('enter').report.status).toBe('playing');
});

test('bests are kept for each player, however the name is typed', () => {
  const { saveDir } = live({}, { player: 'Ann' }).right().right().wrong();
  const bestOf = (player) => /Best (\d+)/.exec(live({}, { saveDir, player }).screen)?.[1];
  expect(['ANN', 'Bo', undefined].map(bestOf)).toEqual(['2', undefined, undefined]);
});

test.each([undefined, 'Bo'])("Ann's game is not loaded for the player %s", (player) => {
  const { saveDir } = live({}, { player: 'Ann' }).right().press(':', 'q');
  expect(live(undefined, { saveDir, player }).stack.front).toBeUndefined();
});
