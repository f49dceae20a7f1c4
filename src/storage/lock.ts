// A lock is a file that names its process, so one that a crash left behind is taken over.
import { rmSync, writeFileSync } from 'node:fs';
import { errorCode, readTextIfAny } from './files';

const PATIENCE_MS = 3000;
const PAUSE_MS = 5;

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}

/** Says whether this process now holds the lock. */
export function tryLock(path: string): boolean {
  try {
    writeFileSync(path, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') {
      rmSync(path, { force: true });
      throw error;
    }
  }
  // An empty lock is in the middle of being taken.
  const holder = readTextIfAny(path, 100);
  if (
    holder === '' ||
    (Number(holder) > 0 && Number(holder) !== process.pid && isRunning(Number(holder)))
  )
    return false;
  if (holder !== undefined) rmSync(path, { force: true });
  return tryLock(path);
}

/** For work of a moment. A holder that takes seconds is stuck, and is not waited for. */
export function whileLocked<T>(path: string, work: () => T): T {
  for (let waited = 0; !tryLock(path) && waited < PATIENCE_MS; waited += PAUSE_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  }
  try {
    return work();
  } finally {
    rmSync(path, { force: true });
  }
}
