import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games, readJson, ROOT, scratchFolder, shell } from '../support/product';

test('--version is the package version', () => {
  expect(games(['--version']).stdout).toBe(`${readJson(ROOT, 'package.json').version}\n`);
});

test.each(['--help', 'help world', 'memory --help', 'world map -h', 'replay --help'])(
  '%s has examples',
  (args) => {
    expect(games(args.split(' '))).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples:\n {2}games /),
    });
  },
);

test.each([
  ['wrold', /Did you mean world\?/],
  ['world mpa', /Did you mean map\?/],
  ['world --sed 1', /Did you mean --seed\?/],
  ['', /needs a terminal.*--keys/],
  ['memory', /needs a terminal.*--keys/],
  ['memory --json', /--json needs --keys/],
  ['world --seed -1 --keys w', /not a seed/],
  ['world map --size 29x15', /30x15 to 1000x1000/],
  ['world map --seed 9223372036854775807 --count 2', /past the largest seed/],
  ['world map --keys w', /unknown option/],
  ['replay n1s --slot ../x', /not a slot name/],
  ['replay log.txt', /Cannot read log.txt: no such file/],
  ['replay /dev/zero', /larger than the limit/],
  ['memory --mode corsi --items a,b --keys 1', /--items does not apply to corsi/],
])('games %s is wrong usage', (args, message) => {
  const { status, stdout, stderr } = games(args.split(' ').filter(Boolean));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).toMatch(/^games: /);
  expect(stderr).not.toMatch(/\n +at /);
});

test('an error never repeats an escape code', () => {
  expect(games(['\x1b[2J']).stderr + games(['replay', './\x1b[2J']).stderr).not.toContain('\x1b');
});

test('keys come from a file or standard input, however they were saved', () => {
  const saves = scratchFolder();
  const text = '\ufeffN123S\r\n\r\ns s\r\n';
  writeFileSync(join(saves, 'level'), text);
  const expected = games(['replay', 'n123sss']);
  expect(games(['replay', 'level'], { saves })).toEqual(expected);
  expect(games(['replay', '-'], { input: text })).toEqual(expected);
});

test('map --count prints a line for each seed', () => {
  const { stdout } = games('world map --seed 09 --count 3 --size 40x20 --json'.split(' '));
  const floors = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(floors.map(({ seed, width }) => `${seed}/${width}`)).toEqual(['9/40', '10/40', '11/40']);
  expect([...new Set(floors[0].terrain.join(''))].every((symbol) => floors[0].legend[symbol])).toBe(
    true,
  );
});

test('map --list names the items, monsters and vault that --json holds', () => {
  const map = (flag) => games(['world', 'map', '--seed', '7', '--depth', '4', flag]).stdout;
  const { items, monsters, vaults } = JSON.parse(map('--json'));
  const listed = map('--list').trimEnd().split('\n').slice(22);
  expect(vaults).toHaveLength(1);
  expect(listed).toEqual(
    [...items, ...monsters, ...vaults].map(({ x, y, kind }) =>
      expect.stringMatching(`${x},${y} +${kind}`),
    ),
  );
});

test('a closed pipe ends quietly', () => {
  const script = 'set -o pipefail; games world map --seed 1 --count 1000000 | head -n 1';
  expect(shell(script)).toMatchObject({ status: 0, stderr: '' });
});

describe('saves', () => {
  test('--save-dir works anywhere on the line, and beats the environment', () => {
    const [saves, asked] = [scratchFolder(), scratchFolder()];
    games(['--save-dir', asked, 'replay', 'n1s:q'], { saves });
    games(['memory', '--keys', ':q', '--slot', 'a', '--save-dir', asked], { saves });
    expect([readdirSync(saves), readdirSync(asked)]).toEqual([[], ['memory.a.json', 'world.json']]);
  });

  test('only :q writes', () => {
    const saves = scratchFolder();
    games(['memory', '--keys', '1111<enter><esc>'], { saves });
    expect(games(['memory', '--keys', ':q1'], { saves }).status).toBe(2);
    expect(readdirSync(saves)).toEqual([]);
  });

  test('with no save, l says so and succeeds, and --load fails', () => {
    const stderr = expect.stringContaining('no saved game');
    expect(games(['replay', 'lww:q'])).toEqual({ status: 0, stdout: '', stderr });
    expect(games(['world', '--load', '--keys', ''])).toEqual({ status: 1, stdout: '', stderr });
  });

  test('--load refuses a seed other than the saved one', () => {
    const saves = scratchFolder();
    games(['replay', 'n1s:q'], { saves });
    const load = (seed) =>
      games(['world', '--load', '--seed', seed, '--keys', ''], { saves }).status;
    expect([load('1'), load('2')]).toEqual([0, 2]);
  });

  test('a new game keeps the unfinished one, and says how to get it', () => {
    const saves = scratchFolder();
    const first = games(['replay', 'n123sss:q'], { saves });
    expect(games(['replay', 'n2s:q'], { saves }).stderr).toContain('--load --slot kept-1');
    expect(games(['replay', 'l', '--slot', 'kept-1'], { saves })).toEqual(first);
  });

  test.each([
    ['{"format":1,"ga', /damaged/],
    ['{"format":99}', /newer version/],
  ])('the save %s is refused, and outlives a new game', (text, message) => {
    const saves = scratchFolder();
    writeFileSync(join(saves, 'world.json'), text);
    expect(games(['replay', 'l:q'], { saves })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
    expect(games(['replay', 'n1s:q'], { saves }).stderr).toContain('kept-1');
    expect(readFileSync(join(saves, 'world.kept-1.json'), 'utf8')).toBe(text);
  });

  test('a save with a byte-order mark and CRLF loads', () => {
    const saves = scratchFolder();
    const expected = games(['replay', 'n123sss:q'], { saves });
    const edited = JSON.stringify(readJson(saves, 'world.json'), null, 2).replaceAll('\n', '\r\n');
    writeFileSync(join(saves, 'world.json'), `\ufeff${edited}`);
    expect(games(['replay', 'l'], { saves })).toEqual(expected);
  });

  test('a write that stops half way keeps the old save', () => {
    const saves = scratchFolder();
    const before = games(['replay', 'n123s:q'], { saves });
    expect(shell("trap '' XFSZ; ulimit -f 1; games replay lss:q", saves)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Could not save.*too large/),
    });
    expect(games(['replay', 'l'], { saves })).toEqual(before);
    expect(readdirSync(saves)).toEqual(['world.json']);
  });
});
