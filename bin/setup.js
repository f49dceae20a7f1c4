// Installs a checkout's packages when they are missing or older than the lockfile.
const { spawnSync } = require('node:child_process');
const { statSync } = require('node:fs');
const { dirname, join } = require('node:path');

const root = dirname(__dirname);
const changedAt = (file) => statSync(join(root, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  process.stderr.write('games: installing packages\n');
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund', {
    cwd: root,
    shell: true,
    // Standard output belongs to the command that follows.
    stdio: ['ignore', process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
