import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from '../../src/catalog';
import { variantOf } from '../../src/core/game/listing';
import { ENGLISH, useLanguage } from '../../src/core/language';
import { readLanguage } from '../../src/storage/languages';
import { Slot } from '../../src/storage/slot';
import { revisionsOf } from '../../src/world/editions';
import { ROOT, scratchFolder } from '../support/product';
import { Sitting, useTestClock } from '../support/sitting';

beforeEach(useTestClock);
afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  useLanguage(ENGLISH);
});

const after = (keys, saves = scratchFolder()) => new Sitting(saves).type(keys);

test.each([
  ['the launcher', '', /1 World .* 2 Memory .* 3 Klotski .* 4 Gomoku .* T Daily/],
  ['the daily challenges', 't', /1 World: Expedition .* World: Descent .* 2 Memory .* 4 Gomoku/],
  ['the scores', 'r', /1 World: Expedition Descent 2 Memory 3 Klotski 4 Gomoku/],
])('the four games have the same names and numbers in %s', (_, keys, names) => {
  expect(after(keys).screen).toMatch(names);
});

test.each(CATALOG.map(({ id }, index) => [id, index + 1]))(
  'a first game of %s is two keys away',
  (id, number) => {
    expect(after(`${number}<enter>`).front.game.id).toBe(id);
  },
);

test('Enter twice sets out on an Expedition', () => {
  expect(after('<enter><enter>').front.play.options.origin).toBe('thief');
});

test('the catalog knows which way of playing each edition of the world is', () => {
  const editions = revisionsOf();
  expect(editions.map(({ rules }) => variantOf(CATALOG[0], rules).title.toLowerCase())).toEqual(
    editions.map(({ id }) => id),
  );
});

test.each([
  ['1ef763781280s', 'Expedition: Firebrand, seed 763781280, floor 1, 0 turns'],
  ['1n5s', 'Descent: seed 5, floor 1, 0 turns'],
])('after %s, Continue says which way the world was played, uncut', (keys, words) => {
  expect(after(`${keys}:q`).screen).toContain(`Continue ${words}`);
});

test('the list of saves says which way the world was played', () => {
  expect(after('1n5s:qv').screen).toContain('World Descent: seed 5');
});

test.each([
  ['a game', '2<enter>', ':q save & leave'],
  ['a menu', '2', ':q leave'],
  ['the launcher', '', ':q quit'],
])('in %s, the hint says what :q does', (_, keys, hint) => {
  expect(after(keys).screen).toContain(hint);
});

test('what was wrong with a paste goes away at the next one', () => {
  const sitting = after('1n');
  const paste = (text) => (sitting.loop.handle({ type: 'paste', text }), sitting.wait(1).screen);
  expect(paste('soon')).toContain('not a seed');
  expect(paste('123')).not.toContain('not a seed');
});

test('in Chinese, the hints name the keys in Chinese', () => {
  useLanguage(readLanguage('zh'));
  expect(after('').screen).toContain('回车 确定');
});

describe('the scores of the world', () => {
  const saves = scratchFolder();
  const lines = [
    { category: '80x21', rules: 1, words: 'down below' },
    { category: 'expedition', rules: 2, words: 'far away' },
  ].map((line) => ({ ...line, game: 'world', score: 1, better: 'higher', seed: '1' }));
  writeFileSync(
    join(saves, 'scores.jsonl'),
    lines.map((line) => `${JSON.stringify({ ...line, at: '2026-01-02T03:04:05Z' })}\n`).join(''),
  );
  const resultsAfter = (keys) => [
    ...new Set(after(keys, saves).screen.match(/down below|far away/g)),
  ];

  test.each([
    ['r', 'far away'],
    ['rd', 'down below'],
    ['r1', 'down below'],
    ['r11', 'far away'],
    ['r31', 'far away'],
  ])('have a tab for each way of playing: %s shows %s', (keys, words) => {
    expect(resultsAfter(keys)).toEqual([words]);
  });
});

test('the list of saves reads only those that it shows', () => {
  const saves = scratchFolder();
  for (let slot = 0; slot < 60; slot++)
    copyFileSync(join(ROOT, 'test/fixtures/saves/world.3.json'), join(saves, `world.${slot}.json`));
  useLanguage(readLanguage('zh'));
  const sitting = after('<wait:100>', saves);
  const read = jest.spyOn(Slot.prototype, 'read');
  const rows = sitting.type('v').screen.match(/远征：/g);
  expect(read).toHaveBeenCalledTimes(rows.length);
});
