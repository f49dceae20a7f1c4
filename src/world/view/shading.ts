import type { Style } from '../../core/draw/palette';
import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import type { TileKind } from '../content/terrain';

export type Light = 'near' | 'far' | 'remembered';

type Shades = Readonly<Record<Light, readonly Style[]>>;

/** One style for each foreground, over the backgrounds in turn. Repeats make a shade commoner. */
function shades(
  foregrounds: readonly number[],
  backgrounds: readonly number[],
  bold = false,
): Style[] {
  return foregrounds.map((fg, index) => ({
    fg,
    bg: backgrounds[index % backgrounds.length],
    bold,
  }));
}

function alike(lit: Style[], remembered: Style[]): Shades {
  return { near: lit, far: lit, remembered };
}

const SHADES: Readonly<Record<TileKind, Shades>> = {
  nothing: alike([{}], [{}]),
  wall: {
    near: shades([94, 95, 94, 130, 94], [137]),
    far: shades([137, 180, 137, 144], [240, 240, 239]),
    remembered: shades([242, 243, 60, 242], [237, 237, 237, 238]),
  },
  floor: {
    near: shades([222, 180, 223, 186], [236, 236, 236, 237]),
    far: shades([137, 144, 138], [235]),
    remembered: shades([240, 241, 60], [234]),
  },
  lockedDoor: alike(shades([231], [166], true), shades([215], [94], true)),
  openDoor: alike(shades([215], [236], true), shades([137], [234])),
  stairs: alike(shades([123], [24], true), shades([110], [234], true)),
};

const NOISE_SIDE = 64;
let noiseCache: { name: string; noise: Uint8Array } | undefined;

/** Returns the style of any tile on a floor, varied slightly from cell to cell by the seed. */
export function shader(
  seed: Seed,
  depth: number,
): (kind: TileKind, light: Light, x: number, y: number) => Style {
  const name = `${seed}/${depth}`;
  if (noiseCache?.name !== name) {
    const random = Random.stream(seed, 'decoration', depth);
    noiseCache = { name, noise: new Uint8Array(NOISE_SIDE ** 2).map(() => random.int(0, 239)) };
  }
  const { noise } = noiseCache;
  return (kind, light, x, y) => {
    const styles = SHADES[kind][light];
    return styles[noise[(y % NOISE_SIDE) * NOISE_SIDE + (x % NOISE_SIDE)] % styles.length];
  };
}
