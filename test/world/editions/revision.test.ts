import { createHash } from 'node:crypto';
import { decodeSave } from '../../../src/core/game/save';
import { byDate, byRules, listedRevisions, revisionsOf } from '../../../src/world/editions';
import { itemTypeOf } from '../../../src/world/editions/tables';
import { replayWorld } from '../../../src/world/replay';
import { expeditionOptions } from '../../../src/world/rules/options';
import { morgue, readMorgue } from '../../../src/world/view/morgue';
import { itemText } from '../../../src/world/view/words/item-text';
import { monsterText } from '../../../src/world/view/words/monster-text';
import { aboutOf } from '../../../src/world/view/words/names';
import { memoryStore, play } from '../../support/play';
import { winOf } from '../../support/wins';
import { inExpedition } from '../expedition-scene';
import { launch } from '../scene';

// The one line in the list.
jest.mock('../../../src/world/editions/all', () => ({
  EDITIONS: [
    ...jest.requireActual('../../../src/world/editions/all').EDITIONS,
    {
      rules: 99,
      id: 'expedition',
      load: () => jest.requireActual('./test-revision').TEST_REVISION,
    },
  ],
}));

const replayed = (keys) => replayWorld(launch, keys, { store: memoryStore(), warn() {} });
const begun = (rules) =>
  play(launch, expeditionOptions({ rules, origin: 'thief' }), '', { seed: '123' });

test('the list gives each edition the rules and the game that it has when loaded', () => {
  const labels = (editions) => editions.map(({ rules, id }) => [rules, id]);
  expect(labels(listedRevisions())).toEqual(labels(revisionsOf()));
});

describe('a revision that is one data file and a line in the list', () => {
  test('changes a monster, and its description follows', () => {
    const rats = [2, 99].map(
      (rules) => begun(rules).state.monsters.find(({ kind }) => kind === 'rat').hp,
    );
    expect(rats).toEqual([3, 7]);
    expect(monsterText({ rules: 99 }, 'rat')).toContain('heard 11 steps');
  });

  test('adds an item, which turns up and has words', () => {
    const { state } = begun(99);
    expect(state.items.map(({ kind }) => kind)).toContain('tonic');
    expect(itemText(state, 'tonic')).toContain('Heals 5');
  });

  test.each([
    [2, 2],
    [99, 3],
  ])('under rules %i, a hunter strikes %i times in six steps', (rules, blows) => {
    const game = inExpedition(['R@........'], '', { rules, cast: { R: 'watchman' } });
    const events = [...'dddddd'].flatMap((key) => game.type(key).state.events);
    expect(events.filter(({ type }) => type === 'struck' || type === 'dodged')).toHaveLength(blows);
  });

  test('has help that prints its own numbers', () => {
    expect(aboutOf({ rules: 99 }).join()).toContain('once in every 2 steps');
  });

  test('is what a new Expedition gets', () => {
    expect(expeditionOptions().rules).toBe(99);
  });

  test('is named by key strings, which are rules 2 without a number', () => {
    expect(['e99t123s', 'e2t123s', 'et123s'].map((keys) => replayed(keys).state.rules)).toEqual([
      99, 2, 2,
    ]);
  });

  test('is named by its morgue files, which replay', () => {
    const run = replayed('e99t123sxxx');
    expect(replayed(readMorgue(morgue(run)).keys).state).toEqual(run.state);
  });

  test('leaves a winning string of older rules winning', () => {
    const { seed, keys } = winOf('miner');
    expect(replayed(`em${seed}s${keys.join('')}`).state.status).toBe('won');
  });

  test('changes the daily challenge from its first day on, and none before', () => {
    expect(['2026-06-01', '2999-01-01'].map((day) => byDate('expedition', day).rules)).toEqual([
      2, 99,
    ]);
  });

  test('has saves that are checked against its own data', () => {
    const save = JSON.parse(begun(99).type(':q').store.saves.get('world'));
    const reopened = (rules) =>
      decodeSave(
        launch.game,
        JSON.stringify({
          ...save,
          rules,
          options: { ...save.options, rules },
          state: { ...save.state, rules },
        }),
        'world.json',
      );
    expect(reopened(99).state.rules).toBe(99);
    expect(() => reopened(2)).toThrow(/damaged/);
  });
});

test('a change to a weapon reaches each of its kinds with a property', () => {
  const swords = [2, 99].map((rules) => itemTypeOf({ rules }, 'flaming-sword'));
  expect(swords.map(({ damage, accuracy }) => [damage, accuracy])).toEqual([
    [6, 85],
    [9, 85],
  ]);
});

/** Fields in order of name, but for the tables whose order decides something. */
function canonical(value, key) {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const entries = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(
    ['items', 'pack', 'weapon', 'armour'].includes(key)
      ? entries
      : entries.sort(([a], [b]) => (a < b ? -1 : 1)),
  );
}

// A new mechanic adds its switched-off setting to these editions, and so changes their hashes. Nothing else may.
test.each([
  [1, '9171ea6284ee3bb2'],
  [2, 'f408babaf83b4ab3'],
  [3, 'bbd0d7a8be0d6754'],
])('the data of released rules %i has not changed', (rules, hash) => {
  const { words, keys, ...data } = byRules(rules);
  const text = JSON.stringify(data, (key, value) => canonical(value, key));
  expect(createHash('sha256').update(text).digest('hex').slice(0, 16)).toBe(hash);
});
