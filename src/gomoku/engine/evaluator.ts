import { CHANGE_SIZE, type Grid, POINT_COUNT } from './grid';
import { COUNTED, countInput, HIDDEN_COUNT, type Model, SUM_COUNT } from './model';
import { kinds } from './threats';

const WORDS = SUM_COUNT / 2;
const LARGEST_ESTIMATE = 8000;

/** Scores positions with the model. The sums catch up only when asked for, which most fours never are. */
export class Evaluator {
  /** For each number of stones: black's words, then white's. */
  private readonly sums = new Int32Array(2 * WORDS * POINT_COUNT);
  private readonly hidden = new Int32Array(HIDDEN_COUNT);
  private readonly kindOf = kinds().ofCode;

  constructor(
    private readonly grid: Grid,
    private readonly model: Model,
  ) {}

  /** How good the position looks to the side to move. */
  evaluate(): number {
    const { grid, hidden } = this;
    const { bias, output } = this.model;
    for (; grid.untouched < grid.stoneCount; grid.untouched++) {
      this.catchUp(grid.untouched, 0);
      this.catchUp(grid.untouched, 1);
    }
    for (let unit = 0; unit < HIDDEN_COUNT; unit++) hidden[unit] = bias[unit];
    this.feed(0, grid.turn);
    this.feed(1, 1 - grid.turn);
    let score = 0;
    for (let unit = 0; unit < HIDDEN_COUNT; unit++) {
      score = (score + Math.imul(Math.max(0, hidden[unit] >> 8), output[unit])) | 0;
    }
    return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, score >> 8));
  }

  /** Works out a colour's sums after a stone from those before it. */
  private catchUp(stone: number, colour: number): void {
    const { sums, kindOf } = this;
    const { changes, changesBefore } = this.grid;
    const table = this.model.sums;
    const from = (2 * stone + colour) * WORDS;
    let a = sums[from];
    let b = sums[from + 1];
    let c = sums[from + 2];
    let d = sums[from + 3];
    for (
      let change = changesBefore[stone];
      change < changesBefore[stone + 1];
      change += CHANGE_SIZE
    ) {
      const old = WORDS * kindOf[(changes[change + 1] >>> (16 * colour)) & 0xffff];
      const updated = WORDS * kindOf[(changes[change + 2] >>> (16 * colour)) & 0xffff];
      a = (a + table[updated] - table[old]) | 0;
      b = (b + table[updated + 1] - table[old + 1]) | 0;
      c = (c + table[updated + 2] - table[old + 2]) | 0;
      d = (d + table[updated + 3] - table[old + 3]) | 0;
    }
    const to = from + 2 * WORDS;
    sums[to] = a;
    sums[to + 1] = b;
    sums[to + 2] = c;
    sums[to + 3] = d;
  }

  private feed(side: number, colour: number): void {
    const { grid, hidden, sums } = this;
    const { fromSums, fromCounts } = this.model;
    const at = (2 * grid.stoneCount + colour) * WORDS;
    const a = sums[at];
    const b = sums[at + 1];
    const c = sums[at + 2];
    const d = sums[at + 3];
    for (let unit = 0; unit < HIDDEN_COUNT; unit++) {
      const row = (2 * unit + side) * SUM_COUNT;
      hidden[unit] +=
        weighted(a, fromSums, row) +
        weighted(b, fromSums, row + 2) +
        weighted(c, fromSums, row + 4) +
        weighted(d, fromSums, row + 6);
    }
    for (let threat = COUNTED.first; threat <= COUNTED.last; threat++) {
      const count = grid.count(colour, threat);
      if (count === 0) continue;
      const row = countInput(side, threat, count) * HIDDEN_COUNT;
      for (let unit = 0; unit < HIDDEN_COUNT; unit++) hidden[unit] += fromCounts[row + unit];
    }
  }
}

/** Both signed halves of a word, each times its weight. */
function weighted(word: number, weights: Int32Array, at: number): number {
  return (
    (Math.imul((word << 16) >> 16, weights[at]) +
      Math.imul((word + 0x8000) >> 16, weights[at + 1])) |
    0
  );
}
