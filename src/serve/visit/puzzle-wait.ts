import type { Frontend } from '../../core/scene/frontend';
import { type Attempt, NotReady } from '../../core/slow-work';
import type { Puzzles } from '../puzzles';

/** Holds a session's changes back, in their order, while a puzzle that one of them needs is being made. */
export class PuzzleWait {
  private held: (() => void)[] | undefined;

  /** `signal` tells of the visit's end, and `onReady` is called whenever a wait is over. */
  constructor(
    private readonly puzzles: Puzzles,
    private readonly signal: AbortSignal,
    private readonly onReady: () => void,
  ) {}

  get isWaiting(): boolean {
    return this.held !== undefined;
  }

  make(change: () => void, frontend: Frontend, attempt: Attempt = this.puzzles.attempt()): void {
    const again = (): void => this.make(change, frontend, attempt);
    if (this.held) return void this.held.push(again);
    try {
      attempt.run(change);
    } catch (error) {
      if (!(error instanceof NotReady)) throw error;
      this.held = [again];
      this.puzzles.make(error, this.signal).then(
        () => this.release(frontend, this.held ?? []),
        (failure: unknown) => this.release(frontend, [throwing(failure)]),
      );
    }
  }

  private release(frontend: Frontend, changes: readonly (() => void)[]): void {
    this.held = undefined;
    for (const change of changes) frontend.update(change);
    this.onReady();
  }
}

const throwing = (error: unknown) => (): never => {
  throw error;
};
