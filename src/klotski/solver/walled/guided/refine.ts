// Turns a path of coarse positions into real moves, by sliding the singles that each step needs out of its way.
import type { Move, Route } from '../route';
import type { StateSpace } from '../state-space';
import type { CoarseSpace } from './coarse-space';

export function refine(
  path: readonly Uint16Array[],
  coarse: CoarseSpace,
  space: StateSpace,
): Route {
  const count = coarse.kinds.length;
  const holesIn = (record: Uint16Array): number[] => [
    ...record.subarray(count + 1, count + 1 + record[count]),
  ];
  const single = space.kinds.findIndex(({ offsets }, kind) => kind > 0 && offsets.length === 1);
  const placeOf = (cell: number): number => space.kinds[single].corners.indexOf(cell);
  const holes = new Set(holesIn(path[0]));
  const moves: Move[] = [];
  const add = (kind: number, from: number, to: number): void => {
    const last = moves.at(-1);
    const goesOn = !space.bySteps && last?.kind === kind && last.to === from;
    const start = goesOn ? last.from : from;
    if (goesOn) moves.pop();
    if (start !== to) moves.push({ kind, from: start, to });
  };

  for (const [index, after] of path.slice(1).entries()) {
    const before = path[index];
    const piece = before.findIndex((place, each) => place !== after[each]);
    coarse.load(after, 0);
    const [poolAfter, ownersAfter] = [coarse.pools.of.slice(), coarse.owners.slice()];
    coarse.load(before, 0);
    const { of: pool, cells, ends, count: pools } = coarse.pools;
    const pooled = [...cells.subarray(0, ends[pools])];
    const front = pooled.filter((cell) => ownersAfter[cell] !== 0);
    const back = holesIn(after).filter((cell) => coarse.owners[cell] !== 0);
    const wanted = [...front, ...holesIn(after).filter((cell) => !back.includes(cell))];
    // It makes no difference where a hole lies among cells that share a pool both before the step and after it.
    const areaOf = (cell: number): string =>
      front.includes(cell) ? `${cell}` : `${pool[cell]} ${poolAfter[cell]}`;
    const areas = new Map(pooled.map((cell) => [cell, areaOf(cell)]));
    for (const way of waysOfHoles(holes, wanted, areas, coarse.around))
      for (const [from, to] of singlesAlong(way, holes)) add(single, placeOf(from), placeOf(to));
    add(coarse.kindOf[piece], before[piece], after[piece]);
    for (const cell of front) holes.delete(cell);
    for (const cell of back) holes.add(cell);
  }
  return moves;
}

/**
 * Gives ways along which to move a hole, until each area has as many holes as `wanted` has there. Each is the
 * shortest from a hole that can be spared to a single in an area that lacks one, and is used before the next is sought.
 */
function* waysOfHoles(
  holes: ReadonlySet<number>,
  wanted: readonly number[],
  areas: ReadonlyMap<number, string>,
  around: Uint16Array,
): Generator<number[]> {
  const countIn = (area: string | undefined, cells: Iterable<number>): number =>
    [...cells].filter((cell) => areas.get(cell) === area).length;
  for (;;) {
    const surplus = new Map(
      [...new Set(areas.values())].map((area) => [
        area,
        countIn(area, holes) - countIn(area, wanted),
      ]),
    );
    const surplusAt = (cell: number): number => surplus.get(areas.get(cell) ?? '') ?? 0;
    const ways = new Map([...holes].filter((at) => surplusAt(at) > 0).map((at) => [at, [at]]));
    let found: number[] | undefined;
    for (const [cell, way] of ways) {
      if (!holes.has(cell) && surplusAt(cell) < 0) {
        found = way;
        break;
      }
      for (const next of around.subarray(4 * cell, 4 * cell + 4))
        if (areas.has(next) && !ways.has(next)) ways.set(next, [...way, next]);
    }
    if (!found) return;
    yield found;
  }
}

/** Frees the last cell of a way and fills the first, a step at a time. The cells between end as they began. */
function* singlesAlong(way: readonly number[], holes: Set<number>): Generator<[number, number]> {
  for (let [hole, index] = [0, 1]; index < way.length; index++) {
    if (holes.has(way[index])) continue;
    for (let at = index; at > hole; at--) yield [way[at], way[at - 1]];
    holes.delete(way[hole]);
    holes.add(way[(hole = index)]);
  }
}
