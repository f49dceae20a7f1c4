// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(__dirname, '..', '..');
export const GAMES = join(ROOT, 'bin', 'games.js');

export function scratchFolder() {
  return mkdtempSync(join(process.env.GAMES_SCRATCH ?? tmpdir(), 'games-'));
}

/** An environment that owes nothing to the developer's, and leaves their saves and cache alone. */
export function environment(overrides = {}) {
  return {
    PATH: process.env.PATH,
    HOME: join(ROOT, 'node_modules', '.cache', 'home'),
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    ...overrides,
  };
}

/** Runs `games` without a terminal. */
export function games(
  args,
  { saves = scratchFolder(), input = '', env = {}, cwd = saves, launcher = GAMES } = {},
) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [launcher, ...args], {
    input,
    cwd,
    env: environment({ GAMES_SAVE_DIR: saves, ...env }),
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** Runs a script in which `games` is a command. */
export function shell(script, saves = scratchFolder()) {
  return spawnSync('bash', ['-c', `games() { "$NODE" "$GAMES" "$@"; }; ${script}`], {
    env: environment({ NODE: process.execPath, GAMES, GAMES_SAVE_DIR: saves }),
    encoding: 'utf8',
  });
}

export function readJson(...path) {
  return JSON.parse(readFileSync(join(...path), 'utf8'));
}

/** Reads a fixture that has a JSON document on each line. */
export function fixtureLines(name) {
  const text = readFileSync(join(ROOT, 'test', 'fixtures', name), 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
