// A lock is a file that names its process, which keeps it open. So one that a crash left behind is taken over at once.
// proper-lockfile goes by a lock's age instead: it would keep a restarted server from its games for some seconds,
// and give a suspended server's games to another.
import {
  closeSync,
  fstatSync,
  lstatSync,
  openSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { errorCode, pause, readBytes, retryWhileBusy } from './files';
import { hasOpen, isRunning } from './processes';

/** Locked work takes a moment, so a holder that keeps its lock this long is taken to be stuck. */
const STUCK_MS = 1000;
const PAUSE_MS = 2;
const LARGEST_LOCK = 65_536;

type Release = () => void;

/** Describes who holds a lock at one moment. */
interface Holding {
  /** Differs each time that the lock is taken, even by the same process. */
  readonly id: string;
  /** The lock file is empty for a moment, after it is made and before the process id is written. */
  readonly text: string;
}

/** Takes a lock until it is released, or gives nothing if it is held, whether by another process or by this one. */
export function holdLock(path: string): Release | undefined {
  return acquire(path, (holding) => holding.text === '');
}

/** Waits for the lock, and holds it during some brief work. A holder that is stuck loses the lock. */
export function whileLocked<T>(path: string, work: () => T): T {
  const release = acquire(path, () => true);
  try {
    return work();
  } finally {
    release?.();
  }
}

function acquire(path: string, waitsFor: (holding: Holding) => boolean): Release | undefined {
  let awaited = { id: '', since: 0 };
  for (;;) {
    const release = create(path);
    if (release) return release;
    const holding = holdingOf(path);
    if (!holding) continue;
    if (holding.id !== awaited.id) awaited = { id: holding.id, since: performance.now() };
    if (isAbandoned(path, holding)) remove(path, holding);
    else if (!waitsFor(holding)) return undefined;
    else if (performance.now() - awaited.since > STUCK_MS) remove(path, holding);
    else pause(PAUSE_MS);
  }
}

/** Gives nothing if the lock's file is already there. */
function create(path: string): Release | undefined {
  let descriptor: number;
  try {
    descriptor = retryWhileBusy(() => openSync(path, 'wx'));
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return undefined;
    throw error;
  }
  const release = (): void => {
    try {
      // If another process has taken the lock over, the file is now theirs and must stay.
      const found = statSync(path, { bigint: true, throwIfNoEntry: false });
      if (found?.ino === fstatSync(descriptor, { bigint: true }).ino) rmSync(path, { force: true });
    } finally {
      closeSync(descriptor);
    }
  };
  try {
    writeFileSync(descriptor, `${process.pid}\n`);
  } catch (error) {
    release();
    throw error;
  }
  return release;
}

function holdingOf(path: string): Holding | undefined {
  try {
    return retryWhileBusy(() => {
      const { ino, mtimeMs } = lstatSync(path);
      const text = readBytes(path, LARGEST_LOCK).toString();
      return { id: `${ino} ${mtimeMs} ${text}`, text };
    });
  } catch (error) {
    // A link to nowhere stays in the way, so waiting for it would never end.
    const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    if (errorCode(error) === 'ENOENT' && !isLink) return undefined;
    throw error;
  }
}

/** A process id can pass to another program, so a running process must also have the lock open, where that can be seen. */
function isAbandoned(path: string, { text }: Holding): boolean {
  if (text === '') return false;
  const pid = Number(text);
  return !(pid > 0 && isRunning(pid) && hasOpen(pid, path) !== false);
}

/** Two processes may find the same abandoned lock, and the slower must not remove the one that the faster then takes. */
function remove(path: string, { id }: Holding): void {
  const isUnchanged = (): boolean => holdingOf(path)?.id === id;
  if (!isUnchanged()) return;
  whileLocked(`${path}.takeover`, () => isUnchanged() && rmSync(path, { force: true }));
}
