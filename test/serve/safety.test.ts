import { EventEmitter, once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Gate, networkOf } from '../../src/serve/gate';
import { LIMITS } from '../../src/serve/limits';
import { Accounts } from '../../src/serve/players/accounts';
import { ScoreIndex } from '../../src/serve/players/score-index';
import { visitorStore } from '../../src/serve/players/visitor-store';
import { webHostOf } from '../../src/serve/server';
import { InputQueue } from '../../src/serve/visit/input-queue';
import { RemoteScreen } from '../../src/serve/visit/line';
import { playerFolderPath } from '../../src/storage/players';
import { openStore } from '../../src/storage/store';
import { Bot } from '../support/bot';
import { readJson, scratchFolder } from '../support/product';
import { bySsh, byWeb, get, logIn, newKey, startSite, stopSites } from '../support/visitors';

describe('a visitor', () => {
  const folder = scratchFolder();
  let site;
  const key = newKey();
  beforeAll(async () => {
    writeFileSync(join(folder, 'level.txt'), 'ABBC\nABBC\nDEEF\nGHIJ\nG..J\n');
    writeFileSync(join(folder, 'game.sgf'), '(;GM[4]SZ[15];B[hh])');
    site = await startSite();
  });
  afterAll(stopSites);

  test.each([
    'sh',
    'scores',
    'serve players',
    'constructor',
    'world map',
    'gomoku serve',
    'gomoku join 127.0.0.1:1',
    'klotski FOLDER/level.txt',
    'klotski -',
    'gomoku FOLDER/game.sgf',
    'gomoku study FOLDER/game.sgf',
    'replay FOLDER/game.sgf',
    'records ../serve/secret',
    'gomoku --engine "touch FOLDER/ran"',
    'gomoku study --threads 4',
    'world --seed 1 --save-dir FOLDER',
    'world --seed 1 --player Bo',
    'world --seed 1 --slot ../x',
    'world --seed 1 --keys -',
    'world --seed 1 --size 1000x1000',
    'world --load --slot weekly --no-fog',
    'world --seed 1; touch FOLDER/ran',
  ])('is refused `%s`', async (command) => {
    const visitor = await bySsh(site, command.replaceAll('FOLDER', folder), { key });
    expect(await visitor.exited).toBe(2);
    expect(readdirSync(folder)).toEqual(['game.sgf', 'level.txt']);
  });

  test('without a terminal is told to add -t', async () => {
    await (await bySsh(site, 'world', { key, tty: false })).shows('add -t');
  });

  test.each([
    ['forwardOut', () => ['127.0.0.1', 0, '127.0.0.1', site.webPort]],
    ['forwardIn', () => ['127.0.0.1', 0]],
    ['sftp', () => []],
  ])('is refused ssh’s %s', async (method, args) => {
    const client = await logIn(site, { key });
    await expect(promisify(client[method]).apply(client, args())).rejects.toThrow();
  });

  test('is refused a key exchange that would hold the main thread', async () => {
    const algorithms = { kex: ['diffie-hellman-group18-sha512'] };
    await expect(logIn(site, { key, algorithms })).rejects.toThrow('no matching key exchange');
  });

  test('finds the lobby in gomoku’s menu, and no way to host or join', async () => {
    const visitor = await (await (await bySsh(site, '', { key })).ready()).type('4').shows('Lobby');
    expect(visitor.text).not.toMatch(/Host|Join/);
  });

  test('keeps to one thread in a study', async () => {
    const visitor = await (await bySsh(site, 'gomoku study h8', { key })).ready();
    await visitor.type('*').shows('thinks on one thread');
  });

  test('cannot put an escape code in the log, or on a screen, by their name', async () => {
    const visitor = await (await bySsh(site, '', { name: 'E\x1b]0;x\x07\nve' })).shows('Your name');
    expect(visitor.output + site.log.join()).not.toContain('\x1b]');
  });

  test('has a name that stays text in a page', async () => {
    await (await bySsh(site, 'klotski', { name: 'E<i x="&' })).ready();
    expect((await get(site, '/watch')).text).toContain('>E&#60;i x=&#34;&#38;</a>');
  });

  test.each(['http://example.com', 'http://127.0.0.1:1', 'null'])(
    'cannot connect from a page of %s',
    async (origin) => {
      await expect(byWeb(site, '/', { headers: { origin } })).rejects.toThrow('403');
    },
  );

  test('cannot connect from a site that points its name at the server', async () => {
    const headers = { host: 'example.com', origin: 'http://example.com' };
    await expect(byWeb(site, '/', { headers })).rejects.toThrow('403');
    expect((await get(site, '/boards', headers)).status).toBe(421);
  });

  test('cannot be made to join another player by a link', async () => {
    await expect(byWeb(site, '/join/ABCD-EFGH')).rejects.toThrow('404');
  });

  test.each(['/%', '/assets/../../package.json', '/records/..%2Fserve%2Fsecret', '/boards/x'])(
    'finds nothing at %s',
    async (path) => {
      expect((await get(site, path)).status).toBe(404);
    },
  );
});

describe('a server with a password', () => {
  const password = 'sesame';
  let site;
  beforeAll(async () => (site = await startSite({ password })));
  afterAll(stopSites);

  test('wants it over ssh, even from a key that it knows', async () => {
    const key = newKey();
    const authHandler = () => ['publickey', 'password'];
    await (
      await bySsh(site, '', { key, password, authHandler: authHandler() })
    ).shows(/Account +Ann/);
    await expect(logIn(site, { key })).rejects.toThrow();
    await expect(
      logIn(site, { key, password: 'barley', authHandler: authHandler() }),
    ).rejects.toThrow();
    await expect(logIn(site, { key: null })).rejects.toThrow();
  });

  test.each(['/', '/boards', '/watch', '/records'])('keeps %s from strangers', async (path) => {
    expect((await get(site, path)).status).toBe(401);
  });

  test('lets a browser in once it has given it, and keeps its link', async () => {
    const pass = await get(site, '/world?seed=5', {}, 'password=sesame');
    expect(pass.headers.location).toBe('/world?seed=5');
    const { cookie } = await get(site, '/', { cookie: pass.cookie });
    await expect(byWeb(site, '/', { cookie })).rejects.toThrow('401');
    await (await byWeb(site, '/', { cookie: `${cookie}; ${pass.cookie}` })).shows('Your name');
  });

  test('stops answering an address that keeps guessing, at both doors', async () => {
    const strict = await startSite({ password, limits: { guesses: { burst: 2, perSecond: 0 } } });
    for (const guess of ['a', 'b']) await get(strict, '/', {}, `password=${guess}`);
    expect((await get(strict, '/', {}, 'password=sesame')).text).toContain('Too many wrong tries');
    await expect(logIn(strict, { key: null, password })).rejects.toThrow();
  });
});

test('the lobby counts the wrong passwords of one IPv6 network together', async () => {
  const site = await startSite({ password: 'sesame', url: new URL('https://games.example.org') });
  const guess = async (from) => {
    const headers = { 'x-forwarded-for': from };
    const bot = await Bot.hello(
      `${site.webPort}/gomoku`,
      'Eve',
      { password: 'barley' },
      { headers },
    );
    return (await bot.next('error')).message;
  };
  await Promise.all(Array.from({ length: 10 }, (_, host) => guess(`2001:db8::${host}`)));
  expect(await guess('2001:db8::ff')).toMatch(/^Too many wrong passwords/);
  expect(await guess('2001:db8:1::1')).toMatch(/^Wrong password/);
  await site.close();
});

describe('a server', () => {
  afterEach(stopSites);

  describe('behind a proxy', () => {
    const url = new URL('https://games.example.org');
    const from = (address) => ({
      headers: { origin: url.origin, 'x-forwarded-for': `192.0.2.99, ${address}` },
    });

    test('limits the sessions of each address that the proxy names', async () => {
      const site = await startSite({ url, limits: { sessionsPerAddress: 1 } });
      await (await byWeb(site, '/', from('192.0.2.1'))).shows('Your name');
      await (await byWeb(site, '/', from('192.0.2.2'))).shows('Your name');
      expect((await (await byWeb(site, '/', from('192.0.2.1'))).closed).text).toMatch(
        /server is full/,
      );
    });

    test('limits an address’s new players', async () => {
      const site = await startSite({ url, limits: { newPlayers: { burst: 1, perSecond: 0 } } });
      await byWeb(site, '/', { ...from('192.0.2.1'), name: 'Ann' });
      const second = await (await byWeb(site, '/', from('192.0.2.1'))).shows('Your name');
      await second.type('Bo\r').shows('Too many new players');
    });

    test('limits an address’s requests', async () => {
      const site = await startSite({ url, limits: { requests: { burst: 1, perSecond: 0 } } });
      await get(site, '/', from('192.0.2.1').headers);
      expect((await get(site, '/', from('192.0.2.1').headers)).status).toBe(429);
    });

    test.each([
      ['0.0.0.0', { url }, '127.0.0.1'],
      ['0.0.0.0', { url, tls: {} }, '0.0.0.0'],
      ['0.0.0.0', { url: new URL('http://games.example.org:7480') }, '0.0.0.0'],
      ['192.0.2.1', { url }, '192.0.2.1'],
    ])('at %s with %j has its page at %s', (host, options, expected) => {
      expect(webHostOf({ host, ...options })).toBe(expected);
    });

    test('keeps its cookies to https', async () => {
      expect((await get(await startSite({ url }), '/')).headers['set-cookie'][0]).toMatch(
        /HttpOnly; SameSite=Lax; Secure$/,
      );
    });
  });

  test('turns a session away when it is full, until one ends', async () => {
    const site = await startSite({ limits: { sessions: 1 } });
    const ann = await (await bySsh(site)).ready();
    await (await bySsh(site, '', { name: 'Bo' })).shows('server is full');
    await ann.type('q').exited;
    await (await bySsh(site, '', { name: 'Bo' })).ready();
  });

  test('takes no more players than its limit, and still lets those in', async () => {
    const [site, key] = [await startSite({ limits: { players: 1 } }), newKey()];
    await (await bySsh(site, '', { key })).ready();
    await (await bySsh(site, '', { name: 'Bo' })).shows('takes no more players');
    await (await bySsh(site, '', { key })).shows(/Account +Ann/);
  });

  test('closes a connection past its limit', async () => {
    const site = await startSite({ limits: { connections: 1 } });
    await logIn(site);
    await expect(get(site, '/')).rejects.toThrow();
  });

  test.each(['sshPort', 'webPort'])(
    'closes a connection to its %s that says nothing',
    async (door) => {
      const site = await startSite({ limits: { loginMs: 50 } });
      const socket = connect(site[door], '127.0.0.1').resume();
      await expect(once(socket, 'close')).resolves.toBeDefined();
    },
  );

  test('closes a connection that logs in and plays nothing', async () => {
    const site = await startSite({ limits: { loginMs: 1500 } });
    await expect(once(await logIn(site), 'close')).resolves.toBeDefined();
  });

  test('closes a connection that sends too much of anything', async () => {
    const visitor = await byWeb(await startSite({ limits: { bytesPerSecond: 5000 } }));
    visitor.socket.send(' '.repeat(6000));
    expect(await visitor.closed).toBeUndefined();
  });

  test('saves and ends an idle session', async () => {
    const [site, key] = [await startSite({ limits: { idleMs: 300 } }), newKey()];
    await (await bySsh(site, 'world --seed 123', { key })).shows('a while. Your game is saved');
    expect(readJson(playerFolderPath(site.saves, 'Ann'), 'world.json').summary).toMatch(
      /seed 123/i,
    );
  });

  test('does not call a game saved that is not, and tells the operator', async () => {
    const site = await startSite({ limits: { idleMs: 300, disk: { ...LIMITS.disk, bytes: 0 } } });
    const visitor = await bySsh(site, 'world --seed 123');
    await visitor.exited;
    expect(visitor.text).toContain('away for a while. Your files fill');
    expect(site.log.join()).toContain('error for Ann: Your files fill');
  });

  test('ends a session that sends more than it can play', async () => {
    const site = await startSite({ limits: { unplayedBytes: 1000 } });
    await (
      await (await bySsh(site)).ready()
    )
      .type('s'.repeat(2000))
      .shows('more than the server can take');
  });

  test('draws no more than its largest window', async () => {
    const site = await startSite({ limits: { window: { columns: 70, rows: 22 } } });
    const visitor = await (await bySsh(site, '', { columns: 120, rows: 40 })).shows(':q');
    expect(visitor.find(':q').y).toBe(21);
  });

  test('follows a window that changes size', async () => {
    const visitor = await (await bySsh(await startSite())).ready();
    visitor.channel.setWindow(10, 50, 0, 0);
    await visitor.shows('This window is 50x10');
  });

  test('refuses a save past a player’s disk, and still keeps the game that they have', async () => {
    const [site, key] = [
      await startSite({ limits: { disk: { ...LIMITS.disk, bytes: 5 * 4096 } } }),
      newKey(),
    ];
    const play = async (command) => (await bySsh(site, command, { key })).ready();
    expect(await (await play('gomoku --two-player --slot a')).type('\r:q').exited).toBe(0);
    const refused = await play('world --seed 123 --origin thief');
    await refused.type('s:q').shows('Your files fill');
    expect(site.log.join()).toContain('error for Ann: Your files fill');
    expect(await (await play('gomoku --load --slot a')).type('d\r:q').exited).toBe(0);
    await refused.exited;
    expect(refused.output).not.toContain('keeps trying');
  });
});

test('a visitor’s store keeps no result under a name that was only typed, and shows nobody else’s', () => {
  const shared = openStore({ saveDir: scratchFolder() }, 'terminal');
  const score = {
    game: 'memory',
    category: 'chain',
    score: 1,
    better: 'higher',
    seed: '1',
  } as const;
  shared.scores.record({ ...score, player: 'Cy' });
  const store = visitorStore(shared, 'Ann', new ScoreIndex(shared.folder), {
    ...LIMITS.disk,
    isAlwaysKept: () => false,
  });
  for (const player of ['Ann', 'Bo']) store.forPlayer(player).scores.record({ ...score, player });
  expect(shared.scores.all().map(({ player }) => player)).toEqual(['Cy', 'Ann']);
  expect(store.scores.all().map(({ player }) => player)).toEqual(['Ann']);
});

test('one address has only so many connections, until one closes', () => {
  const gate = new Gate({ ...LIMITS, connectionsPerAddress: 2 }, undefined);
  const sockets = ['2001:db8::1', '2001:db8::2', '2001:db8::3', '192.0.2.1'].map((remoteAddress) =>
    Object.assign(new EventEmitter(), { remoteAddress, destroy: jest.fn().mockReturnThis() }),
  );
  expect(sockets.map((socket) => gate.admit(socket))).toEqual([true, true, false, true]);
  expect(sockets[2].destroy).toHaveBeenCalled();
  sockets[0].emit('close');
  expect(gate.admit(sockets[2])).toBe(true);
  sockets.forEach((socket) => socket.emit('close'));
});

test('one address can connect only so often', () => {
  const gate = new Gate({ ...LIMITS, requests: { burst: 1, perSecond: 0 } }, undefined);
  const socket = Object.assign(new EventEmitter(), {
    remoteAddress: '192.0.2.1',
    destroy: () => socket,
  });
  expect([gate.admit(socket), socket.emit('close'), gate.admit(socket)]).toEqual([
    true,
    true,
    false,
  ]);
});

test('a player’s oldest key gives way to one past the limit', () => {
  const accounts = new Accounts(scratchFolder(), { ...LIMITS, keysPerPlayer: 2 });
  accounts.register('Ann', 'first', () => false);
  for (const key of ['second', 'third']) accounts.redeem(accounts.issueCode('Ann', 60_000), key);
  expect(['first', 'second', 'third'].map((key) => accounts.withKey(key)?.name)).toEqual([
    undefined,
    'Ann',
    'Ann',
  ]);
});

describe('a player’s disk', () => {
  const text = 'x'.repeat(3000);
  const writes = {
    saves: (store, n) =>
      store
        .inSlot(`s${n}`)
        .saveFile('world')
        .write(text, () => true),
    studies: (store, n) =>
      store
        .inSlot(`s${n}`)
        .saveFile('gomoku-study')
        .write(text, () => true),
    packs: (store, n) => store.document(`packs/p${n}.txt`).change(() => text),
    records: (store) => store.writeExport({ name: 'a', extension: 'sgf', text }),
    scores: (store) =>
      store.scores.record({
        game: 'memory',
        category: text,
        score: 1,
        better: 'higher',
        seed: '1',
      }),
  };
  const storeOf = (shared) =>
    visitorStore(shared, 'Ann', new ScoreIndex(shared.folder), {
      bytes: 10 * 4096,
      fileBytes: 8192,
      isAlwaysKept: () => false,
    });
  const newFolder = () => openStore({ saveDir: scratchFolder() }, 'terminal');

  test.each(Object.keys(writes))('is filled by their %s, over many visits', (kind) => {
    const shared = newFolder();
    expect(() => {
      for (let visit = 0; visit < 15; visit++) writes[kind](storeOf(shared), visit);
    }).toThrow('Your files fill');
  });

  test('takes no single file that is large', () => {
    const pack = storeOf(newFolder()).document('packs/p.txt');
    expect(() => pack.change(() => text.repeat(3))).toThrow('keeps no file of more than');
  });
});

describe('a link that is not read', () => {
  test('is closed once too much waits for it', () => {
    const screen = new RemoteScreen(
      { columns: 80, rows: 24 },
      { ...LIMITS, unreadBytes: 10 },
      () => {},
    );
    for (const text of ['123456', '123456', '1']) screen.write(text);
    expect(screen.destroyed).toBe(true);
  });
});

test('slow input is spread over turns, and none is lost', () => {
  const played = [];
  const turns = [];
  const queue = new InputQueue(100, {
    inTurn: (work) => turns.push(work),
    isReady: () => true,
    take(text) {
      played.push(text);
      for (const until = performance.now() + 5; performance.now() < until;);
    },
  });
  queue.add('ab\x1b[A');
  turns.shift()();
  expect(played).toEqual(['a']);
  while (turns.length > 0) turns.shift()();
  expect(played).toEqual(['a', 'b', '\x1b[A']);
});

test.each([
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['2001:db8::1', '2001:db8:0:0'],
  ['2001:db8:0:0:1:2:3:4', '2001:db8:0:0'],
  ['2001:db8::5:1:2:3:4', '2001:db8:0:5'],
])('the address %s counts as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});
