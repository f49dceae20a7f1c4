// Talents, relics and pacts: what stays with the player for good.
import { Random } from '../../../core/random';
import type { Charm, Vow } from '../../content/item-type';
import { editionOf, type Ruled } from '../../editions';
import { itemTypeOf } from '../../editions/tables';
import type { Dungeon, ItemKind } from '../../types';
import { recordFeat } from '../record/chronicle';
import { tell, type Turn } from '../turn';

export function charmOf(game: Ruled, kind: ItemKind): Charm {
  return itemTypeOf(game, kind) as Charm;
}

/** The talents that the next spark can buy. Those that are passed over do not come again. */
export function talentChoices(dungeon: Dungeon): ItemKind[] {
  const { talents } = editionOf(dungeon);
  if (!talents || dungeon.player.sparks === 0) return [];
  const { charms } = dungeon.player;
  const learnt = charms.filter((kind) => charmOf(dungeon, kind).form === 'talent').length;
  const deck = Random.stream(dungeon.seed, 'talents').shuffled(talents.deck);
  // The deck is repeated for the rare run whose sparks have used all of it.
  const unseen = [...deck.slice(learnt * talents.choices), ...deck];
  return [...new Set(unseen)].filter((kind) => !charms.includes(kind)).slice(0, talents.choices);
}

export function learn(turn: Turn, item: ItemKind): void {
  const { player } = turn;
  if (!talentChoices(turn).includes(item)) return tell(turn, 'cannot-upgrade', { item, amount: 0 });
  player.sparks--;
  player.charms = [...player.charms, item];
  tell(turn, 'learnt', { item });
}

export function gainCharm(turn: Turn, item: ItemKind): void {
  turn.player.charms = [...turn.player.charms, item];
  tell(turn, 'charm-taken', { item });
  if (charmOf(turn, item).form === 'trophy') recordFeat(turn, 'trophy', { item });
}

/** Ends each pact that forbids this, and takes its forfeit. A forfeit never kills. */
export function breakVow(turn: Turn, vow: Vow): void {
  const { player } = turn;
  const amount = editionOf(turn).pacts?.forfeit ?? 0;
  for (const item of player.charms.filter((kind) => charmOf(turn, kind).vow === vow)) {
    player.charms = player.charms.filter((kind) => kind !== item);
    player.maxHp = Math.max(1, player.maxHp - amount);
    player.hp = Math.min(player.hp, player.maxHp);
    tell(turn, 'vow-broken', { item, amount });
    recordFeat(turn, 'forsworn', { item });
  }
}

/** The pact that a move broke by the player's own deed, if they have not just been warned of it. */
export function rashlyBroken(before: Dungeon, after: Dungeon): ItemKind | undefined {
  if (before.player.charms === after.player.charms) return undefined;
  const { item } = after.events.find(({ type }) => type === 'vow-broken') ?? {};
  const warned = before.events.some((event) => event.type === 'vow-warning' && event.item === item);
  return item && !warned && charmOf(before, item).vow !== 'rouse' ? item : undefined;
}
