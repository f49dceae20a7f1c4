import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { openSecrets } from '../../src/serve/folder';
import { Weekly } from '../../src/serve/together/weekly';
import { STATUS } from '../../src/serve/visit/delay-meter';
import { seedOf, today } from '../../src/suite/daily';
import { Bot } from '../support/bot';
import { games } from '../support/product';
import { bySsh, byWeb, eventually, get, newKey, startSite, stopSites } from '../support/visitors';

afterEach(stopSites);

const ESC = '\x1b';
const textOf = async (site, path) =>
  (await get(site, path)).text.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

function addScore(site, fields) {
  const score = {
    game: 'world',
    category: '80x21',
    rules: 1,
    better: 'higher',
    seed: '1',
    at: new Date().toISOString(),
    ...fields,
  };
  appendFileSync(join(site.saves, 'scores.jsonl'), `${JSON.stringify(score)}\n`);
}

async function withPlayers(...names) {
  const site = await startSite();
  for (const name of names) await (await bySsh(site, '', { name })).ready();
  return site;
}

describe('watching', () => {
  test('follows a game live, without touching it, and the player sees the count', async () => {
    const site = await startSite();
    const ann = await (await bySsh(site, 'world --seed 123')).ready();
    const watcher = await (await byWeb(site, '/watch/ann')).shows('stop watching Ann');
    await ann.shows('1 watching');
    watcher.type('sss');
    ann.type('sw');
    await watcher.shows('Turn 2');
    watcher.type(ESC);
    await ann.shows(() => !ann.text.includes('watching'));
    expect(ann.text).toContain('Turn 2');
  });

  test('is chosen from a list in the launcher, and drawn in the watcher’s language', async () => {
    const site = await startSite();
    await (await bySsh(site, 'klotski')).ready();
    const bo = await (await bySsh(site, '', { name: 'Bo', env: { LANG: 'zh_CN.UTF-8' } })).ready();
    await (await bo.type('g').shows('Ann')).type('\r').shows('出口');
  });

  test('leaves the watcher’s own game alone', async () => {
    const [site, key] = [await withPlayers('Bo'), newKey()];
    const playing = await (await bySsh(site, 'world --seed 123', { key })).ready();
    await (await bySsh(site, 'watch Bo', { key })).shows('Bo has no game to show');
    await playing.type('s').shows('Turn 1');
  });

  test('can be turned off', async () => {
    const site = await startSite();
    const ann = await (await bySsh(site)).ready();
    await (await ann.type('p1').shows('← off →')).type(ESC).shows('Boards');
    await (await ann.type('3').shows('Drill')).type('\r').shows('Optimum');
    await (await byWeb(site, '/watch/Ann')).shows('Ann has no game to show');
    expect(await textOf(site, '/watch')).toContain('Nobody is playing');
  });

  test.each(['memory --mode span --test', 'gomoku study h8'])(
    'never shows `%s`',
    async (command) => {
      const site = await startSite();
      await (await bySsh(site, command)).ready();
      await (await byWeb(site, '/watch/Ann')).shows('Ann has no game to show');
    },
  );

  test('has a limit', async () => {
    const site = await startSite({ limits: { watchers: 0 } });
    await (await bySsh(site)).ready();
    expect((await (await byWeb(site, '/watch/Ann')).closed).text).toMatch(/Too many are watching/);
  });
});

describe('a finished game', () => {
  async function solved() {
    const [site, key] = [await startSite(), newKey()];
    await (
      await (await bySsh(site, 'klotski drill-1', { key })).ready()
    )
      .type('p')
      .shows(/Moves +3/);
    let link;
    await eventually(
      async () =>
        (link = /href="(\/replay\/[^"]*)"/.exec((await get(site, '/boards/klotski')).text)?.[1]),
    );
    return { site, key, link, run: link.split('/').at(-1) };
  }

  test('is on a board, whose link opens its replay for anyone', async () => {
    const { site, link } = await solved();
    await (await byWeb(site, link)).shows('(3/3');
  });

  test('opens its replay from the launcher’s boards', async () => {
    const { site } = await solved();
    const bo = await (await bySsh(site, '', { name: 'Bo' })).ready();
    await (await bo.type('b5').shows('Ann leads 1 player')).type('\r\r').shows('/3, x1');
  });

  test('can be taken home by its player alone, and replays there', async () => {
    const { site, key, run } = await solved();
    const download = await bySsh(site, `records ${run}`, { key, tty: false });
    await download.exited;
    appendFileSync(join(site.saves, 'home.json'), download.output);
    expect(games(['replay', 'home.json'], site).status).toBe(0);
    expect(await (await bySsh(site, `records ${run}`, { name: 'Bo', tty: false })).exited).toBe(2);
    expect((await get(site, `/records/${run}`)).status).toBe(404);
  });
});

test('a jump to the end of a long replay arrives, a slice at a time', async () => {
  const visitor = await byWeb(await startSite(), '/world?seed=123&origin=paladin', { name: 'Ann' });
  await visitor.type('ad'.repeat(25)).shows('Turn 50');
  await visitor.type(':qvv e').shows('(50/50');
  expect(visitor.messages.flatMap(({ hints = [] }) => hints.map(({ text }) => text))).toContain(
    'play (20/50, x1)',
  );
});

describe('the boards', () => {
  test('rank each visitor’s best, by rules, and leave out tests and local players', async () => {
    const site = await withPlayers('Ann', 'Bo');
    for (const [player, score] of Object.entries({ Ann: 5, ann: 20, Bo: 30, Local: 99 }))
      addScore(site, { player, score });
    addScore(site, { player: 'Bo', score: 40, helped: true });
    addScore(site, { player: 'Ann', score: 7, rules: 2 });
    addScore(site, {
      player: 'Ann',
      score: 8,
      game: 'memory',
      category: 'span, test',
      run: 'test.json',
    });
    expect((await textOf(site, '/boards/world')).replace(/ \d{4}-\d\d-\d\d/g, '')).toMatch(
      /rules 2 1 Ann 7 80x21, rules 1 1 Bo 30 2 ann 20 $/,
    );
    expect(await textOf(site, '/boards/memory')).not.toContain('Ann');
    expect((await (await byWeb(site, '/replay/test.json')).closed).text).toMatch(/no replay named/);
  });

  test('count the first finish of a daily challenge, unless it came before its day', async () => {
    const site = await withPlayers('Ann', 'Bo');
    const seed = seedOf(today(), 'world');
    addScore(site, { player: 'Bo', score: 90, seed, at: '2020-01-01T00:00:00.000Z' });
    for (const score of [5, 50]) addScore(site, { player: 'Ann', score, seed });
    expect(await textOf(site, '/boards')).toContain(`Descent 1 Ann 5 ${today()} ${today()} Memory`);
  });
});

describe('the weekly Expedition', () => {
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

  test('keeps its files back until the week ends', async () => {
    const [site, key] = [await startSite(), newKey()];
    const { seed } = weeklyOf(site).current;
    await (
      await (await bySsh(site, `klotski drill-1 --seed ${seed}`, { key })).ready()
    )
      .type('p')
      .shows(/Moves +3/);
    const list = await (await bySsh(site, 'records', { key, tty: false })).shows('.json');
    await (
      await bySsh(site, `records ${list.output.trim()}`, { key, tty: false })
    ).shows('secret seed');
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
});

describe('the gomoku lobby', () => {
  test('lets a link challenge a bot, and resumes the game after a dropped connection', async () => {
    const [site, key] = [await startSite(), newKey()];
    const bot = await Bot.join(`${site.webPort}/gomoku`, 'Bot');
    const ann = await (await bySsh(site, 'challenge Bot', { key })).shows('A game against Bot');
    ann.type('\r');
    await bot.next('challenged');
    bot.send('answer', { to: 'Ann', accept: true });
    await ann.shows('Your move, as black');
    ann.drop();
    (await (await bySsh(site, '', { key })).shows('Your move, as black')).type('\r');
    expect(await bot.next('acted')).toMatchObject({ act: { type: 'place' } });
  });

  test('asks a bot for the server’s password', async () => {
    const site = await startSite({ password: 'sesame' });
    const stranger = await Bot.hello(`${site.webPort}/gomoku`, 'Eve');
    expect((await stranger.next('error')).code).toBe('password');
    await Bot.join(`${site.webPort}/gomoku`, 'Bot', { password: 'sesame' });
  });
});

describe('a span test', () => {
  /** The taker's terminal answers each request for its status, until `link.stalled` is set. */
  async function begun(limits) {
    const taker = await byWeb(await startSite({ limits }), '/memory?mode=span&test&seed=1', {
      name: 'Ann',
    });
    const link = { stalled: false };
    taker.type(STATUS.reply).terminal.onData((reply) => link.stalled || taker.type(reply));
    await taker.type('\r').shows('(practice)');
    return { taker, link };
  }

  test('goes on over a steady link', async () => {
    const { taker } = await begun({ testDelayMs: 10_000 });
    await taker.shows('Your turn');
  });

  test('pauses when the link stalls', async () => {
    const { taker, link } = await begun({});
    link.stalled = true;
    await taker.shows('The connection was delayed');
    expect(taker.text).toContain('This trial will be replaced');
  });
});
