// blessed has no 24-bit colour, but it prints any two palette numbers that it is given. So each ink
// is given a pair of numbers as its placeholder, and is put in their place in the text that blessed writes.

import type { Ink } from '../core/draw/ink';

/** blessed prints numbers below this in another way. */
const FIRST = 16;
const MOST_INKS = 1 << 16;

export class InkPlaceholders {
  private readonly inks: Ink[] = [];
  private readonly indexes = new Map<number, number>();

  /** The world's lighting keeps making new colours, so the table fills up and must then be replaced. */
  hasRoomFor(inks: number): boolean {
    return this.inks.length === 0 || this.inks.length + inks <= MOST_INKS;
  }

  /** A blessed attribute is nine bits each of flags, foreground and background. */
  attributeOf(ink: Ink): number {
    const key = (ink.fg * 2 ** 25 + ink.bg) * 8 + ink.flags;
    let index = this.indexes.get(key);
    if (index === undefined) this.indexes.set(key, (index = this.inks.push(ink) - 1));
    return ((FIRST + (index >> 8)) << 9) | (FIRST + (index & 255));
  }

  /** The ink for the two palette numbers that blessed prints for an attribute. */
  inkOf(fg: number, bg: number): Ink {
    return this.inks[((fg - FIRST) << 8) | (bg - FIRST)];
  }
}
