import { appendFileSync, renameSync, statSync } from 'node:fs';
import { ExpectedError } from '../core/errors';
import { printable } from '../core/text';
import { MEBIBYTE } from '../storage/files';

const LARGEST_LOG = 5 * MEBIBYTE;
const LONGEST_LINE = 2000;

/** Takes one event, in English. */
export type Log = (text: string) => void;

/** Writes each line to `echo` and to a file. A full file becomes PATH.1, in place of the one before. */
export function openLog(path: string, echo: (line: string) => void): Log {
  return (text) => {
    const line = `${new Date().toISOString()} ${printable(text.slice(0, LONGEST_LINE).replace(/\s+/g, ' '))}\n`;
    echo(line);
    try {
      if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > LARGEST_LOG)
        renameSync(path, `${path}.1`);
      appendFileSync(path, line);
    } catch {
      // A full disk must not end the games, and the line has been echoed.
    }
  };
}

/** Only a bug needs its stack. */
export function errorText(error: unknown): string {
  if (error instanceof ExpectedError) return error.message;
  return error instanceof Error ? (error.stack ?? error.message) : String(error);
}
