import { AsyncLocalStorage } from 'node:async_hooks';
import { Alarm } from '../terminal/alarm';
import { networkOf } from './gate';

/** The time in which a use of the thread fades to 1/e of its weight. */
const MEMORY_MS = 1000;
/**
 * Ordinary play takes less than this, even if a garbage collection falls in its turn. Those who are under it are served
 * in the order in which they came.
 */
const LIGHT = 0.06;
/** A load this small is forgotten. */
const NEGLIGIBLE = 1e-4;
const SWEEP_MS = 60_000;

/** Whose work it is. All the connections of one key count together. */
export interface User {
  readonly address: string;
  readonly key: string | undefined;
}

/** What share of the main thread each visitor, or each address, has taken lately. */
class Loads {
  private readonly loads = new Map<string, { share: number; at: number }>();
  private sweptAt = 0;

  of(id: string, now: number): number {
    const load = this.loads.get(id);
    return load ? load.share * Math.exp((load.at - now) / MEMORY_MS) : 0;
  }

  add(id: string, ms: number, now: number): void {
    this.loads.set(id, { share: this.of(id, now) + ms / MEMORY_MS, at: now });
    if (now - this.sweptAt < SWEEP_MS) return;
    this.sweptAt = now;
    for (const each of this.loads.keys())
      if (this.of(each, now) < NEGLIGIBLE) this.loads.delete(each);
  }
}

interface Queue {
  readonly visitor: string;
  readonly network: string;
  readonly pieces: (() => void)[];
}

/**
 * Shares the main thread among visitors. One piece of work runs at each turn of the event loop, and it is that of
 * whoever has taken least lately, with their address's load added. So a player who only presses keys waits for one piece
 * of somebody else's at most, however many sessions that one has.
 */
export class Scheduler {
  private readonly queues = new Map<string, Queue>();
  private readonly visitors = new Loads();
  private readonly networks = new Loads();
  private isDue = false;
  /** This is set while everyone who waits is over their share, and rings when the first of them no longer is. */
  private readonly rest = new Alarm(() => this.wake());

  constructor(private readonly mostShare: number) {}

  /** One visitor's pieces run in the order in which they came. */
  add({ address, key }: User, piece: () => void): void {
    const network = networkOf(address);
    const visitor = key ?? network;
    const queue = this.queues.get(visitor) ?? { visitor, network, pieces: [] };
    queue.pieces.push(piece);
    this.queues.set(visitor, queue);
    this.wake();
  }

  /** Like `add`, for work that has a result. It runs in the caller's language. */
  run<T>(user: User, work: () => T | Promise<T>): Promise<T> {
    const bound = AsyncLocalStorage.bind(async () => work());
    return new Promise((resolve) => this.add(user, () => resolve(bound())));
  }

  private wake(): void {
    if (this.isDue || this.queues.size === 0) return;
    this.isDue = true;
    setImmediate(() => this.runNext());
  }

  private runNext(): void {
    this.isDue = false;
    const start = performance.now();
    const queue = this.nextQueue(start);
    if (!queue) return this.rest.set(this.restMs(start));
    const piece = queue.pieces.shift();
    if (queue.pieces.length === 0) this.queues.delete(queue.visitor);
    try {
      piece?.();
    } finally {
      const end = performance.now();
      this.visitors.add(queue.visitor, end - start, end);
      this.networks.add(queue.network, end - start, end);
      this.wake();
    }
  }

  private nextQueue(now: number): Queue | undefined {
    let [next, least] = [undefined as Queue | undefined, Infinity];
    let [network, shared] = [undefined as string | undefined, 0];
    for (const queue of this.queues.values()) {
      if (queue.network !== network)
        shared = Math.max(LIGHT, this.networks.of((network = queue.network), now));
      // Hundreds may be waiting, so nobody is looked at who could not go first.
      if (LIGHT + shared >= least) continue;
      const own = this.visitors.of(queue.visitor, now);
      const load = Math.max(LIGHT, own) + shared;
      if (own <= this.mostShare && load < least) [next, least] = [queue, load];
      if (least === LIGHT + LIGHT) break;
    }
    return next;
  }

  private restMs(now: number): number {
    const loads = [...this.queues.keys()].map((visitor) => this.visitors.of(visitor, now));
    return Math.ceil(MEMORY_MS * Math.log(Math.min(...loads) / this.mostShare));
  }
}
