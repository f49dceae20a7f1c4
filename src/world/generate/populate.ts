// What lives and lies on a floor with set pieces.
import { HARDEST } from '../../core/game/minigame';
import {
  contains,
  DIRECTIONS,
  distance,
  pointAt,
  type Point,
  type Rect,
} from '../../core/geometry';
import { nextSeed, Random } from '../../core/random';
import type { FloorRecipe } from '../content/edition';
import type { Find } from '../content/item-type';
import type { SetPieceRegion } from '../content/region';
import { tileAt, TILES } from '../content/tiles';
import { editionOf } from '../editions';
import { breedOf, itemTypeOf, regionOf } from '../editions/tables';
import {
  VAULT_KINDS,
  type Brazier,
  type ItemKind,
  type MonsterKind,
  type VaultKind,
  type VaultPlan,
} from '../types';
import { middleOf } from './layout';
import { halfOf, Loot } from './loot';
import { ROOM } from './plan';
import { regionsAt } from './region-choice';
import type { Fitted } from './set-pieces';
import { Spots, type Ground, type Setting } from './spots';
import type { ItemPlan, MonsterPlan, Site, Stock } from './types';
import { runePathOf, slabsOf } from './vault-parts';

/** `ground` is the safe ground outside the set pieces, with its steps from the start. Gives nothing if there is too little. */
export function populate(
  site: Site,
  region: SetPieceRegion,
  recipe: FloorRecipe,
  setting: Setting,
  ground: Ground,
): Stock | undefined {
  const { x: startX, y: startY } = setting.start;
  const far = ground.filter(
    ({ x, y }) => Math.abs(x - startX) + Math.abs(y - startY) >= recipe.peace,
  );
  if (far.length < 4 * recipe.peace) return undefined;
  const stocker = new Stocker(site, region, recipe, setting);
  setting.pieces.forEach((piece, index) => stocker.fillPiece(piece, index));
  stocker.strewItems(ground, far);
  stocker.hangBraziers(ground);
  stocker.settleMonsters(far);
  stocker.layHoard(far);
  stocker.raiseBeacons(far);
  const { monsters, items, braziers, vaults, slabs, runePath } = stocker;
  return {
    monsters,
    items,
    braziers,
    vaults,
    ...(slabs.length > 0 && { slabs }),
    ...(runePath.length > 0 && { runePath }),
  };
}

class Stocker implements Stock {
  readonly monsters: MonsterPlan[] = [];
  readonly items: ItemPlan[] = [];
  readonly braziers: Brazier[] = [];
  readonly vaults: VaultPlan[] = [];
  readonly slabs: Rect[] = [];
  readonly runePath: Point[] = [];
  private readonly random: Random;
  private readonly loot: Loot;
  private readonly spots: Spots;

  constructor(
    private readonly site: Site,
    private readonly region: SetPieceRegion,
    private readonly recipe: FloorRecipe,
    private readonly setting: Setting,
  ) {
    this.random = Random.stream(site.seed, 'stock', region.id);
    this.spots = new Spots(site, setting, this, this.random);
    this.loot = new Loot(site, recipe, Random.stream(site.seed, 'loot', region.id));
  }

  fillPiece(fitted: Fitted, offer: number): void {
    const { piece, cells } = fitted;
    const { region, recipe, loot, random, items, monsters } = this;
    this.slabs.push(...slabsOf(fitted));
    this.runePath.push(...runePathOf(fitted, random));
    const wares = [...(piece.offer ?? [])];
    const turningPoint = cells.find(({ mark }) => mark === 'R');
    for (const { x, y, mark } of cells) {
      const at = { x, y };
      const ware = mark === '*' ? wares.shift() : undefined;
      if (ware)
        items.push({
          ...at,
          kind: loot.draw(ware === 'bounty' ? region.bounty : ware),
          offer,
          ...(piece.price && { price: piece.price }),
        });
      else if (mark === '!' || mark === '(')
        items.push({ x, y, kind: loot.draw(mark === '!' ? 'supply' : 'oil') });
      else if (mark === 'p') items.push({ x, y, kind: recipe.pebble });
      else if (mark === 'Y' || mark === 'y') this.braziers.push({ x, y, lit: mark === 'Y' });
      else if (mark === 'm') monsters.push({ x, y, kind: region.sleeper, asleep: true });
      else if (mark === 'c')
        monsters.push({
          ...at,
          kind: random.pick(halfOf(this.site.seed, 'captives', recipe.captives)),
          asleep: false,
          side: 'captive',
        });
      else if (mark === 'g') this.post(region.guard, [at]);
      else if (mark === 'r') this.post(region.guard, [at, pointAt(turningPoint ?? at)]);
      else if (mark === 'B' && region.guardian) this.post(region.guardian, [at]);
      else if (tileAt(this.setting.terrain, x, y).opens === 'puzzle')
        this.sealVault(at, piece.puzzle);
    }
  }

  strewItems(ground: Ground, far: Ground): void {
    const { recipe, site, setting } = this;
    const lay = (kind: ItemKind, cells: readonly Point[]): void =>
      void this.items.push({ ...this.spots.spotAmong(cells), kind });
    const locked = setting.pieces.some(({ cells }) =>
      cells.some(({ mark }) => mark === TILES.lockedDoor.symbol),
    );
    if (locked) lay(recipe.key, far);
    for (const list of recipe.strewn[site.depth - 1])
      lay(list === 'cure' ? recipe.cure : this.loot.draw(list), ground);
  }

  hangBraziers(ground: Ground): void {
    const { region, random, setting } = this;
    for (const room of random.shuffled(setting.plan.rooms).slice(0, region.braziers)) {
      const spot = this.spots.findAmong(
        ground.filter((cell) => contains(room, cell)),
        (cell) => this.spots.isFree(cell),
      );
      if (spot) this.braziers.push({ x: spot.x, y: spot.y, lit: random.chance(region.lit) });
    }
  }

  settleMonsters(far: Ground): void {
    const { site, region, random, loot } = this;
    const { namedChance, strays } = this.recipe;
    const { asleep } = editionOf(site).behaviour;
    const sleeps = (): boolean => !region.pursuit && random.chance(asleep);
    for (const band of region.bands) this.settleBand(band, far, sleeps());
    const way = this.spots.wayOut(far);
    for (let left = region.rounds; left > 0; left--)
      this.startRound(
        far,
        way.slice(
          Math.floor((way.length * (left - 1)) / region.rounds),
          Math.floor((way.length * left) / region.rounds),
        ),
      );
    if (region.named && (region.trophy || random.chance(namedChance)))
      this.monsters.push({
        ...this.spots.spotAmong(far),
        kind: region.named,
        asleep: sleeps(),
        loot: region.trophy ?? loot.draw(this.recipe.namedLoot ?? 'spark'),
      });

    const [deeper] = regionsAt(site, site.seed, site.depth + 2).map((id) =>
      regionOf({ ...site, region: id }),
    );
    if (strays.depths.includes(site.depth) && 'bands' in deeper && random.chance(strays.chance))
      this.monsters.push({
        ...this.spots.spotAmong(far),
        kind: deeper.sleeper,
        asleep: true,
        loot: loot.draw('heart'),
      });
  }

  /** The floor's shard lies among its keepers, in the room that is farthest off the way out. */
  layHoard(far: Ground): void {
    const { site, region, recipe, setting } = this;
    if (!recipe.hoard || !region.keepers) return;
    const spot = this.spots.remotest(far, this.spots.wayOut(far));
    const { first, others } = recipe.hoard;
    const deck = Random.stream(site.seed, 'shards').shuffled(others);
    const shard = site.depth === first.depth ? first.item : deck[site.depth % deck.length];
    this.items.push({ ...spot, kind: shard, offer: setting.pieces.length });
    const near = (): Point[] =>
      this.spots
        .walksFrom(spot, region.guard, recipe.band)
        .filter((cell) => this.spots.isFree(cell))
        .map(pointAt);
    // A bond of light or dark starts with its brazier the wrong way.
    const { bond } = itemTypeOf(site, shard) as Find;
    if ((bond === 'light' || bond === 'dark') && near().length > 0)
      this.braziers.push({ ...near()[0], lit: bond === 'dark' });
    const [beside] = near();
    if (recipe.hoard.sparkDepths.includes(site.depth))
      this.items.push({ ...(beside ?? spot), kind: this.loot.draw('spark') });
    for (const kind of region.keepers)
      if (near().length > 0) this.post(kind, [this.random.pick(near())]);
  }

  /** Each beacon stands as far as it can from the start, the way out and the others. */
  raiseBeacons(far: Ground): void {
    const { start, pieces } = this.setting;
    for (let left = this.region.beacons ?? 0; left > 0; left--)
      this.braziers.push({
        ...this.spots.remotest(far, [start, middleOf(pieces[0]), ...this.braziers]),
        lit: false,
        beacon: true,
      });
  }

  /** A band that is awake keeps a post, so that it stays together. */
  private settleBand(band: readonly MonsterKind[], far: Ground, asleep: boolean): void {
    const { site, setting, region } = this;
    const swims = breedOf(site, { kind: band[0] }).moves === 'swimming';
    const inRoom = (cell: Point): boolean =>
      setting.plan.ground[setting.plan.cellOf(cell)] === ROOM;
    const home = this.spots.findAmong(
      far,
      (cell) => inRoom(cell) && this.spots.isFree(cell, swims),
    );
    if (!home) return;
    for (const kind of band) {
      const near = this.spots
        .walksFrom(home, kind, this.recipe.band)
        .filter((cell) => this.spots.isFree(cell, swims));
      if (near.length === 0) return;
      const at = pointAt(this.random.pick(near));
      if (asleep || band.length === 1 || region.pursuit || swims)
        this.monsters.push({ ...at, kind, asleep });
      else this.post(kind, [at]);
    }
  }

  /** A round starts on a stretch of the way out, so that it has to be reckoned with. */
  private startRound(far: Ground, stretch: readonly Point[]): void {
    const { guard } = this.region;
    const from =
      (stretch.length > 0 && this.spots.findAmong(stretch, (cell) => this.spots.isFree(cell))) ||
      this.spots.spotAmong(far);
    const ends = this.spots
      .walksFrom(from, guard, this.recipe.roundSteps.most)
      .filter(
        (cell) =>
          cell.steps >= this.recipe.roundSteps.least &&
          distance(cell, this.setting.start) >= this.recipe.peace,
      );
    this.post(guard, ends.length > 0 ? [from, pointAt(this.random.pick(ends))] : [from]);
  }

  private post(kind: MonsterKind, round: readonly Point[]): void {
    this.monsters.push({
      ...round[0],
      kind,
      asleep: false,
      heading: this.random.pick(DIRECTIONS),
      round,
    });
  }

  /** The kinds come in turn, so that a run meets all three. */
  private sealVault(door: Point, fixed: VaultKind | undefined): void {
    const { seed, depth } = this.site;
    const kind =
      fixed ??
      Random.stream(seed, 'vaults').shuffled(VAULT_KINDS)[
        Math.floor(depth / this.recipe.vaultEvery) % VAULT_KINDS.length
      ];
    this.vaults.push({
      ...door,
      kind,
      difficulty: Math.min(HARDEST, 1 + Math.ceil((2 * depth) / 3)),
      seed: nextSeed(`${seed}/${this.region.id}`),
    });
  }
}
