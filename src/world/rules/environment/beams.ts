// Beams of daylight. Mirrors turn them, and one that reaches a crystal eye opens a gate.
import {
  contains,
  DIRECTIONS,
  rotate,
  step,
  type Direction,
  type Point,
  type Rect,
} from '../../../core/geometry';
import { TILES, tileUnder } from '../../content/tiles';
import { cellsWithin } from '../../grid/points';
import type { Dungeon } from '../../types';
import { isOccupied } from '../creatures';
import { clearTest } from '../perception/shadows';
import { tell, type Turn } from '../turn';
import { setTile } from './terrain-changes';

export interface Beam {
  readonly cells: readonly (Point & { readonly heading: Direction })[];
  readonly lightsEye: boolean;
}

const RISING: Readonly<Record<Direction, Direction>> = {
  right: 'up',
  up: 'right',
  left: 'down',
  down: 'left',
};

/** Where the light of a set piece's shaft goes. Whatever stops sight stops it, and so does any creature. */
export function beamIn(dungeon: Dungeon, piece: Rect): Beam {
  const shaft = cellsWithin(piece).find((cell) => tileUnder(dungeon, cell) === TILES.sunShaft);
  const cells: Beam['cells'][number][] = [];
  let lightsEye = false;
  if (!shaft) return { cells, lightsEye };
  const isClear = clearTest(dungeon);
  for (let heading of DIRECTIONS) {
    // A mirror turns a beam the same way in both directions, so a beam that leaves the shaft can never loop.
    for (let at = step(shaft, heading); contains(piece, at); at = step(at, heading)) {
      const tile = tileUnder(dungeon, at);
      lightsEye ||= tile === TILES.eye;
      if (tile === TILES.risingMirror) heading = RISING[heading];
      else if (tile === TILES.fallingMirror) heading = rotate(RISING[heading], 2);
      else if (
        !isClear(at.x, at.y) ||
        (tile.solid && tile !== TILES.bars) ||
        isOccupied(dungeon, at)
      )
        break;
      else cells.push({ ...at, heading });
    }
  }
  return { cells, lightsEye };
}

/** Turns a mirror a quarter, and says whether there was one. */
export function turnMirror(turn: Turn, at: Point): boolean {
  const tile = tileUnder(turn, at);
  if (tile !== TILES.risingMirror && tile !== TILES.fallingMirror) return false;
  setTile(turn, at, tile === TILES.risingMirror ? TILES.fallingMirror : TILES.risingMirror);
  tell(turn, 'mirror-turned');
  return true;
}
