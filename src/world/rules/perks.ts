import type { Habit } from '../content/habits';
import { type Charm, type Effect, isGear, isTool, type Lens } from '../content/item-type';
import { type Perk, type Perks, summed } from '../content/perks';
import { editionOf, type Ruled } from '../editions';
import { breedOf, itemTypeOf, originOf, setPieceRegionOf, supplyOf } from '../editions/tables';
import type { Dungeon, ItemKind, Player } from '../types';

export function rankOf({ player }: Dungeon, kind: ItemKind): number {
  return player.ranks[kind] ?? 0;
}

/** A player's perks, with everything that they were summed from. */
interface Sums
  extends
    Pick<Player, 'weapon' | 'armour' | 'lens' | 'ranks' | 'charms'>,
    Pick<Dungeon, 'origin' | 'ordeals' | 'region' | 'chronicle'> {
  readonly perks: ReadonlyMap<string, number>;
}

/**
 * Perks are asked for all the time and seldom change, so the last sums are used again while their sources are the same.
 * Runs under different rules never share an `ordeals` list, so the rules need not be compared.
 */
let last: Sums | undefined;

/** The sums over the origin, ordeals, gear, charms, the region's law and what the floor has learnt. */
function ownPerks(dungeon: Dungeon): Sums['perks'] {
  const { player, origin, ordeals, region, chronicle } = dungeon;
  const { weapon, armour, ranks, charms } = player;
  const lens = !player.shuttered && player.oil > 0 ? player.lens : null;
  if (
    last?.lens === lens &&
    last.weapon === weapon &&
    last.armour === armour &&
    last.ranks === ranks &&
    last.charms === charms &&
    last.region === region &&
    last.chronicle === chronicle &&
    last.ordeals === ordeals &&
    last.origin === origin
  )
    return last.perks;

  let perks = originOf(dungeon, origin)?.perks ?? {};
  for (const kind of [weapon, armour, ...(lens ? [lens] : [])]) {
    const gear = itemTypeOf(dungeon, kind) as Lens;
    perks = summed(summed(perks, gear.perks), gear.growth, rankOf(dungeon, kind));
  }
  for (const ordeal of editionOf(dungeon).ordeals)
    if (ordeals.includes(ordeal.id)) perks = summed(perks, ordeal.perks);
  for (const kind of charms) {
    const charm = itemTypeOf(dungeon, kind) as Charm;
    perks = summed(summed(perks, charm.perks), charm.price);
  }
  if (region) perks = summed(perks, setPieceRegionOf(dungeon)?.law);
  const sums = new Map(Object.entries(summed(perks, perksOfLessons(dungeon, chronicle?.lessons))));
  last = { weapon, armour, lens, ranks, charms, origin, ordeals, region, chronicle, perks: sums };
  return sums;
}

/** What holds on a floor that is ready for these habits. */
export function perksOfLessons(game: Ruled, lessons: readonly Habit[] = []): Perks {
  const table = editionOf(game).habits?.lessons;
  return lessons.reduce((perks, habit) => summed(perks, table?.[habit]), {});
}

const ALLY_PERKS: ReadonlySet<string>[] = [];

/** The perks that some ally can give. */
function allyPerksOf(game: Ruled): ReadonlySet<string> {
  return (ALLY_PERKS[game.rules] ??= new Set(
    Object.values(editionOf(game).monsters).flatMap(({ perks = {} }) => Object.keys(perks)),
  ));
}

/** The sum over all that the player has, allies included. A lens counts only while light comes through it. */
export function perkOf(dungeon: Dungeon, perk: Perk): number {
  let sum = ownPerks(dungeon).get(perk) ?? 0;
  if (!allyPerksOf(dungeon).has(perk)) return sum;
  for (const monster of dungeon.monsters)
    if (monster.side === 'ally') sum += breedOf(dungeon, monster).perks?.[perk] ?? 0;
  return sum;
}

/** The origin's own use of the lantern. */
export function craftOf(dungeon: Dungeon): ItemKind | undefined {
  return originOf(dungeon, dungeon.origin)?.craft;
}

/** The tools that take no slot: the craft and, for the bearer of the Flame, its blaze. */
export function innateTools(dungeon: Dungeon): ItemKind[] {
  const blaze = dungeon.player.flame ? editionOf(dungeon).escape?.blaze : undefined;
  return [craftOf(dungeon), blaze].filter((kind) => kind !== undefined);
}

export function oilFor(dungeon: Dungeon, tool: ItemKind): number {
  const { perRank, mostThrift } = editionOf(dungeon).upgrades;
  const thrift = Math.min(
    mostThrift,
    perkOf(dungeon, 'thrift') + perRank.thrift * rankOf(dungeon, tool),
  );
  return Math.ceil(((supplyOf(dungeon, tool).oil ?? 0) * (100 - thrift)) / 100);
}

/** What an item does in this player's hands, with its rank and their perks. */
export function effectOf(dungeon: Dungeon, kind: ItemKind): Effect {
  const { effect, form } = supplyOf(dungeon, kind);
  const rank = rankOf(dungeon, kind);
  const { perRank } = editionOf(dungeon).upgrades;
  const bonus = form === 'thrown' ? perkOf(dungeon, 'throwDamage') : 0;
  if (effect.type === 'missile') return { ...effect, damage: effect.damage + bonus };
  const potency = 1 + (form === 'potion' ? perkOf(dungeon, 'herbalist') / 100 : 0);
  if (effect.type === 'heal') return { ...effect, amount: Math.floor(effect.amount * potency) };
  if (effect.type === 'condition')
    return { ...effect, turns: Math.floor(effect.turns * potency) + perRank.turns * rank };
  if (effect.type !== 'burst') return effect;
  const { damage, daze, snare, grants } = effect;
  return {
    ...effect,
    damage: damage && damage + bonus + perRank.damage * rank,
    daze: daze && daze + perRank.daze * rank,
    snare: snare && snare + perRank.turns * rank,
    grants: grants && { ...grants, turns: grants.turns + perRank.turns * rank },
  };
}

export function canUpgrade(dungeon: Dungeon, kind: ItemKind): boolean {
  const type = itemTypeOf(dungeon, kind);
  return (
    (isGear(type) || isTool(type)) && rankOf(dungeon, kind) < editionOf(dungeon).upgrades.mostRanks
  );
}

/** The game as it would be if something had this rank. */
export function withRank(dungeon: Dungeon, kind: ItemKind, rank: number): Dungeon {
  const { player } = dungeon;
  return { ...dungeon, player: { ...player, ranks: { ...player.ranks, [kind]: rank } } };
}
