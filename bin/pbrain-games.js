#!/usr/bin/env node
const load = require('./load');

const flags = process.argv.slice(2);
const args = ['gomoku', 'engine', ...flags];
require('./address-space')(() => {
  if (flags.length === 0) load('cli/pbrain', { saveMemory: true }).main();
  else load('cli/main', { args, part: 'gomoku' }).main(args);
});
