import { CHANGE_SIZE, type Grid, POINT_COUNT } from './grid';
import { COUNT_INPUTS, COUNTED, countInput, HIDDEN_COUNT, type Model, SUM_COUNT } from './model';
import { kinds } from './threats';

const WORDS = SUM_COUNT / 2;
const { first: FIRST_COUNTED, last: LAST_COUNTED } = COUNTED;
const LARGEST_ESTIMATE = 8000;

/** Scores positions with the model. The sums catch up only when asked for, which most fours never are. */
export class Evaluator {
  /** For each number of stones: black's words, then white's. */
  private readonly sums = new Int32Array(2 * WORDS * POINT_COUNT);
  /** The rows of `fromCounts` that apply. */
  private readonly active = new Int32Array(COUNT_INPUTS);
  private readonly kindOf = kinds().ofCode;

  constructor(
    private readonly grid: Grid,
    private readonly model: Model,
  ) {}

  /** How good the position looks to the side to move. */
  evaluate(): number {
    const { grid, sums, active } = this;
    const { bias, fromSums, fromCounts, output } = this.model;
    for (; grid.untouched < grid.stoneCount; grid.untouched++) this.catchUp(grid.untouched);
    const activeCount = this.listCounts();

    const own = (2 * grid.stoneCount + grid.turn) * WORDS;
    const other = own ^ WORDS;
    const a = sums[own];
    const b = sums[own + 1];
    const c = sums[own + 2];
    const d = sums[own + 3];
    const e = sums[other];
    const f = sums[other + 1];
    const g = sums[other + 2];
    const h = sums[other + 3];
    let score = 0;
    for (let unit = 0; unit < HIDDEN_COUNT; unit++) {
      const row = 2 * SUM_COUNT * unit;
      let value = (bias[unit] + weighted(a, fromSums, row) + weighted(b, fromSums, row + 2)) | 0;
      value = (value + weighted(c, fromSums, row + 4) + weighted(d, fromSums, row + 6)) | 0;
      value = (value + weighted(e, fromSums, row + 8) + weighted(f, fromSums, row + 10)) | 0;
      value = (value + weighted(g, fromSums, row + 12) + weighted(h, fromSums, row + 14)) | 0;
      for (let index = 0; index < activeCount; index++)
        value = (value + fromCounts[active[index] + unit]) | 0;
      // The mask is a maximum with zero, without a branch that could not be predicted.
      score = (score + Math.imul((value >> 8) & ~(value >> 31), output[unit])) | 0;
    }
    return Math.max(-LARGEST_ESTIMATE, Math.min(LARGEST_ESTIMATE, score >> 8));
  }

  /** Works out both colours' sums after a stone from those before it. */
  private catchUp(stone: number): void {
    const { sums, kindOf } = this;
    const { changes, changesBefore } = this.grid;
    const table = this.model.sums;
    const end = changesBefore[stone + 1];
    for (let colour = 0; colour < 2; colour++) {
      const shift = 16 * colour;
      const from = (2 * stone + colour) * WORDS;
      let a = sums[from];
      let b = sums[from + 1];
      let c = sums[from + 2];
      let d = sums[from + 3];
      for (let change = changesBefore[stone]; change < end; change += CHANGE_SIZE) {
        const old = kindOf[(changes[change + 1] >> shift) & 0xffff] << 2;
        const updated = kindOf[(changes[change + 2] >> shift) & 0xffff] << 2;
        a = (a + table[updated] - table[old]) | 0;
        b = (b + table[updated | 1] - table[old | 1]) | 0;
        c = (c + table[updated | 2] - table[old | 2]) | 0;
        d = (d + table[updated | 3] - table[old | 3]) | 0;
      }
      const to = from + 2 * WORDS;
      sums[to] = a;
      sums[to + 1] = b;
      sums[to + 2] = c;
      sums[to + 3] = d;
    }
  }

  /** Fills `active`, and returns how much of it. */
  private listCounts(): number {
    const { grid, active } = this;
    let listed = 0;
    for (let side = 0; side < 2; side++) {
      for (let threat = FIRST_COUNTED; threat <= LAST_COUNTED; threat++) {
        const count = grid.count(grid.turn ^ side, threat);
        if (count > 0) active[listed++] = countInput(side, threat, count) * HIDDEN_COUNT;
      }
    }
    return listed;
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
