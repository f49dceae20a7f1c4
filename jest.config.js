// `npm test` enlarges V8's young generation, since the games make much short-lived garbage. It also keeps garbage
// collection on one thread, since every core already has a test to run and helper threads would only add work.
const { availableParallelism } = require('node:os');

/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': 'ts-jest' },
  testMatch: ['**/*.test.ts'],
  testSequencer: '<rootDir>/test/support/sequencer.js',
  globalSetup: '<rootDir>/test/support/scratch.js',
  setupFiles: ['<rootDir>/test/support/setup.ts'],
  // Reaching a global through jest's sandbox is slow enough to dominate the searches.
  sandboxInjectedGlobals: [
    ...['Math', 'JSON', 'Infinity', 'Object', 'Array', 'Map', 'Set', 'WeakMap', 'Symbol'],
    ...['Number', 'String', 'Boolean', 'BigInt', 'RegExp', 'Atomics', 'Float64Array'],
    ...['Int8Array', 'Int16Array', 'Int32Array', 'Uint8Array', 'Uint16Array', 'Uint32Array'],
  ],
  // The extra worker keeps the cores busy while others wait for a terminal, a server or the disk.
  maxWorkers: availableParallelism() + 1,
  testTimeout: 60_000,
};
