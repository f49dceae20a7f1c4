// Lines of sight and light, which depend only on the terrain and on smoke.
import type { Point } from '../../../core/geometry';
import { GASES } from '../../content/gases';
import { tileAt, type Terrain } from '../../content/tiles';
import { clearRowOf, type ClearRow } from '../../grid/clear-rows';
import { Patch, WIDEST_REACH } from '../../grid/patch';
import type { CellTest } from '../../grid/pathfinding';
import { findInLine } from '../../grid/shadowcast';
import type { Dungeon, Gas } from '../../types';

/** What is in line with an eye. */
export interface View extends Point {
  readonly inLine: Patch;
  readonly radius: number;
  /** The cells that are lit by glowing ground within `inLine`. */
  readonly glow: Patch | undefined;
}

// eslint-disable-next-line no-restricted-syntax -- this limits memory, and decides no outcome
const MOST_KEPT = 500;

/** Works out lines of sight over one terrain with one list of smoke, and caches them. */
export class Shadows {
  private readonly rows: ClearRow[] = [];
  private readonly views = new Map<number, View>();
  private readonly lights = new Map<number, Patch>();

  constructor(
    private readonly terrain: Terrain,
    private readonly smoke: readonly Gas[],
  ) {}

  viewFrom(x: number, y: number, radius: number): View {
    const { terrain, views } = this;
    const key = x * terrain.length + y;
    let view = views.get(key);
    if (view) return view;
    const inLine = this.cast({ x, y }, radius);
    view = { x, y, radius, inLine, glow: this.glowWithin({ x, y }, inLine) };
    if (views.size >= MOST_KEPT) views.clear();
    views.set(key, view);
    return view;
  }

  /** The cells that a light at this point would fall on, or that an eye there would see. */
  inLineWith(x: number, y: number, radius: number): Patch {
    const key = (x * this.terrain.length + y) * (WIDEST_REACH + 1) + radius;
    let cells = this.lights.get(key);
    if (cells) return cells;
    if (this.lights.size >= MOST_KEPT) this.lights.clear();
    this.lights.set(key, (cells = this.cast({ x, y }, radius)));
    return cells;
  }

  /** The cells round a point that light and sight pass through. */
  clearAround(centre: Point, reach: number): Patch {
    const { length } = this.terrain;
    const clear = Patch.ofRows(centre, reach, (left, y) =>
      y >= 0 && y < length ? this.rowAt(y).bitsFrom(left) : 0,
    );
    for (const { x, y } of this.smoke) clear.remove(x, y);
    return clear;
  }

  private rowAt(y: number): ClearRow {
    return (this.rows[y] ??= clearRowOf(this.terrain[y]));
  }

  /** What is lit by the glowing ground among some cells round an eye. */
  private glowWithin(eye: Point, cells: Patch): Patch | undefined {
    let glow: Patch | undefined;
    const bottom = Math.min(this.terrain.length - 1, eye.y + WIDEST_REACH);
    for (let y = Math.max(0, eye.y - WIDEST_REACH); y <= bottom; y++)
      for (const x of this.rowAt(y).glowing)
        if (cells.has(x, y))
          (glow ??= Patch.around(eye, WIDEST_REACH)).include(Patch.disc({ x, y }, 1));
    return glow;
  }

  private cast(from: Point, radius: number): Patch {
    const found = Patch.around(from, radius);
    findInLine(from, radius, this.clearAround(from, radius), found);
    return found;
  }
}

const isSmoke = ({ kind }: Gas): boolean => GASES[kind].opaque === true;

const inClearAir = new WeakMap<Terrain, Shadows>();
const inSmoke = new WeakMap<Terrain, { gases: readonly Gas[]; shadows: Shadows }>();

/** The last answer of `shadowsOf`, which is asked about the same terrain several times a turn. */
let last: { terrain: Terrain; gases: readonly Gas[]; shadows: Shadows } | undefined;

export function shadowsOf({ terrain, gases }: Dungeon): Shadows {
  if (last?.terrain !== terrain || last.gases !== gases)
    last = { terrain, gases, shadows: cachedShadows(terrain, gases) };
  return last.shadows;
}

function cachedShadows(terrain: Terrain, gases: readonly Gas[]): Shadows {
  if (gases.some(isSmoke)) {
    let kept = inSmoke.get(terrain);
    if (kept?.gases !== gases)
      inSmoke.set(
        terrain,
        (kept = { gases, shadows: new Shadows(terrain, gases.filter(isSmoke)) }),
      );
    return kept.shadows;
  }
  let shadows = inClearAir.get(terrain);
  if (!shadows) inClearAir.set(terrain, (shadows = new Shadows(terrain, [])));
  return shadows;
}

/** Whether light and sight pass through a cell. */
export function clearTest({ terrain, width, gases }: Dungeon): CellTest {
  const cells = gases.filter(isSmoke).map(({ x, y }) => y * width + x);
  const smoke = cells.length > 0 ? new Set(cells) : undefined;
  return (x, y) => tileAt(terrain, x, y).transparent && !smoke?.has(y * width + x);
}
