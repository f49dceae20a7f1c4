// Shortest wins, and how they are played out.
import { Threat } from '../../engine/kernel/codes';
import type { Cell } from '../../types';
import type { Task } from '../types';
import { allMoves, attacks } from './candidates';
import type { AttackMoves, Prover } from './prover';

/** The longest wins that are looked for when the puzzle does not state a length. */
export const HORIZON = { threats: 6, fours: 16 } as const;

export function attackMovesOf({ kind }: Task): AttackMoves {
  return kind === 'fours' ? 'fours' : 'mixed';
}

/** The fewest moves in which the side to move can force five, if `most` are enough. */
export function shortest(prover: Prover, most: number, allowed: AttackMoves): number | undefined {
  // Most positions have no win by fours, which one search shows sooner than many.
  if (allowed === 'fours' && !prover.wins(most, allowed)) return undefined;
  for (let moves = 1; moves <= most; moves++) if (prover.wins(moves, allowed)) return moves;
  return undefined;
}

/** The shortest win within the horizon for the side to move. */
export function forcedWin(prover: Prover): Task | undefined {
  const byThreats = shortest(prover, HORIZON.threats, 'mixed');
  if (byThreats) return { kind: 'threats', length: byThreats };
  const byFours = shortest(prover, HORIZON.fours, 'fours');
  return byFours ? { kind: 'fours', length: byFours } : undefined;
}

/** The moves that leave the opponent no win within the horizon. Each is found only when asked for. */
export function* savingMoves(prover: Prover): Generator<number, undefined> {
  for (const point of allMoves(prover.grid)) {
    const holds =
      prover.holdsBy(point, HORIZON.fours, 'fours') &&
      prover.holdsBy(point, HORIZON.threats, 'mixed');
    if (holds) yield point;
  }
}

/** For a side to move that loses within `moves`: a reply after which five takes longest. */
export function longestDefence(
  prover: Prover,
  moves: number,
  allowed: AttackMoves,
): number | undefined {
  const { grid } = prover;
  const legal = allMoves(grid).filter((point) => !grid.isForbidden(point));
  for (let fewer = moves - 1; fewer > 0; fewer--) {
    const reply = legal.find((point) => prover.holdsBy(point, fewer, allowed));
    if (reply !== undefined) return reply;
  }
  return legal.at(0);
}

/** The side to move's win, played out to its five against the most stubborn replies. */
export function playedOut(prover: Prover, task: Task): Cell[] {
  const { grid } = prover;
  const allowed = attackMovesOf(task);
  const points: number[] = [];
  const play = (point: number): void => {
    points.push(point);
    grid.play(point);
  };
  for (let left = task.length; left > 0; left--) {
    const attack = winningMove(prover, left, allowed);
    if (attack === undefined) break;
    const isFive = grid.threat(attack, grid.turn) === Threat.Five;
    play(attack);
    const reply = isFive ? undefined : longestDefence(prover, left - 1, allowed);
    if (reply === undefined) break;
    play(reply);
  }
  points.forEach(() => grid.undo());
  return points.map((point) => grid.cellOf(point));
}

function winningMove(prover: Prover, moves: number, allowed: AttackMoves): number | undefined {
  const { grid } = prover;
  // A four that has to be blocked may be among neither side's best points, so every point is a candidate.
  const candidates = [...new Set([...attacks(grid, moves), ...allMoves(grid)])];
  const by = (tried: AttackMoves): number | undefined =>
    candidates.find((point) => prover.winsBy(point, moves, tried));
  // Threats are tried first, since they are far cheaper to refute and one of them usually wins.
  return (allowed === 'mixed' ? by('threats') : undefined) ?? by(allowed);
}
