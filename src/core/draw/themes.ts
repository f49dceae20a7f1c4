import type { Settings } from '../settings';
import type { Color, Role, Style } from './palette';

type Palette = Readonly<Record<Role, number>>;

const [CUBE, GREYS, MIDDLE_GREY] = [16, 232, 243];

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
  // With as much blue in it, no green is taken for a red.
  return theme === 'colour-blind'
    ? recoloured(color, ([red, green, blue]) => [
        red,
        green,
        green > Math.max(red, blue) ? green : blue,
      ])
    : color;
}

/** Artwork is made for a dark ground, so where it has none of its own the light theme deepens it. */
export function inkNumber(
  { fg, bg }: Required<Pick<Style, 'fg' | 'bg'>>,
  theme: Settings['theme'],
): number {
  if (theme !== 'light' || typeof fg !== 'number' || typeof bg === 'number')
    return paletteNumber(fg, theme);
  return fg >= GREYS
    ? Math.min(fg, MIDDLE_GREY)
    : recoloured(fg, (parts) => parts.map((part) => Math.max(0, part - 1 - Number(parts[1] > 4))));
}

/** Changes the red, green and blue, each from 0 to 5, of a colour in the palette's cube. */
function recoloured(color: number, change: (parts: number[]) => number[]): number {
  if (color < CUBE || color >= GREYS) return color;
  const [red, green, blue] = change(
    [36, 6, 1].map((place) => Math.floor((color - CUBE) / place) % 6),
  );
  return CUBE + 36 * red + 6 * green + blue;
}
