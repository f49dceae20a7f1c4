// Works out how each piece looks at this moment: where it is in an animation, and what is written on it.
import type { Situation } from '../../core/game/game';
import { clamp, OFFSETS } from '../../core/geometry';
import { EXIT_FRAMES, FRAMES_PER_CELL } from '../content/animation';
import { isGoalPiece, isSolved } from '../rules/board';
import { pieceKeys } from '../rules/piece-keys';
import { isCar } from '../rules/rush-hour';
import { canMove, directionsOf } from '../rules/slide';
import { remainingSlides } from '../solver/plan';
import type { Klotski, Ui } from '../types';
import type { Tile } from './board';
import { pathArrows } from './words';

/** Cells from the goal to just outside the gate. */
const EXIT_DISTANCE = 2.5;

export function tilesOf({ state, ui }: Situation<Klotski>): Tile[] {
  const solved = isSolved(state);
  const keys = new Map([...pieceKeys(state, ui)].map(([key, piece]) => [piece, key.toUpperCase()]));
  const hint = ui.hint ? remainingSlides(state, ui)?.at(0) : undefined;
  return state.board.map((piece) => {
    const tile: Tile = { ...piece, selected: piece.label === ui.selected && !solved };
    if (piece.label === ui.glide?.slide.piece) return gliding(tile, ui.glide);
    if (solved) return isGoalPiece(piece) ? leaving(tile, ui.exit) : tile;
    if (piece.label === hint?.piece) return { ...tile, note: pathArrows(hint.path).slice(0, 4) };
    if (ui.letterPage !== undefined) return { ...tile, note: keys.get(piece), hidesLabel: true };
    return canMove(state, piece) && ui.autoplay === 0 ? { ...tile, note: keys.get(piece) } : tile;
  });
}

/** The piece has already arrived, so this walks back along its path by as much as is still to be shown. */
function gliding(tile: Tile, { slide, framesLeft }: NonNullable<Ui['glide']>): Tile {
  let cellsLeft = framesLeft / FRAMES_PER_CELL;
  return directionsOf(slide.path).reduceRight((at, direction) => {
    const back = clamp(cellsLeft--, 0, 1);
    return { ...at, x: at.x - OFFSETS[direction].x * back, y: at.y - OFFSETS[direction].y * back };
  }, tile);
}

/** Cao Cao and the red car go out through the exit. The goal piece of a walled board stays on its target. */
function leaving(tile: Tile, frames: number): Tile {
  const out = (EXIT_DISTANCE * frames) / EXIT_FRAMES;
  if (isCar(tile.shape)) return { ...tile, x: tile.x + out / 2 };
  return tile.shape === 'king' ? { ...tile, y: tile.y + out } : tile;
}
