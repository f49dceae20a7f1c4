// Rush Hour, in which each car slides only along its length. Its standard notation is 36 letters in reading order.
import type { Direction, Point } from '../../core/geometry';
import type { CarShape, Shape } from '../content/pieces';
import type { Board, Piece } from '../types';

export const SIDE = 6;
/** Any other letter is a car. */
export const LETTER = { free: 'o', wall: 'x', goal: 'A' } as const;

const STANDARD = /^[A-Za-z]{36}$/;

export function isRushHour(layout: string): boolean {
  return STANDARD.test(layout);
}

export function carShape(length: number, way: 'across' | 'down' | 'goal'): CarShape {
  return (
    way === 'down' ? '|/'.repeat(length).slice(0, -1) : (way === 'goal' ? '>' : '=').repeat(length)
  ) as CarShape;
}

export function isCar(shape: Shape): boolean {
  return '=|>'.includes(shape[0]);
}

export function isUpright(shape: Shape): boolean {
  return shape[0] === '|';
}

export function lengthOf(shape: Shape): number {
  return isUpright(shape) ? (shape.length + 1) / 2 : shape.length;
}

/** Only a car is bound to a lane. */
export function keepsToLane(shape: Shape, direction: Direction): boolean {
  return !isCar(shape) || isUpright(shape) === (direction === 'up' || direction === 'down');
}

export function pointOfCell(cell: number): Point {
  return { x: cell % SIDE, y: Math.floor(cell / SIDE) };
}

/** The car that a letter stands for, or nothing unless its cells are two or more in one unbroken line. */
export function carLettered(layout: string, label: string): Piece | undefined {
  const [first, last] = [layout.indexOf(label), layout.lastIndexOf(label)];
  const [from, to] = [pointOfCell(first), pointOfCell(last)];
  const isAcross = from.y === to.y;
  if (first === last || !(isAcross || from.x === to.x)) return undefined;
  for (let cell = first; cell < last; cell++)
    if ((layout[cell] === label) !== (isAcross || cell % SIDE === from.x)) return undefined;
  const length = to.x - from.x + to.y - from.y + 1;
  const way = !isAcross ? 'down' : label === LETTER.goal ? 'goal' : 'across';
  return { label, shape: carShape(length, way), x: from.x, y: from.y };
}

/** The cars' letters, in reading order. */
export function lettersIn(layout: string): string[] {
  return layout
    .split('')
    .filter(
      (letter, cell) =>
        letter !== LETTER.free && letter !== LETTER.wall && layout.indexOf(letter) === cell,
    );
}

export function carsIn(layout: string): Board {
  return lettersIn(layout)
    .map((label) => carLettered(layout, label))
    .filter((car) => car !== undefined);
}

export function isValidRushHour(layout: string): boolean {
  const cars = lettersIn(layout).map((label) => carLettered(layout, label));
  return !cars.includes(undefined) && cars.some((car) => car?.shape[0] === '>');
}

/** Writes cars among the walls of a layout. */
export function rushHourText(walls: string, cars: Board): string {
  const cells: string[] = [...walls].map((cell) => (cell === LETTER.wall ? cell : LETTER.free));
  for (const { label, shape, x, y } of cars) {
    for (let along = 0; along < lengthOf(shape); along++)
      cells[y * SIDE + x + along * (isUpright(shape) ? SIDE : 1)] = label;
  }
  return cells.join('');
}

export function rushHourRows(layout: string): string[][] {
  return Array.from({ length: SIDE }, (_, y) => [...layout.slice(y * SIDE, (y + 1) * SIDE)]);
}
