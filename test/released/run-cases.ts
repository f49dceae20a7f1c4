import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { environment, ROOT } from '../support/product';

/** The same settings as `npm test` has, for the reasons that jest.config.js gives. */
const GARBAGE_FLAGS = ['--max-semi-space-size=64', '--single-threaded-gc'];

/** Runs many commands of this checkout in one process, and gives what run.js prints for each. */
export function runCases(cases) {
  const args = [...GARBAGE_FLAGS, join(__dirname, 'run.js'), ROOT];
  const stdout = execFileSync(process.execPath, args, {
    input: cases.map((one) => JSON.stringify(one)).join('\n'),
    env: environment(),
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}
