import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from '../../src/catalog';
import { decodeSave, encodeSave } from '../../src/core/save';

const FOLDER = join(__dirname, '..', 'fixtures', 'saves');
const gameOf = (file) => CATALOG.find(({ id }) => file.startsWith(`${id}.`)).load().game;
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

test.each(readdirSync(FOLDER))('%s opens whole', (file) => {
  const game = gameOf(file);
  const saved = JSON.parse(read(file));
  expect(JSON.parse(encodeSave(game, decodeSave(game, read(file), file)))).toMatchObject(saved);
});

test('every game has a saved fixture', () => {
  const covered = new Set(readdirSync(FOLDER).map((file) => gameOf(file).id));
  expect([...covered].sort()).toEqual(CATALOG.map(({ id }) => id).sort());
});

test.each([
  ['world.1.json', 'a newer format', (save) => (save.format = 99), /newer version/],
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
