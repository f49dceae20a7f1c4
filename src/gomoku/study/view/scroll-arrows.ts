import type { Frame } from '../../../core/draw/frame';
import { MUTED } from '../../../core/draw/palette';
import type { Rect } from '../../../core/geometry';

/** Shows, just to the right of an area, whether a list of `count` rows goes on above or below it. */
export function drawScrollArrows(frame: Frame, area: Rect, top: number, count: number): void {
  const edge = area.x + area.width;
  if (top > 0) frame.put(edge, area.y, '↑', MUTED);
  if (top + area.height < count) frame.put(edge, area.y + area.height - 1, '↓', MUTED);
}
