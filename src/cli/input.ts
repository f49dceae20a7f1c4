import { createReadStream, existsSync } from 'node:fs';
import { InputError } from '../core/errors';
import type { Access, Files } from '../core/access';
import { t } from '../core/language';
import { DISK } from '../storage/disk';
import { causeOf, MEBIBYTE, tooLarge } from '../storage/files';
import { showProgress } from './progress';

const LARGEST_INPUT = 16 * MEBIBYTE;

export const FILES: Files = {
  exists: existsSync,
  read: readInput,
  readBytes,
  progress: showProgress,
  disk: DISK,
};

/** Whoever typed the command owns the computer, and may do anything on it. */
export const FULL_ACCESS: Access = {
  files: FILES,
  mayRunPrograms: true,
  mayListen: true,
  mayConnect: true,
};

/** Reads a file named on the command line, or standard input for `-`. */
export async function readInput(name: string, limit?: number): Promise<string> {
  return new TextDecoder().decode(await readBytes(name, limit));
}

/** Large chunks are given back to the system once they have been joined, where small ones stay with the process. */
async function readBytes(name: string, limit?: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of chunksOf(name, limit, 8 * MEBIBYTE)) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Gives each line as soon as it has come, so that a program can wait for one answer at a time.
 * `limit` is for the whole input; a single line has the usual one. */
export async function* readLines(name: string, limit?: number): AsyncGenerator<string> {
  for await (const lines of readLineBatches(name, limit)) yield* lines;
}

/** The same, with the lines that came together kept together. */
export async function* readLineBatches(name: string, limit?: number): AsyncGenerator<string[]> {
  const decoder = new TextDecoder();
  let unfinished = '';
  for await (const chunk of chunksOf(name, limit)) {
    const lines = decoder.decode(chunk, { stream: true }).split(/\r\n|\r|\n/);
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    yield lines;
    if (unfinished.length > LARGEST_INPUT)
      throw new InputError(t`Cannot read a line: ${tooLarge(LARGEST_INPUT).message}.`);
  }
  yield [unfinished + decoder.decode()];
}

async function* chunksOf(
  name: string,
  limit = LARGEST_INPUT,
  highWaterMark?: number,
): AsyncGenerator<Buffer> {
  let total = 0;
  try {
    const stream = name === '-' ? process.stdin : createReadStream(name, { highWaterMark });
    for await (const chunk of stream as AsyncIterable<Buffer>) {
      if ((total += chunk.length) > limit) throw tooLarge(limit);
      yield chunk;
    }
  } catch (error) {
    throw new InputError(
      name === '-'
        ? t`Cannot read standard input: ${causeOf(error)}.`
        : t`Cannot read ${name}: ${causeOf(error)}.`,
    );
  }
}
