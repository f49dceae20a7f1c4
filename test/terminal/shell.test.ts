import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Random } from '../../src/core/random';
import { GAMES, games, readJson, scratchFolder } from '../support/product';
import { Pty } from '../support/pty';

afterEach(Pty.killAll);

// Seed 123 starts in a room with space to the south.
const WORLD = ['world', '--seed', '123'];
const turnSaved = (saves) => readJson(saves, 'world.json').state.turn;

describe('the launcher', () => {
  test('opens a game, takes the player back, and offers to continue', async () => {
    const pty = await Pty.games([]).ready();
    expect(pty.text).not.toContain('Continue');
    await pty.type('1n123ss').shows('Turn 1');
    await pty.type(':q').shows(/Continue +Descent: seed 123, floor 1, 1 turn/);
    await pty.click(pty.find('Continue')).shows('Turn 1');
    await pty.type('\x1b').shows('Continue');
    expect(await pty.type('q').exited).toBe(0);
    expect(pty.restored).toBe(true);
  });

  test('follows the mouse, and its hints are buttons', async () => {
    const pty = await Pty.games([]).ready();
    await pty.mouse('hover', pty.find('Memory')).shows(/▸ 2 +Memory/);
    await pty.click(pty.find('? help')).shows('Help: Games');
  });

  test('says why a damaged save cannot be continued', async () => {
    const saves = scratchFolder();
    writeFileSync(join(saves, 'world.json'), '{"format":1,');
    const pty = await Pty.games([], { saves }).ready();
    await pty.type('s\r').shows('damaged');
  });
});

describe('terminals', () => {
  test.each([
    ['truecolor', true],
    ['', false],
  ])('COLORTERM=%s gives 24-bit colour: %s', async (COLORTERM, trueColor) => {
    const pty = await Pty.games(WORLD, { env: { COLORTERM } }).ready();
    const wall = pty.find('#');
    expect(pty.cell(wall.x, wall.y).isBgRGB()).toBe(trueColor);
    expect(pty.output.includes('8;2;')).toBe(trueColor);
  });

  test.each(['xterm-256color', 'tmux-256color', 'linux', 'no-such-terminal'])(
    '%s gets 256 colours and no complaint',
    async (TERM) => {
      const pty = await Pty.games(WORLD, { env: { TERM } }).ready();
      const wall = pty.find('#');
      expect(pty.cell(wall.x, wall.y).getBgColor()).toBeGreaterThan(15);
      expect(await pty.type(':q').exited).toBe(0);
      expect(pty.text.trim()).toBe('');
    },
  );

  test('NO_COLOR sends no colour', async () => {
    const pty = await Pty.games(['memory'], { env: { NO_COLOR: '1' } }).shows('╔');
    expect(pty.output).not.toMatch(/[[;](3\d|4\d|9\d|10\d)(;5;\d+)?m/);
  });

  test('LANG=C sends only ASCII', async () => {
    const pty = await Pty.games(['memory', '--items', '曹操,é'], { env: { LANG: 'C' } }).ready();
    expect(pty.text).toContain('+-');
    expect([...pty.output].filter((character) => character > '~')).toEqual([]);
  });

  test('wide characters keep the borders in line, under the help and after it', async () => {
    const items = '曹操曹操曹操,😀x,{bold}a{/},b';
    const pty = await Pty.games(['memory', '--seed', '1', '--items', items]).shows('Your turn');
    const expected = games(['memory', '--seed', '1', '--items', items, '--keys', '?']).stdout;
    const before = pty.text;
    expect(before).toContain('{bold}a{/}');
    await pty
      .type('?')
      .shows(() => `${pty.lines.map((line) => line.trimEnd()).join('\n')}\n` === expected);
    await pty.type('x').shows(() => pty.text === before);
  });

  test('a window that is too small says what it needs, takes no keys, and recovers', async () => {
    const pty = await Pty.games(WORLD, { columns: 40, rows: 10 }).shows('needs 60x20');
    await pty.type('s').resize(41, 10).shows('41x10');
    await pty.resize(120, 40).ready();
    expect(pty.text).toContain('Turn 0');
    expect(pty.find('HP')).toEqual({ x: 84, y: 1 });
  });

  test.each(['rows 0', 'columns 0', 'rows 0 columns 0'])(
    'a window of %s recovers',
    async (size) => {
      const pty = await Pty.games(WORLD).ready();
      const before = pty.output.length;
      execFileSync('stty', ['-F', pty.child.ptsName, ...size.split(' ')]);
      await pty.shows(() => pty.output.length > before);
      await pty.resize(100, 30).ready();
      await pty.type('s').shows('Turn 1');
      expect(await pty.type(':q').exited).toBe(0);
    },
  );

  test('a dumb terminal gets a message, and no escape codes', async () => {
    const pty = Pty.games(WORLD, { env: { TERM: 'dumb' } });
    expect(await pty.exited).toBe(2);
    expect(pty.output).toMatch(/^games: .*TERM is dumb.*--keys/);
    expect(pty.output).not.toContain('\x1b');
  });
});

describe('input', () => {
  test.each([...'1234trvo'])(
    'after noise and resizes in launcher entry %s, the terminal is whole',
    async (entry) => {
      const random = Random.stream('1', entry);
      // With no Esc or q, play never gets back to a menu that could open a socket.
      const noise = [
        ...'abcdefghijklmnoprstuvwxyz0123456789?/ \r\r\t\x7f界',
        '\x1b[A',
        '\x1b[Z',
        '\x1b[99~',
        '\x1bOP',
      ];
      const pty = await Pty.games([]).ready();
      pty.type({ 1: '1ns', 2: '2\r', 3: '3\r', 4: '4c' }[entry] ?? entry);
      for (let burst = 0; burst < 12; burst++) {
        const [columns, rows] = [random.int(50, 140), random.int(18, 50)];
        pty
          .resize(columns, rows)
          .type(Array.from({ length: 20 }, () => random.pick(noise)).join(''));
        pty.click({ x: random.int(0, columns), y: random.int(0, rows - 3) });
        await sleep(15);
      }
      expect(await pty.type('\x03').exited).toBe(130);
      expect([pty.restored, pty.text.includes('bug')]).toEqual([true, false]);
    },
  );

  test('keys that share a chunk with mouse reports all count', async () => {
    const pty = await Pty.games(WORLD).ready();
    await pty.type('s\x1b[<35;3;3Mw\x1b[<35;4;3M\x1b[B').shows('Turn 3');
  });

  test('Alt with a key is neither Esc nor the key', async () => {
    const pty = await Pty.games(['gomoku', '--two-player']).ready();
    await pty.type('\x1bOoa1\r/a2\r\x1bb\x1bu/a3\r').shows('a3');
    await pty.shows(/1 a1 +2 a2.*3 a3/s);
  });

  test('full-width keys work as keys, and stay as they are in a text field', async () => {
    const saves = scratchFolder();
    const pty = await Pty.games([], { saves }).ready();
    await pty.type('？').shows('Help: Games');
    await pty.type('ｘｏ\x1b[F\rＡｎｎ？\r：ｑ１ｎ１２３ｓｓ').shows('Turn 1');
    expect(readJson(saves, 'settings.json').name).toBe('Ａｎｎ？');
  });

  test('pasted text fills a field, and is never played', async () => {
    const pty = await Pty.games(['world']).ready();
    await pty.type('n\x1b[200~123\n\x1b[201~').shows('Seed: 123_');
    await pty.type('\r\x1b[200~sws:q\x1b[201~s').shows('Turn 1 ');
  });

  test('Ctrl-Z gives the shell its terminal, and fg takes it back', async () => {
    const env = { PS1: 'shell> ', GAMES_SAVE_DIR: scratchFolder() };
    const pty = await new Pty('bash', ['--norc', '--noediting', '-i'], { env }).shows('shell>');
    await pty.type(`'${process.execPath}' '${GAMES}' ${WORLD.join(' ')}\r`).ready();
    await pty.type('\x1a').shows('Stopped');
    expect(pty.restored).toBe(true);
    await pty.type('fg\r').ready();
    await pty.type('s').shows('Turn 1');
    await pty.type(':q').shows(() => pty.restored);
  });
});

describe('saving', () => {
  test.each([
    ['Ctrl-C', (pty) => pty.type('\x03'), 130],
    ['SIGTERM', (pty) => pty.child.kill('SIGTERM'), 143],
    ['SIGHUP', (pty) => pty.child.kill('SIGHUP'), 129],
  ])('%s saves and restores the terminal', async (_, end, status) => {
    const saves = scratchFolder();
    const pty = await Pty.games(WORLD, { saves }).ready();
    end(await pty.type('sw').shows('Turn 2'));
    expect(await pty.exited).toBe(status);
    expect(pty.restored).toBe(true);
    expect(turnSaved(saves)).toBe(2);
  });

  test('a crash loses nothing that autosave has had time for', async () => {
    const saves = scratchFolder();
    const pty = await Pty.games(WORLD, { saves }).ready();
    await pty
      .type('sws')
      .shows(() => existsSync(join(saves, 'world.json')) && turnSaved(saves) === 3);
    pty.child.kill('SIGKILL');
    await pty.exited;
    await Pty.games(['world', '--load'], { saves }).shows('Turn 3');
  });

  test('when :q cannot save, it says so and the game goes on', async () => {
    const saves = scratchFolder();
    mkdirSync(join(saves, 'world.json'));
    const pty = await Pty.games(WORLD, { saves }).ready();
    await pty.type('s:q').shows('Could not save');
    rmSync(join(saves, 'world.json'), { recursive: true });
    expect(await pty.type('w:q').exited).toBe(0);
    expect(turnSaved(saves)).toBe(2);
  });
});
