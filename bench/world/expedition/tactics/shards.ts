// Finding a floor's shard, and loosing its bond.
import { distance, samePoint } from '../../../../src/core/geometry';
import { clickOn } from '../../../../src/core/input/key-string';
import type { Find } from '../../../../src/world/content/item-type';
import { editionOf } from '../../../../src/world/editions';
import { itemTypeOf } from '../../../../src/world/editions/tables';
import { isExplored } from '../../../../src/world/rules/perception/knowledge';
import { isLanternLit } from '../../../../src/world/rules/perception/light';
import { shardOf } from '../../../../src/world/rules/state';
import type { Item } from '../../../../src/world/types';
import { type Keys, type Seen, type Tactic, WAIT } from '../eyes';
import { hasVowed } from '../perk-worth';
import { brazierAtHand, closeIn, firstStep, walkTo, wayToPoint } from '../ways';
import { persistence } from './errands';

/** In steps. From so near, the bond is worked on. */
const AT_HAND = 2;

const abandoned = new WeakSet<Item>();

/** Whether a shard's bond has held out for so long that it is better left. */
export function isAbandoned(item: Item): boolean {
  return abandoned.has(item);
}

export function isFitForKeepers({ player }: Seen): boolean {
  return 2 * player.hp >= player.maxHp;
}

/** Sets out for the shard, which is felt from afar. */
export function shardSeeker(): Tactic {
  const mayTry = persistence(120);
  return (seen) => {
    const shard = shardOf(seen);
    if (!shard || isAbandoned(shard) || !isFitForKeepers(seen) || !mayTry(seen, shard))
      return undefined;
    const stopped = (['no-path', 'in-the-way', 'harm-ahead'] as const).some(seen.said);
    return (
      walkTo(seen, shard) ??
      firstStep(seen, wayToPoint(seen, shard, { throughFoes: true })) ??
      (!stopped && !isExplored(seen, shard) && clickOn(shard))
    );
  };
}

function loosen(seen: Seen, shard: Item): Keys {
  const { bond } = itemTypeOf(seen, shard.kind) as Find;
  const rashly = { throughFoes: true, limit: 12 };
  const byLight = bond === 'light' || bond === 'dark';
  const wrong =
    byLight &&
    seen.braziers.find((one) => distance(one, shard) === 1 && one.lit !== (bond === 'light'));
  if (wrong)
    return brazierAtHand(seen) === wrong ? 'e' : firstStep(seen, wayToPoint(seen, wrong, rashly));

  const reach = editionOf(seen).shards?.bondReach ?? 0;
  const keeper =
    bond === 'keepers' &&
    seen.foes.find((foe) => foe.mind !== 'asleep' && distance(foe, shard) <= reach);
  if (keeper) return closeIn(seen, keeper, rashly) ?? WAIT;
  if (!samePoint(shard, seen.player)) return firstStep(seen, wayToPoint(seen, shard, rashly));
  // A keeper that is out of sight shows itself to a light.
  if (bond === 'keepers' && seen.said('shard-fast')) return seen.player.shuttered ? 'f.' : WAIT;
  return byLight && isLanternLit(seen) !== (bond === 'light') ? 'fe' : 'e';
}

/** Does what the bond of a shard that is near asks for, and takes it. */
export function shardPriser(): Tactic {
  const mayTry = persistence(40);
  return (seen) => {
    const shard = shardOf(seen);
    if (!shard || isAbandoned(shard) || distance(shard, seen.player) > AT_HAND) return undefined;
    const { bond } = itemTypeOf(seen, shard.kind) as Find;
    const keys = loosen(seen, shard);
    if ((keys && !mayTry(seen, shard)) || (bond === 'dark' && hasVowed(seen, 'shutter')))
      abandoned.add(shard);
    return !isAbandoned(shard) && keys;
  };
}
