import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { PACKAGE_ROOT } from '../package-root';
import { Alarm } from './alarm';

/** What a thread is sent. It replies with the answer alone. */
export interface Request {
  /** A game's id, or else the name of a `SlowFunction`, whose arguments are the question. */
  readonly game: string;
  readonly question: unknown;
  /** One number in shared memory, which is set to 1 once nobody waits for the answer. */
  readonly cancelled: Int32Array;
}

/** What a thread is started with. */
export interface ThreadData {
  /** Whether the thread should give way to the one that answers keys. */
  readonly isShared: boolean;
}

/** Limits for a pool that strangers share. */
interface Sharing {
  /** While others wait for a thread, a request that has run for this long starts again behind them. */
  readonly turnMs: number;
  readonly heapMegabytes: number;
}

/** A session, as the pool sees it. */
export interface PoolUser {
  answered(request: Request, answer: unknown): void;
  failed(error: unknown): void;
}

interface Thread {
  readonly worker: Worker;
  running: Request | undefined;
  /** Whose request it is running, or ran last. */
  user: PoolUser | undefined;
  /** When it started its request. */
  since: number;
  /** Whether its request was stopped for another user's sake, so that its answer is incomplete. */
  preempted: boolean;
}

/**
 * The threads that do the slow work of every session in a process. A user has one request running at most,
 * and users take turns. Threads start when they are needed, and stop when the last user leaves.
 */
export class WorkerPool {
  private threads: Thread[] = [];
  private readonly users = new Set<PoolUser>();
  /** The requests that have no thread yet, oldest first. */
  private readonly waiting = new Map<PoolUser, Request>();

  private readonly endOfTurn = new Alarm(() => this.preempt());

  constructor(
    private readonly mostThreads: number,
    private readonly sharing?: Sharing,
  ) {}

  /** Takes the place of the user's earlier request, if that is not yet answered. */
  ask(user: PoolUser, game: string, question: unknown): Request {
    this.cancel(user);
    const request = { game, question, cancelled: new Int32Array(new SharedArrayBuffer(4)) };
    this.users.add(user);
    this.waiting.set(user, request);
    this.dispatch();
    return request;
  }

  cancel(user: PoolUser): void {
    this.waiting.delete(user);
    const thread = this.threadOf(user);
    if (!thread?.running) return;
    thread.preempted = false;
    Atomics.store(thread.running.cancelled, 0, 1);
  }

  leave(user: PoolUser): void {
    this.cancel(user);
    this.users.delete(user);
    const thread = this.threadOf(user);
    if (thread) thread.user = undefined;
    if (this.users.size > 0) return;
    this.endOfTurn.set(undefined);
    for (const { worker } of this.threads.splice(0)) void worker.terminate();
  }

  private threadOf(user: PoolUser): Thread | undefined {
    return this.threads.find((thread) => thread.user === user);
  }

  private dispatch(): void {
    for (const [user, request] of this.waiting) {
      // A search that goes in rounds keeps its progress in its thread, so a user returns to the same one.
      const thread = this.threadOf(user) ?? this.spareThread();
      if (!thread || thread.running) continue;
      this.waiting.delete(user);
      thread.user = user;
      thread.running = request;
      thread.since = performance.now();
      thread.worker.postMessage(request);
    }
    this.preempt();
  }

  /** Frees the thread that has run longest, once its turn is over, if somebody has no thread at all. */
  private preempt(): void {
    const { sharing, threads } = this;
    if (!sharing || threads.some(({ preempted }) => preempted)) return;
    const isWanted = [...this.waiting.keys()].some((user) => !this.threadOf(user));
    const oldest = threads
      .filter(({ running }) => running && Atomics.load(running.cancelled, 0) === 0)
      .sort((a, b) => a.since - b.since)
      .at(0);
    if (!isWanted || !oldest?.running) return this.endOfTurn.set(undefined);
    const left = oldest.since + sharing.turnMs - performance.now();
    if (left > 0) return this.endOfTurn.set(left);
    oldest.preempted = true;
    Atomics.store(oldest.running.cancelled, 0, 1);
  }

  /** Another user's thread is the last choice, since it may hold that user's search. */
  private spareThread(): Thread | undefined {
    const idle = this.threads.filter(({ running }) => !running);
    const unused = idle.find(({ user }) => !user);
    return unused ?? (this.threads.length < this.mostThreads ? this.startThread() : idle.at(0));
  }

  private startThread(): Thread {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- most games never need it
    const threads = require('node:worker_threads') as typeof import('node:worker_threads');
    const { sharing } = this;
    const worker = new threads.Worker(join(PACKAGE_ROOT, 'bin', 'worker.js'), {
      workerData: { isShared: sharing !== undefined } satisfies ThreadData,
      resourceLimits: sharing && { maxOldGenerationSizeMb: sharing.heapMegabytes },
    });
    const thread: Thread = {
      worker,
      running: undefined,
      user: undefined,
      since: 0,
      preempted: false,
    };
    worker.on('message', (answer: unknown) => {
      const { user, running, preempted } = thread;
      thread.running = undefined;
      thread.preempted = false;
      if (preempted && user && running) {
        Atomics.store(running.cancelled, 0, 0);
        this.waiting.set(user, running);
        return this.dispatch();
      }
      // Those who were waiting go first, before this user can ask again.
      this.dispatch();
      if (running) user?.answered(running, answer);
    });
    worker.on('error', (error) => {
      this.threads = this.threads.filter((other) => other !== thread);
      this.dispatch();
      thread.user?.failed(error);
    });
    this.threads.push(thread);
    return thread;
  }
}
