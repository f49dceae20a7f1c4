// The server runs in this process, so a spy sees any search on its main thread, and none on another.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Engine } from '../../src/gomoku/engine/engine';
import { Search } from '../../src/klotski/solver/search';
import { LIMITS } from '../../src/serve/limits';
import { playerFolderPath } from '../../src/storage/players';
import { WorkerPool } from '../../src/terminal/worker-pool';
import { games, readJson, ROOT } from '../support/product';
import { bySsh, eventually, get, newKey, startSite, stopSites } from '../support/visitors';

const key = newKey();
let site, searches;

beforeAll(async () => {
  site = await startSite();
  searches = [jest.spyOn(Engine.prototype, 'think'), jest.spyOn(Search.prototype, 'deepen')];
});
afterEach(() => expect(searches.flatMap(({ mock }) => mock.calls)).toEqual([]));
afterAll(stopSites);

const play = async (command) => (await bySsh(site, command, { key })).ready();
const savePath = (game) => join(playerFolderPath(site.saves, 'Ann'), `${game}.json`);

test.each(['klotski --moves 12 --seed 7', 'gomoku --puzzle 2 --seed 7'])(
  '`%s` is the puzzle that it is at home',
  async (command) => {
    const [game] = command.split(' ');
    await (await play(command)).type(':q').exited;
    const home = { saves: join(site.saves, 'serve') };
    games([...command.split(' '), '--keys', ':q'], home);
    expect(readJson(savePath(game)).state).toEqual(readJson(home.saves, `${game}.json`).state);
  },
);

test('a puzzle from a menu has a new seed, and the keys that were typed ahead wait for it', async () => {
  const ann = await (await play('')).type('4p/a1\r').shows('Win in 4');
  await ann.shows(/\d+ a1\b/);
  expect(ann.output).toContain('Making');
});

test('the daily board needs the day’s Klotski', async () => {
  expect((await get(site, '/boards/daily')).text).toContain('Klotski</h2>');
});

describe.each(['world.1.gomoku-vault', 'world.1.klotski-vault'])('in %s', (fixture) => {
  const atVault = () => {
    const text = readFileSync(join(ROOT, 'test', 'fixtures', 'saves', `${fixture}.json`), 'utf8');
    writeFileSync(savePath('world'), JSON.stringify({ ...JSON.parse(text), player: 'Ann' }));
  };

  test('starting over is one move, and its replay arrives at the end', async () => {
    await (await play('world --seed 1')).type(':q').exited;
    atVault();
    const { moves } = readJson(savePath('world'));
    await (await (await play('world --load')).shows(/Optimum +5|Win in/)).type('r:q').exited;
    expect(readJson(savePath('world')).moves).toEqual([...moves, 'reset']);
    await (await play('')).type('vv e').shows(`(${moves.length + 1}/${moves.length + 1}`);
  });
});

test('a visitor who leaves calls off their puzzle', async () => {
  const { mock } = jest.spyOn(WorkerPool.prototype, 'ask');
  const ann = await bySsh(site, 'klotski --moves 100 --board walled --seed 1', { key });
  const asked = () => mock.calls.findIndex(([, name]) => name === 'generatePuzzle');
  await eventually(() => asked() >= 0);
  ann.drop();
  await eventually(() => mock.results[asked()].value.cancelled[0] === 1);
});

test('a search that passes its memory ends that session alone, with its game saved', async () => {
  const small = await startSite({ limits: { searches: { ...LIMITS.searches, heapMegabytes: 2 } } });
  const bo = await (await bySsh(small, 'world --seed 123', { name: 'Bo' })).ready();
  const ann = await bySsh(small, 'gomoku --colour white');
  await ann.shows('needs more memory');
  await bo.type('s').shows('Turn 1');
  expect(readJson(playerFolderPath(small.saves, 'Ann'), 'gomoku.json').game).toBe('gomoku');
});
