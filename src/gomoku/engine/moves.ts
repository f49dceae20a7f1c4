import { type Grid, lowestBit, NO_POINT, POINT_COUNT, STRIDES } from './grid';
import { type Model, offsetIndex } from './model';
import { Shape } from './shapes';
import { blockOf, fourCount, winningFourThree } from './tactics';
import { Threat } from './threats';

/** What the side to move is up against, which limits the moves worth trying. */
export enum Pressure {
  None,
  FourThree,
  OpenThree,
  Four,
}

const POINT_BITS = 10;

export function pointIn(move: number): number {
  return move & (POINT_COUNT - 1);
}

export function scoreIn(move: number): number {
  return move >> POINT_BITS;
}

export function pressureOn(grid: Grid): Pressure {
  const other = 1 - grid.turn;
  if (grid.count(other, Threat.Five) > 0) return Pressure.Four;
  if (grid.count(other, Threat.OpenFour) > 0) return Pressure.OpenThree;
  return winningFourThree(grid, other) === NO_POINT ? Pressure.None : Pressure.FourThree;
}

/**
 * The move lists of every ply, end to end. A move is its score above its point, so the greatest
 * number is the best move. Under pressure, every move left out loses by force.
 */
export class MoveStack {
  readonly moves = new Int32Array(POINT_COUNT * 128);
  end = 0;
  /** By colour and point: how well a move has done elsewhere in the search. It adds to the move's score. */
  readonly history = new Int32Array(2 * POINT_COUNT);
  /** The points to be listed, a mask for each row. */
  private readonly chosen = new Int32Array(32);
  /** Each row's stones, with three empty rows above and below. */
  private readonly occupied = new Int32Array(32 + 6);

  constructor(
    private readonly grid: Grid,
    private readonly model: Model,
  ) {}

  /** Adds the moves worth trying. */
  generate(pressure: Pressure): void {
    const { grid } = this;
    const other = 1 - grid.turn;
    if (pressure === Pressure.None) {
      this.chooseNear(0);
    } else if (pressure === Pressure.Four) {
      this.choose(grid.find(other, Threat.Five));
    } else {
      if (pressure === Pressure.OpenThree)
        this.chooseAgainstOpenFour(grid.find(other, Threat.OpenFour));
      else this.chooseAgainstFourThree(winningFourThree(grid, other));
      this.chooseFours(Threat.FoulFour);
    }
    this.listChosen();
  }

  /** Adds the points that `generate` leaves out when there is no pressure. */
  generateDistant(): void {
    this.chooseNear(-1);
    this.listChosen();
  }

  /** Adds every four of at least some strength. */
  generateFours(least: Threat): void {
    this.chooseFours(least);
    this.listChosen();
  }

  /** Adds the fours that lie in line with a point. */
  generateFoursAround(point: number): void {
    const { grid } = this;
    for (let axis = 0; axis < 4; axis++) {
      for (let near = grid.emptyAround(point, axis); near !== 0; near &= near - 1) {
        const neighbour = point + (lowestBit(near) - 4) * STRIDES[axis];
        if (
          grid.threat(neighbour, grid.turn) >= Threat.Four &&
          grid.shape(neighbour, grid.turn, axis) >= Shape.OpenTwo
        ) {
          this.moves[this.end++] =
            (this.model.attack[grid.code(neighbour, grid.turn)] << POINT_BITS) | neighbour;
        }
      }
    }
  }

  /** Brings the best of the moves from `index` on to `index`, and returns it. */
  pick(index: number): number {
    const { moves, end } = this;
    let bestAt = index;
    let best = moves[index];
    for (let at = index + 1; at < end; at++) {
      if (moves[at] > best) best = moves[(bestAt = at)];
    }
    moves[bestAt] = moves[index];
    return (moves[index] = best);
  }

  /** Moves a point's history part of the way towards a target. */
  credit(point: number, target: number, rate: number): void {
    const at = POINT_COUNT * this.grid.turn + point;
    this.history[at] += ((target - this.history[at]) * rate) >> 10;
  }

  private choose(point: number): void {
    this.chosen[point >> 5] |= 1 << (point & 31);
  }

  /** Chooses the points along an axis where `colour` would make at least some shape. */
  private chooseAlong(point: number, axis: number, colour: number, least: Shape): void {
    const { grid } = this;
    for (let near = grid.emptyAround(point, axis); near !== 0; near &= near - 1) {
      const neighbour = point + (lowestBit(near) - 4) * STRIDES[axis];
      if (grid.shape(neighbour, colour, axis) >= least) this.choose(neighbour);
    }
  }

  /** The point itself, or one of the fives that it would threaten. */
  private chooseAgainstOpenFour(point: number): void {
    const { grid } = this;
    const other = 1 - grid.turn;
    this.choose(point);
    for (let axis = 0; axis < 4; axis++) {
      if (grid.shape(point, other, axis) < Shape.Four) continue;
      for (let near = grid.emptyAround(point, axis); near !== 0; near &= near - 1) {
        const steps = lowestBit(near) - 4;
        if (grid.shapeAfter(point, other, axis, steps) === Shape.Five)
          this.choose(point + steps * STRIDES[axis]);
      }
    }
  }

  /** Spoil the four or the three, or arrange for the forced block to be a four. */
  private chooseAgainstFourThree(point: number): void {
    const { grid } = this;
    const other = 1 - grid.turn;
    const block = blockOf(grid, point, other);
    this.choose(point);
    this.choose(block);
    for (let axis = 0; axis < 4; axis++) {
      const shape = grid.shape(point, other, axis);
      if (shape >= Shape.OpenThree && shape < Shape.Four)
        this.chooseAlong(point, axis, other, Shape.Three);
      if (grid.shape(block, grid.turn, axis) >= Shape.Three)
        this.chooseAlong(block, axis, grid.turn, Shape.Three);
    }
  }

  private chooseFours(least: Threat): void {
    const { grid } = this;
    let left = fourCount(grid, grid.turn);
    for (let y = 0; left > 0 && y < grid.size; y++) {
      for (let row = grid.emptyInRow(y); row !== 0; row &= row - 1) {
        const threat = grid.threat(32 * y + lowestBit(row), grid.turn);
        if (threat >= Threat.FoulFour) left--;
        if (threat >= least) this.chosen[y] |= row & -row;
      }
    }
  }

  /** Chooses the points within two of a stone, or three along a line; or with `invert` set, the rest. */
  private chooseNear(invert: number): void {
    const { grid, occupied, chosen } = this;
    for (let y = 0; y < grid.size; y++) occupied[y + 3] = grid.fullRow & ~grid.emptyInRow(y);
    for (let y = 0; y < grid.size; y++) {
      const band =
        occupied[y + 1] | occupied[y + 2] | occupied[y + 3] | occupied[y + 4] | occupied[y + 5];
      const far = occupied[y] | occupied[y + 6];
      const inLine = far | occupied[y + 3];
      const near =
        band |
        (band << 1) |
        (band << 2) |
        (band >> 1) |
        (band >> 2) |
        far |
        (inLine << 3) |
        (inLine >> 3);
      chosen[y] = (near ^ invert) & grid.emptyInRow(y);
    }
  }

  private listChosen(): void {
    const { grid, chosen, moves, history } = this;
    const ownHistory = POINT_COUNT * grid.turn;
    const { attack, defence, nearLast, nearOwn } = this.model;
    const { codes } = grid;
    const ownShift = 16 * grid.turn;
    const fromLast = offsetIndex(0, grid.recent(1));
    const fromOwn = offsetIndex(0, grid.recent(2));
    let { end } = this;
    for (let y = 0; y < grid.size; y++) {
      for (let row = chosen[y]; row !== 0; row &= row - 1) {
        const point = 32 * y + lowestBit(row);
        const wide = point + 32 * y;
        const score =
          attack[(codes[point] >>> ownShift) & 0xffff] +
          defence[(codes[point] >>> (16 - ownShift)) & 0xffff] +
          nearLast[fromLast + wide] +
          nearOwn[fromOwn + wide] +
          history[ownHistory + point];
        moves[end++] = (score << POINT_BITS) | point;
      }
      chosen[y] = 0;
    }
    this.end = end;
  }
}
