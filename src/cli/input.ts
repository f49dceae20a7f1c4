import { createReadStream, existsSync } from 'node:fs';
import { InputError } from '../core/errors';
import type { Files } from '../core/listing';
import { causeOf, MEBIBYTE, tooLarge } from '../storage/files';

const LARGEST_INPUT = 16 * MEBIBYTE;

export const FILES: Files = { exists: existsSync, read: readInput };

/** Reads a file named on the command line, or standard input for `-`. */
export async function readInput(name: string): Promise<string> {
  let text = '';
  for await (const piece of piecesOf(name)) text += piece;
  return text;
}

/** Gives each line as soon as it has come, so that a program can wait for one answer at a time. */
export async function* readLines(name: string): AsyncGenerator<string> {
  let unfinished = '';
  for await (const piece of piecesOf(name)) {
    const lines = piece.split(/\r\n|\r|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield* lines;
  }
  yield unfinished;
}

async function* piecesOf(name: string): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let total = 0;
  try {
    const stream = name === '-' ? process.stdin : createReadStream(name);
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if ((total += chunk.length) > LARGEST_INPUT) throw tooLarge(LARGEST_INPUT);
      yield decoder.decode(chunk, { stream: true });
    }
  } catch (error) {
    throw new InputError(
      `Cannot read ${name === '-' ? 'standard input' : name}: ${causeOf(error)}.`,
    );
  }
  yield decoder.decode();
}
