import { setFlagsFromString } from 'node:v8';
import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225, numRuns: 100 });

// Each test file loads the source afresh, so most of what V8 optimises is thrown away within a second.
// Making it wait longer saves a tenth of the processor time. Later versions of Node do not have this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
