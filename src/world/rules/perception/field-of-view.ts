// What the player sees: whatever is both in line of sight and lit, and a little way into the dark.
import type { Point } from '../../../core/geometry';
import { editionOf, type Ruled } from '../../editions';
import { breedOf } from '../../editions/tables';
import { Patch, WIDEST_REACH } from '../../grid/patch';
import { inRange, shadowcast } from '../../grid/shadowcast';
import type { Dungeon, Monster } from '../../types';
import { has } from '../state';
import { lanternRadius } from './light';
import { shadowsOf, type Shadows, type View } from './shadows';

/** The size of the window. No edition lets the player see farther. */
export const SIGHT_RADIUS = WIDEST_REACH;

/** Light and line of sight in a window round the player. */
export class Sight {
  private readonly view: View;
  private readonly lantern: number;
  /** What each source but the lantern lights. Braziers and fires come first, and there are `fireCount` of them. */
  private readonly lights: Patch[] = [];
  private readonly fireCount: number;
  private readonly seen: Patch;

  constructor(
    dungeon: Dungeon,
    private readonly shadows = shadowsOf(dungeon),
    inputs = inputsOf(dungeon),
  ) {
    const { sight, brazierRadius, fireRadius } = editionOf(dungeon).light;
    const [eyeX, eyeY, lantern, unaided] = inputs;
    const view = (this.view = shadows.viewFrom(eyeX, eyeY, sight));
    this.lantern = lantern;

    const cast = (x: number, y: number, radius: number): void => {
      if (inRange(x - eyeX, y - eyeY, SIGHT_RADIUS + radius))
        this.lights.push(shadows.inLineWith(x, y, radius));
    };
    for (const { x, y, lit } of dungeon.braziers) if (lit) cast(x, y, brazierRadius);
    for (const { x, y } of dungeon.fires) cast(x, y, fireRadius);
    this.fireCount = this.lights.length;
    if (view.glow) this.lights.push(view.glow);
    for (let index = FIRST_GLOW; index < inputs.length; index += GLOW_LENGTH)
      cast(inputs[index], inputs[index + 1], inputs[index + 2]);

    this.seen = Patch.disc(view, Math.max(lantern, unaided), SIGHT_RADIUS);
    for (const light of this.lights) this.seen.include(light);
    this.seen.intersect(view.inLine);
  }

  inLine({ x, y }: Point): boolean {
    return this.view.inLine.has(x, y);
  }

  isLit({ x, y }: Point): boolean {
    const { view, lantern } = this;
    return (
      (lantern > 0 && inRange(x - view.x, y - view.y, lantern) && view.inLine.has(x, y)) ||
      this.isLitBy(this.lights.length, x, y)
    );
  }

  /** Whether anything but the lantern lights a cell. */
  isLitByOthers({ x, y }: Point): boolean {
    return this.isLitBy(this.lights.length, x, y);
  }

  isFirelit({ x, y }: Point): boolean {
    return this.isLitBy(this.fireCount, x, y);
  }

  /** Whether one of the first `count` lights falls on a cell. Nothing beyond the window is lit. */
  private isLitBy(count: number, x: number, y: number): boolean {
    const { view, lights } = this;
    if (Math.max(Math.abs(x - view.x), Math.abs(y - view.y)) > SIGHT_RADIUS) return false;
    for (let index = 0; index < count; index++) if (lights[index].has(x, y)) return true;
    return false;
  }

  sees({ x, y }: Point): boolean {
    return this.seen.has(x, y);
  }

  seesAt(x: number, y: number): boolean {
    return this.seen.has(x, y);
  }

  /** Visits each cell once, in reading order, leaving out those that an `earlier` sight saw. */
  forEachSeen(visit: (x: number, y: number) => void, earlier?: Sight): void {
    this.seen.forEach(visit, earlier?.seen);
  }

  /** Sorts some cells that are in sight into the order that decides which of two sightings is told first. */
  inSightOrder(cells: readonly Point[]): Point[] {
    const { view, shadows } = this;
    const ordered = new Set<Point>();
    const clear = shadows.clearAround(view, view.radius);
    shadowcast(
      view,
      view.radius,
      (x, y) => clear.has(x, y),
      (x, y) => {
        const cell = cells.find((one) => one.x === x && one.y === y);
        if (cell) ordered.add(cell);
      },
    );
    return [...ordered];
  }
}

export function glowOf(game: Ruled, monster: Readonly<Monster>): number {
  if (has(monster, 'burning')) return editionOf(game).light.fireRadius;
  const { glow = 0 } = breedOf(game, monster);
  return glow > 0 && (has(monster, 'doused') || has(monster, 'out-cold')) ? 0 : glow;
}

/** The last sight, with all that it was worked out from. */
let last:
  | (Pick<Dungeon, 'braziers' | 'fires'> & { shadows: Shadows; inputs: Inputs; sight: Sight })
  | undefined;

/** The player's sight. It is asked for several times a turn, so the last one is used again if its inputs are the same. */
export function sightOf(dungeon: Dungeon): Sight {
  const { braziers, fires } = dungeon;
  const shadows = shadowsOf(dungeon);
  const inputs = inputsOf(dungeon);
  if (
    last?.shadows === shadows &&
    last.braziers === braziers &&
    last.fires === fires &&
    areEqual(last.inputs, inputs)
  )
    return last.sight;
  last = { braziers, fires, shadows, inputs, sight: new Sight(dungeon, shadows, inputs) };
  return last.sight;
}

/** Where the player is, how far the lantern and the unaided eye reach, and then the x, y and radius of each monster's light that is near. */
type Inputs = readonly [x: number, y: number, lantern: number, unaided: number, ...glows: number[]];
// eslint-disable-next-line no-restricted-syntax -- these are places in that list
const [FIRST_GLOW, GLOW_LENGTH] = [4, 3];

function inputsOf(dungeon: Dungeon): Inputs {
  const { player, monsters } = dungeon;
  const { sight, darkSight } = editionOf(dungeon).light;
  const { x, y } = player;
  const inputs: [...Inputs] = [
    x,
    y,
    lanternRadius(dungeon),
    has(player, 'owl-eyed') ? sight : darkSight,
  ];
  for (const monster of monsters) {
    const dx = monster.x - x;
    const dy = monster.y - y;
    const glow = inRange(dx, dy, 2 * SIGHT_RADIUS) ? glowOf(dungeon, monster) : 0;
    if (glow > 0 && inRange(dx, dy, SIGHT_RADIUS + glow)) inputs.push(monster.x, monster.y, glow);
  }
  return inputs;
}

function areEqual(a: Inputs, b: Inputs): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}
