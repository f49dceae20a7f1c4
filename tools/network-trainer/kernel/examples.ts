// Turns a position into an example, laid out as layout.ts says. It has a board of its own, which is the engine's.
import {
  PATTERN_COUNT,
  POINT_COUNT,
  RuleCode,
  THREAT_COUNT,
} from '../../../src/gomoku/engine/kernel/codes';
import {
  bitOf,
  emptyInRow,
  lineOf,
  LINES,
  prepareGrid,
  recent,
  size,
  threat,
  turn,
} from '../../../src/gomoku/engine/kernel/grid';
import {
  LINK_KINDS,
  LINKED,
  listLinks,
  prepareLinks,
} from '../../../src/gomoku/engine/kernel/links';
import { dropMovesFrom, generate, MOVES, movesEnd } from '../../../src/gomoku/engine/kernel/moves';
import { nearness, prepareNearness } from '../../../src/gomoku/engine/kernel/nearness';
import { roleOf } from '../../../src/gomoku/engine/kernel/network-weights';
import { patternAt, preparePatterns } from '../../../src/gomoku/engine/kernel/patterns';
import { pressure } from '../../../src/gomoku/engine/kernel/tactics';
import { Example, FIRST_LINK_ROW, LONGEST_EXAMPLE, Point } from './layout';

export { play, undo } from '../../../src/gomoku/engine/kernel/grid';
export { certainResult } from '../../../src/gomoku/engine/kernel/tactics';

export const EXAMPLE = changetype<StaticArray<u16>>(memory.data(2 * LONGEST_EXAMPLE));
/** By row: the empty points that are not in the example yet. */
const LEFT = changetype<StaticArray<i32>>(memory.data(4 * 32));

let end = 0;
let linkCount = 0;

export function prepare(boardSize: i32, rule: RuleCode): void {
  prepareGrid(boardSize, rule);
  prepareNearness();
  preparePatterns();
  prepareLinks();
}

/** Fills `EXAMPLE`, and returns its length. If `best` is no move that the search would list, it teaches only the score. */
export function describe(chance: i32, best: i32): i32 {
  generate(pressure());
  let bestMove = -1;
  for (let index = 0; index < movesEnd; index++)
    if ((MOVES[index] & (POINT_COUNT - 1)) === best) bestMove = index;
  const moveCount = bestMove < 0 ? 0 : movesEnd;
  dropMovesFrom(0);

  end = Example.Size;
  EXAMPLE[Example.PointCount] = 0;
  linkCount = listLinks();
  for (let y = 0; y < size; y++) LEFT[y] = emptyInRow(y);
  for (let index = 0; index < moveCount; index++) {
    const point = MOVES[index] & (POINT_COUNT - 1);
    addPoint(point, true);
    LEFT[point >> 5] ^= 1 << (point & 31);
  }
  for (let y = 0; y < size; y++)
    for (let row = LEFT[y]; row !== 0; row &= row - 1) addPoint(32 * y + ctz(row), false);

  EXAMPLE[Example.MoveCount] = u16(moveCount);
  EXAMPLE[Example.BestMove] = u16(bestMove);
  EXAMPLE[Example.Role] = u16(roleOf(turn));
  EXAMPLE[Example.Chance] = u16(chance);
  return end;
}

/** A point with no stone in any of its patterns is left out, unless it is a move. */
function addPoint(point: i32, isMove: bool): void {
  const first = end + Point.Rows;
  let rows = 0;
  for (let axis = 0; axis < 4; axis++) {
    const line = lineOf(point, axis);
    const bit = bitOf(point, axis);
    const own = LINES[line + turn];
    const other = LINES[line + 1 - turn];
    EXAMPLE[first + rows] = u16(patternAt(own, other, bit));
    rows += i32((((own ^ other) >> (bit - 4)) & 0x1ef) !== 0);
  }
  if (rows === 0 && !isMove) return;
  const threats = threat(point, turn) * THREAT_COUNT + threat(point, 1 - turn);
  if (threats > 0)
    EXAMPLE[first + rows++] = u16(
      PATTERN_COUNT + roleOf(turn) * THREAT_COUNT * THREAT_COUNT + threats,
    );
  for (let link = 0; threats > 0 && link < linkCount; link++)
    if (LINKED[link] === point)
      EXAMPLE[first + rows++] = u16(FIRST_LINK_ROW + (LINK_KINDS[link] ^ turn));
  EXAMPLE[end + Point.RowCount] = u16(rows);
  EXAMPLE[end + Point.Nearness] = u16(
    nearness(point, recent(1)) | (nearness(point, recent(2)) << 8),
  );
  EXAMPLE[Example.PointCount]++;
  end = first + rows;
}
