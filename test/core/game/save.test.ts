import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { CATALOG } from '../../../src/catalog';
import { Fault, orFault } from '../../../src/core/errors';
import { listingOf, saveablesOf } from '../../../src/core/game/listing';
import { decodeSave, encodeSave } from '../../../src/core/game/save';
import { readRun } from '../../../src/suite/runs';
import { memoryStore, play } from '../../support/play';

const FOLDER = join(__dirname, '..', '..', 'fixtures', 'saves');
const gameOf = (file) => listingOf(CATALOG, file.split('.')[0]).load().game;
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

/** A game's rules and searches are pure, so the hundreds of changed copies of a save need not each work them out again. */
function memoized(launch) {
  const { game } = launch;
  const cached = (cache, key, work) => cache.get(key) ?? cache.set(key, work()).get(key);
  const [starts, results, answers] = [new Map(), new WeakMap(), new Map()];
  const start = (...args) => cached(starts, JSON.stringify(args), () => game.start(...args));
  const apply = (state, move) =>
    cached(
      cached(results, state, () => new Map()),
      JSON.stringify(move),
      () => game.apply(state, move),
    );
  const answer = (question, unwanted) =>
    cached(answers, JSON.stringify(question), () => game.work.answer(question, unwanted));
  return {
    ...launch,
    game: { ...game, start, apply, work: game.work && { ...game.work, answer } },
  };
}

const MEMOIZED_CATALOG = saveablesOf(CATALOG).map(({ id }) => {
  let launch;
  return { id, load: () => (launch ??= memoized(listingOf(CATALOG, id).load())) };
});

/** Every value in a document, with its path. */
function leavesOf(value, path = '') {
  return typeof value === 'object' && value !== null
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, `${path}/${key}`))
    : [[path, value]];
}

test.each(readdirSync(FOLDER))('%s opens whole, and is saved again as it opened', (file) => {
  const game = gameOf(file);
  const save = decodeSave(game, read(file), file);
  const text = encodeSave(game, save);
  expect(decodeSave(game, text, file)).toEqual(save);

  // Format 2 spells ids with hyphens, and has codes for gomoku's names and remarks.
  const plain = (text) => JSON.parse(text.toLowerCase().replaceAll(' ', '-'));
  const kept = leavesOf(plain(read(file))).filter(
    ([path]) => !/^\/format|\/names\/|\/remark$/.test(path),
  );
  // It also has a list of exits.
  const now = new Map(leavesOf(plain(text)));
  for (const axis of 'xy') now.set(`/state/exit/${axis}`, now.get(`/state/exits/0/${axis}`));
  // Klotski's two marks of help are now one.
  for (const ui of ['/ui', '/ui/puzzle']) now.set(`${ui}/helpedbeforerestart`, false);
  // A study's summary now begins with its first moves, to tell it from others on the same board.
  if (game.id === 'gomoku-study' && !('name' in save.state))
    now.set('/summary', now.get('/summary').replace(/^([a-z]\d+-)*[a-z]\d+,-/, ''));
  // Format 3 has taken the world's `venture` apart, and holds a study's changed nodes in pages.
  const moved = (path) =>
    path
      .replace(/\/venture(?=\/(origin|ordeals|pursuer)\b)/, '')
      .replace(/^\/state\/venture/, '/state/chronicle')
      .replace(/^\/state\/changed(?=\/\d+\/[a-z])/, '/state/changed/0/0');
  expect(kept.filter(([path, value]) => now.get(moved(path)) !== value)).toEqual([]);
});

test.each([
  ['gomoku.1.refused.json', ['Player 1', 'Player 2', 'j8 is forbidden to black']],
  ['gomoku.1.lost.json', ['You', 'Improver (level 3)']],
  ['gomoku.1.puzzle.json', ['You', 'Computer']],
  ['world.1.gomoku-vault.json', ['You', 'Computer']],
])('%s still shows its names and remark', (file, shown) => {
  const [{ id }, store] = [gameOf(file), memoryStore()];
  store.saves.set(id, read(file));
  const { screen } = play(CATALOG.find((listing) => listing.id === id).load(), undefined, '', {
    store,
  });
  for (const text of shown) expect(screen).toContain(text);
});

test.each([
  ['world', {}, 'xxxxxxxxipd<enter>'],
  ['gomoku', {}, '<enter><enter>'],
  ['gomoku', { level: null }, '/zz<enter>'],
  ['gomoku', { opening: 'swap2' }, '<enter>d<enter>d<enter>'],
])('a save of %s holds no words but its summary', (id, chosen, keys) => {
  const { store } = play(CATALOG.find((listing) => listing.id === id).load(), chosen, `${keys}:q`);
  const worded = leavesOf(JSON.parse(store.saves.get(id))).filter(
    ([path, value]) => !/terrain|remembered/.test(path) && /\w,? \w|[A-Z][a-z]/.test(value),
  );
  expect(worded.map(([path]) => path)).toEqual(['/summary']);
});

test.each([
  ['world.2.json', 'playing'],
  ['world.2.expedition.json', 'playing'],
  ['world.2.won.json', 'won'],
  ['memory.2.test.json', 'over'],
  ['memory.2.together.json', 'playing'],
])('%s replays from its moves', (file, status) => {
  expect(readRun(MEMOIZED_CATALOG, read(file), file).progress.state.status).toBe(status);
});

test('every game has a saved fixture', () => {
  const covered = new Set(readdirSync(FOLDER).map((file) => gameOf(file).id));
  expect([...covered].sort()).toEqual(
    saveablesOf(CATALOG)
      .map(({ id }) => id)
      .sort(),
  );
});

test.each([
  ['world.1.json', 'a newer format', (save) => (save.format = 99), /newer version/],
  ['world.1.json', 'newer rules', (save) => (save.rules = 99), /rules 99 .* newer version/],
  ['world.1.json', 'another game', (save) => (save.game = 'memory'), /not a save of world/],
  ['world.1.json', 'a player in a wall', (save) => (save.state.player.x = 0), /off the floor/],
  ['world.1.json', 'a missing row', (save) => save.state.terrain.pop(), /stated size/],
  [
    'world.1.json',
    'a cursor off the map',
    (save) => (save.ui.mode = { name: 'look', at: { x: 900, y: 0 } }),
    /view/,
  ],
  ['world.1.json', 'a seed as a number', (save) => (save.seed = 123), /seed/],
  ['memory.1.json', 'an unknown item', (save) => (save.state.sequence[0] = 30), /sequence/],
  ['memory.1.json', 'too much accepted', (save) => (save.state.accepted = 50), /sequence/],
])('%s with %s is refused', (file, _, spoil, message) => {
  const save = JSON.parse(read(file));
  spoil(save);
  expect(() => decodeSave(gameOf(file), JSON.stringify(save), file)).toThrow(message);
});

test('a save of nothing but brackets is refused before it is parsed', () => {
  expect(() => decodeSave(gameOf('world.1.json'), '['.repeat(1e7), 'x')).toThrow(
    /nests deeper than 32/,
  );
});

/** The way to every value in a document, but only to the first few of a long list. */
function pathsIn(value, path = []) {
  const entries =
    typeof value === 'object' && value !== null
      ? Object.entries(value).slice(0, Array.isArray(value) ? 3 : undefined)
      : [];
  return entries.flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])]);
}

test.each(readdirSync(FOLDER))('%s with any value changed is refused, or plays on', (file) => {
  const { id } = gameOf(file);
  const launch = listingOf(MEMOIZED_CATALOG, id).load();
  const text = read(file);
  const values = [
    null,
    0,
    1,
    -1,
    7,
    1.5,
    999,
    1e15,
    '',
    'x',
    'wanted',
    true,
    false,
    [],
    {},
    undefined,
  ];
  const change = fc.tuple(
    fc.constantFrom(...pathsIn(JSON.parse(text))),
    fc.constantFrom(...values),
  );
  fc.assert(
    fc.property(change, ([path, value]) => {
      const [save, store] = [JSON.parse(text), memoryStore()];
      path.slice(0, -1).reduce((inner, key) => inner[key], save)[path.at(-1)] = value;
      store.saves.set(id, JSON.stringify(save));
      const opened = orFault(() => play(launch, undefined, '', { store }));
      if (opened instanceof Fault) return /damaged|newer/.test(opened.message);
      orFault(() => readRun(MEMOIZED_CATALOG, store.saves.get(id), file));
      return opened.screen !== '' && opened.type('<enter>d1x<wait:50>u').screen !== '';
    }),
  );
});
