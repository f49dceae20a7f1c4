import { trayOf } from '../../rules/tray';
import type { Metric, Position, Slide } from '../../types';
import { GuidedSearch } from './guided/search';
import { LowerBound } from './lower-bound';
import { NOWHERE } from './piece-kinds';
import { type Route, slidesOf } from './route';
import { shortestNear, withoutNeedlessMoves } from './shorten';
import { StateSpace } from './state-space';
import { DEEPEST } from './visited-table';

/**
 * An attempt is given up after this many positions without progress. By then it has most likely shut the wrong pieces
 * in somewhere, and a fresh start is quicker than finding the way back. The number grows while nothing is gained.
 */
const STALL = { first: 1_000_000, another: 100_000, growth: 1.2 };
/** How many positions round a solution are searched for a shorter one. This grows likewise. */
const NEAR = { first: 20_000, growth: 1.5 };
/** It stops after this many attempts in a row have gained nothing. */
const PATIENCE = 24;
const LARGEST_TABLE_BITS = 23;

/**
 * Finds some solution, and then ever shorter ones. Each attempt finds a new solution, shortens it, and crosses it with
 * the best so far.
 */
export class Improver {
  positions = 0;
  finished = false;
  private route: Route | undefined;
  private readonly space: StateSpace;
  private readonly lowerBound: LowerBound;
  private work = this.improve();
  private attempts = 0;

  constructor(
    private readonly start: Position,
    metric: Metric,
    private readonly mostBytes: number,
  ) {
    const tray = trayOf(start.puzzle);
    this.space = new StateSpace(tray, start.board, metric === 'steps');
    this.lowerBound = new LowerBound(tray, this.space);
  }

  /** The length of the best solution so far. */
  get length(): number {
    return this.route?.length ?? Infinity;
  }

  get solution(): Slide[] | undefined {
    return this.route && slidesOf(this.route, this.space, this.start);
  }

  /** Does about a millisecond's work. */
  advance(): void {
    this.finished = this.work.next().done === true;
  }

  /** Drops the work in hand to free its memory. The best solution is kept. */
  release(): void {
    this.work = this.improve();
  }

  private *improve(): Generator<void, void> {
    if (this.lowerBound.distances[0] === NOWHERE) return;
    const mostNear = this.mostBytes / (12 * (this.space.keyLength + 1));
    if (this.route) yield* this.shorten([this.route], NEAR.first);
    for (let fruitless = 0; fruitless < PATIENCE; fruitless++) {
      const before = this.length;
      const mostStalled = (this.route ? STALL.another : STALL.first) * STALL.growth ** fruitless;
      const found = yield* this.findRoute(this.attempts++, mostStalled);
      const own = found ? [yield* this.shorten([found], NEAR.first)] : [];
      if (this.route)
        yield* this.shorten(
          [this.route, ...own],
          Math.min(mostNear, NEAR.first * NEAR.growth ** (fruitless + 2)),
        );
      if (this.length < before) fruitless = -1;
    }
  }

  private *findRoute(attempt: number, mostStalled: number): Generator<void, Route | undefined> {
    const { space, lowerBound, mostBytes, positions } = this;
    const tableBits = Math.min(LARGEST_TABLE_BITS, Math.floor(Math.log2(mostBytes / 6)));
    const search = new GuidedSearch(
      trayOf(this.start.puzzle),
      space,
      lowerBound,
      attempt,
      tableBits,
    );
    while (
      !search.route &&
      !search.exhausted &&
      search.stalledFor < mostStalled &&
      search.bytes < mostBytes
    ) {
      search.advance();
      this.positions = positions + search.positions;
      yield;
    }
    return search.route && search.route.length < DEEPEST ? this.offer(search.route) : undefined;
  }

  /** Shortens some solutions into one, until a round gains nothing. */
  private *shorten(routes: readonly Route[], near: number): Generator<void, Route> {
    const { space, lowerBound } = this;
    const nearest = this.offer(yield* shortestNear(routes, space, lowerBound.distances, near));
    const route = this.offer(yield* withoutNeedlessMoves(nearest, space));
    this.positions += Math.round(near);
    return route.length < routes[0].length ? yield* this.shorten([route], near) : route;
  }

  private offer(route: Route): Route {
    if (route.length < this.length) this.route = route;
    return route;
  }
}
