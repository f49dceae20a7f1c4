// The engine at full strength: the network, on as many threads as are asked for.
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../../package-root';
import type { Cell, Rule } from '../types';
import { type Analysis, Engine, type Limits, type Stone } from './engine';
import { ENTRY_BYTES } from './hash-table';
import { largeModel } from './model';
import { calibrated } from './score';

/** A position for a helper to search, until `signals` no longer holds its `id` at `WANTED`. */
export interface HelperTask {
  readonly id: number;
  /** Changes with the engine, and so with the board, the rule and the table. */
  readonly engineId: number;
  readonly size: number;
  readonly rule: Rule;
  readonly table: SharedArrayBuffer;
  readonly stones: readonly Stone[];
  readonly turn: number;
  readonly thorough?: boolean;
  readonly without?: readonly Cell[];
}

export const [WANTED, NODES] = [0, 1];

/**
 * The helper threads hold no game of their own, and are shared by every engine, since a thread takes a while
 * to start.
 */
const helpers: Worker[] = [];
let signals: BigInt64Array | undefined;
let lastEngineId = 0;

function startHelpers(count: number): BigInt64Array {
  signals ??= new BigInt64Array(new SharedArrayBuffer(16));
  while (helpers.length < count) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- one thread is the usual case
    const threads = require('node:worker_threads') as typeof import('node:worker_threads');
    const workerData = { signals, number: helpers.length };
    helpers.push(new threads.Worker(join(PACKAGE_ROOT, 'bin', 'search-helper.js'), { workerData }));
    helpers[helpers.length - 1].unref();
  }
  return signals;
}

/** Lazy SMP: helpers search the same position, and all that they give is what they leave in the hash table. */
export class StrongEngine extends Engine {
  private readonly id = ++lastEngineId;
  private readonly table: SharedArrayBuffer;

  constructor(
    size: number,
    private readonly rule: Rule,
    hashBits: number,
  ) {
    const table = new SharedArrayBuffer(ENTRY_BYTES * 2 ** hashBits);
    super(size, rule, table, largeModel());
    this.table = table;
  }

  protected override reported(score: number): number {
    return calibrated(score, this.grid.stoneCount, this.grid.size);
  }

  /** More threads than the machine has would only slow the first. */
  override think(limits: Limits): Analysis {
    const { threads = 1, thorough, without } = limits;
    const count = threads > 1 ? Math.min(threads, availableParallelism()) - 1 : 0;
    if (count === 0) return super.think(limits);

    const shared = startHelpers(count);
    const {
      id: engineId,
      rule,
      table,
      stones,
      grid: { size, turn },
    } = this;
    const task: HelperTask = {
      id: Number(shared[WANTED]),
      engineId,
      size,
      rule,
      table,
      stones,
      turn,
      thorough,
      without,
    };
    Atomics.store(shared, NODES, 0n);
    helpers.slice(0, count).forEach((helper) => helper.postMessage(task));
    try {
      const analysis = super.think(limits);
      return { ...analysis, nodes: analysis.nodes + Number(Atomics.load(shared, NODES)) };
    } finally {
      Atomics.add(shared, WANTED, 1n);
    }
  }
}
