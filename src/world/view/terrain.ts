// Turns a tile, in some light, into a glyph and its colours.

import type { Cell, Display } from '../../core/draw/frame';
import { fromChannels, rgb, withLuma } from '../../core/draw/rgb';
import { Random } from '../../core/random';
import { kindAt, type Terrain, type TileKind } from '../content/tiles';
import type { Dungeon, Exit } from '../types';
import { inSteps } from './light-steps';
import { ripple, type Light } from './lighting';
import { materialOf, type Material } from './material';
import { SCENERY, type Scenery } from './scenery';

export const DAYLIGHT: Light = [0.95, 0.9, 0.8];
/** What is seen without light is cold and blue, as nothing lit or remembered is. */
export const GLOOM: Light = [0.2, 0.32, 0.62];
const UNFOGGED: Light = [0.55, 0.55, 0.55];
const WHITE: Light = [1, 1, 1];
/** Light shows in the air too, so that it has a colour even over dark ground. */
const HAZE = 28;
const SHIMMER = 0.16;
/** With 256 colours a wave makes cells jump from one shade to another, so there it moves more slowly. */
const PALETTE_PACE = 0.5;
/** The grain repeats after so many cells. */
const PERIOD = 64;

/** One floor's tiles, each varied a little by the seed. */
class Painter {
  /** The unexplored dark, which is dark in every theme. */
  readonly field: number;
  private readonly scenery: Scenery;
  private readonly random: Random;
  /** Drawn only as far as it is needed. */
  private readonly grain: number[] = [];
  private readonly rows: (
    { text: string; fog: boolean; cells: (Cell | undefined)[] } | undefined
  )[] = [];
  private readonly materials = new Map<TileKind, (Material | undefined)[]>();

  constructor(
    { seed, depth, region }: Place,
    private readonly display: Display,
  ) {
    this.random = Random.stream(seed, 'decoration', depth);
    this.scenery = SCENERY[region];
    this.field = withLuma(rgb(this.scenery.wall), 8);
  }

  /** A row of the map that is out of sight, with a gap for each cell of nothing. Few rows change from one turn to the next. */
  unseenRow(terrain: Terrain, y: number, fog: boolean): readonly (Cell | undefined)[] {
    const known = this.rows[y];
    if (known?.text === terrain[y] && known.fog === fog) return known.cells;
    const cells = new Array<Cell | undefined>(terrain[y].length);
    for (let x = terrain[y].trimEnd().length - 1; x >= 0; x--) {
      const kind = kindAt(terrain, x, y);
      if (kind === 'nothing') continue;
      cells[x] = fog ? this.materialAt(kind, x, y).remembered : this.lit(kind, x, y, UNFOGGED);
    }
    this.rows[y] = { text: terrain[y], fog, cells };
    return cells;
  }

  /** Given a `turn`, what flows moves with it. */
  lit(kind: TileKind, x: number, y: number, falling: Light, turn?: number): Cell {
    const { glyph, fg, bg, least, glows, flows, bold } = this.materialAt(kind, x, y);
    // What glows shows its own colour, whatever falls on it.
    const isEven = glows || falling === GLOOM || falling === UNFOGGED || falling === DAYLIGHT;
    const even = glows ? WHITE : falling;
    const [light, onGlyph] = isEven ? [even, even] : inSteps(falling);
    const pace = this.display.trueColor ? 1 : PALETTE_PACE;
    const gain = flows && turn !== undefined ? 1 + SHIMMER * ripple(x, y, pace * turn) : 1;

    const red = gain * Math.max(least, light[0]);
    const green = gain * Math.max(least, light[1]);
    const blue = gain * Math.max(least, light[2]);
    const haze = !glows && bg[0] + bg[1] + bg[2] > 0 ? HAZE : 0;
    return {
      glyph,
      fg: fromChannels(
        fg[0] * (0.25 + 0.8 * gain * Math.max(least, onGlyph[0])),
        fg[1] * (0.25 + 0.8 * gain * Math.max(least, onGlyph[1])),
        fg[2] * (0.25 + 0.8 * gain * Math.max(least, onGlyph[2])),
      ),
      bg: fromChannels(
        bg[0] * red + haze * light[0],
        bg[1] * green + haze * light[1],
        bg[2] * blue + haze * light[2],
      ),
      // Without colour, what is lit is bold and what is remembered is dim.
      bold: this.display.color ? bold : falling !== GLOOM,
      dim: false,
      inverse: false,
    };
  }

  filler(kind: TileKind, x: number, y: number): string {
    return this.materialAt(kind, x, y).filler;
  }

  private materialAt(kind: TileKind, x: number, y: number): Material {
    let known = this.materials.get(kind);
    if (!known) this.materials.set(kind, (known = new Array<Material | undefined>(PERIOD ** 2)));
    const [column, row] = [x % PERIOD, y % PERIOD];
    const index = row * PERIOD + column;
    while (this.grain.length <= index) this.grain.push(this.random.int(0, 255));
    return (known[index] ??= materialOf(
      kind,
      this.scenery,
      { x: column, y: row, grain: this.grain[index] },
      this.display,
    ));
  }
}

type Place = Pick<Dungeon, 'seed' | 'depth' | 'region' | 'exits'>;

/** A floor's list of exits never changes, so it stands for the floor in each player's game. */
const painters = new WeakMap<readonly Exit[], { name: string; painter: Painter }>();

export function painterOf(
  place: Place,
  { ascii, color, trueColor, width, height }: Display,
): Painter {
  const name = [place.seed, place.depth, place.region, ascii, color, trueColor].join();
  const known = painters.get(place.exits);
  if (known?.name === name) return known.painter;
  const painter = new Painter(place, { ascii, color, trueColor, width, height });
  painters.set(place.exits, { name, painter });
  return painter;
}
