import { once } from 'node:events';
import { ExpectedError } from '../core/errors';
import { printable } from '../core/text';

/** Prints a line, waiting for a slow reader so that long output never piles up in memory. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(`${text}\n`)) await once(process.stdout, 'drain');
}

export function printJson(document: unknown): Promise<void> {
  return print(JSON.stringify(document));
}

export function warn(text: string): void {
  process.stderr.write(`games: ${printable(text)}\n`);
}

/** Tells the user of a failure, and returns the exit status for it. */
export function reportError(error: unknown): number {
  if (error instanceof ExpectedError) {
    warn(error.message);
    return error.exitCode;
  }
  if (process.env.GAMES_DEBUG) console.error(error);
  else warn(`This is a bug: ${String(error)}. Run again with GAMES_DEBUG=1 for details to report.`);
  return 1;
}
