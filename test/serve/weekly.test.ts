import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSecrets } from '../../src/serve/folder';
import { LIMITS } from '../../src/serve/limits';
import { Weekly } from '../../src/serve/together/weekly';
import { playerFolderPath } from '../../src/storage/players';
import * as daily from '../../src/suite/daily';
import { readJson, scratchFolder } from '../support/product';
import {
  addScore,
  bySsh,
  byWeb,
  get,
  newKey,
  startSite,
  stopSites,
  textOf,
  withPlayers,
} from '../support/visitors';

afterEach(stopSites);

const ESC = '\x1b';
const weeklyOf = (site) => new Weekly(openSecrets(site.saves));
const setOut = async (site, key) =>
  (await (await bySsh(site, 'weekly', { key, columns: 140, rows: 45 })).shows('Set out'))
    .type('e')
    .shows('Seed secret');

test('never shows its seed, in the game, the saves or the boards', async () => {
  const [site, key] = [await startSite(), newKey()];
  const ann = await setOut(site, key);
  await (await ann.type(':q').shows('Continue')).type(ESC).shows('Settings');
  await ann.type('v').shows('seed secret');
  expect(ann.output + (await textOf(site, '/boards/weekly'))).not.toContain(
    weeklyOf(site).current.seed.slice(0, 6),
  );
});

test('gives no second try, even if the save is deleted', async () => {
  const [site, key] = [await startSite(), newKey()];
  const ann = await setOut(site, key);
  await (await ann.type(':q').shows('Continue')).type(ESC).shows('Settings');
  await ann.type('vxy').shows('Nothing is saved');
  await (
    await (await bySsh(site, 'weekly', { key })).shows('Its save was deleted')
  )
    .type('e')
    .shows('The next try comes');
});

test('is watched only by those who have finished theirs', async () => {
  const [site, key] = [await startSite(), newKey()];
  await (await bySsh(site, '', { name: 'Bo', key })).ready();
  await setOut(site, newKey());
  await (await bySsh(site, 'watch Ann', { key })).shows('no game to show');
  addScore(site, { player: 'Bo', score: 1, seed: weeklyOf(site).current.seed });
  await (await bySsh(site, 'watch Ann', { key })).shows('Oil');
});

test('shows a past week’s seed, and counts no finish from after it', async () => {
  const site = await withPlayers('Ann', 'Bo');
  const { seed, monday } = weeklyOf(site).weeksAgo(1);
  addScore(site, { player: 'Ann', score: 5, seed, at: `${monday}T12:00:00.000Z` });
  addScore(site, { player: 'Bo', score: 9, seed });
  expect(await textOf(site, '/boards/weekly')).toMatch(
    new RegExp(`Week of ${monday}, seed ${seed} 1 Ann 5 ${monday} $`),
  );
});

test('marks a try that is not the first from its address', async () => {
  const url = new URL('https://games.example.org');
  const site = await startSite({ url });
  for (const [name, address] of Object.entries({
    Ann: '192.0.2.1',
    Bo: '192.0.2.2',
    Anna: '192.0.2.1',
  })) {
    const headers = { origin: url.origin, 'x-forwarded-for': address };
    await (await byWeb(site, '/weekly', { name, headers })).type('e').shows('Oil');
    addScore(site, { player: name, score: 1, seed: weeklyOf(site).current.seed });
  }
  expect((await textOf(site, '/boards/weekly')).replace(/ 1 \d{4}-\S+/g, '')).toMatch(
    /1 Ann 2 Bo 3 Anna \* \* Another try began earlier/,
  );
  expect(site.log.join()).toContain('Anna began the weekly run from 192.0.2.1, as Ann had');
});

test('is saved for a player whose disk is full, who could otherwise play it over again', async () => {
  const site = await startSite({ limits: { disk: { ...LIMITS.disk, bytes: 0 } } });
  await (await setOut(site, newKey())).type('..:q').shows('Continue');
  expect(readJson(playerFolderPath(site.saves, 'Ann'), 'world.weekly.json').moves).toHaveLength(2);
});

describe('a try that is played to its end', () => {
  afterEach(() => jest.restoreAllMocks());

  test('is on the board, and its seed is nowhere until the week ends', async () => {
    // The day and the secret fix the seed. The score's own time is the real one, so the week is one to come.
    const today = jest.spyOn(daily, 'today').mockReturnValue('2100-01-06');
    const saves = scratchFolder();
    mkdirSync(join(saves, 'serve'));
    writeFileSync(join(saves, 'serve', 'secret'), 'fixed');
    const [site, key, boKey] = [await startSite({ saves }), newKey(), newKey()];
    const { seed } = weeklyOf(site).current;
    const wide = { columns: 140, rows: 45 };

    await (await bySsh(site, '', { name: 'Bo', key: boKey })).ready();
    addScore(site, { player: 'Bo', score: 0, seed });
    await (await bySsh(site, '', { key })).ready();
    const settings = join(playerFolderPath(saves, 'Ann'), 'settings.json');
    writeFileSync(settings, '{"animation":"off"}');
    const ann = await setOut(site, key);
    const watcher = await (await bySsh(site, 'watch Ann', { key: boKey, ...wide })).shows('Oil');
    const lists = [
      await textOf(site, '/watch'),
      (await (await bySsh(site, 'watch', { key: boKey })).shows('seed')).output,
    ];
    // Exploring and then standing still is a sure way to be killed.
    await ann.type('xxg..........'.repeat(40)).shows('morgue');
    await watcher.shows('Score');
    for (const [keys, screen] of [
      [':q', 'Your try'],
      [ESC, 'Settings'],
      ['r', 'Scores'],
    ])
      await ann.type(keys).shows(screen);

    const board = (await get(site, '/boards/weekly')).text;
    const [, run] = /Ann<\/th>\s*<td>\s*<a href="\/replay\/([^"]+)"/.exec(board);
    const replay = await (await bySsh(site, `replay ${run}`, { key, ...wide })).ready();
    await replay.type('e').shows('Score');
    await (await bySsh(site, `replay ${run}`, { name: 'Cy' })).shows('Finish your own try');

    const printed = async (command) => {
      const visitor = await bySsh(site, command, { key, tty: false });
      return (await visitor.exited, visitor.output);
    };
    const names = (await printed('records')).trim().split('\n');
    const files = () => Promise.all(names.map((name) => printed(`records ${name}`)));
    const refusal = expect.stringContaining('You can have it from 2100-01-11');
    expect(await files()).toEqual([refusal, refusal]);

    const pages = [board, await textOf(site, '/boards/world'), ...lists, ...names];
    const screens = [ann, watcher, replay].map(({ output }) => output);
    // A frame sends only what has changed, so a seed could come in pieces.
    expect(
      [...pages, ...screens, ...site.log].filter((text) => text.includes(seed.slice(0, 7))),
    ).toEqual([]);

    today.mockReturnValue('2100-01-11');
    expect(await textOf(site, '/boards/weekly')).toContain(`seed ${seed} 1 Ann`);
    expect(await files()).toEqual([expect.stringContaining(seed), expect.stringContaining(seed)]);
    await (await bySsh(site, `replay ${run}`, { name: 'Di', ...wide })).shows(seed);
  });
});
