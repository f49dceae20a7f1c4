// The real client and its scenes, in this process, against bots on a real server.
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join as joinPath } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { CATALOG } from '../../../src/catalog';
import { keyInput, NAMED_KEYS } from '../../../src/core/input/input';
import { Random } from '../../../src/core/random';
import { Headless } from '../../../src/core/scene/headless';
import { keepGame } from '../../../src/gomoku/online/client/keep-game';
import { launch } from '../../../src/gomoku/launch';
import { newMatch, perform, USUAL_SETTINGS } from '../../../src/gomoku/rules/match';
import { invitationChoices, menuChoices } from '../../../src/gomoku/board/menus/menu-choices';
import { openStore } from '../../../src/storage/store';
import { mouseInputs } from '../../../src/terminal/mouse';
import { readRun } from '../../../src/suite/runs';
import { Bot } from '../../support/bot';
import { ROOT, scratchFolder } from '../../support/product';
import { act, ALL_FEATURES, playMoves, stopServers } from '../../support/server';
import { stopEverything, startFastServer, Visitor } from './visitor';

afterEach(stopEverything);

describe('a finished game', () => {
  test('counts once, however often its player comes back', async () => {
    const saveDir = scratchFolder();
    const port = await startFastServer({ saveDir });
    const [ann, bob] = [await new Visitor().join(port), await Bot.join(port, 'Bob')];
    await ann.accept(bob, {}, true);
    bob.send('place', { at: 'h8' });
    await (await ann.shows('Your move')).press('enter').shows('Black to move');
    bob.send('resign');
    await ann.shows('Your rating: 1662? (+162)');
    ann.leave();
    await (await ann.join(port)).shows('You win!');
    ann.leave();
    stopServers();
    await (await ann.join(await startFastServer({ saveDir }))).shows('1 player');

    expect(ann.scores).toEqual(['beat Bob in 2 moves']);
    const records = readdirSync(joinPath(ann.store.folder, 'records'));
    expect(records.map((name) => extname(name)).sort()).toEqual(['.json', '.sgf']);
  });

  test('counts for a player who was away when it ended', async () => {
    const port = await startFastServer({ graceMs: 1 });
    const [ann, bob] = [await new Visitor().join(port), await Bot.join(port, 'Bob')];
    await ann.accept(bob);
    ann.leave();
    await bob.next('acted');
    await (await ann.join(port)).shows('While you were away, you lost to Bob');
    expect(ann.scores).toEqual(['lost to Bob in 0 moves']);
  });

  test('does not count for a watcher', async () => {
    const port = await startFastServer();
    const players = await Bot.pair(port, {}, ['Bob', 'Cat']);
    const ann = await (await new Visitor().join(port)).shows('Watch Bob v Cat');
    await ann.press('up', 'enter').shows('Black to move');
    await act(players, 0, 'resign');
    await ann.shows('White wins');
    expect(ann.scores).toEqual([]);
  });

  const place = (seat, at) => ({ seat, type: 'place', at });
  const three = [place(0, 0), place(0, 20), place(0, 40)];
  test.each([
    [
      'a swap',
      { opening: 'swap2' },
      [
        ...three,
        { seat: 1, type: 'choose', choice: 'black' },
        place(0, 60),
        { seat: 1, type: 'time' },
      ],
    ],
    ['no colours yet', { opening: 'swap2' }, [...three, { seat: 1, type: 'absence' }]],
    [
      'an undo',
      {},
      [
        place(0, 0),
        { seat: 0, type: 'undo' },
        place(0, 1),
        { seat: 1, type: 'draw' },
        { seat: 0, type: 'draw' },
      ],
    ],
    [
      'passes',
      { rule: 'renju', passes: true },
      [
        place(0, 0),
        place(1, 20),
        place(0, 40),
        { seat: 1, type: 'pass' },
        { seat: 0, type: 'pass' },
      ],
    ],
  ])('with %s replays to the same end', (_, settings, acts) => {
    const match = acts.reduce(perform, newMatch({ ...USUAL_SETTINGS, ...settings }, 0));
    const store = openStore({ saveDir: scratchFolder() }, 'terminal');
    const { stack } = new Headless(() => {});
    keepGame(
      { game: launch.game, stack, store },
      { id: 1, players: ['Ann', 'Bob'], seat: 0, match },
    );
    const [{ run }] = store.scores.all();
    const { moves, black, ending } = match;
    expect(readRun(CATALOG, store.readExport(run), run).progress.state.match).toMatchObject({
      moves,
      black,
      ending,
    });
  });
});

test('a recent game between long names is not cut, and its settings stand above it', async () => {
  const port = await startFastServer();
  const names = ['Bartholomew-Longname', 'Catherine-Longername'];
  const players = await Bot.pair(port, { rule: 'renju', size: 15 }, names, ALL_FEATURES);
  await playMoves(players, 'h8 i9');
  await act(players, 0, 'resign');
  const ann = await (await new Visitor().join(port)).shows('Recent games');
  await ann.press('3').shows('Longername');
  expect(ann.text).toMatch(
    /15x15 renju, .*undos.*\n.*Longname v Catherine-Longername .* 2 moves +│/,
  );
});

describe('studying a recent game', () => {
  async function studying() {
    const port = await startFastServer();
    const players = await Bot.pair(port, {}, ['Bob', 'Cat'], ALL_FEATURES);
    await playMoves(players, 'h8 i9');
    await act(players, 0, 'resign');
    const ann = await (await new Visitor().join(port)).shows('Recent games');
    await ann.press('3').shows('0-1  Bob v Cat');
    await ann.press('enter').until(() => ann.stack.scenes.length === 2);
    return { port, ann, bob: players[0] };
  }

  test('goes on when a challenge comes, and when the connection fails', async () => {
    const { port, ann, bob } = await studying();
    const study = ann.stack.front;
    bob.send('challenge', { to: 'Ann' });
    await ann.until(() => ann.notices.length === 1);
    await new Visitor(ann.store.folder).join(port);
    await ann.until(() => ann.notices.length === 2);
    expect(ann.notices.join()).toMatch(/Bob challenges you.*from somewhere else/);
    expect(ann.stack.front).toBe(study);
    ann.stack.back();
    expect(ann.stack.scenes).toEqual([]);
  });

  test('is saved when a game starts, which comes to the front', async () => {
    const { ann, bob } = await studying();
    await ann.press('esc', '1').shows('Bob');
    await ann.press('enter', 'enter', '3', 'enter').until(() => ann.stack.scenes.length === 2);
    ann.press('/', 'a', '1', 'enter');
    await bob.next('challenged');
    bob.send('answer', { to: 'Ann', accept: true });
    await ann.shows('Your move, as black');
    expect(ann.stack.scenes).toHaveLength(2);
    expect(ann.store.slots()).toHaveLength(1);
  });
});

test('both clocks are shown, and the one to move runs', async () => {
  const port = await startFastServer();
  const ann = await new Visitor().join(port);
  await ann.accept(await Bot.join(port, 'Bob', ALL_FEATURES), {
    timeControl: { total: 300, increment: 3 },
  });
  ann.stack.elapse(90_000);
  expect(ann.text).toMatch(/Bob.*\n.* 3:[23]\d .*\n.*Ann.*\n.* 5:00 /);
});

test("a challenge that the opponent's program cannot follow is not sent", async () => {
  const port = await startFastServer();
  await Bot.join(port, 'Bob');
  const ann = await new Visitor().join(port, {
    settings: { ...USUAL_SETTINGS, opening: 'taraguchi-10' },
  });
  (await ann.shows('Bob')).press('enter', 'enter');
  expect(ann.notices).toEqual(["Bob's program has no Taraguchi-10. Choose another opening."]);
  expect(ann.text).toContain('Send the challenge');
});

test('the challenge form keeps its choices, sent or not, from one visit to the next', async () => {
  const port = await startFastServer();
  const [ann, bob] = [await new Visitor().join(port), await Bot.join(port, 'Bob')];
  (await ann.shows('Bob')).press('enter', 'down', 'right', 'down', 'left', 'esc');
  ann.leave();
  (await (await ann.join(port)).shows('Bob')).press('enter', 'enter');
  expect(await bob.next('challenged')).toMatchObject({ colour: 'white', settings: { size: 18 } });
});

test('real files of the menu and the challenge form are read, and a damaged one is reported', () => {
  const ann = new Visitor();
  const keep = (name, text = readFileSync(joinPath(ROOT, 'test/fixtures/files', name), 'utf8')) =>
    ann.store.document(`memos/${name}`).change(() => text);
  keep('gomoku-menu.json');
  keep('gomoku-challenge.json');
  expect(menuChoices(ann, undefined).choices).toMatchObject({ level: 5 });
  expect(invitationChoices(ann, USUAL_SETTINGS).choices).toMatchObject({
    colour: 'white',
    settings: { rule: 'renju', consent: true },
  });
  keep('gomoku-challenge.json', '{');
  expect(invitationChoices(ann, USUAL_SETTINGS).choices).toEqual({
    colour: 'black',
    rated: true,
    settings: USUAL_SETTINGS,
  });
  expect(ann.notices).toEqual([expect.stringContaining('is damaged')]);
});

test("an opening's choices are hinted at only to the player who has them", async () => {
  const port = await startFastServer();
  const [ann, bob] = [await new Visitor().join(port), await Bot.join(port, 'Bob', ALL_FEATURES)];
  await ann.accept(bob, { size: 15, rule: 'renju', opening: 'taraguchi-10' });
  bob.send('place', { at: 'h8' });
  await ann.shows('1 swap');
  await ann.press('up', 'enter').shows('Bob: place black');
  expect(ann.text).not.toContain('1 swap');
});

test.each([
  ['free', {}],
  ['swap2', { consent: true, clock: 600 }],
  ['taraguchi-10', { size: 15, rule: 'renju', timeControl: { total: 600, increment: 1 } }],
])('random keys, clicks and sizes crash no online screen (%s)', async (opening, settings) => {
  const random = Random.stream('1', 'monkey', opening);
  const keys = [...'wasdwasdtuorynymxe123/?界', ...NAMED_KEYS.filter((key) => key !== 'esc')];
  const port = await startFastServer();
  const visitors = [
    await new Visitor().join(port),
    await new Visitor().join(port, { name: 'Bob' }),
  ];
  const [ann, bob] = visitors;
  await bob.shows('Ann');
  bob.lobby.session.send({ type: 'challenge', to: 'Ann', settings: { opening, ...settings } });
  await (await ann.shows('challenges you')).press('y').shows('(you)');

  const seen = new Set();
  for (let pokes = 0; pokes < 400; pokes++) {
    const { stack, lobby } = random.pick(visitors);
    const front = random.chance(0.2) ? lobby : stack.front;
    const [width, height] = [random.int(60, 120), random.int(20, 40)];
    const frame = front.render({ width, height, ascii: random.chance(0.5), color: false });
    const mouse = {
      action: random.pick(['press', 'hover', 'wheel-down']),
      x: random.int(0, width),
      y: random.int(0, height - 2),
    };
    const key = front !== lobby && random.chance(0.05) ? 'esc' : random.pick(keys);
    const inputs = random.chance(0.4) ? mouseInputs(mouse, frame, front.scrolls) : [keyInput(key)];
    seen.add(front.constructor.name);
    inputs.forEach((input) => front.send(input));
    await setImmediate();
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Lobby', 'OnlineTable']));
  expect(visitors.map(({ known }) => known.connected)).toEqual([true, true]);
});
