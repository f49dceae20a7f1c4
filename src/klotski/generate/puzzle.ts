// Makes a puzzle whose optimum is exactly some number of moves, on any kind of board.
import { parseChoice, parseWhole } from '../../core/parse';
import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import { slow } from '../../core/slow-work';
import { PACK_LEVELS } from '../content/packs';
import { layoutOf } from '../rules/board';
import { relettered } from '../rules/grid-edits';
import { isRushHour } from '../rules/rush-hour';
import { startOf } from '../rules/state';
import { symmetriesOf } from '../rules/symmetry';
import { gridOf, isWalled, writeGrid } from '../rules/tray';
import { documentOf, type SolutionDocument, solutionDocument } from '../solver/solve';
import { WalledSearch } from '../solver/walled/search';
import { generateClassic, MOST_CLASSIC_MOVES } from './classic';
import { Climb } from './climb';
import { PositionGraph } from './position-graph';
import type { Room } from './room';
import { layoutFor, roomOf, rushHourRoom, walledRoom } from './rooms';
import { THEMES } from './themes';

export const MOST_MOVES = { classic: MOST_CLASSIC_MOVES, walled: 100, 'rush-hour': 50 } as const;
type BoardKind = keyof typeof MOST_MOVES;

export interface Order {
  readonly board: BoardKind;
  readonly moves: number;
}

/** Efforts are counted in positions, so that a seed gives the same puzzle on any computer. */
const EFFORT = { whole: 12_000_000, withoutGain: 300_000, perSquaredMove: 1500 };
/** A climb passes over large state spaces, which are slow. A pack's level may have one. */
const CAPACITY = { climbing: 15_000, level: 100_000 };

export function parseOrder(moves: string, boardText = 'classic'): Order {
  const board = parseChoice(boardText, '--board', Object.keys(MOST_MOVES) as BoardKind[]);
  return { board, moves: parseWhole(moves, '--moves', 1, MOST_MOVES[board]) };
}

export const generatePuzzle = slow('generatePuzzle', puzzleFor);

/** Once `unwanted` returns true, the result is no longer the one that the seed fixes. */
function puzzleFor({ board, moves }: Order, seed: Seed, unwanted?: () => boolean): string {
  if (board === 'classic') return layoutOf(generateClassic(moves, seed));
  const random = Random.stream(seed, 'klotski', board, moves);
  return byClimbing(board, moves, random, unwanted) ?? fromLevel(board, moves, random);
}

/** Solves a board that is known to be small enough, as every generated one is. */
export function solvedInFull(layout: string): SolutionDocument {
  if (!isWalled(layout)) return solutionDocument(layout, 'moves');
  const search = new WalledSearch(startOf(layout), 'moves');
  search.advance(Infinity);
  return documentOf(layout, 'moves', search.solution ?? null);
}

function byClimbing(
  board: BoardKind,
  moves: number,
  random: Random,
  unwanted?: () => boolean,
): string | undefined {
  const graph = new PositionGraph(CAPACITY.climbing);
  for (let left = EFFORT.whole; left > 0;) {
    const room =
      board === 'walled'
        ? walledRoom(random.pick(Object.values(THEMES)), random)
        : rushHourRoom(false);
    const climb = new Climb(room, graph, random);
    for (let end = EFFORT.withoutGain; climb.effort < Math.min(end, left);) {
      if (unwanted?.()) return undefined;
      const found = climb.step();
      const layout =
        found && found.moves >= moves ? startAt(moves, room, graph, random) : undefined;
      if (layout) return layout;
      if (found && found === climb.best)
        end = climb.effort + EFFORT.withoutGain + EFFORT.perSquaredMove * found.moves ** 2;
    }
    left -= climb.effort;
  }
  return undefined;
}

/** Long puzzles are rare. When no climb finds one in time, the pieces of a long level are put in a new position. */
function fromLevel(board: BoardKind, moves: number, random: Random): string {
  const graph = new PositionGraph(CAPACITY.level);
  const long = PACK_LEVELS.filter(
    (level) => (level.moves ?? 0) >= moves && isRushHour(level.layout) === (board === 'rush-hour'),
  );
  for (const level of random.shuffled(long)) {
    const { room, design } = roomOf(level.layout);
    const layout = graph.explore(room, design) && startAt(moves, room, graph, random);
    if (layout) return layout;
  }
  throw new Error(`No level has a position of ${moves} moves.`);
}

/** Picks a position of the graph that is this many moves from a solution, and has the solver prove it. */
function startAt(
  moves: number,
  room: Room,
  graph: PositionGraph,
  random: Random,
): string | undefined {
  const starts = graph.solvable.filter(
    (position) => graph.distances[position] === moves && graph.mayStart(room, position),
  );
  if (starts.length === 0) return undefined;
  const layout = layoutFor(room, graph.designAt(random.pick([...starts])));
  if (solvedInFull(layout).length !== moves) return undefined;
  return isWalled(layout)
    ? writeGrid(relettered(random.pick(symmetriesOf(gridOf(layout)))))
    : layout;
}
