import { execFile, spawnSync } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { environment, games, ROOT, scratchFolder } from '../support/product';

const MAIN = `import { word } from './word';
export function main(args: string[]): void {
  if (args.includes('lazy')) require('./lazy');
  if (args.includes('fail')) process.exitCode = 2;
  console.log(word);
}`;

/** The real bin/ around a tiny source, which builds in a moment. */
function installation() {
  const [root, home] = [scratchFolder(), scratchFolder()];
  for (const name of ['bin', 'package.json', 'tsconfig.json'])
    cpSync(join(ROOT, name), join(root, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  mkdirSync(join(root, 'src', 'cli'), { recursive: true });
  const write = (name, text) => writeFileSync(join(root, 'src', 'cli', name), text);
  write('main.ts', MAIN);
  write('word.ts', `export const word = 'first';`);
  write('lazy.ts', `console.log('loaded'); export {};`);
  const script = join(root, 'bin', 'games.js');
  const options = (env = {}) =>
    ({ cwd: root, env: environment({ HOME: home, ...env }), encoding: 'utf8' }) as const;
  const run = (args = [], env = {}) => {
    const { stdout, stderr } = spawnSync(process.execPath, [script, ...args], options(env));
    return stdout + stderr;
  };
  const cached = (part = '') =>
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((file) => file.isFile() && file.name.includes(part))
      .map((file) => join(file.parentPath, file.name));
  /** Runs code before the launcher does. */
  const preloading = (code) => {
    writeFileSync(join(root, 'preload.js'), code);
    return { NODE_OPTIONS: `--require ${join(root, 'preload.js')}` };
  };
  return { root, script, options, write, run, cached, preloading };
}

const contents = (files) => files.map((file) => readFileSync(file, 'base64'));

test('a file that the source requires runs only when it is asked for', () => {
  const { run } = installation();
  expect([run(), run(['lazy'])]).toEqual(['first\n', 'loaded\nfirst\n']);
});

test('a second start uses the compiled code, and writes nothing', () => {
  const { run, cached, preloading } = installation();
  const spy = preloading(`const vm = require('node:vm');
    vm.Script = class extends vm.Script {
      constructor(...args) { super(...args); console.log('rejected:', this.cachedDataRejected); }
    };`);
  run();
  const times = () => cached().map((file) => statSync(file).ctimeMs);
  const before = times();
  expect(run([], spy)).toBe('rejected: false\nfirst\n');
  expect(times()).toEqual(before);
});

test('new flags add to the compiled code, and new values or a failed command do not', () => {
  const { run, cached } = installation();
  run(['daily', '--date', '1']);
  const before = contents(cached());
  run(['daily', '--date', '2']);
  run(['dialy', 'fail']);
  expect(contents(cached())).toEqual(before);
  run(['daily', '--share']);
  expect(contents(cached())).not.toEqual(before);
});

test('stale code never runs, even after an edit that keeps size and time', () => {
  const { root, run, write } = installation();
  const word = join(root, 'src', 'cli', 'word.ts');
  utimesSync(word, 1, 1);
  run();
  write('word.ts', `export const word = 'other';`);
  utimesSync(word, 1, 1);
  expect(run()).toBe('other\n');
});

test('nor does code that a slower process compiled from an earlier bundle of the same length', () => {
  const { run, write, cached } = installation();
  run();
  const [file] = cached('.code');
  const earlier = readFileSync(file);
  write('word.ts', `export const word = 'other';`);
  run();
  writeFileSync(file, earlier);
  expect(run()).toBe('other\n');
});

test('a rebuild removes stale and old files, and keeps those of another installation', () => {
  const { run, write, cached } = installation();
  run(['daily']);
  const [stale] = cached('.code');
  const [old, recent] = ['old', 'recent'].map((name) => join(dirname(stale), `${name}.bundle`));
  [old, recent].forEach((file) => writeFileSync(file, ''));
  utimesSync(old, 1, 1);
  write('word.ts', `export const word = 'other';`);
  run();
  expect([stale, old, recent].filter(existsSync)).toEqual([recent]);
});

test.each(['.bundle', '.code'])('a damaged %s file is replaced', (kind) => {
  const { run, cached } = installation();
  run();
  const [file] = cached(kind);
  for (const damage of [
    (bytes) => bytes.fill(0, 0, 64),
    (bytes) => bytes.map((byte, at) => (at === bytes.length - 40 ? byte ^ 1 : byte)),
    (bytes) => bytes.subarray(0, -40),
    (bytes) => bytes.subarray(0, 2),
  ]) {
    const damaged = damage(readFileSync(file));
    writeFileSync(file, damaged);
    expect(run()).toBe('first\n');
    expect(readFileSync(file).equals(damaged)).toBe(false);
  }
});

test('a folder in the place of a cache file harms nothing', () => {
  const { run, cached } = installation();
  run();
  for (const file of cached()) {
    rmSync(file);
    mkdirSync(file);
  }
  expect(run()).toBe('first\n');
  expect(cached()).toEqual([]);
});

test('processes that start at once all run, and leave one whole cache', async () => {
  const { script, options, run, cached } = installation();
  const start = () => promisify(execFile)(process.execPath, [script], options());
  const results = await Promise.all([start(), start(), start()]);
  expect(results).toEqual(Array(3).fill({ stdout: 'first\n', stderr: '' }));
  expect(cached()).toHaveLength(2);
  expect(run()).toBe('first\n');
});

test('without a home folder it runs, and keeps no cache in the current one', () => {
  const { root, run, preloading } = installation();
  const homeless = preloading(`require('node:os').homedir = () => { throw new Error('None.'); };`);
  expect([run([], homeless), run([], { HOME: '' })]).toEqual(['first\n', 'first\n']);
  expect(existsSync(join(root, '.cache'))).toBe(false);
});

(process.platform === 'linux' ? test : test.skip)('a build leaves no process behind', () => {
  const { run, write } = installation();
  write(
    'word.ts',
    `import { readdirSync, readFileSync } from 'node:fs';
    export const word = readdirSync('/proc/self/task')
      .map((task) => readFileSync('/proc/self/task/' + task + '/children', 'utf8'))
      .join('');`,
  );
  expect(run()).toBe('\n');
});

test('the games run through tsx where the cache cannot be written', () => {
  const home = scratchFolder();
  ['.cache', 'Library'].forEach((name) => writeFileSync(join(home, name), ''));
  const args = ['replay', 'n123sss'];
  expect(games(args, { env: { HOME: home } })).toEqual(games(args));
});

test('under GAMES_DEBUG, a stack trace names the file and line of the source', () => {
  const { run, write } = installation();
  write('lazy.ts', `export {};\nconsole.log(new Error().stack);`);
  expect(run(['lazy'], { GAMES_DEBUG: '1' })).toMatch(/lazy\.ts:2:/);
});

test.each([
  ['world', 'daily'],
  ['world', 'memory'],
  ['memory', 'serve'],
  ['klotski', 'gomoku'],
  ['gomoku', 'world'],
])('the bundle of %s has no other command, and takes %s as a value', (game, name) => {
  expect(games([game, '--seed', '1', '--slot', name, '--keys', 'w:q'])).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('a replay does not load blessed', () => {
  const spy = join(scratchFolder(), 'spy.js');
  writeFileSync(
    spy,
    `const { Script } = require('node:vm');
    require('node:vm').Script = function (code, options) {
      console.error(code.match(/--morgue|readTerminfo/)?.[0]);
      return new Script(code, options);
    };`,
  );
  const { stderr } = games(['replay', 'n1s'], { env: { NODE_OPTIONS: `--require ${spy}` } });
  expect(stderr).toBe('--morgue\n');
});

test.each([
  ['can', scratchFolder],
  ['cannot', () => '/dev/null'],
])('a first start of the engine that %s be cached loads neither the suite nor tsx', (_, home) => {
  const spy = join(scratchFolder(), 'spy.js');
  writeFileSync(
    spy,
    `const { Script } = require('node:vm');
    require('node:vm').Script = function (code, options) {
      console.error(/--morgue/.test(code) ? 'the suite' : 'the engine');
      return new Script(code, options);
    };`,
  );
  const result = spawnSync(process.execPath, ['-r', spy, join(ROOT, 'bin', 'pbrain-games.js')], {
    input: 'START 15\nBEGIN\n',
    env: environment({ HOME: home() }),
    encoding: 'utf8',
  });
  expect(result).toMatchObject({ status: 0, stdout: 'OK\n7,7\n', stderr: 'the engine\n' });
});
