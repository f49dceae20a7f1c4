#!/usr/bin/env node
require('./load')('cli/main').main(['gomoku', 'engine', ...process.argv.slice(2)]);
