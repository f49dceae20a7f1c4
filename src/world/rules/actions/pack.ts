// What the player carries.
import type { EventType } from '../../content/events';
import { BLAZE_KEY, CRAFT_KEY, SLOT_KEYS } from '../../content/keys';
import { editionOf } from '../../editions';
import { supplyOf } from '../../editions/tables';
import type { Dungeon, ItemKind, Player } from '../../types';
import { canUpgrade, craftOf, innateTools, rankOf } from '../perks';
import { tell, type Turn } from '../turn';

/** A pack with slots is limited, and its digits work without opening it. */
export function hasSlots({ player }: Dungeon): boolean {
  return player.slots.length > 0;
}

/** The kinds in the pack, in the order of its slots or else the edition's. */
export function carried(dungeon: Dungeon): ItemKind[] {
  const { slots, pack } = dungeon.player;
  if (slots.length > 0) return slots.filter((kind) => kind !== null);
  return Object.keys(editionOf(dungeon).items).filter((kind) => pack[kind] !== undefined);
}

/** What uses a supply while the pack is open. */
export function keyFor(dungeon: Dungeon, kind: ItemKind): string | undefined {
  if (kind === craftOf(dungeon)) return CRAFT_KEY;
  if (supplyOf(dungeon, kind).shards) return BLAZE_KEY;
  return supplyOf(dungeon, kind).key ?? SLOT_KEYS[dungeon.player.slots.indexOf(kind)];
}

export function packRows(dungeon: Dungeon): ItemKind[] {
  const { weapon, armour, lens, charms } = dungeon.player;
  return [
    ...carried(dungeon),
    ...innateTools(dungeon),
    weapon,
    armour,
    lens,
    ...new Set(charms),
  ].filter((kind) => typeof kind === 'string');
}

/** Things of one kind share a slot. */
export function fits({ player: { slots } }: Dungeon, kind: ItemKind): boolean {
  return slots.length === 0 || slots.includes(kind) || slots.includes(null);
}

export function addToPack(player: Player, kind: ItemKind, count: number): void {
  const { [kind]: held = 0, ...others } = player.pack;
  const kept = held + count > 0;
  player.pack = kept ? { ...others, [kind]: held + count } : others;
  const slot = player.slots.indexOf(held > 0 ? kind : null);
  if (slot >= 0) player.slots = player.slots.with(slot, kept ? kind : null);
}

export function addOil(turn: Turn, amount: number): void {
  turn.player.oil = Math.min(editionOf(turn).lantern.capacity, turn.player.oil + amount);
}

export function burnOil(turn: Turn, amount: number): void {
  const { player } = turn;
  const before = player.oil;
  const low = editionOf(turn).lantern.low.oil;
  player.oil = Math.max(0, before - amount);
  if (before > 0 && player.oil === 0) tell(turn, 'oil-out');
  else if (before > low && player.oil <= low) tell(turn, 'oil-low');
}

export function raiseRank(turn: Turn, item: ItemKind, event: EventType = 'upgraded'): void {
  const amount = rankOf(turn, item) + 1;
  turn.player.ranks = { ...turn.player.ranks, [item]: amount };
  tell(turn, event, { item, amount });
}

export function upgrade(turn: Turn, item: ItemKind): void {
  const { player } = turn;
  if (player.sparks === 0 || !packRows(turn).includes(item) || !canUpgrade(turn, item))
    return tell(turn, 'cannot-upgrade', { item, amount: player.sparks });
  player.sparks--;
  raiseRank(turn, item);
}

/** Where sparks buy talents, none goes into gear. */
export function canCommitSpark(dungeon: Dungeon): boolean {
  return dungeon.player.sparks > 0 && !editionOf(dungeon).talents;
}
