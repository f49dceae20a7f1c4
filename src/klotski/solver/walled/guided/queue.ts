import { NOVELTY } from './novelty';

/** The branches that are waiting to be tried. */
export class Queue {
  size = 0;
  private turn = 0;
  /** A line for each degree of novelty, with a stack of branches for each cost. */
  private readonly lines = Object.keys(NOVELTY).map(() => ({
    lowest: Infinity,
    stacks: [] as (number[] | undefined)[],
  }));

  put(novelty: number, cost: number, branch: number): void {
    const line = this.lines[novelty];
    (line.stacks[cost] ??= []).push(branch);
    line.lowest = Math.min(line.lowest, cost);
    this.size++;
  }

  /** Takes the latest of the cheapest branches. The lines take turns, and an empty one passes its turn on. */
  take(): number {
    const { lines } = this;
    this.size--;
    for (let turn = this.turn++; ; turn++) {
      const line = lines[turn % lines.length];
      for (; line.lowest < line.stacks.length; line.lowest++) {
        const branch = line.stacks[line.lowest]?.pop();
        if (branch !== undefined) return branch;
      }
    }
  }
}
