// `npm test` enlarges V8's young generation, since the games make much short-lived garbage.
/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': 'ts-jest' },
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/scratch.js',
  setupFiles: ['<rootDir>/test/support/setup.ts'],
  // Reaching a global through jest's sandbox is slow enough to dominate the searches.
  sandboxInjectedGlobals: [
    'Math',
    'Object',
    'Array',
    'Map',
    'Set',
    'Number',
    'String',
    'Infinity',
    'JSON',
  ],
  // Jest would leave a core idle, and with two it would run one file at a time.
  maxWorkers: '100%',
  testTimeout: 60_000,
};
