// What lives and lies on a keyed floor. Each has its own stream, so a new monster never moves an item.
import { contains, distance, inset, type Point } from '../../core/geometry';
import { nextSeed, Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import type { DropTable, KeyedRegion } from '../content/region';
import { tileAt, type Terrain, type Tile } from '../content/tiles';
import { editionOf } from '../editions';
import { breedOf } from '../editions/tables';
import { VAULT_KINDS, type Brazier, type ItemKind, type VaultPlan } from '../types';
import { middleOf, somewhereIn, type Layout } from './layout';
import type { Room } from './plan';
import { scaled } from './terrain';
import type { ItemPlan, MonsterPlan, Site, Stock } from './types';

/** A turn's cost grows with the numbers of things, so a vast floor is emptier. */
const MOST_TIMES_USUAL = 30;
const TRIES = 40;
const PEACE_ROUND_START = 9;

const isDry = ({ walkable, transparent, wet }: Tile): boolean => walkable && transparent && !wet;

/** Hands out cells, each once. */
class Spots {
  readonly openRooms: readonly Room[];
  private readonly taken: Set<number>;

  constructor(
    readonly layout: Layout,
    private readonly terrain: Terrain,
    readonly random: Random,
  ) {
    const { plan, start, key, exit, vault } = layout;
    this.openRooms = plan.rooms.filter((room) => room !== exit.room && room !== vault?.room);
    this.taken = new Set([start, key, middleOf(exit.room)].map((point) => plan.cellOf(point)));
  }

  count(usual: number): number {
    return Math.max(1, Math.min(MOST_TIMES_USUAL * usual, scaled(usual, this.layout.plan)));
  }

  /** Takes a random cell that suits. Gives nothing if the tries run out. */
  take(suits: (tile: Tile, point: Point) => boolean, rooms = this.openRooms): Point | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const point = somewhereIn(this.random.pick(rooms), this.random);
      const cell = this.layout.plan.cellOf(point);
      if (this.taken.has(cell) || !suits(tileAt(this.terrain, point.x, point.y), point)) continue;
      this.taken.add(cell);
      return point;
    }
    return undefined;
  }
}

export function stock(layout: Layout, terrain: Terrain, place: Site, region: KeyedRegion): Stock {
  const { seed, depth } = place;
  const spots = (purpose: string): Spots =>
    new Spots(layout, terrain, Random.stream(seed, purpose, depth));
  const items = itemsOf(spots('items'), place, region);
  const braziers = braziersOf(spots('braziers'), region).filter((brazier) =>
    items.every((item) => distance(item, brazier) > 0),
  );
  return {
    monsters: monstersOf(spots('monsters'), place, region),
    items,
    braziers,
    vaults: vaultsOf(layout, seed, depth),
  };
}

function monstersOf(spots: Spots, place: Site, region: KeyedRegion): Stock['monsters'] {
  const { random, layout } = spots;
  const deck = random.shuffled(region.monsters);
  const monsters: MonsterPlan[] = [];
  for (let index = 0, count = spots.count(region.monsterCount); index < count; index++) {
    const kind = deck[index % deck.length];
    const { pack = 1, moves } = breedOf(place, { kind });
    const suits = (tile: Tile, point: Point): boolean =>
      (moves === 'swimming' ? tile.wet : isDry(tile)) &&
      distance(point, layout.start) >= PEACE_ROUND_START;
    const leader = spots.take(suits);
    const points = [leader];
    while (leader && points.length < pack)
      points.push(
        spots.take(
          suits,
          spots.openRooms.filter((room) => contains(room, leader)),
        ),
      );
    const asleep = random.chance(editionOf(place).behaviour.asleep);
    for (const point of points) if (point) monsters.push({ x: point.x, y: point.y, kind, asleep });
  }
  if (region.guardian)
    monsters.push({ ...middleOf(layout.exit.room), kind: region.guardian, asleep: false });
  return monsters;
}

function itemsOf(spots: Spots, place: Site, region: KeyedRegion): Stock['items'] {
  const { random, layout } = spots;
  const { drops } = editionOf(place);
  if (!drops) return [];
  const { key, staples, lucky, vault } = drops;
  const items: ItemPlan[] = [{ x: layout.key.x, y: layout.key.y, kind: key }];
  const lay = (kinds: readonly ItemKind[], rooms?: Room[]): void => {
    for (const kind of kinds) {
      const point = spots.take(isDry, rooms);
      if (point) items.push({ x: point.x, y: point.y, kind });
    }
  };
  const draw = (lists: DropTable): ItemKind[] => lists.map((list) => random.pick(list));
  lay(draw(region.prizes));
  for (let left = spots.count(1); left > 0; left--) lay(staples);
  lay(draw(new Array<readonly ItemKind[]>(spots.count(lucky.count)).fill(lucky.from)));
  if (layout.vault) lay(draw(vault), [layout.vault.room]);
  return items;
}

function braziersOf(spots: Spots, region: KeyedRegion): Brazier[] {
  const { random, layout } = spots;
  const braziers: Brazier[] = [];
  for (const room of random.shuffled(spots.openRooms).slice(0, spots.count(region.braziers))) {
    const point = spots.take((tile) => isDry(tile) && !tile.leaks, [room]);
    if (point) braziers.push({ x: point.x, y: point.y, lit: random.chance(region.lit) });
  }
  if (!region.guardian) return braziers;

  // The guardian can be hurt only in firelight, so his room has one near each corner.
  const { room } = layout.exit;
  const { x, y, width, height } = inset(room, room.width >> 2, room.height >> 2);
  for (const across of [x, x + width - 1]) {
    for (const down of [y, y + height - 1])
      braziers.push({ x: across, y: down, lit: across === x });
  }
  return braziers;
}

/** The kinds come in turn, so that a run meets all three. */
function vaultsOf({ vault }: Layout, seed: Seed, depth: number): VaultPlan[] {
  if (!vault) return [];
  const kind = Random.stream(seed, 'vaults').shuffled(VAULT_KINDS)[depth % VAULT_KINDS.length];
  return [{ ...vault.door, kind, difficulty: depth, seed: nextSeed(`${seed}/${depth}`) }];
}
