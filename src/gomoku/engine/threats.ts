/** A point's four shapes, four bits each, are its code. These tables say what a code is worth. */
import { Shape, SHAPE_COUNT } from './shapes';

/** What a stone on a point would threaten, in rising order. "Plus" means a useful shape besides. */
export enum Threat {
  None,
  OpenTwo,
  Three,
  TwoTwos,
  ThreePlus,
  OpenThree,
  OpenThreePlus,
  DoubleThree,
  /** Probably forbidden to black in renju. Only trying the move can tell. */
  Foul,
  FoulFour,
  Four,
  FourPlus,
  FourThree,
  /** Or any two fours: it cannot be stopped. */
  OpenFour,
  Five,
}

export const THREAT_COUNT = 16;
export const CODE_COUNT = SHAPE_COUNT ** 4;
export const PAIR_COUNT = (SHAPE_COUNT * (SHAPE_COUNT + 1)) / 2;

function shapeIn(code: number, axis: number): Shape {
  return (code >> (4 * axis)) & 15;
}

/** Codes with the same shapes in any order are of one kind. */
export interface Kinds {
  readonly ofCode: Uint16Array;
  /** By kind, in rising order. */
  readonly shapes: readonly (readonly Shape[])[];
}

let known: Kinds | undefined;

export function kinds(): Kinds {
  if (known) return known;
  const ofCode = new Uint16Array(CODE_COUNT);
  const shapes: Shape[][] = [];
  for (let code = 0; code < CODE_COUNT; code++) {
    // Swapping a pair that is out of order gives a lower code, whose entry is already made.
    let axis = 0;
    while (axis < 3 && shapeIn(code, axis) >= shapeIn(code, axis + 1)) axis++;
    const swap = (shapeIn(code, axis) ^ shapeIn(code, axis + 1)) * (0x11 << (4 * axis));
    ofCode[code] =
      axis < 3
        ? ofCode[code ^ swap]
        : shapes.push([3, 2, 1, 0].map((index) => shapeIn(code, index))) - 1;
  }
  return (known = { ofCode, shapes });
}

/** Spreads values that are listed by kind over a table of codes. */
export function byCode<Table extends Uint8Array | Int16Array>(
  table: Table,
  values: ArrayLike<number>,
): Table {
  const { ofCode } = kinds();
  for (let code = 0; code < CODE_COUNT; code++) table[code] = values[ofCode[code]];
  return table;
}

/** The six pairs among four shapes in rising order, as indexes into a table of pair weights. */
export function pairsOf([a, b, c, d]: readonly Shape[]): number[] {
  const pair = (lower: number, higher: number): number => (higher * (higher + 1)) / 2 + lower;
  return [pair(a, b), pair(a, c), pair(b, c), pair(a, d), pair(b, d), pair(c, d)];
}

export function threatOf(shapes: readonly Shape[], fouls: boolean): Threat {
  const count = (first: Shape, last: Shape): number =>
    shapes.reduce((sum, shape) => sum + Number(shape >= first && shape <= last), 0);
  if (shapes.includes(Shape.Five)) return Threat.Five;
  const fours = count(Shape.Four, Shape.OpenFour);
  const openThrees = count(Shape.OpenThree, Shape.FreeThree);
  const lesser = count(Shape.OpenTwo, Shape.WideThree);

  if (fouls && (shapes.includes(Shape.Overline) || shapes.includes(Shape.SplitFours) || fours > 1))
    return Threat.Foul;
  if (fouls && openThrees > 1) return fours > 0 ? Threat.FoulFour : Threat.Foul;
  if (fours > 1 || count(Shape.SplitFours, Shape.OpenFour) > 0) return Threat.OpenFour;
  if (fours > 0)
    return openThrees > 0 ? Threat.FourThree : lesser > 0 ? Threat.FourPlus : Threat.Four;
  if (openThrees > 0)
    return openThrees > 1
      ? Threat.DoubleThree
      : lesser > 0
        ? Threat.OpenThreePlus
        : Threat.OpenThree;
  if (count(Shape.Three, Shape.WideThree) > 0) return lesser > 1 ? Threat.ThreePlus : Threat.Three;
  return lesser > 1 ? Threat.TwoTwos : lesser > 0 ? Threat.OpenTwo : Threat.None;
}

const threatTables = new Map<boolean, Uint8Array>();

export function threatTable(fouls: boolean): Uint8Array {
  const table =
    threatTables.get(fouls) ??
    byCode(
      new Uint8Array(CODE_COUNT),
      kinds().shapes.map((shapes) => threatOf(shapes, fouls)),
    );
  threatTables.set(fouls, table);
  return table;
}
