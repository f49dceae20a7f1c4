// One key for the obvious move of an easy fight. It leaves every hard one to the player.
import { type Direction, DIRECTIONS, directionTo, distance } from '../../../core/geometry';
import { isSafeFooting, tileAt } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { CellTest } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import type { Monster } from '../../types';
import { monsterBlow } from '../combat/odds';
import { targetsOf } from '../combat/player-attack';
import { isHarmful } from '../environment/elements';
import { wayTo } from '../monsters/movement';
import { isUneventful } from '../navigation/auto-travel';
import { routeTo } from '../navigation/route';
import { standStill } from '../pass-turn';
import { isAware } from '../perception/monster-senses';
import { has, isOnMark } from '../state';
import { tell, type Turn } from '../turn';
import { walk } from './walk';

/** Strikes the weakest hunter in reach. With none, it waits for the nearest, or goes to one that will not come. */
export function fight(turn: Turn): void {
  const { player, sight } = turn;
  const [nearest] = turn.monsters
    .filter((monster) => !monster.side && isAware(monster) && sight.sees(monster))
    .sort((a, b) => distance(a, player) - distance(b, player));
  if (!nearest) return tell(turn, 'no-foe');
  if (isOnMark(turn)) return tell(turn, 'on-mark');
  if (isInPeril(turn)) return tell(turn, 'too-hurt');

  const way = bestBlow(turn);
  if (way) walk(turn, way);
  else if (willCome(turn, nearest)) awaitHunter(turn, nearest);
  else stepTowards(turn, nearest);
}

/** Whether the player is badly hurt, or the hunters beside them could kill within a few turns. */
function isInPeril(turn: Turn): boolean {
  const { player, sight } = turn;
  const { percent = 0, turns = 0 } = editionOf(turn).travel.caution ?? {};
  const blows = turn.monsters
    .filter((monster) => !monster.side && isAware(monster) && !has(monster, 'dazed'))
    .filter((monster) => distance(monster, player) === 1)
    .reduce((sum, monster) => sum + monsterBlow(turn, sight, monster).damage, 0);
  return 100 * player.hp <= percent * player.maxHp || player.hp <= turns * blows;
}

function bestBlow(turn: Turn): Direction | undefined {
  const blows = DIRECTIONS.flatMap((way) =>
    targetsOf<Monster>(turn, turn.sight, way)
      .filter(isAware)
      .map(({ hp }) => ({ way, hp })),
  );
  return blows.sort((a, b) => a.hp - b.hp).at(0)?.way;
}

/** Waits until it is about to arrive, so that the player can still choose how to meet it. */
function awaitHunter(turn: Turn, monster: Monster): void {
  let turnsLeft = distance(monster, turn.player);
  do standStill(turn);
  while (
    --turnsLeft > 0 &&
    isUneventful(turn) &&
    willCome(turn, monster) &&
    !turn.monsters.some((other) => !other.side && distance(other, turn.player) <= 2) &&
    !bestBlow(turn)
  );
  // Nothing on the screen may have moved, and the key must not seem dead.
  if (turn.events.length === 0) tell(turn, 'awaited', { who: monster.kind });
}

function stepTowards(turn: Turn, monster: Monster): void {
  const isBeside: CellTest = (x, y) =>
    distance({ x, y }, monster) === 1 && isSafeFooting(tileAt(turn.remembered, x, y));
  const next = routeTo(turn, isBeside)?.path.at(0);
  const way = next && directionTo(turn.player, next);
  if (!way) tell(turn, 'out-of-reach', { who: monster.kind });
  else if (isHarmful(turn, turn.player, next)) tell(turn, 'harm-ahead');
  else walk(turn, way);
}

function willCome(turn: Turn, monster: Monster): boolean {
  const { ability, moves } = breedOf(turn, monster);
  if (monster.mind !== 'hunting' || ability || moves === 'never' || has(monster, 'dazed'))
    return false;
  const bystanders = turn.monsters.filter((other) => !isAware(other));
  return wayTo(turn, monster, turn.player)?.every((cell) => !thingAt(bystanders, cell)) ?? false;
}
