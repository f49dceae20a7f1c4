// Changes of colour are most of what is sent to the terminal after a key. With light in steps, a move leaves many cells as they were, and neighbours share a colour.
import type { Light } from './lighting';

/** A thin glyph can take coarser steps than the ground behind it. It is lit at least as well, up to the brightest, to stay legible. */
const BRIGHTNESS = [
  { upTo: 0.46, ground: 0.36, glyph: 0.56 },
  { upTo: 0.67, ground: 0.56, glyph: 0.56 },
  { upTo: 0.89, ground: 0.78, glyph: 1.1 },
  { upTo: 1.12, ground: 1, glyph: 1.1 },
  { upTo: 1.4, ground: 1.25, glyph: 1.1 },
  { upTo: Infinity, ground: 1.55, glyph: 1.1 },
];
const HUE_STEPS = 7;

const rounded = (share: number): number => Math.round(share * HUE_STEPS) / HUE_STEPS;

/** In most light, warm or cold, green lies between the others, and nearer to the stronger. */
const usualGreen = (red: number, blue: number): number =>
  0.6 * Math.max(red, blue) + 0.4 * Math.min(red, blue);

export function inSteps([red, green, blue]: Light): [ground: Light, glyph: Light] {
  const most = Math.max(red, green, blue, Number.EPSILON);
  const { ground, glyph } = BRIGHTNESS.find(({ upTo }) => most <= upTo) ?? BRIGHTNESS[0];
  const [r, b] = [rounded(red / most), rounded(blue / most)];
  // Rounded by itself, green would blotch warm light with olive and pink. So only its distance from the usual is rounded.
  const g = Math.max(0, usualGreen(r, b) + rounded((green - usualGreen(red, blue)) / most));
  return [
    [ground * r, ground * g, ground * b],
    [glyph * r, glyph * g, glyph * b],
  ];
}
