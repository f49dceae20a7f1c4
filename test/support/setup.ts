import { setFlagsFromString } from 'node:v8';

// Most test files have no property test, so fast-check is loaded and seeded only when one asks for it.
jest.doMock('fast-check', () => {
  const fc = jest.requireActual('fast-check');
  fc.configureGlobal({ seed: 20261225, numRuns: 100 });
  return fc;
});

// Each test file loads the source afresh, so most of what V8 optimises is thrown away within a second.
// Making it wait longer saves a tenth of the processor time. Later versions of Node do not have this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
