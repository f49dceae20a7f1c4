// A room numbers every way in which a piece can stand in it. A position is then a short list of those numbers, and
// whether a piece fits is a test of two words of bits, one bit for each cell of the floor.
import { DIRECTIONS, type Point, samePoint, step } from '../../core/geometry';
import { Random } from '../../core/random';
import { MARKS, type Shape } from '../content/pieces';
import { cellsOf, outlineOf } from '../rules/shapes';
import type { Grid } from '../rules/tray';
import { NOWHERE } from '../solver/walled/piece-kinds';

/** A wall of one cell. A search for levels treats it as a piece that never moves. */
export const PILLAR = 'pillar';
export type Part = Shape | typeof PILLAR;

export interface Placement extends Point {
  readonly part: Part;
}

/** The pieces' placements, with the goal piece's first. */
export type Design = readonly number[];

interface RoomPlan {
  readonly ground: Grid;
  /** The cells that any piece may use, of which there are at most 64. */
  readonly floor: readonly Point[];
  readonly goal: Shape;
  /** What the room may be filled with. A part that is listed twice is chosen twice as often. */
  readonly parts: readonly Part[];
  /** The least and the most cells that are left free. */
  readonly gaps: readonly [number, number];
  /** Whether pieces slide only along their length, as in Rush Hour. */
  readonly lanes?: boolean;
}

export class Room {
  readonly placements: Placement[] = [];
  readonly placementsOf = new Map<Part, number[]>();
  /** The goal piece's placements are the first. This has its steps to the target from each, in an empty room. */
  readonly goalDistances: Int32Array;
  /** Whether a piece may start in each placement. A walled board's notation has none on the target or in a gate. */
  readonly mayStart: Uint8Array;
  /** The cells of the floor that each placement covers, in two words. */
  readonly low: Int32Array;
  readonly high: Int32Array;
  /** At `4 * placement + direction`, the placement one step away, or `NOWHERE`. */
  readonly neighbours: Int32Array;
  /** Two random words for each placement. A position is known by the XOR of its placements' words. */
  readonly codes: Int32Array;

  constructor(readonly plan: RoomPlan) {
    const { ground, floor, goal, parts, lanes } = plan;
    const { placements } = this;
    const groundAt = ({ x, y }: Point): string => ground[y]?.[x] ?? MARKS.wall;
    const bitOf = (cell: Point): number => floor.findIndex((each) => samePoint(each, cell));
    const everywhere = ground.flatMap((row, y) => row.map((_, x) => ({ x, y })));
    const add = (part: Part, allows: (cell: Point) => boolean): number[] =>
      everywhere
        .map((at) => ({ ...at, part }))
        .filter((placement) => cellsUnder(placement).every(allows))
        .map((placement) => placements.push(placement) - 1);

    const goals = add(goal, (cell) => groundAt(cell) !== MARKS.wall);
    const groups = [goals];
    for (const part of new Set(parts)) {
      const own = add(
        part,
        (cell) => (part === PILLAR ? groundAt(cell) === MARKS.free : true) && bitOf(cell) >= 0,
      );
      this.placementsOf.set(part, own);
      groups.push(own);
    }

    this.neighbours = Int32Array.from(
      groups.flatMap((group) =>
        group.flatMap((index) =>
          DIRECTIONS.map((direction) => {
            const from = placements[index];
            const to = step(from, direction);
            if (from.part === PILLAR) return NOWHERE;
            if (lanes && (to.y === from.y) !== (outlineOf(from.part).height === 1)) return NOWHERE;
            return group.find((other) => samePoint(placements[other], to)) ?? NOWHERE;
          }),
        ),
      ),
    );
    const bits = placements.map((placement) => cellsUnder(placement).map(bitOf));
    [this.low, this.high] = [0, 1].map((word) =>
      Int32Array.from(bits, (own) =>
        own.reduce((mask, bit) => (bit >> 5 === word ? mask | (1 << bit) : mask), 0),
      ),
    );
    const liesOn = (index: number, mark: string): boolean =>
      cellsUnder(placements[index]).every((cell) => groundAt(cell) === mark);
    this.mayStart = Uint8Array.from(bits, (own, index) =>
      Number(own.every((bit) => bit >= 0) && (lanes === true || liesOn(index, MARKS.free))),
    );
    const random = Random.stream('1', 'placements');
    this.codes = Int32Array.from({ length: 2 * placements.length }, () =>
      random.int(0, 2 ** 32 - 1),
    );
    this.goalDistances = this.stepsFrom(
      goals.filter((index) => liesOn(index, MARKS.target)),
      goals.length,
    );
  }

  private stepsFrom(starts: readonly number[], count: number): Int32Array {
    const distances = new Int32Array(count).fill(NOWHERE);
    const queue = [...starts];
    for (const start of starts) distances[start] = 0;
    for (const from of queue) {
      for (const to of this.neighbours.subarray(4 * from, 4 * from + 4)) {
        if (to === NOWHERE || distances[to] !== NOWHERE) continue;
        distances[to] = distances[from] + 1;
        queue.push(to);
      }
    }
    return distances;
  }
}

export function cellsUnder({ x, y, part }: Placement): Point[] {
  return part === PILLAR ? [{ x, y }] : cellsOf({ x, y, shape: part });
}
