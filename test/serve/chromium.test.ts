// A real browser, against the real command. With GAMES_SCREENSHOTS=FOLDER, it leaves a picture of each page there.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, scratchFolder } from '../support/product';
import { installed, runServer } from '../support/served';
import { eventually } from '../support/visitors';

const CHROMIUM = installed(
  // The first is Chromium without its windows, and starts a page much sooner.
  ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'],
  'the page of games serve',
);
const OPENSSL = CHROMIUM && installed(['openssl'], 'the page of games serve over TLS');

const DESKTOP = { viewport: { width: 1280, height: 760 } };
const PHONE = {
  viewport: { width: 390, height: 720 },
  deviceScaleFactor: process.env.GAMES_SCREENSHOTS ? 2 : 1,
  isMobile: true,
  hasTouch: true,
};

(CHROMIUM ? describe : describe.skip)('Chromium', () => {
  let browser, server;
  const problems = [];

  beforeAll(async () => {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is slow to load, and most machines skip these tests
    const { chromium } = require('playwright-core');
    // Without WebGL, the terminal's text is in the page, where a test can read it.
    const args = [
      '--disable-3d-apis',
      '--disable-gpu',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ];
    [browser, server] = await Promise.all([
      chromium.launch({ executablePath: CHROMIUM, args }),
      runServer(),
    ]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));

  async function open(device, link, name = undefined, url = server.url) {
    const page = await (await browser.newContext(device)).newPage();
    page.on('pageerror', (error) => problems.push(error.message));
    page.on(
      'console',
      (line) => /Content Security Policy/.test(line.text()) && problems.push(line.text()),
    );
    page.on('request', (request) => request.url().startsWith(url) || problems.push(request.url()));
    await page.goto(url + link);
    if (name === undefined) return page;
    await shows(page, 'Tab');
    await picture(page, `welcome-${name}`);
    if (device.hasTouch) await page.tap('#terminal');
    await page.keyboard.insertText(name);
    await page.keyboard.press('Enter');
    await shows(page, ':q');
    return page;
  }

  /** A page that is on its way to another has no rows. */
  const rowsOf = (page) =>
    page
      .evaluate(`[...document.querySelectorAll('.xterm-rows > div')].map((row) => row.textContent)`)
      .catch(() => []);
  const textOf = async (page) => (await rowsOf(page)).join('\n').replaceAll('\xa0', ' ');
  const shows = (page, wanted) =>
    eventually(async () => new RegExp(wanted).test(await textOf(page))).catch(async () => {
      throw new Error(`Never saw ${wanted} on:\n${await textOf(page)}`);
    });
  const picture = (page, name) =>
    process.env.GAMES_SCREENSHOTS &&
    page.screenshot({ path: join(process.env.GAMES_SCREENSHOTS, `${name}.png`) });
  const button = (page, name) => page.getByRole('button', { name, exact: true });

  const centreOf = (page, text) =>
    page.evaluate((wanted) => {
      const texts = document.createNodeIterator(
        document.querySelector('.xterm-rows'),
        NodeFilter.SHOW_TEXT,
      );
      let node = texts.nextNode();
      while (!node.textContent.includes(wanted)) node = texts.nextNode();
      const range = new Range();
      range.setStart(node, node.textContent.indexOf(wanted));
      range.setEnd(node, range.startOffset + wanted.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, text);

  test('on a desktop: a link, the keyboard, a reload, a watcher and a restart', async () => {
    const page = await open(DESKTOP, '/world?seed=123&origin=paladin', 'Ann');
    await page.keyboard.press('ArrowLeft');
    await shows(page, 'Turn +1');
    await page.reload();
    await shows(page, 'Turn +1');

    const watcher = await open(PHONE, '/watch');
    await picture(watcher, 'watch-list');
    await watcher.getByRole('link', { name: 'Ann' }).tap();
    await shows(page, '1 watching');
    await picture(page, 'expedition');
    await picture(watcher, 'watching');

    await server.stop();
    await page.getByText('Reconnecting').waitFor();
    await picture(page, 'reconnecting');
    server = await runServer(server);
    await page.locator('#status').waitFor({ state: 'hidden' });
    await page.keyboard.press('ArrowRight');
    await shows(page, 'Turn +2');
  });

  test('in Chinese: pasting, the mouse, a board, its replay and a download', async () => {
    const page = await open(
      { ...DESKTOP, locale: 'zh-CN', permissions: ['clipboard-read', 'clipboard-write'] },
      '/klotski/drill-1',
    );
    await shows(page, '你的名字');
    await page.evaluate(() => navigator.clipboard.writeText('小明'));
    await page.keyboard.press('Control+v');
    await shows(page, '小明');
    await page.keyboard.press('Enter');
    await shows(page, '曹');
    await page.keyboard.press('p');
    await shows(page, '过关');
    await page.mouse.click(...(await centreOf(page, ':q')));
    await shows(page, '排行榜');
    await picture(page, 'launcher');

    await page.getByRole('link', { name: '记录' }).click();
    await picture(page, 'records');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.locator('td a').click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
      game: 'klotski',
      player: '小明',
    });
    await page.goto(`${server.url}/boards/klotski`);
    await picture(page, 'boards');
    await page.locator('td a').click();
    await shows(page, '3/3');
  });

  test('on an upright phone: every game, by touch', async () => {
    const page = await open(PHONE, '/world?seed=123&origin=paladin', 'Bo');

    await button(page, 'left').tap();
    await button(page, 'right').tap();

    await picture(page, 'phone-expedition');
    await button(page, ':q save & leave').tap();
    await shows(page, 'Continue');
    expect(games(['saves', '--player', 'Bo'], server).stdout).toContain('2 turns');
    await picture(page, 'phone-launcher');

    await page.goto(`${server.url}/gomoku?two-player`);
    await shows(page, 'a b c [^]* r s');
    await picture(page, 'phone-gomoku');
    const corners = async () => [await centreOf(page, '┌'), await centreOf(page, '┘')];
    const spanOf = ([[left], [right]]) => right - left;
    const small = await corners();
    await page.touchscreen.tap(...small[0]);
    await shows(page, '1 a19');
    await button(page, 'u undo').tap();
    await shows(page, '┌');
    await button(page, 'Zoom').tap();
    const large = await corners();
    expect(spanOf(large) / spanOf(small)).toBeGreaterThan(1.5);
    await page.touchscreen.tap(...large[1]);
    await shows(page, '1 s1');
    await picture(page, 'phone-gomoku-zoomed');

    await page.goto(`${server.url}/klotski/drill-1`);
    await shows(page, 'Huang');
    const [x, y] = await centreOf(page, 'Huang');
    const finger = await page.context().newCDPSession(page);
    // The times are given, so that a slow machine cannot turn the stroke into aiming.
    const timestamp = Date.now() / 1000;
    for (const [type, touchPoints] of [
      ['touchStart', [{ x, y }]],
      ['touchMove', [{ x, y: y - 60 }]],
      ['touchEnd', []],
    ])
      await finger.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await shows(page, 'Moves +1');
    await picture(page, 'phone-klotski');

    await page.goto(`${server.url}/memory?mode=span&test`);
    await button(page, 'enter begin').tap();
    await shows(page, 'practice');
    await picture(page, 'phone-memory');
    await page.setViewportSize({ width: 760, height: 340 });
    await eventually(async () => (await rowsOf(page)).length < 30);
    await picture(page, 'phone-sideways');
  });

  (OPENSSL ? test : test.skip)('over TLS, behind a password', async () => {
    const [cert, key] = ['cert.pem', 'key.pem'].map((name) => join(scratchFolder(), name));
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost'.split(' ');
    execFileSync(OPENSSL, [...request, '-out', cert, '-keyout', key], { stdio: 'ignore' });
    const secure = await runServer({
      args: ['--tls-cert', cert, '--tls-key', key, '--password', 'sesame'],
    });
    try {
      const page = await open({ ...PHONE, ignoreHTTPSErrors: true }, '/', undefined, secure.url);
      await picture(page, 'password');
      await page.getByLabel('Password').fill('sesame');
      await button(page, 'Come in').tap();
      await shows(page, 'Your name');
    } finally {
      await secure.stop();
    }
  });
});
