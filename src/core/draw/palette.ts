/** The suite's colours by role, as xterm palette numbers: blessed has no true colour. */
export const PALETTE = {
  background: 233,
  panel: 235,
  highlight: 238,
  border: 241,
  muted: 246,
  text: 252,
  bright: 231,
  accent: 215,
  good: 114,
  bad: 210,
  info: 110,
} as const;

/** A role, or a palette number for artwork that paints its own background. */
export type Color = keyof typeof PALETTE | number;

export interface Style {
  readonly fg?: Color;
  /** Left out, the cell keeps the background it has. */
  readonly bg?: Color;
  readonly bold?: boolean;
  /** Survives `NO_COLOR`, so it is the way to mark a selection. */
  readonly inverse?: boolean;
}

export const MUTED: Style = { fg: 'muted' };
export const STRONG: Style = { fg: 'bright', bold: true };
export const ACCENT: Style = { fg: 'accent', bold: true };
export const GOOD: Style = { fg: 'good', bold: true };
export const BAD: Style = { fg: 'bad', bold: true };

export function paletteNumber(color: Color): number {
  return typeof color === 'number' ? color : PALETTE[color];
}
