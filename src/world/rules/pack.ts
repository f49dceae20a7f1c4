// What the player carries.
import { pointAt, ring, samePoint } from '../../core/geometry';
import {
  FLASK_OF_OIL,
  isGear,
  isSupply,
  isWeapon,
  type ItemKind,
  SUPPLY_KINDS,
  type SupplyKind,
} from '../content/items';
import type { Brazier } from '../generate/stock';
import { setBrazier } from './elements';
import { OIL } from './lantern';
import { type Dungeon, type Item, type Player, thingAt } from './state';
import { tell, type Turn } from './turn';

export function carried({ pack }: Readonly<Player>): SupplyKind[] {
  return SUPPLY_KINDS.filter((kind) => pack[kind] !== undefined);
}

export function addToPack(player: Player, kind: SupplyKind, count: number): void {
  const { [kind]: held = 0, ...others } = player.pack;
  player.pack = held + count > 0 ? { ...others, [kind]: held + count } : others;
}

export function burnOil(turn: Turn, amount: number): void {
  const { player } = turn;
  const before = player.oil;
  player.oil = Math.max(0, before - amount);
  if (before > 0 && player.oil === 0) tell(turn, 'oil-out');
  else if (before > OIL.low && player.oil <= OIL.low) tell(turn, 'oil-low');
}

/** Gear is a choice, and oil that would spill is left for later. */
export function wants({ oil }: Readonly<Player>, kind: ItemKind): boolean {
  return !isGear(kind) && (kind !== 'oil flask' || oil + FLASK_OF_OIL <= OIL.most);
}

export function pickUp(turn: Turn): void {
  const { player } = turn;
  for (const item of turn.items.filter((lying) => samePoint(lying, player))) {
    const { kind } = item;
    const wanted = wants(player, kind);
    tell(turn, wanted ? 'picked-up' : isGear(kind) ? 'gear-here' : 'oil-left', { item: kind });
    if (!wanted) continue;
    turn.items = turn.items.filter((other) => other !== item);
    if (isSupply(kind)) addToPack(player, kind, 1);
    else if (kind === 'key') player.keys++;
    else if (kind === 'whetstone') player.edge++;
    else player.oil += FLASK_OF_OIL;
  }
}

/** Gear underfoot, or else a brazier overhead or beside the player. */
export function atHand({ player, items, braziers }: Dungeon): Item | Brazier | undefined {
  const gear = items.find((item) => samePoint(item, player) && isGear(item.kind));
  return (
    gear ?? thingAt(braziers, player) ?? braziers.find((brazier) => thingAt(ring(player), brazier))
  );
}

/** Says whether there was anything to handle. */
export function handle(turn: Turn): boolean {
  const { player } = turn;
  const thing = atHand(turn);
  if (!thing) {
    tell(turn, 'nothing-here');
  } else if ('lit' in thing) {
    setBrazier(turn, thing, !thing.lit);
    tell(turn, thing.lit ? 'brazier-doused' : 'brazier-lit');
  } else if (isGear(thing.kind)) {
    const left: Item = {
      kind: isWeapon(thing.kind) ? player.weapon : player.armour,
      ...pointAt(player),
      seen: true,
    };
    turn.items = turn.items.map((item) => (item === thing ? left : item));
    if (isWeapon(thing.kind)) player.weapon = thing.kind;
    else player.armour = thing.kind;
    tell(turn, 'equipped', { item: thing.kind });
  }
  return thing !== undefined;
}
