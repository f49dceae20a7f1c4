import type { Point, Size } from '../../core/geometry';

export const BOARD: Size = { width: 4, height: 5 };

/** Where the top-left cell of Cao Cao must come to rest. */
export const GOAL: Point = { x: 1, y: 3 };

export const GAP = '.';

export const SHAPES = {
  soldier: { width: 1, height: 1 },
  upright: { width: 1, height: 2 },
  lying: { width: 2, height: 1 },
  king: { width: 2, height: 2 },
} as const satisfies Record<string, Size>;

export type ClassicShape = keyof typeof SHAPES;

/** On a walled board, a shape is written as rows with an x for each cell, such as `xx/x ` for a corner. */
export type Shape = ClassicShape | CarShape | `${string}x${string}`;

/** A Rush Hour car has `=` for each cell if it lies across, `|` if it is upright, and `>` if it must get out. */
export type CarShape = `${'=' | '|' | '>'}${string}`;

export const SHAPE_NAMES = Object.keys(SHAPES) as readonly Shape[];

/** What the characters of a walled board mean. Any other is a piece. */
export const MARKS = { wall: '#', gate: '-', free: ' ', target: '.', goal: '*' } as const;
export const LARGEST_SIDE = 24;

/** The first ten pieces have a key each. */
export const PIECE_KEYS = [...'1234567890'];

/** On a board with more pieces than that, the player can have these put on the pieces that can move. */
export const PIECE_LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
