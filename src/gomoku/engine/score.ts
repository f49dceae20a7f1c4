/** A win `n` plies from the root scores `WIN - n`. Any score beyond `PROVEN` is a proof. */
export const WIN = 30_000;
export const PROVEN = 29_000;
export const INFINITE = 31_000;
export const MOST_PLIES = 120;

/** The score for a result so many plies (negative for a loss) beyond `ply`. */
export function scoreOfResult(plies: number, ply: number): number {
  return plies > 0 ? WIN - ply - plies : ply - plies - WIN;
}

/** The plies to a proven win, negative for a proven loss, and else null. */
export function winIn(score: number): number | null {
  if (Math.abs(score) < PROVEN) return null;
  return score > 0 ? WIN - score : -WIN - score;
}
