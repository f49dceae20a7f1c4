// Brings 24-bit colour down to the xterm palette, by distance in Oklab. The palette has few dark
// colours, and the plain nearest makes a fading brown pass through olive and pink. So a change of
// hue counts for much more than a loss of chroma, and a colour fades through grey instead.

import { channelsOf, isRgb } from './rgb';

type Lab = readonly [lightness: number, a: number, b: number, chroma: number];

const [FIRST, COUNT] = [16, 240];
const WEIGHTS = { hue: 7, duller: 2, gaudier: 0.8 };
/** Colours that agree in these bits share one entry in the cache. */
const SIGNIFICANT = 0x1fcfcfc;

interface Entry {
  readonly number: number;
  readonly lab: Lab;
}

let palette: readonly Entry[] | undefined;
const known = new Map<number, number>();

export function nearestInPalette(color: number): number {
  if (!isRgb(color)) return color;
  const key = color & SIGNIFICANT;
  let nearest = known.get(key);
  if (nearest === undefined) known.set(key, (nearest = search(labOf(key))));
  return nearest;
}

/** Tries the palette outwards from the colour's own lightness, and stops where lightness alone rules the rest out. */
function search(color: Lab): number {
  const lightness = color[0];
  palette ??= paletteByLightness();
  const firstLighter = palette.findIndex(({ lab }) => lab[0] >= lightness);
  const start = firstLighter < 0 ? COUNT : firstLighter;
  let best = FIRST;
  let least = Infinity;
  for (let step = -1; step <= 1; step += 2) {
    for (let at = step < 0 ? start - 1 : start; at >= 0 && at < COUNT; at += step) {
      const { number, lab } = palette[at];
      if ((lab[0] - lightness) ** 2 > least) break;
      const distance = distanceBetween(color, lab);
      if (distance > least || (distance === least && number > best)) continue;
      best = number;
      least = distance;
    }
  }
  return best;
}

function distanceBetween(from: Lab, to: Lab): number {
  const gain = to[3] - from[3];
  const turn = (to[1] - from[1]) ** 2 + (to[2] - from[2]) ** 2 - gain ** 2;
  const weight = gain > 0 ? WEIGHTS.gaudier : WEIGHTS.duller;
  return (to[0] - from[0]) ** 2 + WEIGHTS.hue * turn + weight * gain ** 2;
}

function paletteByLightness(): Entry[] {
  return Array.from({ length: COUNT }, (_, index) => ({
    number: FIRST + index,
    lab: labOf(FIRST + index),
  })).sort((a, b) => a.lab[0] - b.lab[0]);
}

function labOf(color: number): Lab {
  const channels = channelsOf(color);
  const red = (channels[0] / 255) ** 2.2;
  const green = (channels[1] / 255) ** 2.2;
  const blue = (channels[2] / 255) ** 2.2;
  const long = Math.cbrt(0.4122 * red + 0.5363 * green + 0.0515 * blue);
  const medium = Math.cbrt(0.2119 * red + 0.6807 * green + 0.1074 * blue);
  const short = Math.cbrt(0.0883 * red + 0.2817 * green + 0.63 * blue);
  const a = 1.978 * long - 2.4286 * medium + 0.4506 * short;
  const b = 0.0259 * long + 0.7828 * medium - 0.8087 * short;
  return [0.2105 * long + 0.7936 * medium - 0.0041 * short, a, b, Math.hypot(a, b)];
}
