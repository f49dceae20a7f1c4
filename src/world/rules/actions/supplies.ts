// What potions, scrolls and things to throw do.
import { distance, type Point, samePoint } from '../../../core/geometry';
import { isFooting, tileAt, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf, supplyOf } from '../../editions/tables';
import { reachable } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import { inRange, lineBetween } from '../../grid/shadowcast';
import type { Dungeon, ItemKind, Monster } from '../../types';
import { isOpenBetween } from '../combat/areas';
import { daze, drop, frighten } from '../combat/damage';
import { ambushMultiplier, toughened } from '../combat/odds';
import { wound } from '../combat/player-attack';
import { canChangePlaces, changePlaces } from '../combat/shoving';
import { copyItem } from '../copies';
import { isOccupied } from '../creatures';
import { darknessPercent } from '../environment/darkness';
import { releaseGas, setBrazier, splashFire } from '../environment/elements';
import { springTrap } from '../environment/traps';
import { conjure, lureOf } from '../monsters/allies';
import type { Sight } from '../perception/field-of-view';
import { noteToolUse } from '../perception/habits';
import { makeNoise } from '../perception/noise';
import { craftOf, effectOf, innateTools, oilFor, perkOf, rankOf } from '../perks';
import { has } from '../state';
import { percent, place, setCondition, tell, type Turn } from '../turn';
import { burstDamage, releaseBurst } from './bursts';
import { breakVow } from './charms';
import { addOil, addToPack, burnOil } from './pack';
import { pickUp } from './pick-up';

/** Why something cannot be aimed at a cell, if it cannot. Things are lobbed over heads. */
export function obstacleTo(
  dungeon: Dungeon,
  sight: Sight,
  kind: ItemKind,
  at: Point,
): 'self' | 'far' | 'hidden' | 'unlit' | 'blocked' | 'nobody' | 'barred' | undefined {
  const { player } = dungeon;
  const tile = tileUnder(dungeon, at);
  const { aim, effect } = supplyOf(dungeon, kind);
  const blinking = aim === 'footing';
  if (samePoint(at, player)) return aim === 'anywhere' ? undefined : 'self';
  if (aim === 'direction') return undefined;
  if (!inRange(at.x - player.x, at.y - player.y, editionOf(dungeon).combat.throwingRange))
    return 'far';
  if (!sight.inLine(at)) return 'hidden';
  if (blinking && !sight.sees(at)) return 'unlit';
  if (aim === 'monster') {
    const monster = thingAt(dungeon.monsters, at);
    if (!monster || monster.side || !sight.sees(at)) return 'nobody';
    if (effect.type === 'burst' && effect.moves === 'swap' && !canChangePlaces(dungeon, monster))
      return 'blocked';
  }
  // A jump or a pull through bars would leave someone shut in.
  const moves = blinking || (effect.type === 'burst' && effect.moves);
  if (moves && editionOf(dungeon).mechanics.barsStopJumps && !isOpenBetween(dungeon, player, at))
    return 'barred';
  return (tile.solid && !tile.flammable) ||
    (blinking && (!isFooting(tile) || isOccupied(dungeon, at)))
    ? 'blocked'
    : undefined;
}

/** The damage that an item would do to a monster. Gives nothing for one that does no direct damage, such as a gas flask. */
export function missileDamage(
  dungeon: Dungeon,
  sight: Sight,
  kind: ItemKind,
  monster: Readonly<Monster>,
): number | undefined {
  const effect = effectOf(dungeon, kind);
  if (effect.type === 'burst') return burstDamage(dungeon, sight, effect, monster) || undefined;
  if (effect.type !== 'missile') return undefined;
  return toughened(
    dungeon,
    sight,
    monster,
    ambushMultiplier(dungeon, sight, monster, editionOf(dungeon).combat.thrownAmbush) *
      effect.damage,
  );
}

function heal({ player }: Turn, amount: number): void {
  player.hp = Math.min(player.maxHp, player.hp + amount);
  setCondition(player, 'burning', 0);
}

function jump(turn: Turn, to: Point): void {
  place(turn.player, to);
  setCondition(turn.player, 'webbed', 0);
  pickUp(turn);
}

/** The monsters that a scroll can frighten or put to sleep, which a guardian never is. */
function swayable(turn: Turn): Monster[] {
  return turn.monsters.filter((monster) => !monster.side && !breedOf(turn, monster).guardian);
}

/** Something solid lands: it hurts whoever is there, or else makes a noise. */
function land(turn: Turn, kind: ItemKind, at: Point): void {
  const monster = thingAt(turn.monsters, at);
  const brazier = thingAt(turn.braziers, at);
  if (monster && !monster.side)
    wound(turn, monster, missileDamage(turn, turn.sight, kind, monster) ?? 0);
  else makeNoise(turn, at, editionOf(turn).noise.clatter);
  if (!monster) springTrap(turn, at);
  if (!brazier?.lit || brazier.beacon) return drop(turn, kind, at);
  tell(turn, 'brazier-spilt');
  setBrazier(turn, brazier, false);
  splashFire(turn, at);
}

function escape(turn: Turn, steps: number): void {
  const spots = reachable(
    turn,
    turn.player,
    (x, y) => isFooting(tileAt(turn.terrain, x, y)),
    steps,
  ).filter((spot) => !isOccupied(turn, spot));
  const farthestQuarter = spots.slice(-Math.ceil(spots.length / 2 / 2));
  if (spots.length > 0) jump(turn, turn.dice.pick(farthestQuarter));
  for (const monster of turn.monsters) if (monster.mind === 'hunting') monster.mind = 'wandering';
}

/** A condition also counts down in the turn in which it is given, so each gets one more. */
function takeEffect(turn: Turn, kind: ItemKind, at: Point): void {
  const { player, sight } = turn;
  const effect = effectOf(turn, kind);
  switch (effect.type) {
    case 'heal':
      return heal(turn, effect.amount);
    case 'raise-health':
      return heal(turn, (player.maxHp += effect.amount));
    case 'condition':
      return setCondition(player, effect.condition, effect.turns + 1);
    case 'map':
      turn.remembered = turn.terrain;
      turn.items = turn.items.map((item) => copyItem(item, true));
      return;
    case 'escape':
      return escape(turn, effect.steps);
    case 'blink':
      return jump(turn, at);
    case 'terror':
      for (const monster of swayable(turn))
        if (sight.sees(monster)) frighten(turn, monster, effect.turns);
      return;
    case 'sleep':
      for (const monster of swayable(turn).filter((one) => distance(one, player) <= effect.steps)) {
        monster.mind = 'asleep';
        daze(monster, 1);
      }
      return;
    case 'dawn':
      for (const brazier of turn.braziers) if (!brazier.lit) setBrazier(turn, brazier, true);
      for (const monster of turn.monsters)
        if (!monster.side && sight.inLine(monster)) daze(monster, effect.turns);
      return;
    case 'burst':
      releaseBurst(turn, effect, at);
      return effect.moves === 'swap' ? pickUp(turn) : undefined;
    case 'conjure':
      return conjure(turn, effect.kind, at, rankOf(turn, kind));
    case 'missile':
      return land(turn, kind, at);
    case 'fire':
      return splashFire(turn, at);
    case 'gamble': {
      const item = turn.dice.pick(effect.of);
      tell(turn, 'revealed', { item });
      return takeEffect(turn, item, at);
    }
    case 'cloud':
      return releaseGas(turn, at, effect.gas);
  }
}

function isTooDarkFor(dungeon: Dungeon, item: ItemKind): boolean {
  const { gathers } = supplyOf(dungeon, item);
  return gathers !== undefined && darknessPercent(dungeon) + gathers > 100;
}

export function canAfford(dungeon: Dungeon, item: ItemKind): boolean {
  const { oil, shards } = dungeon.player;
  return (
    !isTooDarkFor(dungeon, item) &&
    oil >= oilFor(dungeon, item) &&
    shards >= (supplyOf(dungeon, item).shards ?? 0)
  );
}

/** What this item has conjured, while that lasts. */
export function standingLure<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
  item: ItemKind,
): M | undefined {
  return supplyOf(dungeon, item).effect.type === 'conjure' ? lureOf<M>(dungeon) : undefined;
}

/** Says whether the item was used. */
export function use(turn: Turn, item: ItemKind, at: Point = turn.player): boolean {
  const { player } = turn;
  const { aim, form, effect, shards = 0, gathers = 0 } = supplyOf(turn, item);
  if (!player.pack[item] && !innateTools(turn).includes(item)) return false;
  const lure = standingLure<Monster>(turn, item);
  if (lure) {
    changePlaces(turn, lure);
    tell(turn, 'swapped', { who: lure.kind });
    pickUp(turn);
    return true;
  }
  if (!canAfford(turn, item)) {
    tell(turn, isTooDarkFor(turn, item) ? 'too-dark' : shards > 0 ? 'no-shard' : 'no-oil', {
      item,
      amount: oilFor(turn, item),
    });
    return false;
  }
  if (aim && obstacleTo(turn, turn.sight, item, at)) return false;
  if (effect.type === 'heal' && player.hp === player.maxHp && !has(player, 'burning')) {
    tell(turn, 'unhurt');
    return false;
  }
  const [oil, kills] = [oilFor(turn, item), turn.tally.kills];
  // A missile lands and can be picked up, so keeping it as well would make two.
  const kept =
    form !== 'tool' && effect.type !== 'missile' && percent(turn, perkOf(turn, 'scrounging'));
  if (form === 'tool') burnOil(turn, oil);
  else if (!kept) addToPack(player, item, -1);
  player.shards -= shards;
  player.darkness += gathers * (editionOf(turn).darkness?.turns ?? 0);
  turn.tally.itemsUsed++;
  if (form === 'thrown') tell(turn, 'thrown', { item, cells: lineBetween(player, at) });
  else tell(turn, 'used', { item });
  takeEffect(turn, item, at);
  if (form === 'tool') noteToolUse(turn);
  if (kept) tell(turn, 'kept', { item });
  if (oil > 0 && turn.tally.kills > kills && perkOf(turn, 'refund')) {
    addOil(turn, oil);
    tell(turn, 'refunded', { amount: oil });
  }
  if (form === 'potion') breakVow(turn, 'potion');
  if (item === craftOf(turn)) breakVow(turn, 'craft');
  return true;
}
