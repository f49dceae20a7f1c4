// Healing over many turns.
import { clamp } from '../../../core/geometry';
import { editionOf } from '../../editions';
import type { Dungeon } from '../../types';
import { repeatUntilEvent, warnOfDanger } from '../navigation/auto-travel';
import { passTurn } from '../pass-turn';
import { sightOf } from '../perception/field-of-view';
import { isLanternLit } from '../perception/light';
import { perkOf } from '../perks';
import { tell, type Turn } from '../turn';
import { breakVow } from './charms';
import { burnOil } from './pack';

/** Waits for the lantern's light to heal the player. */
export function waitInLight(turn: Turn): void {
  const { player } = turn;
  if (warnOfDanger(turn)) return;
  if (player.hp < player.maxHp && !isLanternLit(turn)) return tell(turn, 'cannot-rest');
  repeatUntilEvent(turn, () => {
    if (player.hp < player.maxHp) passTurn(turn);
  });
  if (player.hp === player.maxHp) tell(turn, 'rested');
}

/** The oil that a point of health costs. Gives nothing if the player cannot mend at all. */
export function mendingCost(dungeon: Dungeon): number | undefined {
  const { oil } = editionOf(dungeon).lantern.mending;
  if (oil === 0 || perkOf(dungeon, 'noMending')) return undefined;
  const saved = perkOf(dungeon, 'hearthMending');
  const share = saved > 0 && sightOf(dungeon).isFirelit(dungeon.player) ? 100 - saved : 100;
  return Math.max(1, Math.ceil(((oil - perkOf(dungeon, 'mending')) * share) / 100));
}

/** Turns oil into health, a point a turn, and stops before the lantern runs dry. */
export function mendWithOil(turn: Turn): void {
  const { player } = turn;
  const cost = mendingCost(turn);
  const { reserve } = editionOf(turn).lantern.mending;
  if (cost === undefined) return tell(turn, 'cannot-mend');
  if (warnOfDanger(turn, 'hunted-at-rest')) return;
  if (editionOf(turn).mechanics.mendingNeedsLight && !isLanternLit(turn))
    return tell(turn, 'cannot-rest');
  let spent = 0;
  const able = (): boolean => player.hp < player.maxHp && player.oil - cost >= reserve;
  repeatUntilEvent(turn, () => {
    if (!able()) return;
    player.hp++;
    burnOil(turn, cost);
    spent += cost;
    passTurn(turn);
  });
  if (spent > 0) breakVow(turn, 'mend');
  if (spent > 0) tell(turn, 'mended', { amount: spent });
  else if (player.hp === player.maxHp) tell(turn, 'rested');
  if (player.hp < player.maxHp && !able()) tell(turn, 'oil-spared', { amount: reserve });
}

/** What mending would take now, not counting what the lantern burns meanwhile, and the health that it would give. */
export function mendingBill(dungeon: Dungeon): { oil: number; hp: number } {
  const { player } = dungeon;
  const cost = mendingCost(dungeon);
  const { reserve } = editionOf(dungeon).lantern.mending;
  const hp = cost
    ? clamp(Math.floor((player.oil - reserve) / cost), 0, player.maxHp - player.hp)
    : 0;
  return { oil: hp * (cost ?? 0), hp };
}
