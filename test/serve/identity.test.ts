import { cpSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { utils } from 'ssh2';
import { games, ROOT, scratchFolder } from '../support/product';
import { bySsh, byWeb, eventually, logIn, newKey, startSite, stopSites } from '../support/visitors';

afterEach(stopSites);

const CODE = /\b[A-Z\d]{4}(-[A-Z\d]{4})+\b/;
const DOWN = '\x1b[B';
const accountOf = (name) => new RegExp(`Account +${name} `);

async function codeFrom(visitor) {
  await (await visitor.ready()).type('p2').shows(CODE);
  return CODE.exec(visitor.text)[0];
}

describe('a player', () => {
  test('takes the name that ssh gives, and is their key from then on', async () => {
    const [site, key] = [await startSite(), newKey()];
    await (await bySsh(site, '', { key })).shows(accountOf('Ann'));
    await (await bySsh(site, '', { key, name: 'Bo' })).shows(accountOf('Ann'));
  });

  test.each(['ann', 'Аnn', 'default', 'Local', '..'])('cannot take the name %s', async (name) => {
    const saves = scratchFolder();
    games(['world', '--seed', '1', '--player', 'Local', '--keys', 's:q'], { saves });
    const site = await startSite({ saves });
    await (await bySsh(site)).ready();
    const other = await (await bySsh(site, '', { name })).shows('Your name');
    await other.type('Bo\r').shows(accountOf('Bo'));
  });

  test('is not whoever offers their public key without holding it', async () => {
    const [site, key] = [await startSite(), newKey()];
    await (await bySsh(site, '', { key })).ready();
    const wrongSigner = utils.parseKey(newKey());
    const claimed = Object.assign(Object.create(utils.parseKey(key)), {
      sign: (data) => wrongSigner.sign(data),
    });
    const authHandler = [{ type: 'publickey', username: 'Ann', key: claimed }];
    await expect(logIn(site, { authHandler })).rejects.toThrow(/authentication methods failed/);
  });

  test('joins a browser to their name with a code that works once', async () => {
    const site = await startSite();
    const code = await codeFrom(await bySsh(site));
    const browser = await (await byWeb(site)).shows('Your name');
    await browser.type(`\t${code.toLowerCase().replace('-', ' ')}\r`).shows(accountOf('Ann'));
    await (await byWeb(site, '/', { cookie: browser.cookie })).shows(accountOf('Ann'));
    const late = await bySsh(site, `join ${code}`, { name: 'Eve' });
    expect(await late.exited).toBe(2);
  });

  test('leaves a shared browser to the next one, and comes back with a code', async () => {
    const browser = await byWeb(await startSite(), '/', { name: 'Ann' });
    await browser.type('p5').shows('Write this code down');
    const [code] = /(\w{4}-){3}\w{4}/.exec(browser.text);
    await (await browser.type('5').shows('Your name')).type('Bo\r').shows(accountOf('Bo'));
    await browser.type(`p3${code}\r`).shows(accountOf('Ann'));
  });

  test('cannot use a code that is too old', async () => {
    const site = await startSite({ limits: { joinCodeMs: -1 } });
    const late = await bySsh(site, `join ${await codeFrom(await bySsh(site))}`);
    await late.shows('is too old');
  });

  test('without an ssh key comes back with a lasting code', async () => {
    const site = await startSite();
    const first = await (await bySsh(site, '', { key: null })).shows(CODE);
    const [code] = CODE.exec(first.text);
    await (await bySsh(site, '', { key: null })).shows('is taken');
    await (await bySsh(site, `join ${code}`, { key: null })).shows(accountOf('Ann'));
  });

  test('has settings of their own', async () => {
    const [site, key] = [await startSite(), newKey()];
    const ann = await (await bySsh(site, '', { key })).ready();
    await ann.type(`o${DOWN.repeat(5)}\r\r`).shows('设置');
    await (await bySsh(site, '', { name: 'Bo' })).shows('Settings');
    await (await bySsh(site, '', { key })).shows('排行榜');
  });

  test('is spoken to in the language of their locale', async () => {
    await (await bySsh(await startSite(), '', { env: { LANG: 'zh_CN.UTF-8' } })).shows('账户');
  });
});

describe('a game in progress', () => {
  async function playing(site, key) {
    const visitor = await (await bySsh(site, 'world --seed 123 --slot evening', { key })).ready();
    return visitor.type('sw').shows('Turn 2');
  }

  test('resumes after a dropped connection', async () => {
    const [site, key] = [await startSite(), newKey()];
    (await playing(site, key)).drop();
    await eventually(() => site.log.join().includes('Ann left: dropped'));
    await (await bySsh(site, '', { key })).shows('Turn 2');
  });

  test('moves to a second connection, and the first is told', async () => {
    const [site, key] = [await startSite(), newKey()];
    const first = await playing(site, key);
    await (await bySsh(site, '', { key })).shows('Turn 2');
    await first.shows('connected from somewhere else');
  });

  test('resumes after a restart', async () => {
    const [site, key] = [await startSite(), newKey()];
    await playing(site, key);
    await site.close();
    await (await bySsh(await startSite({ saves: site.saves }), '', { key })).shows('Turn 2');
  });

  test('that was quit leaves the launcher for next time, and loads', async () => {
    const [site, key] = [await startSite(), newKey()];
    const visitor = (await playing(site, key)).type(':q');
    expect(await visitor.exited).toBe(0);
    expect(visitor.restored).toBe(true);
    await (await bySsh(site, '', { key })).shows(accountOf('Ann'));
    await (await bySsh(site, 'world --load --slot evening', { key })).shows('Turn 2');
  });

  test('is not another player’s to load, and the refusal names no folder', async () => {
    const site = await startSite();
    await (await playing(site, newKey())).type(':q').exited;
    const bo = await bySsh(site, 'world --load --slot evening', { name: 'Bo' });
    expect(await bo.exited).toBe(1);
    expect(bo.output).toMatch(/^There is no saved game at world.evening.json\. [^A]*$/);
  });
});

describe('the operator', () => {
  test('removes a player who is here, for good', async () => {
    const [site, key] = [await startSite(), newKey()];
    const ann = await (await bySsh(site, '', { key })).ready();
    const otherTab = await (await bySsh(site, 'boards', { key })).ready();
    games(['serve', 'remove', 'ann'], site);
    await otherTab.shows('operator has removed you');
    await ann.shows('operator has removed you');
    expect(await (await bySsh(site, '', { key })).exited).toBe(1);
  });

  test('gives a name to a new key, and takes it from the old', async () => {
    const [site, key] = [await startSite(), newKey()];
    await (await bySsh(site, '', { key })).ready();
    const [code] = CODE.exec(games(['serve', 'recover', 'Ann'], site).stdout);
    await (await bySsh(site, `join ${code}`)).shows(accountOf('Ann'));
    await (await bySsh(site, '', { key })).shows('is taken');
  });

  test('sees arrivals in a log', async () => {
    const site = await startSite();
    await (await bySsh(site)).ready();
    expect(readFileSync(join(site.saves, 'serve', 'log.txt'), 'utf8')).toMatch(
      /Z Ann arrived by ssh from 127.0.0.1$/m,
    );
  });

  test('alone can read the server’s secrets', async () => {
    const site = await startSite();
    await (await bySsh(site)).ready();
    const modes = ['secret', 'ssh-host-key', 'accounts.json'].map(
      (file) => statSync(join(site.saves, 'serve', file)).mode & 0o777,
    );
    expect(modes).toEqual([0o600, 0o600, 0o600]);
  });

  test('cannot start a second server on one folder', async () => {
    await expect(startSite({ saves: (await startSite()).saves })).rejects.toThrow(
      /Another server is using/,
    );
  });

  test('is told of a damaged list of players, which is left as it is', async () => {
    const site = await startSite();
    await site.close();
    writeFileSync(join(site.saves, 'serve', 'accounts.json'), '{"format":1,"acc');
    await expect(startSite({ saves: site.saves })).rejects.toThrow(/accounts.json is damaged/);
  });
});

test('a folder that version 0.3 served opens with its player, place and records', async () => {
  const saves = scratchFolder();
  cpSync(join(ROOT, 'test', 'fixtures', 'folders', 'served'), saves, { recursive: true });
  const [site, code] = [
    await startSite({ saves }),
    readFileSync(join(saves, 'code.txt'), 'utf8').trim(),
  ];
  const key = newKey();
  await (await bySsh(site, `join ${code}`, { key })).shows('Turn 2');
  await (await bySsh(site, 'records', { key, tty: false })).shows(/^klotski-.*json/);
});
