// The dangers of the dark, and the powers of the light.
import { clamp, distance } from '../../../core/geometry';
import { editionOf } from '../../editions';
import type { Dungeon, Monster } from '../../types';
import { burnOil } from '../actions/pack';
import { daze } from '../combat/damage';
import { spawnUpTo } from '../monsters/spawning';
import type { Sight } from '../perception/field-of-view';
import { isLanternLit } from '../perception/light';
import { isBlind } from '../perception/monster-senses';
import { perkOf } from '../perks';
import { tell, type Turn } from '../turn';

/** How far the dark has gathered, in percent. At 100 something steps out of it. */
export function darknessPercent(dungeon: Dungeon): number {
  return Math.floor(dungeon.player.darkness / (editionOf(dungeon).darkness?.turns ?? 1));
}

export function gatherDarkness(turn: Turn): void {
  const { player, sight } = turn;
  const { darkness, dazzle } = editionOf(turn);
  if (dazzle)
    player.shutTurns = player.shuttered ? Math.min(dazzle.shutTurns, player.shutTurns + 1) : 0;
  const kind = darkness?.brings[turn.depth - 1];
  if (!darkness || !kind) return void (player.darkness = 0);

  const before = darknessPercent(turn);
  const lit = isLanternLit(turn) || sight.isLitByOthers(player) || perkOf(turn, 'glare') > 0;
  const growth = lit ? 0 : Math.max(0, 100 + perkOf(turn, 'darkRate'));
  const change = player.darkness > 0 && sight.isFirelit(player) ? -100 * darkness.relief : growth;
  player.darkness = clamp(player.darkness + change, 0, 100 * darkness.turns);
  if (before < darkness.warning && darknessPercent(turn) >= darkness.warning)
    tell(turn, 'dark-gathers');
  if (darknessPercent(turn) < 100 || !spawnUpTo(turn, kind, darkness.most)) return;
  player.darkness = darkness.afterwards * darkness.turns;
  tell(turn, 'dark-spawned', { who: kind });
}

/** Those that opening the lantern now would daze. Sleepers have their eyes shut. */
export function dazzleTargets<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
  sight: Sight,
): M[] {
  const { player } = dungeon;
  const { dazzle } = editionOf(dungeon);
  if (
    !dazzle ||
    !player.shuttered ||
    player.shutTurns < dazzle.shutTurns ||
    player.oil <= dazzle.oil
  )
    return [];
  const reach = dazzle.reach + perkOf(dungeon, 'dazzleReach');
  return (dungeon.monsters as readonly M[]).filter(
    (monster) =>
      !monster.side &&
      monster.mind !== 'asleep' &&
      distance(monster, player) <= reach &&
      sight.inLine(monster) &&
      !isBlind(dungeon, monster),
  );
}

/** Called just before the lantern opens. */
export function dazzle(turn: Turn): void {
  const targets = dazzleTargets<Monster>(turn, turn.sight);
  const { oil = 0, turns = 0 } = editionOf(turn).dazzle ?? {};
  turn.player.shutTurns = 0;
  if (targets.length === 0) return;
  burnOil(turn, oil);
  for (const monster of targets) {
    daze(monster, turns);
    tell(turn, 'dazzled', { who: monster.kind });
  }
}
