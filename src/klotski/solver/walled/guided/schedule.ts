import type { Task } from './task';

/** A task gets this many times less work for each step that it lags, and for each cell that it has never cleared. */
const DISCOUNT = 3;
const MOST_LACKING = 3;

interface Account {
  readonly task: Task;
  readonly lag: number;
  turns: number;
  /** The logarithm of the turns that the task will have had, each weighed by its discounts. */
  spent: number;
}

/**
 * Shares work out among tasks, by how promising each is. One that has succeeded goes on, since the next stage may be a
 * dead end from every position that it has had so far.
 */
export class Schedule {
  private readonly accounts: Account[] = [];

  get size(): number {
    return this.accounts.length;
  }

  /** `lag` is how many steps the heavy pieces will still be from the end after the task's, give or take a constant. */
  add(task: Task, lag: number): void {
    this.accounts.push({ task, lag, turns: 0, spent: (lag + 1) * Math.log(DISCOUNT) });
  }

  /** Gives a turn to the task that has had the least of its share, and says whether any had something to try. */
  giveTurn(work: (task: Task) => void): boolean {
    let least: Account | undefined;
    for (const account of this.accounts)
      if (!(least && least.spent <= account.spent) && account.task.queue.size > 0) least = account;
    if (!least) return false;
    work(least.task);
    const faults = least.lag + Math.min(MOST_LACKING, least.task.leastLacking);
    least.spent = Math.log(++least.turns + 1) + faults * Math.log(DISCOUNT);
    return true;
  }
}
