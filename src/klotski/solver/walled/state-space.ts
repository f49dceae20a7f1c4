/**
 * Packs positions into keys of a few 16-bit words, and lists the moves between them.
 *
 * Each kind of piece has a field in the key. The field is either a bit for each place or, if that is shorter, a
 * sorted list of the pieces' places. Either way a position has exactly one key, and a move changes it by a few
 * XORs.
 */
import type { Tray } from '../../rules/tray';
import type { Board } from '../../types';
import { type PieceKind, kindsOf, NOWHERE } from './piece-kinds';

interface Field {
  readonly start: number;
  /** How many bits each place takes if the field is a list, or 0 if the field is a bit for each place. */
  readonly width: number;
  /** The range of this kind's pieces in `StateSpace.places`. */
  readonly first: number;
  readonly end: number;
}

export class StateSpace {
  readonly kinds: readonly PieceKind[];
  readonly keyLength: number;
  /**
   * Each piece's place in the position last loaded. The goal piece is first, and each other kind follows in
   * ascending order.
   */
  readonly places: Int32Array;
  readonly kindOf: Int32Array;
  /**
   * During `forEachMove`, the key that the move leads to. It has a spare word, so that no write needs a bounds
   * check.
   */
  readonly next: Uint16Array;

  /** For each cell, the index of the piece on it plus one, or 0 if it is free. */
  readonly owners: Uint16Array;

  private readonly fields: Field[] = [];
  private readonly key: Uint16Array;
  private readonly loose: Int32Array;
  private readonly queue: Int32Array;
  private readonly reached: Uint8Array;

  constructor(
    tray: Tray,
    board: Board,
    readonly bySteps: boolean,
  ) {
    this.kinds = kindsOf(tray, board);
    let [start, first] = [0, 0];
    for (const { pieces, places } of this.kinds) {
      const width = Math.max(1, Math.ceil(Math.log2(places.length)));
      const listed = width * pieces.length < places.length;
      this.fields.push({ start, width: listed ? width : 0, first, end: (first += pieces.length) });
      start += listed ? width * pieces.length : places.length;
    }
    this.keyLength = Math.ceil(start / 16);
    [this.places, this.loose] = [new Int32Array(first), new Int32Array(first)];
    this.kindOf = Int32Array.from(this.kinds.flatMap(({ pieces }, kind) => pieces.map(() => kind)));
    [this.key, this.next] = [
      new Uint16Array(this.keyLength + 1),
      new Uint16Array(this.keyLength + 1),
    ];
    const cells = tray.width * tray.height;
    [this.owners, this.queue, this.reached] = [
      new Uint16Array(cells),
      new Int32Array(cells),
      new Uint8Array(cells),
    ];
  }

  /** The key of the starting position. A kind's first places are those where its pieces start. */
  startKey(): Uint16Array {
    const key = new Uint16Array(this.keyLength + 1);
    for (const { start, width, first, end } of this.fields) {
      for (let place = 0; place < end - first; place++)
        flip(key, start + place * (width || 1), width ? place : 1);
    }
    return key;
  }

  load(source: Uint16Array, at = 0): void {
    const { key, places, owners, fields, kinds } = this;
    for (let word = 0; word < this.keyLength; word++) key[word] = source[at + word];
    owners.fill(0);
    for (let kind = 0; kind < fields.length; kind++) {
      const { start, width, first, end } = fields[kind];
      const { corners, offsets } = kinds[kind];
      for (let piece = first, bit = start; piece < end; piece++) {
        if (width === 0) bit = nextSetBit(key, bit);
        const place = (places[piece] =
          width === 0 ? bit - start : bitsAt(key, bit) & ((1 << width) - 1));
        bit += width || 1;
        for (let cell = 0; cell < offsets.length; cell++)
          owners[corners[place] + offsets[cell]] = piece + 1;
      }
    }
  }

  /**
   * Puts each piece at the place that `from` has at its index in `indexes`, and gives the key. This is enough for
   * `moveInKey`, but it leaves `owners` as it was.
   */
  place(from: Int32Array, indexes: Int32Array): Uint16Array {
    const { key, places, fields } = this;
    for (let word = 0; word < this.keyLength; word++) key[word] = 0;
    for (let kind = 0; kind < fields.length; kind++) {
      const { start, width, first, end } = fields[kind];
      for (let piece = first; piece < end; piece++) {
        const place = (places[piece] = from[indexes[piece]]);
        if (width === 0) flip(key, start + place, 1);
        else flip(key, start + width * (piece - first), place);
      }
    }
    return key;
  }

  isFree(cell: number): boolean {
    return this.owners[cell] === 0;
  }

  /** The first cell of a piece if it stood at a place. */
  firstCell(piece: number, place: number): number {
    const { corners, offsets } = this.kinds[this.kindOf[piece]];
    return corners[place] + offsets[0];
  }

  /** Visits every move from the position loaded, but none of a `resting` piece. `next` holds the key that each leads to. */
  forEachMove(visit: (piece: number, to: number) => void, resting = NOWHERE): void {
    const { places, owners, queue, reached, kinds, kindOf } = this;
    for (let each = 0, all = this.findLoosePieces(); each < all; each++) {
      const piece = this.loose[each];
      if (piece === resting) continue;
      const { corners, neighbours, fronts } = kinds[kindOf[piece]];
      let count = 1;
      reached[(queue[0] = places[piece])] = 1;
      for (let index = 0; index < (this.bySteps ? 1 : count); index++) {
        const from = queue[index];
        for (let direction = 0; direction < 4; direction++) {
          const to = neighbours[4 * from + direction];
          if (
            to === NOWHERE ||
            reached[to] === 1 ||
            !isClear(owners, corners[from], fronts[direction], piece + 1)
          )
            continue;
          reached[(queue[count++] = to)] = 1;
          this.moveInKey(piece, to);
          visit(piece, to);
        }
      }
      for (let index = 0; index < count; index++) reached[queue[index]] = 0;
    }
  }

  /**
   * Lists in `loose` the pieces that may be able to move, and says how many they are. Most cannot, and the processor
   * cannot guess which, so this rules them out without a branch.
   */
  private findLoosePieces(): number {
    const { owners, places, loose } = this;
    let count = 0;
    for (let piece = 0; piece < places.length; piece++) {
      const { frontEnds } = this.kinds[this.kindOf[piece]];
      const at = 8 * places[piece];
      // Each term is negative if both ends of a front are free.
      const anyFree =
        ((owners[frontEnds[at]] | owners[frontEnds[at + 1]]) - 1) |
        ((owners[frontEnds[at + 2]] | owners[frontEnds[at + 3]]) - 1) |
        ((owners[frontEnds[at + 4]] | owners[frontEnds[at + 5]]) - 1) |
        ((owners[frontEnds[at + 6]] | owners[frontEnds[at + 7]]) - 1);
      loose[count] = piece;
      count += anyFree >>> 31;
    }
    return count;
  }

  /** Sets `next` to the key that a move leads to. */
  moveInKey(piece: number, to: number): void {
    const { key, next, places } = this;
    const { start, width, first, end } = this.fields[this.kindOf[piece]];
    for (let word = 0; word < this.keyLength; word++) next[word] = key[word];
    if (width === 0) {
      flip(next, start + places[piece], 1);
      flip(next, start + to, 1);
      return;
    }
    // The list must stay sorted, so each piece that this one passes in it shifts by one.
    const sense = to > places[piece] ? 1 : -1;
    let slot = piece;
    for (
      ;
      slot + sense >= first && slot + sense < end && sense * (to - places[slot + sense]) > 0;
      slot += sense
    )
      flip(next, start + width * (slot - first), places[slot] ^ places[slot + sense]);
    flip(next, start + width * (slot - first), places[slot] ^ to);
  }
}

function isClear(owners: Uint16Array, corner: number, offsets: Int32Array, mover: number): boolean {
  for (let cell = 0; cell < offsets.length; cell++) {
    const owner = owners[corner + offsets[cell]];
    if (owner !== 0 && owner !== mover) return false;
  }
  return true;
}

function flip(key: Uint16Array, bit: number, bits: number): void {
  const shifted = bits << (bit & 15);
  key[bit >> 4] ^= shifted;
  key[(bit >> 4) + 1] ^= shifted >>> 16;
}

/** The key's bits from `bit` upwards, of which at least sixteen are valid. */
function bitsAt(key: Uint16Array, bit: number): number {
  return (key[bit >> 4] | (key[(bit >> 4) + 1] << 16)) >>> (bit & 15);
}

function nextSetBit(key: Uint16Array, from: number): number {
  let bit = from;
  while ((bitsAt(key, bit) & 0xffff) === 0) bit += 16;
  const bits = bitsAt(key, bit);
  return bit + 31 - Math.clz32(bits & -bits);
}
