#!/usr/bin/env node
const args = process.argv.slice(2);

function entry() {
  if (args[0] === 'world') return 'cli/main-world';
  return args.includes('serve') ? 'cli/main-with-server' : 'cli/main';
}

require('./address-space')(() => require('./load')(entry(), { args }).main(args));
