// Finding a position in games, in any rotation, mirror or order of moves.
import { inverseOf, stonesOf, SYMMETRY_COUNT, turnedCell } from '../rules/board';
import { type Cell, type Colour, COLOURS, PASS, type Position } from '../types';
import { turnedProperty } from './sgf-points';
import type { GameNode } from './tree';

/** A game, packed for searching. */
export interface StoneOrder {
  readonly size: number;
  /** Each is twice its cell, plus one if it is white. Games can share an array, which makes a scan of them quick. */
  readonly stones: Uint16Array;
  readonly start: number;
  readonly count: number;
  /** How many of them were set up, and so came all at once. */
  readonly setUp: number;
}

/** A set of symmetries is a number with a bit for each. */
export const ALL_SYMMETRIES = 2 ** SYMMETRY_COUNT - 1;

export function firstSymmetryIn(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function stoneOrderOf(game: Position): StoneOrder {
  const { size, setup } = game;
  const stones = stonesOf(game).map(([cell, colour]) => 2 * cell + COLOURS.indexOf(colour));
  return {
    size,
    stones: new Uint16Array(stones),
    start: 0,
    count: stones.length,
    setUp: setup ? setup.black.length + setup.white.length : 0,
  };
}

/** For each stone, packed as in `StoneOrder`, a bit for each symmetry that takes it to one of these. */
export function fittingSymmetries(
  stones: readonly (readonly [Cell, Colour])[],
  size: number,
): Uint8Array {
  const fitting = new Uint8Array(2 * size * size);
  for (const [cell, colour] of stones) {
    for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++)
      fitting[2 * turnedCell(cell, size, inverseOf(symmetry)) + COLOURS.indexOf(colour)] |=
        1 << symmetry;
  }
  return fitting;
}

/** Gives a bit for each symmetry that takes a game's first stones to the position. */
export function matcherFor(position: Position): (game: StoneOrder) => number {
  const { size } = position;
  const wanted = stonesOf(position);
  const fitting = fittingSymmetries(wanted, size);
  return (game) => {
    if (game.size !== size || game.count < wanted.length || game.setUp > wanted.length) return 0;
    let left = ALL_SYMMETRIES;
    for (let index = 0; index < wanted.length && left !== 0; index++)
      left &= fitting[game.stones[game.start + index]];
    return left;
  };
}

export function reaches(position: Position): (game: Position) => boolean {
  const match = matcherFor(position);
  return (game) => match(stoneOrderOf(game)) !== 0;
}

/** A node with every point in it turned. */
export function turnedNode<Node extends GameNode>(
  node: Node,
  size: number,
  symmetry: number,
): Node {
  if (symmetry === 0) return node;
  const { move, placement, marks, offers, other } = node;
  const turn = (cell: Cell): Cell => (cell === PASS ? PASS : turnedCell(cell, size, symmetry));
  return {
    ...node,
    ...(move && { move: { ...move, at: turn(move.at) } }),
    ...(marks && { marks: marks.map((mark) => ({ ...mark, at: turn(mark.at) })) }),
    ...(offers && { offers: offers.map(turn) }),
    ...(other && { other: other.map((property) => turnedProperty(property, size, symmetry)) }),
    ...(placement && {
      placement: {
        ...placement,
        black: placement.black.map(turn),
        white: placement.white.map(turn),
        empty: placement.empty.map(turn),
      },
    }),
  };
}
