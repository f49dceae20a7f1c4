#!/usr/bin/env node
const args = process.argv.slice(2);

/** A game and the server each have a bundle of their own, which bundle.js describes. */
function part() {
  if (['world', 'memory', 'klotski', 'gomoku'].includes(args[0])) return args[0];
  return args.includes('serve') ? 'serve' : undefined;
}

require('./address-space')(() => require('./load')('cli/main', { args, part: part() }).main(args));
