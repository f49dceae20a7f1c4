import { FOULS, type Objection } from './remarks';
import {
  type Cell,
  type Colour,
  type Ending,
  PASS,
  type Position,
  type Rule,
  type Winner,
} from '../types';
import { AXES, colourOfMove, colourToMove, Stones, stonesOf } from './board';
import { foulAt } from './renju';

/** The winning row through a stone, or no cells. */
function rowThrough(stones: Stones, cell: Cell, rule: Rule): Cell[] {
  if (AXES.every((axis) => stones.run(cell, axis) < 5)) return [];
  const longerWins = rule === 'freestyle' || (rule === 'renju' && stones.at(cell) === 'white');
  return AXES.flatMap((axis) => {
    const length = stones.run(cell, axis);
    if (length < 5 || (length > 5 && !longerWins)) return [];
    const first = -stones.reach(cell, axis, -1);
    return Array.from({ length }, (_, index) => stones.along(cell, axis, first + index) ?? cell);
  });
}

/** The row with which the last move won or, before any move, one that was set up. It is empty if nobody has won. */
export function winningLine(position: Position, stones = new Stones(position)): Cell[] {
  const { moves, rule } = position;
  const latest = moves.length > 0 ? moves.slice(-1) : stonesOf(position).map(([cell]) => cell);
  const rows = latest.map((cell) => (cell === PASS ? [] : rowThrough(stones, cell, rule)));
  return rows.find((row) => row.length > 0) ?? [];
}

/** No game here allows a foul, but one in a record can end with it. */
function endsOnFoul(position: Position, stones: Stones): boolean {
  const last = position.moves.at(-1) ?? PASS;
  if (position.rule !== 'renju' || last === PASS || stones.at(last) !== 'black') return false;
  stones.put(last, undefined);
  const foul = foulAt(stones, last);
  stones.put(last, 'black');
  return foul !== undefined;
}

/** A full board is a draw, and so is one on which black is to move and every empty point is forbidden. */
export function endingOnBoard(position: Position): Ending | undefined {
  const { size, rule } = position;
  const stones = new Stones(position);
  const row = winningLine(position, stones);
  const winner = row.length > 0 ? stones.at(row[0]) : undefined;
  if (winner) return { winner, by: 'five' };
  if (endsOnFoul(position, stones)) return { winner: 'white', by: 'foul' };
  const limited = rule === 'renju' && colourToMove(position) === 'black';
  for (let cell = 0; cell < size * size; cell++) {
    if (stones.at(cell) === undefined && !(limited && foulAt(stones, cell))) return undefined;
  }
  return { winner: 'draw', by: 'full board' };
}

export function winnerOf(position: Position): Winner | undefined {
  return endingOnBoard(position)?.winner;
}

/** The points that black may not play, whoever is to move. */
export function forbiddenCells(position: Position): Cell[] {
  if (position.rule !== 'renju') return [];
  const stones = new Stones(position);
  return stones.emptyCells().filter((cell) => foulAt(stones, cell));
}

function objectionOn(
  stones: Stones,
  cell: Cell,
  colour: Colour,
  rule: Rule,
): Objection | undefined {
  if (cell >= stones.size ** 2) return 'off-board';
  if (stones.at(cell) !== undefined) return 'taken';
  return rule === 'renju' && colour === 'black' ? foulAt(stones, cell) : undefined;
}

/** Why the side to move may not play a cell. */
export function objection(position: Position, cell: Cell): Objection | undefined {
  return objectionOn(new Stones(position), cell, colourToMove(position), position.rule);
}

export interface IllegalMove {
  readonly index: number;
  readonly cause: Objection;
}

export function isFoul({ cause }: IllegalMove): boolean {
  return FOULS.some((foul) => foul === cause);
}

/** The moves that break the rules, and why. A foul's stone stays on the board, and any other fault ends the list. */
export function illegalMoves(position: Position): IllegalMove[] {
  const { moves, rule } = position;
  const stones = new Stones({ ...position, moves: [] });
  const found: IllegalMove[] = [];
  let won = false;
  for (const [index, cell] of moves.entries()) {
    if (won) return [...found, { index, cause: 'after-end' }];
    if (cell === PASS) continue;
    const colour = colourOfMove(position, index);
    const cause = objectionOn(stones, cell, colour, rule);
    if (cause) {
      const drawn = winnerOf({ ...position, moves: moves.slice(0, index) }) === 'draw';
      const illegal = { index, cause: drawn ? 'after-end' : cause } as const;
      found.push(illegal);
      if (!isFoul(illegal)) break;
    }
    stones.put(cell, colour);
    won = rowThrough(stones, cell, rule).length > 0;
  }
  return found;
}

export function firstIllegal(position: Position): IllegalMove | undefined {
  return illegalMoves(position).at(0);
}

/** Like `firstIllegal`, but allows fouls. A recorded game can end on one, or go on because white did not claim it. */
export function firstImpossible(position: Position): IllegalMove | undefined {
  return illegalMoves(position).find((illegal) => !isFoul(illegal));
}
