import { InputError } from '../core/errors';
import type { Stage } from '../core/stage';
import { capabilities, hasTerminal } from '../terminal/environment';
import { loadTerminal } from './lazy';
import { reportError, warn } from './output';

/** Hands the terminal to whatever `open` puts on the stage, and exits when the player leaves. */
export function interact(ascii: boolean | undefined, open: (stage: Stage) => void): void {
  if (!hasTerminal()) {
    throw new InputError(
      'Playing needs a terminal. Without one, give the keys with --keys, as in: ' +
        'games world --seed 123 --keys wasd',
    );
  }
  const { Terminal } = loadTerminal();
  new Terminal(capabilities(ascii), open, ({ exitCode, warnings, errors }) => {
    warnings.forEach(warn);
    errors.forEach(reportError);
    process.exit(exitCode || process.exitCode);
  });
}
