import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../package-root';

/** Waking a thread takes longer than handing it a save, so the saves of this many milliseconds go together. */
const BATCH_MS = 20;

/** What writer-thread.ts is asked to do. */
export interface Replacement {
  readonly path: string;
  readonly draft: string;
  readonly text: string;
  /** What the file must still hold. */
  readonly expected: string;
  /** One number in shared memory, which is set to 1 once the file must be left alone. */
  readonly cancelled: Int32Array;
}

/** The thread is sent a list of replacements, and replies with whether each draft has taken its file's place. */
export type Outcome = readonly [draft: string, isWritten: boolean];

let drafts = 0;
let thread: Worker | undefined;
let unsent: Replacement[] = [];
/** For each draft, the function that is told its outcome. */
const listeners = new Map<string, (isWritten: boolean) => void>();

/** Replaces a file whole or not at all, as `writeAtomically` does, but on another thread, so that nobody waits for the disk. */
export class BackgroundWrite {
  private readonly draft: string;
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4));

  /** `expected` is what the file must still hold. `done` is told whether it now holds `text`, unless the write is cancelled. */
  constructor(
    path: string,
    readonly text: string,
    expected: string,
    done: (isWritten: boolean) => void,
  ) {
    // The name ends as any other draft's does, so that `Slot` sweeps it away after a kill.
    const draft = (this.draft = `${path}.${++drafts}.json.${process.pid}.tmp`);
    listeners.set(draft, done);
    if (unsent.length === 0) setTimeout(send, BATCH_MS);
    unsent.push({ path, draft, text, expected, cancelled: this.cancelled });
  }

  /** Once this returns, the file holds either the old text or the new, and stays so. */
  cancel(): void {
    listeners.delete(this.draft);
    Atomics.store(this.cancelled, 0, 1);
    // A renaming that is under way has either happened by now, or will find nothing to rename.
    rmSync(this.draft, { force: true });
  }
}

/** Starts the thread unless it is running. A server does so at once, so that its first saves are not late. */
export function writerThread(): Worker {
  if (thread) return thread;
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- only a server needs it
  const threads = require('node:worker_threads') as typeof import('node:worker_threads');
  thread = new threads.Worker(join(PACKAGE_ROOT, 'bin', 'writer.js'))
    .on('message', (outcomes: Outcome[]) => outcomes.forEach(report))
    // A save that fails here is next written by its caller, who then learns the cause.
    .on('error', () => {})
    .on('exit', () => {
      thread = undefined;
      const waiting = new Set(unsent.map(({ draft }) => draft));
      for (const draft of [...listeners.keys()]) if (!waiting.has(draft)) report([draft, false]);
    });
  thread.unref();
  return thread;
}

function send(): void {
  writerThread().postMessage(unsent);
  unsent = [];
}

function report([draft, isWritten]: Outcome): void {
  const done = listeners.get(draft);
  listeners.delete(draft);
  done?.(isWritten);
}
