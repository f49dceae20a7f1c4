import { type Display, Frame } from '../core/draw/frame';
import { drawLine, rowOf } from '../core/draw/lines';
import { centred, type Size } from '../core/geometry';
import { t } from '../core/language';
import { SMALLEST_SCREEN } from '../core/scene/scene';
import { wrap } from '../core/text';

/** A message from the shell, shown for a while over the hint line. */
export interface Notice {
  readonly text: string;
  readonly tone: 'info' | 'bad';
}

/** A notice stays for about as long as it takes to read. */
export function noticeDuration({ text }: Notice): number {
  return 1500 + 50 * text.length;
}

export function drawNotice(frame: Frame, { text, tone }: Notice): void {
  const lines = wrap(text, frame.width - 2);
  const area = { x: 0, y: frame.height - lines.length, width: frame.width, height: lines.length };
  const style = { fg: tone, bg: 'background', inverse: true } as const;
  frame.fill(area, style);
  lines.forEach((line, y) => drawLine(frame, rowOf(area, y), [[line, style]], 'centre'));
}

export function isTooSmall({ width, height }: Size): boolean {
  return width < SMALLEST_SCREEN.width || height < SMALLEST_SCREEN.height;
}

export function tooSmallFrame(display: Display): Frame {
  const frame = new Frame(display);
  const lines = [
    t`Too small: needs ${SMALLEST_SCREEN.width}x${SMALLEST_SCREEN.height}`,
    t`This window is ${display.width}x${display.height}.`,
    t`Enlarge it to go on. Ctrl-C saves and quits.`,
  ].flatMap((line) => wrap(line, display.width));
  const height = Math.min(lines.length, display.height);
  const area = centred({ x: 0, y: 0, ...display }, { width: display.width, height });
  lines.forEach((line, y) => drawLine(frame, rowOf(area, y), [line], 'centre'));
  return frame;
}
