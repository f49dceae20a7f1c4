// Chooses the kinds of piece that a pattern database keeps.
import { Random } from '../../../core/random';
import type { PieceKind } from './piece-kinds';

const SAMPLES = 40;
/** Making a pattern with this many moves among its positions takes a few seconds. */
const MOST_MOVES = 60_000_000;

/**
 * The goal piece's kind, and as many of the largest as can be afforded. Small pieces are of no use without the larger
 * ones, since in so empty a room nothing hinders them.
 */
export function* patternKinds(kinds: readonly PieceKind[]): Generator<void, number[]> {
  const random = Random.stream('1', 'patterns');
  const [goal, ...others] = kinds.keys();
  const chosen = [goal];
  for (const kind of others.sort((a, b) => kinds[b].offsets.length - kinds[a].offsets.length)) {
    const tried = [...chosen, kind].map((each) => kinds[each]);
    const samples = Array.from({ length: SAMPLES }, () => guessMoves(tried, random));
    if (samples.reduce((sum, each) => sum + each) / SAMPLES > MOST_MOVES) break;
    chosen.push(kind);
    yield;
  }
  return chosen;
}

/**
 * Knuth's estimate of the moves among all positions of some pieces. Each piece is put down at random. The product of
 * their choices stands for the number of positions, and the sum for the moves from each.
 */
function guessMoves(kinds: readonly PieceKind[], random: Random): number {
  const taken = new Set<number>();
  let [ways, moves] = [1, 0];
  for (const { pieces, corners, offsets } of kinds) {
    for (let placed = 1; placed <= pieces.length; placed++) {
      const free = [...corners].filter((at) => offsets.every((by) => !taken.has(at + by)));
      if (free.length === 0) return 0;
      // Pieces of one kind are alike, so the order in which they are put down makes no other position.
      ways *= free.length / placed;
      moves += free.length;
      const corner = random.pick(free);
      for (const offset of offsets) taken.add(corner + offset);
    }
  }
  return ways * moves;
}
