import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Fault } from '../../src/core/errors';
import { Backlog } from '../../src/core/scene/backlog';
import { Records } from '../../src/serve/players/records';
import { UnsavedPlay } from '../../src/serve/players/unsaved-play';
import { playerFolderPath } from '../../src/storage/players';
import { openStore } from '../../src/storage/store';
import { faultyDisk } from '../support/disk';
import { scratchFolder } from '../support/product';
import { bySsh, eventually, newKey, startSite, stopSites, textOf } from '../support/visitors';

afterEach(() => (jest.restoreAllMocks(), stopSites()));

/** Ann is in a game that has not been saved yet, so that her first save is not made on the writer's thread. */
async function onFullDisk(command, options = {}) {
  const [site, key, disk] = [await startSite(), newKey(), faultyDisk()];
  const ann = await (await bySsh(site, command, { key, ...options })).ready();
  disk.full = true;
  const logs = (text) => eventually(() => site.log.join().includes(text));
  const drop = () => (ann.drop(), logs('Ann left: dropped'));
  return { site, disk, ann, logs, drop, comeBack: () => bySsh(site, '', { key }) };
}

test('moves outlast a dropped connection, and are resumed once there is room', async () => {
  const { disk, ann, drop, comeBack } = await onFullDisk('world --seed 123');
  await ann.type('sw').shows('Turn 2');
  await drop();
  disk.full = false;
  await (await comeBack()).shows('Turn 2');
});

test('a player who is back too soon is told, and the server saves by itself later', async () => {
  const { site, disk, ann, logs, comeBack } = await onFullDisk('world --seed 123');
  await ann.type('sw').shows('Turn 2');
  await (await comeBack()).shows('Your last moves are not saved yet');
  await ann.exited;
  expect(ann.output).toContain('the server keeps trying');
  disk.full = false;
  await logs('saved what Ann had left unsaved');
  const save = readFileSync(join(playerFolderPath(site.saves, 'Ann'), 'world.json'), 'utf8');
  expect(JSON.parse(save).summary).toContain('2 turns');
});

test('a game that was won reaches the board once, after its player has gone', async () => {
  const { site, disk, ann, logs, drop } = await onFullDisk('klotski drill-1');
  await ann.type('p').shows('no space left');
  await ann.shows(/Moves +3/);
  await drop();
  disk.full = false;
  await logs('saved what Ann had left unsaved');
  expect(await textOf(site, '/boards/klotski')).toContain('1 Ann');
  expect(readFileSync(join(site.saves, 'scores.jsonl'), 'utf8').trim().split('\n')).toHaveLength(1);
});

test('a server that stops first says whose play is lost, and promises nothing', async () => {
  const { site, ann } = await onFullDisk('world --seed 123');
  await ann.type('sw').shows('Turn 2');
  await site.close();
  await ann.exited;
  expect(site.log.join()).toMatch(/lost what Ann had left unsaved: .*no space left/);
  expect(ann.output).not.toContain('keeps trying');
});

test('a place that could not be kept is kept once there is room', async () => {
  const { disk, ann, drop, comeBack } = await onFullDisk('');
  await (await ann.type('3').shows('Drill')).type('\r').shows('Optimum');
  disk.full = false;
  await ann.type('?').shows(() => !ann.text.includes('Optimum'));
  await drop();
  expect((await (await comeBack()).ready()).text).not.toContain('Account');
});

test.each([
  ['en', "Tell the server's operator"],
  ['zh', '请告知服务器管理员'],
])('a visitor in %s is sent to the operator, who alone can make room', async (code, advice) => {
  const env = { LANG: `${code}.UTF-8` };
  const { ann } = await onFullDisk('world --seed 123', { env, columns: 200 });
  await ann.type('s:q').shows(advice);
});

test('a record that cannot be put on its player’s list is not left on the disk', () => {
  const store = openStore({ saveDir: scratchFolder() }, 'terminal');
  // A folder in the list's place makes that one write fail.
  mkdirSync(store.document('visits/records.txt').path, { recursive: true });
  expect(() => new Records(store).add({ name: 'a', extension: 'sgf', text: '()' })).toThrow(Fault);
  expect(readdirSync(join(store.folder, 'records'))).toEqual([]);
});

test('only so many sessions wait, and one player’s do not push out another’s', () => {
  const log = [];
  const unsaved = new UnsavedPlay({ most: 3, perPlayer: 2 }, (line) => log.push(line));
  const save = () => {
    throw new Fault('No room.');
  };
  for (const player of ['Bo', 'Ann', 'Ann', 'Ann', 'Cy'])
    unsaved.keep(player, new Backlog(() => {}), [{ unsaved: true, save }]);
  expect(log.map((line) => /lost what (\w+)/.exec(line)[1])).toEqual(['Ann', 'Bo']);
});
