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

const LONGEST_QUOTE = 40;

/** Quotes a user's text inside a message, short and harmless. */
export function quote(text: string): string {
  const shown = printable(text.slice(0, LONGEST_QUOTE));
  return `"${shown}${text.length > LONGEST_QUOTE ? '...' : ''}"`;
}
