// Gives a test run one folder for its temporary files, and removes it at the end.
const { mkdtempSync, rmSync } = require('node:fs');
const { tmpdir } = require('node:os');
const { join } = require('node:path');

module.exports = () => {
  const folder = (process.env.GAMES_SCRATCH = mkdtempSync(join(tmpdir(), 'games-test-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
};
