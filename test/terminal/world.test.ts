import { generateFloor } from '../../src/world/generate/floor';
import { DEFAULT_SIZE } from '../../src/world/options';
import { games, readJson, scratchFolder } from '../support/product';
import { Pty } from '../support/pty';
import { winningKeys } from '../support/walking';

afterEach(Pty.killAll);

const floor = generateFloor('123', 1, DEFAULT_SIZE);

test('the keyboard and a key string make the same save', async () => {
  const [typed, replayed] = [scratchFolder(), scratchFolder()];
  const pty = await Pty.games(['world'], { saves: typed }).ready();
  await pty.type('N1293\x7f\x7f3').shows('Seed: 123_');
  expect(await pty.type('S\x1b[BsAw:xldd:Q').exited).toBe(0);
  games(['replay', 'n123sssaw:xldd:q'], { saves: replayed });
  expect(readJson(typed, 'world.json')).toEqual(readJson(replayed, 'world.json'));
});

test('an empty seed is a random one, and a seed too large is refused', async () => {
  const pty = await Pty.games(['world']).ready();
  await pty.type(`n${'9'.repeat(19)}s`).shows('is not a seed');
  await pty.type(`${'\x7f'.repeat(19)}\r`).shows(/Turn 0 +Seed \d+/);
});

test('the row above the map describes what is under the mouse', async () => {
  const pty = await Pty.games(['world', '--seed', '123', '--no-fog']).ready();
  const [lock] = floor.locks;
  await pty
    .mouse('hover', { x: lock.x, y: lock.y + 1 })
    .shows(() => /Locked door/.test(pty.lines[0]));
  await pty.mouse('hover', { x: lock.key.x, y: lock.key.y + 1 }).shows('Key: It fits');
});

test('the key opens the door and wins', async () => {
  const pty = await Pty.games(['world', '--seed', '123']).ready();
  await pty.type(winningKeys(floor)).shows('You won');
});

test('map --watch grows into the floor that map prints', async () => {
  const pty = await Pty.games(['world', 'map', '--seed', '123', '--watch']).shows('Growing');
  await pty.type('\r').shows(`${floor.rooms.length} rooms`);
  expect(pty.lines.slice(1, 22).map((line) => line.padEnd(80))).toEqual(floor.terrain);
});
