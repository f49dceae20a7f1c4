// SGF spells a point as two letters, column first, from the top left.
import { cellAt, pointOf, turnedCell } from '../rules/board';
import type { Point } from '../../core/geometry';
import type { RawProperty } from './tree';

/** In these, `aa:cd` is an arrow or a line from the one point to the other. */
const LINES = ['AR', 'LN'];
/** In these, it is a rectangle, from its top left corner to its bottom right. */
const AREAS = ['DD', 'VW', 'TB', 'TW'];
const FIRST_LETTER = 'a'.charCodeAt(0);

/** These properties are not drawn here, but must still turn with the board for the programs that draw them. */
export function turnedProperty(property: RawProperty, size: number, symmetry: number): RawProperty {
  const [name, values] = property;
  if (!LINES.includes(name) && !AREAS.includes(name)) return property;
  const turned = (value: string): string => {
    const cells = value.split(':').map((text) => cellAt(pointSpelled(text), size));
    if (!/^[a-z]{2}(:[a-z]{2})?$/.test(value) || !cells.every((cell) => cell !== undefined))
      return value;
    const points = cells.map((cell) => pointOf(turnedCell(cell, size, symmetry), size));
    return (AREAS.includes(name) ? cornersOf(points) : points).map(spelling).join(':');
  };
  return [name, values.map(turned)];
}

export function pointSpelled(text: string): Point {
  return { x: text.charCodeAt(0) - FIRST_LETTER, y: text.charCodeAt(1) - FIRST_LETTER };
}

export function spelling({ x, y }: Point): string {
  return String.fromCharCode(FIRST_LETTER + x, FIRST_LETTER + y);
}

function cornersOf([first, second]: readonly Point[]): Point[] {
  if (!second) return [first];
  return [Math.min, Math.max].map((pick) => ({
    x: pick(first.x, second.x),
    y: pick(first.y, second.y),
  }));
}
