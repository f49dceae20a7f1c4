// Taking things from the floor: by walking over them, or by choice.
import { pointAt, samePoint } from '../../../core/geometry';
import { isGear, isTool, type Casket } from '../../content/item-type';
import { editionOf } from '../../editions';
import { itemTypeOf } from '../../editions/tables';
import type { Dungeon, Item, ItemKind } from '../../types';
import { drop } from '../combat/damage';
import { copyItem } from '../copies';
import { answerTheft } from '../environment/theft';
import { canUpgrade, rankOf } from '../perks';
import { recordFeat } from '../record/chronicle';
import { tell, type Turn } from '../turn';
import { gainCharm } from './charms';
import { addToPack, fits, hasSlots, packRows, raiseRank } from './pack';
import { bondingBrazier, isShardFast, takeShard } from './shards';

/** Whether the player picks an item up just by walking over it. Gear and offers must be chosen, and the rest need room. */
export function wants(dungeon: Dungeon, { kind, offer }: Item): boolean {
  const { player } = dungeon;
  const type = itemTypeOf(dungeon, kind);
  if (offer !== undefined || (type.type !== 'supply' && type.type !== 'find')) return false;
  if (type.type === 'supply') return fits(dungeon, kind) && !(isTool(type) && player.pack[kind]);
  return type.gives !== 'oil' || player.oil + type.amount <= editionOf(dungeon).lantern.capacity;
}

export function pickUp(turn: Turn): void {
  const { x, y } = turn.player;
  for (const item of turn.items) {
    if (item.x !== x || item.y !== y) continue;
    const type = itemTypeOf(turn, item.kind);
    const why =
      item.offer !== undefined || type.type === 'charm' || type.type === 'casket'
        ? 'offer-here'
        : isGear(type)
          ? 'gear-here'
          : type.type === 'find'
            ? 'oil-left'
            : 'pack-full';
    if (wants(turn, item)) gain(turn, item);
    else tell(turn, bondingBrazier(turn, item) ? 'shard-bonded' : why, { item: item.kind });
  }
}

/** Whether this is a second of something that lasts, and so would upgrade the first. */
export function isSpare(dungeon: Dungeon, kind: ItemKind): boolean {
  return packRows(dungeon).includes(kind) && canUpgrade(dungeon, kind);
}

/** What is on offer deeper down comes upgraded, so that it can tempt someone who has committed their sparks. */
export function rankOnTaking(dungeon: Dungeon, { kind, offer }: Item): number {
  const depths = editionOf(dungeon).upgrades.offeredFrom;
  const tempered = offer !== undefined && canUpgrade(dungeon, kind) && !isSpare(dungeon, kind);
  const rank = tempered ? depths.filter((depth) => dungeon.depth >= depth).length : 0;
  return Math.max(rank, rankOf(dungeon, kind));
}

function gain(turn: Turn, item: Item): void {
  const { player } = turn;
  const { kind } = item;
  const type = itemTypeOf(turn, kind);
  if (item.offer !== undefined && isSpare(turn, kind)) {
    turn.items = turn.items.filter((other) => other !== item);
    return raiseRank(turn, kind);
  }
  const rank = rankOnTaking(turn, item);
  if (rank > 0) player.ranks = { ...player.ranks, [kind]: rank };
  if (isGear(type)) {
    const old = player[type.type];
    const left = old ? [copyItem({ kind: old, ...pointAt(player) }, true)] : [];
    turn.items = turn.items.flatMap((other) => (other === item ? left : other));
    player[type.type] = kind;
    return tell(turn, 'equipped', { item: kind });
  }
  if (type.type === 'casket') return openCasket(turn, item, type);
  turn.items = turn.items.filter((other) => other !== item);
  if (type.type === 'charm') return gainCharm(turn, kind);
  if (type.type === 'find' && type.gives === 'shards') return takeShard(turn, type);
  if (type.type === 'find' && type.gives === 'sparks' && editionOf(turn).talents)
    tell(turn, 'spark-taken');
  if (type.type === 'supply') addToPack(player, kind, isTool(type) && player.pack[kind] ? 0 : 1);
  else player[type.gives] += type.amount;
  if (type.type === 'find' && type.gives === 'maxHp') player.hp += type.amount;
  player.oil = Math.min(player.oil, editionOf(turn).lantern.capacity);
  const slot = player.slots.indexOf(kind) + 1;
  tell(turn, 'picked-up', slot > 0 ? { item: kind, amount: slot } : { item: kind });
}

function openCasket(turn: Turn, casket: Item, { of }: Casket): void {
  const content = { ...pointAt(casket), kind: turn.dice.pick(of), seen: true };
  turn.items = turn.items.filter((other) => other !== casket);
  tell(turn, 'revealed', { item: content.kind });
  gain(turn, content);
}

/** What `e` would take. */
export function choiceUnderfoot(dungeon: Dungeon): Item | undefined {
  const here = dungeon.items.filter((item) => samePoint(item, dungeon.player));
  const isChoice = ({ kind }: Item): boolean => {
    const type = itemTypeOf(dungeon, kind);
    return type.type === 'supply' ? hasSlots(dungeon) : type.type !== 'find';
  };
  return here.find(({ offer }) => offer !== undefined) ?? here.find(isChoice);
}

/** Whether taking what lies here means leaving something from the pack. */
export function needsRoom(dungeon: Dungeon): boolean {
  const item = choiceUnderfoot(dungeon);
  return (
    item !== undefined &&
    itemTypeOf(dungeon, item.kind).type === 'supply' &&
    !fits(dungeon, item.kind) &&
    canPay(dungeon, item)
  );
}

function canPay({ player }: Dungeon, { price }: Item): boolean {
  return !price || player[price.of] > price.amount;
}

/** Says whether the item was taken. Given a slot, what was in that is left in its place. */
export function take(turn: Turn, item: Item, slot?: number): boolean {
  const { player } = turn;
  const { kind, offer, price } = item;
  if (isShardFast(turn, item)) {
    tell(turn, 'shard-fast', { item: kind });
    return false;
  }
  const leaving = slot !== undefined && needsRoom(turn) ? player.slots[slot] : undefined;
  if (!canPay(turn, item) || (needsRoom(turn) && !leaving)) {
    tell(turn, canPay(turn, item) ? 'pack-full' : 'cannot-pay', { item: kind });
    return false;
  }
  const held = leaving ? (player.pack[leaving] ?? 0) : 0;
  if (leaving) addToPack(player, leaving, -held);
  if (price) player[price.of] -= price.amount;
  player.hp = Math.min(player.hp, player.maxHp);
  gain(turn, item);
  for (let left = held; leaving && left > 0; left--) drop(turn, leaving, player);
  if (offer === undefined) return true;
  recordFeat(turn, 'chose', { item: kind });
  answerTheft(turn, item);
  if (turn.items.some((other) => other.offer === offer)) tell(turn, 'offer-gone');
  turn.items = turn.items.filter((other) => other.offer !== offer);
  return true;
}
