/* eslint-disable @typescript-eslint/no-require-imports -- a thread loads only what it is asked for */
// A thread of terminal/worker-pool.ts, in which games answer their slow questions, and a server makes puzzles.
import { constants, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { CATALOG } from './catalog';
import { listingOf } from './core/game/listing';
import type { SlowFunction } from './core/slow-work';
import type { Request, ThreadData } from './terminal/worker-pool';

type Module = Record<string, (...args: unknown[]) => unknown>;

/** Loads each slow function from the module that exports it. */
const SLOW_FUNCTIONS: Readonly<Record<SlowFunction, () => unknown>> = {
  generateClassic: (): unknown => require('./klotski/generate/classic'),
  generatePuzzle: (): unknown => require('./klotski/generate/puzzle'),
  makePuzzle: (): unknown => require('./gomoku/engine/analysis/puzzle'),
};

function answer({ game, question }: Request, unwanted: () => boolean): unknown {
  if (!(game in SLOW_FUNCTIONS))
    return listingOf(CATALOG, game).load().game.work?.answer(question, unwanted);
  const module = SLOW_FUNCTIONS[game as SlowFunction]() as Module;
  return module[game](...(question as unknown[]), unwanted);
}

// Only on Linux does a priority belong to one thread. Elsewhere this would slow the whole server.
if ((workerData as ThreadData).isShared && process.platform === 'linux')
  setPriority(constants.priority.PRIORITY_LOW);

parentPort?.on('message', (request: Request) => {
  const unwanted = (): boolean => Atomics.load(request.cancelled, 0) !== 0;
  // A cancelled request gets a reply too, which tells the pool that this thread is free.
  parentPort?.postMessage(unwanted() ? null : answer(request, unwanted));
});
