// Runs a search of a walled board, which may be long. It shows progress, keeps to limits, and at Ctrl-C stops with
// what it knows.
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { sentences, t } from '../core/language';
import { truncate } from '../core/text';
import { startOf } from '../klotski/rules/state';
import { documentOf, type SolutionDocument } from '../klotski/solver/solve';
import { WalledSolver } from '../klotski/solver/walled/solver';
import type { Metric } from '../klotski/types';
import { lengthWords, progressWords } from '../klotski/view/words';
import { MEBIBYTE } from '../storage/files';
import { warn } from './output';

export interface SearchLimits {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Memory is set aside for Node itself, and for outgrown tables, whose room the process cannot always use again. */
const OVERHEAD = { megabytes: 80, share: 0.23 };
const PROGRESS_MS = 250;

export async function searchWithin(
  layout: string,
  metric: Metric,
  { seconds, megabytes }: SearchLimits,
): Promise<SolutionDocument> {
  const mostBytes = (megabytes - OVERHEAD.megabytes) * (1 - OVERHEAD.share) * MEBIBYTE;
  const search = new WalledSolver(
    startOf(layout),
    metric,
    mostBytes,
    () => performance.now(),
    1000 * seconds,
  );
  const progress = (): string =>
    sentences(
      progressWords(search, metric),
      search.atMost < Infinity && t`Best so far: ${lengthWords(search.atMost, metric)}.`,
    );
  const started = performance.now();
  let cause: string | undefined;
  const interrupt = (): void => void (cause = t`You stopped the search.`);
  const showProgress = (text: string): boolean =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  process.once('SIGINT', interrupt);
  for (let shown = started; !search.finished && cause === undefined;) {
    search.advance();
    if (performance.now() - started > 1000 * seconds)
      cause = t`The search reached its limit of ${seconds} s; --time raises it.`;
    if (performance.now() - shown < PROGRESS_MS) continue;
    shown = performance.now();
    showProgress(
      truncate(sentences(progress(), t`Ctrl-C stops.`), (process.stderr.columns || 80) - 1),
    );
    await yieldToEventLoop();
  }
  process.off('SIGINT', interrupt);
  showProgress('');

  const { solution, atLeast } = search;
  if (solution !== undefined) return documentOf(layout, metric, solution);
  const memory =
    search.isOutOfMemory && t`The search reached its limit of ${megabytes} MB; --memory raises it.`;
  warn(sentences(memory, cause, progress()));
  const { best } = search;
  const found = best && { found: { length: best.length, solution: best } };
  return { layout, metric, solvable: null, length: null, solution: null, atLeast, ...found };
}
