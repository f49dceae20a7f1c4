// Two ways to shorten a solution. Both are generators, which yield often so that the caller can stop them.
import { Frontier } from './frontier';
import { NOWHERE } from './piece-kinds';
import { keysAlong, type Route, routeTo } from './route';
import type { StateSpace } from './state-space';
import { UNVISITED, VisitedTable } from './visited-table';

/** This many positions are expanded between one yield and the next. */
const BATCH = 100;
/** Dropping a move is given up once this many later ones have become impossible. */
const MOST_SKIPPED = 8;

/** A numbered piece goes to a place, from wherever it is. */
type PieceMove = readonly [piece: number, to: number];

/** The pieces as they stand part of the way through a solution. Unlike a key, it tells like pieces apart. */
class Arrangement {
  readonly places: Int32Array;
  readonly owners: Uint16Array;

  constructor(
    private readonly space: StateSpace,
    from?: Arrangement,
  ) {
    if (!from) space.load(space.startKey());
    this.places = (from ?? space).places.slice();
    this.owners = (from ?? space).owners.slice();
  }

  /** Takes a piece to a place if one legal move gets it there, and says whether it did. */
  run([piece, to]: PieceMove): boolean {
    const { space, places, owners } = this;
    const { corners, neighbours, offsets } = space.kinds[space.kindOf[piece]];
    const fits = (place: number): boolean =>
      offsets.every((offset) => [0, piece + 1].includes(owners[corners[place] + offset]));
    if (to === places[piece] || !fits(to)) return false;
    const reached = [places[piece]];
    for (
      let index = 0;
      index < (space.bySteps ? 1 : reached.length) && !reached.includes(to);
      index++
    ) {
      for (let way = 4 * reached[index]; way < 4 * reached[index] + 4; way++)
        if (
          neighbours[way] !== NOWHERE &&
          !reached.includes(neighbours[way]) &&
          fits(neighbours[way])
        )
          reached.push(neighbours[way]);
    }
    if (!reached.includes(to)) return false;
    for (const offset of offsets) owners[corners[places[piece]] + offset] = 0;
    for (const offset of offsets) owners[corners[to] + offset] = piece + 1;
    places[piece] = to;
    return true;
  }
}

/**
 * Removes moves that do nothing for the solution, however far apart they lie. It tries leaving each move out, and then
 * merging it with its piece's next move. Later moves that become impossible are dropped too.
 */
export function* withoutNeedlessMoves(route: Route, space: StateSpace): Generator<void, Route> {
  let arrangement = new Arrangement(space);
  let pending = route.map(({ kind, from, to }): PieceMove => {
    const piece = arrangement.places.findIndex(
      (place, each) => place === from && space.kindOf[each] === kind,
    );
    arrangement.places[piece] = to;
    return [piece, to];
  });
  const [target] = arrangement.places;
  // This plays some moves, skips the illegal ones, and gives those played if they still solve the board.
  const legalMovesOf = (rest: readonly PieceMove[]): PieceMove[] | undefined => {
    const trial = new Arrangement(space, arrangement);
    const done: PieceMove[] = [];
    for (const [index, pieceMove] of rest.entries()) {
      if (trial.run(pieceMove)) done.push(pieceMove);
      else if (index - done.length >= MOST_SKIPPED) return undefined;
    }
    return trial.places[0] === target ? done : undefined;
  };

  arrangement = new Arrangement(space);
  const moves = [];
  while (pending.length > 0) {
    const [[piece, to], ...rest] = pending;
    const next = rest.findIndex(([each]) => each === piece);
    const shorter =
      legalMovesOf(rest) ??
      (next > 0 ? legalMovesOf([rest[next], ...rest.toSpliced(next, 1)]) : undefined);
    if (!shorter) {
      moves.push({ kind: space.kindOf[piece], from: arrangement.places[piece], to });
      arrangement.run([piece, to]);
    }
    pending = shorter ?? rest;
    yield;
  }
  return moves;
}

/** The shortest solution that keeps to the `most` positions that lie nearest to some solutions. */
export function* shortestNear(
  routes: readonly Route[],
  space: StateSpace,
  distances: Int32Array,
  most: number,
): Generator<void, Route> {
  const { keyLength } = space;
  const key = new Uint16Array(keyLength + 1);
  const near = new VisitedTable(keyLength);
  let frontier = new Frontier(keyLength);
  const add = (table: VisitedTable, found: Uint16Array, depth: number): void => {
    if (table.depthOf(found) !== UNVISITED) return;
    table.setDepth(found, depth);
    frontier.push(depth, found);
  };

  for (const each of routes.flatMap((route) => keysAlong(route, space))) add(near, each, 0);
  for (let count = 1; near.size < most && frontier.pop(key); count++) {
    const depth = frontier.lowest + 1;
    space.load(key);
    space.forEachMove(() => add(near, space.next, depth));
    if (count % BATCH === 0) yield;
  }

  const reached = new VisitedTable(keyLength);
  frontier = new Frontier(keyLength);
  add(reached, space.startKey(), 0);
  for (let count = 1; frontier.pop(key); count++) {
    const depth = frontier.lowest + 1;
    space.load(key);
    if (distances[space.places[0]] === 0) break;
    space.forEachMove(
      () => near.depthOf(space.next) !== UNVISITED && add(reached, space.next, depth),
    );
    if (count % BATCH === 0) yield;
  }
  return routeTo(key, space, reached);
}
