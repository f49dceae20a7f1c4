import type { Point } from '../../core/geometry';
import { inRange } from './shadowcast';

/** A row of a patch is one small integer, so no patch reaches farther from its centre than this. */
export const WIDEST_REACH = 13;

/**
 * A set of cells near a centre. Each row is a number whose lowest bit is its leftmost cell, so patches of light and
 * sight are joined a row at a time.
 */
export class Patch {
  private constructor(
    private readonly left: number,
    private readonly top: number,
    private readonly rows: number[],
  ) {}

  /** An empty patch that can hold the cells within `reach` rows and columns of a centre. */
  static around({ x, y }: Point, reach: number): Patch {
    return new Patch(x - reach, y - reach, emptyRows(reach).slice());
  }

  static disc({ x, y }: Point, radius: number, reach = radius): Patch {
    return new Patch(x - reach, y - reach, discRows(radius, reach).slice());
  }

  /** `bitsOf` gives a row's cells from a column on, the leftmost in the lowest bit. */
  static ofRows(
    { x, y }: Point,
    reach: number,
    bitsOf: (left: number, y: number) => number,
  ): Patch {
    const rows = emptyRows(reach).slice();
    const mask = (1 << rows.length) - 1;
    for (let row = 0; row < rows.length; row++)
      rows[row] = bitsOf(x - reach, y - reach + row) & mask;
    return new Patch(x - reach, y - reach, rows);
  }

  has(x: number, y: number): boolean {
    const { rows } = this;
    const column = x - this.left;
    const row = y - this.top;
    return (
      (column | row) >= 0 &&
      column < rows.length &&
      row < rows.length &&
      ((rows[row] >> column) & 1) === 1
    );
  }

  /** Does nothing for a cell that is out of reach. */
  add(x: number, y: number): void {
    const { rows } = this;
    const column = x - this.left;
    const row = y - this.top;
    if (column >= 0 && row >= 0 && column < rows.length && row < rows.length)
      rows[row] |= 1 << column;
  }

  /** Adds those cells of another patch that are in reach. */
  include(other: Patch): void {
    const { rows, top } = this;
    const end = Math.min(rows.length, other.top + other.rows.length - top);
    for (let row = Math.max(0, other.top - top); row < end; row++)
      rows[row] |= this.aligned(other, row);
  }

  remove(x: number, y: number): void {
    if (this.has(x, y)) this.rows[y - this.top] &= ~(1 << (x - this.left));
  }

  /** Keeps only the cells that another patch has. */
  intersect(other: Patch): void {
    const { rows } = this;
    for (let row = 0; row < rows.length; row++)
      if (rows[row] !== 0) rows[row] &= this.aligned(other, row);
  }

  /** Visits the cells that are not in `except`, in reading order. */
  forEach(visit: (x: number, y: number) => void, except?: Patch): void {
    const { rows, left, top } = this;
    for (let row = 0; row < rows.length; row++) {
      let bits = rows[row];
      if (except && bits !== 0) bits &= ~this.aligned(except, row);
      for (; bits !== 0; bits &= bits - 1) visit(left + 31 - Math.clz32(bits & -bits), top + row);
    }
  }

  private rowAt(y: number): number {
    const row = y - this.top;
    return row >= 0 && row < this.rows.length ? this.rows[row] : 0;
  }

  /** The cells of another patch that lie in one of this one's rows. */
  private aligned(other: Patch, row: number): number {
    const bits = other.rowAt(this.top + row);
    const shift = other.left - this.left;
    if (Math.abs(shift) > 2 * WIDEST_REACH) return 0;
    return (shift >= 0 ? bits << shift : bits >> -shift) & ((1 << this.rows.length) - 1);
  }
}

const EMPTY_ROWS: number[][] = [];
const DISC_ROWS: number[][][] = [];

function emptyRows(reach: number): readonly number[] {
  return (EMPTY_ROWS[reach] ??= Array.from({ length: 2 * reach + 1 }, () => 0));
}

function discRows(radius: number, reach: number): readonly number[] {
  return ((DISC_ROWS[reach] ??= [])[radius] ??= emptyRows(reach).map((_, row) => {
    const down = row - reach;
    if (!inRange(0, down, radius)) return 0;
    // The row is one run of cells, which reaches this far to each side of the centre.
    let half = Math.min(radius, reach);
    while (!inRange(half, down, radius)) half--;
    return ((1 << (2 * half + 1)) - 1) << (reach - half);
  }));
}
