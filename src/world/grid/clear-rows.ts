// What sight needs to know of a row of terrain. Few rows change from turn to turn, so each is read once.
import { tileOfCode } from '../content/tiles';

const WORD = 16;
const MOST_CACHED = 2000;

export class ClearRow {
  /** The columns that glow. */
  readonly glowing: number[] = [];
  /** A bit for each cell that can be seen through. */
  private readonly words: number[] = [];

  constructor(row: string) {
    for (let x = 0; x < row.length; x++) {
      const { transparent, glowing } = tileOfCode(row.charCodeAt(x));
      if (x % WORD === 0) this.words.push(0);
      if (transparent) this.words[this.words.length - 1] |= 1 << (x % WORD);
      if (glowing) this.glowing.push(x);
    }
  }

  /** Which of the next 32 cells can be seen through, the leftmost in the lowest bit. */
  bitsFrom(left: number): number {
    if (left < 0) return this.bitsFrom(0) << -left;
    const index = (left / WORD) | 0;
    const shift = left % WORD;
    const rest = this.wordAt(index + 1) | (this.wordAt(index + 2) << WORD);
    return (this.wordAt(index) >> shift) | (rest << (WORD - shift));
  }

  private wordAt(index: number): number {
    return index < this.words.length ? this.words[index] : 0;
  }
}

const cache = new Map<string, ClearRow>();

export function clearRowOf(row: string): ClearRow {
  let found = cache.get(row);
  if (found) return found;
  if (cache.size >= MOST_CACHED) cache.clear();
  cache.set(row, (found = new ClearRow(row)));
  return found;
}
