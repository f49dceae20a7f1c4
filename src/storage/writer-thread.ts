// The thread on which background-write.ts has files replaced.
import { closeSync, fsync, openSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { promisify } from 'node:util';
import { parentPort } from 'node:worker_threads';
import type { Outcome, Replacement } from './background-write';

const flush = promisify(fsync);

/** Only the flush is asynchronous. The other steps take less time than handing them to Node's thread pool would. */
async function replace({ path, draft, text, expected, cancelled }: Replacement): Promise<boolean> {
  const isCancelled = (): boolean => Atomics.load(cancelled, 0) !== 0;
  if (isCancelled()) return false;
  const descriptor = openSync(draft, 'w');
  try {
    writeFileSync(descriptor, text);
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
  if (isCancelled() || readFileSync(path, 'utf8') !== expected) return false;
  renameSync(draft, path);
  return true;
}

async function outcomeOf(replacement: Replacement): Promise<Outcome> {
  const isWritten = await replace(replacement).catch(() => false);
  if (!isWritten) await rm(replacement.draft, { force: true }).catch(() => {});
  return [replacement.draft, isWritten];
}

parentPort?.on('message', (batch: Replacement[]) => {
  void Promise.all(batch.map(outcomeOf)).then((outcomes) => parentPort?.postMessage(outcomes));
});
