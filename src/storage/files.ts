import {
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { Fault } from '../core/errors';
import { message, t } from '../core/language';

export const MEBIBYTE = 2 ** 20;
const CHUNK_BYTES = 65_536;
const BUSY = { codes: ['EPERM', 'EACCES', 'EBUSY'], tries: 25, pauseMs: 20 };

/** The system's messages that have translations. */
const COMMON_CAUSES = [
  message`no such file or directory`,
  message`permission denied`,
  message`operation not permitted`,
  message`no space left on device`,
  message`file too large`,
  message`read-only file system`,
  message`not a directory`,
  message`illegal operation on a directory`,
  message`file already exists`,
  message`name too long`,
  message`too many open files`,
  message`i/o error`,
  message`address already in use`,
  message`address not available`,
  message`connection refused`,
  message`connection reset by peer`,
  message`connection timed out`,
  message`host is unreachable`,
  message`network is unreachable`,
  message`unknown node or service`,
];

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** The system's words for a failure, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
  return COMMON_CAUSES.includes(cause) ? t(cause) : cause;
}

export function tooLarge(limit: number): Error {
  return new Error(
    limit < MEBIBYTE
      ? t`it is larger than the limit of ${limit} bytes`
      : t`it is larger than the limit of ${limit / MEBIBYTE} MB`,
  );
}

export function notUtf8(): Error {
  return new Error(
    t`it is not UTF-8 text, and must be saved as UTF-8 rather than UTF-16 or an older encoding`,
  );
}

/** Refuses any other encoding, since its letters would be misread, and lost if the text were written back. */
function decodeUtf8(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw notUtf8();
  }
}

/** Gives nothing for a file that does not exist. */
export function readBytesIfAny(path: string, limit: number): Buffer | undefined {
  try {
    return readBytes(path, limit);
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
}

/** Counts the bytes as they come, so that the limit also holds for a pipe or a device, which has no size. */
export function readBytes(path: string, limit: number): Buffer {
  const file = retryWhileBusy(() => openSync(path, 'r'));
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; total <= limit;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      total += length;
    }
    throw tooLarge(limit);
  } finally {
    closeSync(file);
  }
}

export function readText(path: string, limit: number): string {
  return decodeUtf8(readBytes(path, limit));
}

/** Like `readText`, but gives nothing for a file that does not exist. */
export function readTextIfAny(path: string, limit: number): string | undefined {
  const bytes = readBytesIfAny(path, limit);
  return bytes && decodeUtf8(bytes);
}

/** Like `readTextIfAny`, for a file that must be read even if it is damaged. Bytes that are not UTF-8 become U+FFFD. */
export function readDamagedTextIfAny(path: string, limit: number): string | undefined {
  const bytes = readBytesIfAny(path, limit);
  return bytes && new TextDecoder().decode(bytes);
}

/** Lists a folder in alphabetical order. A folder that does not exist is empty. */
export function fileNamesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return [];
    throw new Fault(t`Cannot list ${folder}: ${causeOf(error)}.`);
  }
}

/**
 * Replaces a file whole or not at all. write-file-atomic 7 and atomically are no substitutes: when the disk
 * fills during a write, they put the part that was written in the place of the good file.
 */
export function writeAtomically(path: string, text: string | Buffer, mode?: number): void {
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { flush: true, mode });
    retryWhileBusy(() => renameSync(draft, path));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Windows refuses to open, replace or delete a file for as long as another program, such as a virus scanner, has it open. */
export function retryWhileBusy<T>(work: () => T): T {
  for (let tries = 1; ; tries++) {
    try {
      return work();
    } catch (error) {
      const isBusy = process.platform === 'win32' && BUSY.codes.includes(errorCode(error) ?? '');
      if (!isBusy || tries === BUSY.tries) throw error;
      pause(BUSY.pauseMs);
    }
  }
}

/** Blocks the whole thread. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
