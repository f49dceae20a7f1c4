import type { Plan } from './plan';

/** Measures walks on a plan. A walk clears only what the last one marked, so short ones are cheap. */
export class Survey {
  /** Steps plus one, so that zero means unreached. */
  private readonly marks: Int32Array;
  private readonly reached: Int32Array;
  private count = 0;

  constructor(private readonly plan: Plan) {
    this.marks = new Int32Array(plan.ground.length);
    this.reached = new Int32Array(plan.ground.length);
  }

  /** Walks out from a cell, at most `limit` steps. */
  walk(from: number, limit = Infinity): this {
    const { plan, marks, reached } = this;
    while (this.count > 0) marks[reached[--this.count]] = 0;
    marks[from] = 1;
    reached[this.count++] = from;
    for (let next = 0; next < this.count && marks[reached[next]] <= limit; next++) {
      const cell = reached[next];
      for (const stride of plan.strides) {
        if (marks[cell + stride] !== 0 || !plan.isOpen(cell + stride)) continue;
        marks[cell + stride] = marks[cell] + 1;
        reached[this.count++] = cell + stride;
      }
    }
    return this;
  }

  /** Infinity where the last walk did not reach. */
  stepsTo(cell: number): number {
    return this.marks[cell] === 0 ? Infinity : this.marks[cell] - 1;
  }
}
