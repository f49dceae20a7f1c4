// Captives, and those who fight on the player's side.
import { distance, pointAt, type Point } from '../../../core/geometry';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { bearing } from '../../grid/points';
import type { Dungeon, Monster, MonsterKind } from '../../types';
import { hurtMonster } from '../combat/damage';
import { toughened } from '../combat/odds';
import { addMonster, newMonster } from '../creatures';
import { isAware } from '../perception/monster-senses';
import { recordFeat } from '../record/chronicle';
import { has, stepsApart } from '../state';
import { percent, tell, witness, type Turn } from '../turn';
import { approach, leaveHarm, wayTo } from './movement';

export function befriend(turn: Turn, monster: Monster): void {
  monster.side = 'ally';
  monster.mind = 'wandering';
  monster.marks = [];
  monster.conditions = {};
  tell(turn, 'freed', { who: monster.kind });
  recordFeat(turn, 'freed', { who: monster.kind });
}

function isAlly({ side }: Monster): boolean {
  return side === 'ally';
}

export function lureOf<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
): M | undefined {
  return (dungeon.monsters as readonly M[]).find(
    (monster) => monster.side && breedOf(dungeon, monster).lure,
  );
}

/** Sets down a lure. Its breed gives the health for the highest rank, so each rank that is missing takes some off. */
export function conjure(turn: Turn, kind: MonsterKind, at: Point, rank: number): void {
  const { perRank, mostRanks } = editionOf(turn).upgrades;
  const lure = newMonster(turn, kind, at, 'wandering');
  addMonster(turn, {
    ...lure,
    hp: lure.hp - perRank.lureHealth * (mostRanks - rank),
    side: 'ally',
    met: true,
  });
}

/** An ally leaves sleepers alone and keeps quiet, so it never spoils a sneak. It also spares monsters that would burst into poison. */
export function actAsAlly(turn: Turn, ally: Monster): void {
  const { player } = turn;
  const {
    allies: { leash, trailing },
    mechanics,
  } = editionOf(turn);
  const isWithinReach = (other: Monster): boolean =>
    distance(other, player) <= leash ||
    (!!mechanics.alliesStrikeBack && distance(other, ally) === 1);
  const { lure, damage } = breedOf(turn, ally);
  if (lure) return hurtMonster(turn, ally, 1);
  if (ally.side === 'captive' || has(ally, 'dazed')) return;
  if (mechanics.alliesShunHarm && leaveHarm(turn, ally)) return;
  const [foe] = turn.monsters
    .filter((other) => !other.side && other.mind === 'hunting' && isWithinReach(other))
    .filter((other) => breedOf(turn, other).bursts !== 'poison')
    .sort((a, b) => distance(a, ally) - distance(b, ally));
  if (foe && distance(foe, ally) === 1) {
    const amount = toughened(turn, turn.sight, foe, damage);
    witness(turn, 'ally-hit', foe, { amount });
    return hurtMonster(turn, foe, amount);
  }
  ally.goal = pointAt(foe ?? player);
  if (foe || distance(ally, player) > trailing) approach(turn, ally);
}

/** An enemy goes for a lure that is no farther than the player, or strikes an ally in its way. Says whether it did. */
export function turnOnAlly(turn: Turn, monster: Monster): boolean {
  if (monster.mind === 'asleep' || monster.mind === 'fleeing') return false;
  if (!turn.monsters.some(isAlly)) return false;
  const { lureReach, enemyAccuracy } = editionOf(turn).allies;
  const steps = stepsApart(monster, turn.player);
  const lure = lureOf<Monster>(turn);
  const lured =
    lure && distance(monster, lure) <= Math.min(lureReach, steps + 1) && wayTo(turn, monster, lure);
  const inTheWay = (other: Monster): boolean => isAlly(other) && distance(other, monster) === 1;
  const target = lured
    ? lure
    : monster.mind === 'hunting' && steps > 1
      ? turn.monsters.find(inTheWay)
      : undefined;
  if (!target) return false;

  if (!isAware(monster)) monster.mind = 'searching';
  monster.heading = bearing(monster, target);
  const { damage } = breedOf(turn, monster);
  if (distance(monster, target) > 1) {
    monster.goal = pointAt(target);
    approach(turn, monster);
  } else if (damage > 0 && percent(turn, enemyAccuracy)) {
    if (!lured) witness(turn, 'ally-struck', target, { amount: damage });
    hurtMonster(turn, target, damage);
  }
  return true;
}
