import { inEnglish } from './language';
import { printable } from './text';

/** A failure whose message is written for the player: it names the cause and the remedy. */
export abstract class ExpectedError extends Error {
  abstract readonly exitCode: number;
}

/** Wrong usage or bad input. */
export class InputError extends ExpectedError {
  override readonly name = 'InputError';
  readonly exitCode = 2;
}

/** Something outside the program failed, such as a save file, the disk or a connection. */
export class Fault extends ExpectedError {
  override readonly name = 'Fault';
  readonly exitCode = 1;
}

/** Gives the fault instead of throwing it. */
export function orFault<T>(work: () => T): T | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

export function orInputError<T>(work: () => T): T | InputError {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** Runs work that has already failed once more, to get its error message in English for JSON. */
export function englishError(work: () => unknown): string | undefined {
  const error = inEnglish(() => orInputError(work));
  return error instanceof InputError ? error.message : undefined;
}

const LONGEST_QUOTE = 40;

/** Quotes a user's text inside a message, shortened and without control characters. */
export function quote(text: string): string {
  const shown = printable(text.slice(0, LONGEST_QUOTE));
  return `"${shown}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}
