import type { Metric, Position, Slide } from '../../types';
import { Improver } from './improver';
import { WalledSearch } from './search';

/**
 * The search for a proof starts alone, since on most boards the improver would only delay it. It has at least these
 * positions, and this share of the time allowed, up to `mostMs`.
 */
const HEAD_START = { positions: 150_000, share: 0.05, mostMs: 3000 };
const BATCH_SIZE = 200;
/**
 * The improver's share of the time while the proof goes on. It is `eager` until it has a solution, so that even a short
 * search ends with one, but only for `EAGER_POSITIONS`, since there may be none. While its solution is over
 * `FAR_APART` times the bound, no proof is in sight, and shortening the solution narrows the gap faster.
 */
const TIME_SHARE = { eager: 0.8, farApart: 0.5, usual: 0.1 };
const FAR_APART = 3;
const EAGER_POSITIONS = 2_000_000;
/** The improver's share of the memory. It gives that up, though not its solution, when the proof needs it. */
const MEMORY_SHARE = 0.25;

/**
 * Closes in on a walled board's optimum from both sides. A* raises a bound that no solution is under, while an
 * improver finds ever shorter solutions. If the two meet, the optimum is proven.
 */
export class WalledSolver {
  /** A shortest solution. It is null if there is none, and undefined until either is proven. */
  solution: Slide[] | null | undefined;
  /** No solution is shorter than this. */
  atLeast = 0;
  /** The search for a proof is dropped once it has used the memory. The improver then has all the time. */
  private proof: WalledSearch | undefined;
  private proofPositions = 0;
  private improver: Improver | undefined;
  /** The time that the proof must have before the improver's next turn. */
  private owedMs: number;

  /** `now` is a clock in milliseconds, by which the two sides share the time. The caller stops after `mostMs`. */
  constructor(
    private readonly start: Position,
    private readonly metric: Metric,
    private readonly mostBytes: number,
    private readonly now: () => number,
    mostMs = 0,
  ) {
    this.owedMs = Math.min(HEAD_START.mostMs, HEAD_START.share * mostMs);
    this.proof = new WalledSearch(start, metric);
  }

  get positions(): number {
    return this.proofPositions + (this.improver?.positions ?? 0);
  }

  /** The length of the best solution so far. */
  get atMost(): number {
    return this.improver?.length ?? Infinity;
  }

  get best(): Slide[] | undefined {
    return this.improver?.solution;
  }

  get isOutOfMemory(): boolean {
    return !this.proof;
  }

  /** Whether more time would bring nothing more. */
  get finished(): boolean {
    return this.solution !== undefined || (this.isOutOfMemory && this.improver?.finished === true);
  }

  /** Does about a millisecond's work. */
  advance(): void {
    const { proof } = this;
    const started = this.now();
    if (proof && (this.owedMs > 0 || !this.mayImprove(proof))) {
      this.prove(proof);
      if (this.owedMs > 0) this.owedMs -= this.now() - started;
    } else {
      this.improver ??= new Improver(this.start, this.metric, MEMORY_SHARE * this.mostBytes);
      this.improver.advance();
      this.owedMs += (this.now() - started) * (1 / this.shareOf(this.improver) - 1);
    }
    if (this.atLeast >= this.atMost) this.solution = this.best;
  }

  private shareOf({ length, positions }: Improver): number {
    if (length === Infinity)
      return positions < EAGER_POSITIONS ? TIME_SHARE.eager : TIME_SHARE.usual;
    return length > FAR_APART * this.atLeast ? TIME_SHARE.farApart : TIME_SHARE.usual;
  }

  private mayImprove(proof: WalledSearch): boolean {
    return (
      proof.positions > HEAD_START.positions && this.leavesMemory(proof) && !this.improver?.finished
    );
  }

  private leavesMemory(proof: WalledSearch): boolean {
    return proof.bytes < (1 - MEMORY_SHARE) * this.mostBytes;
  }

  private prove(proof: WalledSearch): void {
    proof.ceiling = this.atMost;
    proof.advance(BATCH_SIZE);
    this.atLeast = Math.min(proof.atLeast, this.atMost);
    this.proofPositions = proof.positions;
    // With a ceiling, a search that runs dry shows only that nothing is shorter than the best solution.
    this.solution = proof.solution === null ? (this.best ?? null) : proof.solution;
    if (!this.leavesMemory(proof)) this.improver?.release();
    if (proof.exhausted || proof.bytes > this.mostBytes) this.proof = undefined;
  }
}
