// Who comes down the stairs with the player: allies, and hunters at their heels.
import { distance, pointAt } from '../../../core/geometry';
import { editionOf, type Ruled } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Dungeon, Monster } from '../../types';
import { daze } from '../combat/damage';
import { addMonster, freeGround } from '../creatures';
import { perkOf } from '../perks';
import { recordFeat } from '../record/chronicle';
import { tell, type Turn } from '../turn';
import { wayTo } from './movement';

function canTakeStairs(game: Ruled, monster: Readonly<Monster>): boolean {
  const { lure, moves, guardian } = breedOf(game, monster);
  return !lure && !guardian && moves !== 'never' && moves !== 'swimming';
}

/** The hunters that would follow if the player took the stairs now. */
export function huntersAtHeel<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
): M[] {
  const reach = editionOf(dungeon).alarm?.followers.reach;
  if (!reach || perkOf(dungeon, 'fleet')) return [];
  return (dungeon.monsters as readonly M[]).filter(
    (monster) =>
      !monster.side &&
      monster.mind === 'hunting' &&
      canTakeStairs(dungeon, monster) &&
      (wayTo(dungeon, monster, dungeon.player)?.length ?? Infinity) <= reach,
  );
}

/** The allies that come along. The rest are lost. */
export function gatherAllies(turn: Turn): Monster[] {
  const allies = turn.monsters.filter(
    (monster) => monster.side === 'ally' && canTakeStairs(turn, monster),
  );
  const near = allies.filter(
    (ally) => distance(ally, turn.player) <= editionOf(turn).allies.following,
  );
  for (const { kind: who } of allies.filter((ally) => !near.includes(ally))) {
    tell(turn, 'left-behind', { who });
    recordFeat(turn, 'lost', { who });
  }
  return near;
}

export function settleFollowers(turn: Turn, followers: readonly Monster[]): void {
  const { allies, alarm } = editionOf(turn);
  for (const follower of followers) {
    const [spot] = freeGround(turn, turn.player, allies.following);
    if (!spot) continue;
    const settled = addMonster(turn, {
      ...follower,
      ...pointAt(spot),
      goal: pointAt(spot),
      round: undefined,
      fed: undefined,
    });
    if (follower.side) continue;
    daze(settled, alarm?.followers.turns ?? 0);
    tell(turn, 'followed', { who: follower.kind });
  }
}
