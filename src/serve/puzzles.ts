import { Attempt, NotReady } from '../core/slow-work';
import type { PoolUser, WorkerPool } from '../terminal/worker-pool';

/** Everyone who plays a challenge, or replays a game, needs the same puzzles. Each is a few hundred bytes. */
const MOST_KEPT = 1000;

/** Makes puzzles on the searches' threads. core/slow-work.ts explains how they are asked for. */
export class Puzzles {
  private readonly made = new Map<string, unknown>();

  constructor(private readonly workers: WorkerPool) {}

  attempt(): Attempt {
    return new Attempt(this.made);
  }

  /** Tries until the work has every puzzle that it needs. */
  async complete<T>(tryOnce: (attempt: Attempt) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const attempt = this.attempt();
    for (;;) {
      try {
        return await tryOnce(attempt);
      } catch (error) {
        if (!(error instanceof NotReady)) throw error;
        await this.make(error, signal);
      }
    }
  }

  /** Once `signal` says that the visitor has gone, the thread is freed and the promise never settles. */
  make({ slowFunction, args, key }: NotReady, signal?: AbortSignal): Promise<void> {
    const { made, workers } = this;
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const leave = (): void => {
        signal?.removeEventListener('abort', leave);
        workers.leave(user);
      };
      const user: PoolUser = {
        answered(_, puzzle) {
          leave();
          made.set(key, puzzle);
          if (made.size > MOST_KEPT) made.delete(made.keys().next().value as string);
          resolve();
        },
        failed(error: Error) {
          leave();
          reject(error);
        },
      };
      signal?.addEventListener('abort', leave);
      workers.ask(user, slowFunction, args);
    });
  }
}
