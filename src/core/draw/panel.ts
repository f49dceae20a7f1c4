import { contains, inset, type Rect } from '../geometry';
import type { Frame } from './frame';
import { drawLine, rowOf } from './lines';
import { ACCENT, type Style } from './palette';

const BORDERS = { single: '╭╮╰╯─│', double: '╔╗╚╝═║' } as const;

/** A double border marks what is lit or chosen, with or without colour. */
export function drawBorder(
  frame: Frame,
  { x, y, width, height }: Rect,
  style: Style,
  kind: keyof typeof BORDERS = 'single',
): void {
  const [topLeft, topRight, bottomLeft, bottomRight, across, upright] = BORDERS[kind];
  const [right, bottom] = [x + width - 1, y + height - 1];
  for (const row of [y, bottom])
    frame.cover({ x: x + 1, y: row, width: width - 2, height: 1 }, style, across);
  for (const column of [x, right])
    frame.cover({ x: column, y: y + 1, width: 1, height: height - 2 }, style, upright);
  frame.put(x, y, topLeft, style);
  frame.put(right, y, topRight, style);
  frame.put(x, bottom, bottomLeft, style);
  frame.put(right, bottom, bottomRight, style);
}

/** The suite's one frame style. Returns the area left for contents, where the cursor goes if it has no other place. */
export function drawPanel(frame: Frame, area: Rect, title?: string): Rect {
  frame.fill(area, { bg: 'background' });
  drawBorder(frame, area, { fg: 'border', bg: 'background' });
  if (title !== undefined) drawLine(frame, rowOf(inset(area, 2, 0), 0), [[` ${title} `, ACCENT]]);
  const inside = inset(area, 2, 1);
  if (!frame.cursor || contains(area, frame.cursor)) frame.moveCursor(inside);
  return inside;
}
