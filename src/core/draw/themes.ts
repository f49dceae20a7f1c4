import type { Settings } from '../settings';
import type { Color, Role } from './palette';

type Palette = Readonly<Record<Role, number>>;

// These are xterm palette numbers: blessed has no true colour.
const DARK: Palette = {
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
};

const PALETTES: Readonly<Record<Settings['theme'], Palette>> = {
  dark: DARK,
  light: {
    background: 231,
    panel: 254,
    highlight: 252,
    border: 246,
    muted: 241,
    text: 236,
    bright: 16,
    accent: 130,
    good: 28,
    bad: 160,
    info: 25,
  },
  'colour-blind': { ...DARK, accent: 227, good: 75, bad: 208, info: 152 },
};

export function paletteNumber(color: Color, theme: Settings['theme'] = 'dark'): number {
  if (typeof color !== 'number') return PALETTES[theme][color];
  return theme === 'colour-blind' ? partedRedAndGreen(color) : color;
}

/** In the palette's 6x6x6 cube, gives each green as much blue, which nobody then takes for a red. */
function partedRedAndGreen(color: number): number {
  if (color < 16 || color > 231) return color;
  const [red, green, blue] = [36, 6, 1].map((place) => Math.floor((color - 16) / place) % 6);
  return green > red && green > blue ? color - blue + green : color;
}
