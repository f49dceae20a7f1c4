// From a cell's style to the escape codes (SGR) that a terminal takes.

import type { Settings } from '../settings';
import type { Cell } from './frame';
import { nearestInPalette } from './nearest';
import { isRgb, lumaOf, mix, rgb } from './rgb';
import { foregroundOf, themed } from './themes';

export type ColorDepth = 'none' | 'palette' | 'true';

/** A style as the terminal will show it. Colours are palette numbers or 24-bit. */
export interface Ink {
  readonly fg: number;
  readonly bg: number;
  readonly flags: number;
}

const [BOLD, DIM, INVERSE] = [1, 2, 4];
const FLAG_CODES = ['', ';1', ';2', ';1;2', ';7', ';1;7', ';2;7', ';1;2;7'];
const UNSET = 0;
/** Colours closer in brightness than this are only shading, so it does no harm if they become one. */
const MEANT_CONTRAST = 20;

/** What a terminal has after a reset. */
export const PLAIN_INK: Ink = { fg: UNSET, bg: UNSET, flags: 0 };

export function inkOf(cell: Cell, theme: Settings['theme'], depth: ColorDepth): Ink {
  const flags = (cell.bold ? BOLD : 0) | (cell.inverse ? INVERSE : 0);
  if (depth === 'none') return { ...PLAIN_INK, flags: flags | (cell.dim ? DIM : 0) };
  const fg = foregroundOf(cell, theme);
  const bg = themed(cell.bg, theme);
  if (depth === 'true') return { fg, bg, flags };
  const ground = nearestInPalette(bg);
  return { fg: legibleOn(ground, fg, lumaOf(fg) - lumaOf(bg)), bg: ground, flags };
}

/** A glyph and its background can round to the same palette colour, which would make the glyph vanish. */
function legibleOn(ground: number, fg: number, contrast: number): number {
  const nearest = nearestInPalette(fg);
  return nearest === ground && Math.abs(contrast) >= MEANT_CONTRAST
    ? nearestInPalette(mix(ground, rgb(contrast > 0 ? 0xffffff : 0), 0.25))
    : nearest;
}

/** The code for what differs between two inks, which is most of what a repaint sends. */
export function changeOfInk(from: Ink, to: Ink): string {
  const codes =
    (to.flags === from.flags ? '' : flagCodes(from.flags, to.flags)) +
    (to.fg === from.fg ? '' : `;38;${colorCode(to.fg)}`) +
    (to.bg === from.bg ? '' : `;48;${colorCode(to.bg)}`);
  return codes && `\x1b[${codes.slice(1)}m`;
}

/** One code ends both bold and dim, so whichever is to stay is set again. */
function flagCodes(from: number, to: number): string {
  const dropped = from & ~to;
  const ended = dropped & (BOLD | DIM) ? BOLD | DIM : 0;
  return (
    (ended ? ';22' : '') + (dropped & INVERSE ? ';27' : '') + FLAG_CODES[to & ~(from & ~ended)]
  );
}

function colorCode(color: number): string {
  return isRgb(color)
    ? `2;${(color >> 16) & 255};${(color >> 8) & 255};${color & 255}`
    : `5;${color}`;
}
