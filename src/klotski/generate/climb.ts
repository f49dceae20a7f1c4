// Hill climbing over sets of pieces. A design is changed a few pieces at a time, and is judged by the start that
// lies farthest from a solution among all the positions that it can reach.
import type { Random } from '../../core/random';
import { MOST_PIECES, type PositionGraph } from './position-graph';
import { cellsUnder, type Design, PILLAR, type Room } from './room';

interface Candidate {
  /** The farthest start. */
  readonly design: Design;
  readonly moves: number;
  readonly positions: number;
}

interface Parent extends Candidate {
  /** Some of its positions, to be changed. A piece that has no room in one may have room in another. */
  readonly samples: readonly Design[];
  /** Ranks the parents. It begins as the number of moves, and falls with each child, so that the climb leaves a local maximum. */
  priority: number;
}

const POOL_SIZE = 300;
const SAMPLES = 8;
const FADING = 0.997;
const MOST_PILLARS = 3;
const PLACING_TRIES = 30;
/** Making a design takes about as long as exploring this many positions. */
const DESIGN_COST = 100;

export class Climb {
  best: Candidate | undefined;
  /** The work done so far, counted in positions. */
  effort = 0;
  private pool: Parent[] = [];
  private readonly seen = new Set<string>();

  constructor(
    readonly room: Room,
    private readonly graph: PositionGraph,
    private readonly random: Random,
  ) {}

  /** Tries one more design, and gives it if it is solvable and new. The graph then holds its positions. */
  step(): Candidate | undefined {
    const { room, graph, random, pool } = this;
    const parent =
      pool.length > 0 ? pool.reduce((a, b) => (b.priority > a.priority ? b : a)) : undefined;
    if (parent) parent.priority *= FADING;
    // The first designs have no parent, so that the climb starts from the best of many.
    const isFresh = !parent || this.seen.size < SAMPLES;
    const design = this.refilled(
      isFresh ? [this.goalNearTarget()] : this.thinned(random.pick(parent.samples)),
    );
    this.effort += DESIGN_COST;
    if (!design) return undefined;
    const isWhole = graph.explore(room, design);
    this.effort += graph.size;
    const start = isWhole
      ? graph.solvable.findLast((position) => graph.mayStart(room, position))
      : undefined;
    if (start === undefined) return undefined;
    const found = {
      design: graph.designAt(start),
      moves: graph.distances[start],
      positions: graph.size,
    };
    const signature = `${found.moves} ${found.positions}`;
    if (this.seen.has(signature)) return undefined;
    this.seen.add(signature);

    const others = Array.from({ length: SAMPLES }, () =>
      graph.designAt(random.int(0, graph.size - 1)),
    );
    pool.push({
      ...found,
      samples: [found.design, graph.designAt(graph.solvable[0]), ...others],
      priority: found.moves,
    });
    if (pool.length > 2 * POOL_SIZE)
      this.pool = pool.sort((a, b) => b.priority - a.priority).slice(0, POOL_SIZE);
    if (found.moves > (this.best?.moves ?? 0)) this.best = found;
    return found;
  }

  private goalNearTarget(): number {
    const { goalDistances, mayStart } = this.room;
    const starts = [...goalDistances.keys()].filter(
      (each) => mayStart[each] && goalDistances[each] > 0,
    );
    return starts.reduce((a, b) => (goalDistances[b] < goalDistances[a] ? b : a));
  }

  private thinned([goal, ...others]: Design): Design {
    return [goal, ...this.random.shuffled(others).slice(this.random.int(0, 3))];
  }

  /** Adds pieces until few enough cells are free. Gives nothing if they cannot be fitted in. */
  private refilled(kept: Design): Design | undefined {
    const { random, room } = this;
    const { low, high, placements, plan } = room;
    const design: number[] = [];
    let [takenLow, takenHigh, free, pillars] = [0, 0, plan.floor.length, 0];
    const areaOf = (placement: number): number => cellsUnder(placements[placement]).length;
    const add = (placement: number): void => {
      design.push(placement);
      takenLow |= low[placement];
      takenHigh |= high[placement];
      free -= areaOf(placement);
      if (placements[placement].part === PILLAR) pillars++;
    };
    kept.forEach(add);
    const gaps = random.int(...plan.gaps);
    for (let left = PLACING_TRIES; left > 0 && free > gaps && design.length < MOST_PIECES; left--) {
      const part = random.pick(plan.parts);
      const fitting = room.placementsOf
        .get(part)
        ?.filter((each) => !(low[each] & takenLow) && !(high[each] & takenHigh));
      if (!fitting?.length || (part === PILLAR && pillars === MOST_PILLARS)) continue;
      if (free - areaOf(fitting[0]) >= plan.gaps[0]) add(random.pick(fitting));
    }
    return free <= plan.gaps[1] ? design : undefined;
  }
}
