// What the player is told of items that lie on the floor.
import { contains } from '../../../core/geometry';
import { listed, sentences, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import { isGear, isShard, symbolOf } from '../../content/item-type';
import { itemTypeOf } from '../../editions/tables';
import { hasSlots } from '../../rules/actions/pack';
import { isSpare, rankOnTaking } from '../../rules/actions/pick-up';
import { isShardFast } from '../../rules/actions/shards';
import { pieceAt } from '../../rules/environment/mechanisms';
import { statuesIn } from '../../rules/environment/theft';
import { rankOf, withRank } from '../../rules/perks';
import { has } from '../../rules/state';
import type { Item, State } from '../../types';
import { itemText, rankedName, upgradeText } from '../words/item-text';
import { itemName } from '../words/names';
import { labelled } from '../words/nouns';
import { shardWorthWords } from '../words/region-text';
import type { Description } from './description';

export function describeItem(state: State, item: Item): Description {
  const { kind, offer, price } = item;
  const type = itemTypeOf(state, kind);
  const taken = withRank(state, kind, rankOnTaking(state, item));
  const name = capitalize(
    rankOf(taken, kind) > 0 ? rankedName(taken, kind) : itemName(state, kind),
  );
  const text = labelled(name, itemText(taken, kind));
  const own = isGear(type) ? state.player[type.type] : null;
  const terms = price
    ? [
        price.of === 'oil'
          ? t`It costs ${price.amount} oil.`
          : t`It costs ${price.amount} of your greatest health.`,
      ]
    : [];
  if (offer !== undefined && isSpare(state, kind))
    return [t`${name}: e upgrades your own with it.`, text, upgradeText(state, kind), ...terms];
  if (isShard(type))
    return [
      isShardFast(state, item) ? t`${name}: held fast.` : t`${name}: stand on it, and press e.`,
      sentences(
        text,
        shardWorthWords(state),
        has(state.player, 'unseen') && t`Once you take it, you are unseen no longer.`,
      ),
    ];
  if (!own)
    return offer === undefined && !hasSlots(state)
      ? [text]
      : [offer === undefined ? t`item::${name}.` : t`${name}: on offer.`, text, ...terms];
  const yours = rankedName(state, own);
  return [
    t`${name}: e takes it in place of your ${yours}.`,
    text,
    ...terms,
    t`Your ${yours}: ${itemText(state, own)}`,
  ];
}

/** Names what is on offer in the room where the player stands. */
export function offerWords(state: State): string | undefined {
  const piece = pieceAt(state, state.player);
  const wares = state.items.filter(
    (item) => item.seen && item.offer !== undefined && piece && contains(piece, item),
  );
  const names = wares.map(
    ({ kind }) => `${symbolOf(itemTypeOf(state, kind))} ${itemName(state, kind)}`,
  );
  if (!piece || wares.length === 0) return undefined;
  return sentences(
    wares.length === 1
      ? t`On offer: ${names[0]}. l and Tab read about it.`
      : t`One of: ${listed(names)}. l and Tab read about each.`,
    statuesIn(state, piece).length > 0 && t`A shard (◆) comes with it, and the statue wakes.`,
  );
}
