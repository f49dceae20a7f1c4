/** @type {import('jest').Config} */
module.exports = {
  roots: ['<rootDir>/test'],
  transform: { '\\.ts$': 'ts-jest' },
  testMatch: ['**/*.test.ts'],
  globalSetup: '<rootDir>/test/support/scratch.js',
  setupFiles: ['<rootDir>/test/support/setup.ts'],
  testTimeout: 60_000,
};
