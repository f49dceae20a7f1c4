// What the lantern does each turn: to its oil, to its bearer, and to the monsters that it falls on.
import { isOil } from '../../content/item-type';
import { editionOf } from '../../editions';
import { breedOf, itemTypeOf } from '../../editions/tables';
import type { Item } from '../../types';
import { burnOil } from '../actions/pack';
import { frighten, hurtMonster } from '../combat/damage';
import { copyItem } from '../copies';
import { runSpawner } from '../monsters/spawning';
import { isLanternLit } from '../perception/light';
import { isAware } from '../perception/monster-senses';
import { perkOf } from '../perks';
import { has, stepsApart } from '../state';
import { percent, setCondition, tell, type Turn } from '../turn';

export function tendLantern(turn: Turn): void {
  const { player } = turn;
  const { lantern, light, mechanics } = editionOf(turn);
  const { whenDry, healingTurns, shutteredTurns, capacity, low } = lantern;
  if (player.flame) return void (player.oil = Math.min(capacity, player.oil + light.flameOil));
  if (mechanics.oilScent && player.oil <= low.oil) scentOil(turn);
  if (player.oil === 0) return runSpawner(turn, whenDry) ? tell(turn, 'shade-rises') : undefined;
  const every = Math.ceil(healingTurns / (1 + perkOf(turn, 'balm')));
  if (isLanternLit(turn) && turn.turn % every === 0)
    player.hp = Math.min(player.maxHp, player.hp + 1);
  // A rate that is not a whole number is spread evenly over the turns.
  const rate = 100 + perkOf(turn, 'thirst');
  if (isLanternLit(turn))
    burnOil(
      turn,
      Math.floor((turn.turn * rate) / 100) - Math.floor(((turn.turn - 1) * rate) / 100),
    );
  else if (turn.turn % shutteredTurns === 0) burnOil(turn, 1);
}

/** Whoever runs low learns where the floor's flasks lie, so that a search need not burn the last of it. */
function scentOil(turn: Turn): void {
  const isUnseenFlask = ({ kind, seen }: Item): boolean => !seen && isOil(itemTypeOf(turn, kind));
  if (!turn.items.some(isUnseenFlask)) return;
  turn.items = turn.items.map((item) => (isUnseenFlask(item) ? copyItem(item, true) : item));
  tell(turn, 'oil-scented');
}

export function shineOnMonsters(turn: Turn): void {
  const { player, sight } = turn;
  const { light } = editionOf(turn);
  for (const monster of turn.monsters) {
    const steps = stepsApart(monster, player);
    if (
      steps > light.hurtsWithin ||
      monster.side ||
      !sight.inLine(monster) ||
      !sight.isLit(monster)
    )
      continue;
    const { lightHurts = 0, guardian, hp } = breedOf(turn, monster);
    const close = steps <= light.lensReach;
    // Only hunters are scorched, so that a lens wakes nothing.
    const damage =
      monster.mind === 'hunting' ? lightHurts + (close ? perkOf(turn, 'scorch') : 0) : 0;
    if (damage > 0) hurtMonster(turn, monster, damage);
    if (monster.hp <= 0 || !close || guardian) continue;
    if (monster.mind === 'hunting') {
      if (monster.marks.length === 0 && percent(turn, perkOf(turn, 'chill')))
        setCondition(monster, 'dazed', 1);
      if (2 * monster.hp <= hp && percent(turn, perkOf(turn, 'dread')))
        frighten(turn, monster, light.dreadTurns);
    } else if (
      !isAware(monster) &&
      !monster.wary &&
      !has(monster, 'out-cold') &&
      percent(turn, perkOf(turn, 'lull'))
    ) {
      monster.mind = 'asleep';
      setCondition(monster, 'dazed', light.lullTurns);
    }
  }
}
