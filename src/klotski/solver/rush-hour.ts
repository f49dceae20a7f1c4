/**
 * An A* search for Rush Hour. Its lower bound is the goal car's last slide, and a move for each car in its way.
 *
 * A position's key is two words, with three bits for each car's offset along its lane. Beside it a node keeps which
 * cells are taken, twice over: by rows and by columns, each in two words of three lanes. The six bits of any car's
 * lane are then one shift away, and a move changes each word by one XOR.
 */
import { carsIn, isUpright, lengthOf, LETTER, pointOfCell, SIDE } from '../rules/rush-hour';
import type { Board, Metric, Slide } from '../types';

// A node is these words: its key, the cells taken by rows, the same by columns, its parent, the car that moved,
// and its depth.
const KEY = 0;
const ROWS = 2;
const COLUMNS = 4;
const PARENT = 6;
const CAR = 7;
const DEPTH = 8;
/** The next node that waits with the same bound. */
const BELOW = 9;
const NODE_SIZE = 10;
const CARS_IN_WORD = 10;
const MOST_CARS = 18;
const FIRST_CAPACITY = 2 ** 14;
const FULL = -1;
/** The depth of a node to whose position a shorter way has been found. */
const REPLACED = -1;
const ANY_CAR = -1;
const CLEAR = -1;

/** For each car and offset, what the car adds to the first six words of a node. */
const marks = new Int32Array(MOST_CARS * SIDE * NODE_SIZE);
/** For each car: its length, the word of a node that holds its lane, and the lane's shift in that word. */
const [lengths, laneWords, laneShifts] = [0, 1, 2].map(() => new Int32Array(MOST_CARS));

const BIT_COUNTS = Uint8Array.from(
  { length: 2 ** SIDE },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);
/** A move raises the bound by at most two, so three stacks in rotation hold the waiting nodes. These are their tops. */
const tops = new Int32Array(3);

/** Most boards have a few thousand positions. One small pair of arrays, which stays in the cache, serves them all. */
const usual = arraysFor(FIRST_CAPACITY);

function arraysFor(capacity: number): { nodes: Int32Array; table: Int32Array } {
  return { nodes: new Int32Array(NODE_SIZE * capacity), table: new Int32Array(2 * capacity) };
}

/** A shortest solution, or null if there is none. It begins with the `favoured` car if one can. */
export function solveRushHour(
  puzzle: string,
  metric: Metric,
  board: Board = carsIn(puzzle),
  favoured?: string | null,
): Slide[] | null {
  const shortest = solveFrom(puzzle, board, metric, ANY_CAR);
  const first = board.findIndex(({ label }) => label === favoured);
  if (!shortest?.length || first < 0 || shortest[0].piece === favoured) return shortest;
  const other = solveFrom(puzzle, board, metric, first);
  return other?.length === shortest.length ? other : shortest;
}

/** A shortest solution of those that begin with the `first` car. */
function solveFrom(puzzle: string, cars: Board, metric: Metric, first: number): Slide[] | null {
  const goal = cars.findIndex(({ label }) => label === LETTER.goal);
  const bySteps = metric === 'steps';
  for (let { nodes, table } = usual; ; { nodes, table } = arraysFor(2 * table.length)) {
    table.fill(0);
    writeStart(puzzle, cars, nodes);
    const end = search(nodes, table, cars.length, goal, bySteps, first);
    if (end === FULL) continue;
    if (end === 0) return null;
    const left = SIDE - lengths[goal] - offsetOf(nodes, end, goal);
    const paths = bySteps || left === 0 ? Array<string>(left).fill('R') : ['R'.repeat(left)];
    return [...slidesTo(end, nodes, cars), ...paths.map((path) => ({ piece: LETTER.goal, path }))];
  }
}

function markCell(words: Int32Array, at: number, x: number, y: number): void {
  words[at + ROWS + Math.floor(y / 3)] |= 1 << (SIDE * (y % 3) + x);
  words[at + COLUMNS + Math.floor(x / 3)] |= 1 << (SIDE * (x % 3) + y);
}

/** Fills the cars' tables, and writes the first node. It is the second in the array, so that 0 can mean no node. */
function writeStart(puzzle: string, cars: Board, nodes: Int32Array): void {
  marks.fill(0);
  nodes.fill(0, NODE_SIZE, 2 * NODE_SIZE);
  nodes[NODE_SIZE + CAR] = -1;
  for (
    let cell = puzzle.indexOf(LETTER.wall);
    cell >= 0;
    cell = puzzle.indexOf(LETTER.wall, cell + 1)
  ) {
    const { x, y } = pointOfCell(cell);
    markCell(nodes, NODE_SIZE, x, y);
  }
  cars.forEach(({ shape, x, y }, car) => {
    const [upright, length] = [isUpright(shape), lengthOf(shape)];
    const lane = upright ? x : y;
    lengths[car] = length;
    laneWords[car] = (upright ? COLUMNS : ROWS) + Math.floor(lane / 3);
    laneShifts[car] = SIDE * (lane % 3);
    for (let offset = 0; offset + length <= SIDE; offset++) {
      const at = (car * SIDE + offset) * NODE_SIZE;
      marks[at + KEY + Math.floor(car / CARS_IN_WORD)] = offset << (3 * (car % CARS_IN_WORD));
      for (let along = offset; along < offset + length; along++)
        markCell(marks, at, upright ? x : along, upright ? along : y);
    }
    const start = (car * SIDE + (upright ? y : x)) * NODE_SIZE;
    for (let word = 0; word < PARENT; word++) nodes[NODE_SIZE + word] |= marks[start + word];
  });
}

function offsetOf(nodes: Int32Array, node: number, car: number): number {
  return (
    (car < CARS_IN_WORD
      ? nodes[node] >> (3 * car)
      : nodes[node + 1] >> (3 * (car - CARS_IN_WORD))) & 7
  );
}

/** The slot of the table that holds a key's node, or the empty one in which it belongs. */
function slotOf(nodes: Int32Array, table: Int32Array, first: number, second: number): number {
  const mask = table.length - 1;
  let slot = Math.imul(first ^ Math.imul(second, 0x85ebca6b), 0x9e3779b1) >>> Math.clz32(mask);
  while (table[slot] !== 0 && (nodes[table[slot]] !== first || nodes[table[slot] + 1] !== second))
    slot = (slot + 1) & mask;
  return slot;
}

/** A lower bound on what a node still needs, or `CLEAR`. In moves it leaves out the last slide, which every node needs. */
function stillNeeded(nodes: Int32Array, node: number, goal: number, bySteps: boolean): number {
  const nose = offsetOf(nodes, node, goal) + lengths[goal];
  const lane = (nodes[node + laneWords[goal]] >> laneShifts[goal]) & (2 ** SIDE - 1);
  const blockers = BIT_COUNTS[lane >> nose];
  return blockers === 0 ? CLEAR : blockers + (bySteps ? SIDE - nose : 0);
}

/** Gives the first node in which the way out is clear, 0 if there is none, or `FULL`. */
function search(
  nodes: Int32Array,
  table: Int32Array,
  count: number,
  goal: number,
  bySteps: boolean,
  first: number,
): number {
  const reach = bySteps ? 1 : SIDE;
  let bound = stillNeeded(nodes, NODE_SIZE, goal, bySteps);
  if (bound === CLEAR) return NODE_SIZE;
  table[slotOf(nodes, table, nodes[NODE_SIZE], nodes[NODE_SIZE + 1])] = NODE_SIZE;
  tops.fill(0)[bound % 3] = NODE_SIZE;
  for (let end = 2 * NODE_SIZE; (tops[0] | tops[1] | tops[2]) !== 0;) {
    while (tops[bound % 3] === 0) bound++;
    const node = tops[bound % 3];
    tops[bound % 3] = nodes[node + BELOW];
    if (nodes[node + DEPTH] === REPLACED) continue;
    const depth = nodes[node + DEPTH] + 1;
    for (let car = 0; car < count; car++) {
      // Wherever the car that has just moved could go now, it could have gone in that move.
      if (!bySteps && car === nodes[node + CAR]) continue;
      if (depth === 1 && first !== ANY_CAR && car !== first) continue;
      const from = offsetOf(nodes, node, car);
      // The bit past the lane's end is set, so that it stops a car as another car would.
      const lane = (nodes[node + laneWords[car]] >> laneShifts[car]) | (1 << SIDE);
      const ahead = lane >> (from + lengths[car]);
      const least = Math.max(from - reach, 32 - Math.clz32(lane & ((1 << from) - 1)));
      const most = from + Math.min(reach, 31 - Math.clz32(ahead & -ahead));
      const old = (car * SIDE + from) * NODE_SIZE;
      for (let to = least; to <= most; to++) {
        if (to === from) continue;
        const mark = (car * SIDE + to) * NODE_SIZE;
        const slot = slotOf(
          nodes,
          table,
          nodes[node] ^ marks[old] ^ marks[mark],
          nodes[node + 1] ^ marks[old + 1] ^ marks[mark + 1],
        );
        if (table[slot] !== 0) {
          if (nodes[table[slot] + DEPTH] <= depth) continue;
          nodes[table[slot] + DEPTH] = REPLACED;
        }
        if (end === nodes.length) return FULL;
        for (let word = 0; word < PARENT; word++)
          nodes[end + word] = nodes[node + word] ^ marks[old + word] ^ marks[mark + word];
        nodes[end + PARENT] = node;
        nodes[end + CAR] = car;
        nodes[end + DEPTH] = depth;
        const needed = stillNeeded(nodes, end, goal, bySteps);
        if (needed === CLEAR) return end;
        nodes[end + BELOW] = tops[(depth + needed) % 3];
        tops[(depth + needed) % 3] = table[slot] = end;
        end += NODE_SIZE;
      }
    }
  }
  return 0;
}

function slidesTo(end: number, nodes: Int32Array, cars: Board): Slide[] {
  const slides: Slide[] = [];
  for (let node = end; nodes[node + PARENT] !== 0; node = nodes[node + PARENT]) {
    const car = nodes[node + CAR];
    const cells = offsetOf(nodes, node, car) - offsetOf(nodes, nodes[node + PARENT], car);
    const letters = isUpright(cars[car].shape) ? 'UD' : 'LR';
    slides.push({
      piece: cars[car].label,
      path: letters[cells < 0 ? 0 : 1].repeat(Math.abs(cells)),
    });
  }
  return slides.reverse();
}
