import type { Frame } from '../../../core/draw/frame';
import { centred, type Rect } from '../../../core/geometry';
import { pointOf } from '../../rules/board';
import type { Cell } from '../../types';
import { type BoardLayout, layOutBoard, scaleWithin, smallestExtent } from './board-layout';

/** How large the side panel may grow. It is at least `tall`, however small the board. */
export interface PanelLimits {
  readonly widest: number;
  readonly tall: number;
}

const NARROWEST_PANEL = 26;
const TALLEST_PANEL = 31;

/** Centres a board with a panel beside it. A cropped board keeps `focus` in view. */
export function layOutScreen(
  frame: Frame,
  size: number,
  focus: Cell,
  { widest, tall }: PanelLimits,
): { board: BoardLayout; side: Rect } {
  const { body } = frame;
  const scale = scaleWithin(
    frame,
    { width: body.width - NARROWEST_PANEL, height: body.height },
    size,
  );
  const { extent } = scale;
  const width = Math.min(widest, body.width - extent.width);
  const gap = Math.min(1, body.width - extent.width - width);
  const height = Math.min(body.height, TALLEST_PANEL, Math.max(tall, extent.height));
  const desk = centred(body, { width: extent.width + gap + width, height: body.height });
  const area = centred({ ...desk, width: extent.width }, extent);
  const least = smallestExtent(size);
  frame.board = {
    area,
    window: {
      width: least.width + NARROWEST_PANEL,
      height: least.height + frame.height - body.height,
    },
  };
  return {
    board: layOutBoard(area, scale, size, pointOf(focus, size)),
    side: centred({ ...desk, x: desk.x + extent.width + gap, width }, { width, height }),
  };
}
