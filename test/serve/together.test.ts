import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { memory } from '../../src/memory/game';
import { completeOptions } from '../../src/memory/rules/options';
import { answerTo } from '../../src/memory/rules/recall';
import { STATUS } from '../../src/serve/visit/delay-meter';
import { seedOf, today } from '../../src/suite/daily';
import { Bot } from '../support/bot';
import { games } from '../support/product';
import { Pty } from '../support/pty';
import {
  addScore,
  bySsh,
  byWeb,
  eventually,
  get,
  newKey,
  startSite,
  stopSites,
  textOf,
  withPlayers,
} from '../support/visitors';

const ESC = '\x1b';

const cleanUp = () => (jest.restoreAllMocks(), Promise.all([stopSites(), Pty.killAll()]));
afterAll(cleanUp);

describe('watching', () => {
  afterEach(cleanUp);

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
  const key = newKey();
  let site, link, run;

  beforeAll(async () => {
    site = await startSite();
    await (
      await (await bySsh(site, 'klotski drill-1', { key })).ready()
    )
      .type('p')
      .shows(/Moves +3/);
    await eventually(
      async () =>
        (link = /href="(\/replay\/[^"]*)"/.exec((await get(site, '/boards/klotski')).text)?.[1]),
    );
    run = link.split('/').at(-1);
  });
  afterAll(cleanUp);

  test('is on a board, whose link opens its replay for anyone', async () => {
    await (await byWeb(site, link)).shows('(3/3');
  });

  test('opens its replay from the launcher’s boards', async () => {
    const cy = await (await bySsh(site, '', { name: 'Cy' })).ready();
    await (await cy.type('b5').shows('Ann leads 1 player')).type('\r\r').shows('/3, x1');
  });

  test('can be taken home by its player alone, and replays there', async () => {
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
  afterEach(cleanUp);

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

describe('the gomoku lobby', () => {
  afterEach(cleanUp);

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

  test('is where an installed client plays a visitor', async () => {
    const site = await startSite({ password: 'sesame' });
    const address = `ws://127.0.0.1:${site.webPort}/gomoku`;
    const bo = Pty.games(['gomoku', 'join', address, '--name', 'Bo', '--password', 'sesame']);
    await bo.ready();
    const login = { key: null, tryKeyboard: false, password: 'sesame' };
    const ann = await (await bySsh(site, 'challenge Bo', login)).shows('A game against Bo');
    ann.type('\r');
    (await bo.shows('challenges you')).type('y');
    (await ann.shows('Your move')).type('/h8\r');
    (await bo.shows('Your move')).type('/j9\r');
    await ann.shows(/1 h8 +2 j9/);
  });

  test('asks a bot for the server’s password', async () => {
    const site = await startSite({ password: 'sesame' });
    const stranger = await Bot.hello(`${site.webPort}/gomoku`, 'Eve');
    expect((await stranger.next('error')).code).toBe('password');
    await Bot.join(`${site.webPort}/gomoku`, 'Bot', { password: 'sesame' });
  });
});

describe('a span test', () => {
  afterEach(cleanUp);

  /** The taker's terminal answers each request for its status, until `link.stalled` is set. */
  async function begun(limits) {
    const site = await startSite({ limits });
    const taker = await byWeb(site, '/memory?mode=span&test&seed=1', {
      name: 'Ann',
    });
    const link = { stalled: false };
    taker.type(STATUS.reply).terminal.onData((reply) => link.stalled || taker.type(reply));
    await taker.type('\r').shows('(practice)');
    return { site, taker, link };
  }

  test('goes from the class link to the teacher’s CSV, and onto no board', async () => {
    const { site, taker } = await begun({ testDelayMs: 10_000 });
    const realUptime = process.uptime;
    let skipped = 0;
    jest.spyOn(process, 'uptime').mockImplementation(() => realUptime() + skipped);
    // A session learns that time has passed at its next input.
    const waitFor = (text) =>
      taker.shows(
        () =>
          taker.text.includes(text) ||
          void ((skipped += 0.5), taker.mouse('hover', { x: 0, y: 0 })),
      );

    // The same test, taken here beside it, says what the digits are. Ann holds 4 forwards and 2 backwards.
    let state = memory.apply(
      memory.start('1', completeOptions({ mode: 'span', test: true })),
      'begin',
    );
    while (state.status === 'playing') {
      const { stage, parts } = state.test;
      const isTrial = stage === 'practice' || stage === 'scored';
      const answer = answerTo(state).slice(0, parts.length === 1 ? 4 : 2);
      const prompt = isTrial
        ? 'Your turn'
        : stage === 'practised'
          ? 'That was right'
          : 'for a practice';
      await waitFor(prompt);
      // An Enter that comes too soon after the last is ignored.
      skipped += 3;
      taker.type(`${isTrial ? answer.map((item) => state.options.items[item]).join('') : ''}\r`);
      await taker.shows(() => !taker.text.includes(prompt));
      state = (isTrial ? [...answer, 'submit'] : ['begin']).reduce(memory.apply, state);
    }
    await waitFor('Result');

    const [titles, cells] = games(['scores', '--csv'], site)
      .stdout.trim()
      .split(/\r?\n/)
      .map((row) => row.replace(/"[^"]*"/g, '').split(','));
    expect(Object.fromEntries(titles.map((title, column) => [title, cells[column]]))).toMatchObject(
      {
        player: 'Ann',
        span: '4',
        backward_span: '2',
        trials_replaced: '0',
        seed: '1',
      },
    );
    expect(await textOf(site, '/boards/memory')).not.toContain('Ann');
  });

  test('pauses when the link stalls', async () => {
    const { taker, link } = await begun({});
    link.stalled = true;
    await taker.shows('The connection was delayed');
    expect(taker.text).toContain('This trial will be replaced');
  });
});
