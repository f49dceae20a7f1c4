// What the lantern does each turn: to its oil, to its bearer, and to the monsters that it falls on.
import { distance } from '../../core/geometry';
import { breedOf, editionOf, itemTypeOf } from '../content/editions';
import type { Item } from '../types';
import { frighten, hurtMonster } from './damage';
import { haunt } from './haunting';
import { shines } from './lantern';
import { burnOil } from './pack';
import { perkOf } from './perks';
import { isAware } from './senses';
import { has } from './state';
import { percent, setCondition, tell, type Turn } from './turn';

/** In steps. */
export const LENS_REACH = 3;
const LIGHT_HURTS_WITHIN = 5;
const LULLED_TURNS = 2;
const DREAD_TURNS = 6;
/** The Flame feeds the lantern. */
const FLAME_OIL = 2;

export function tendLantern(turn: Turn): void {
  const { player } = turn;
  const { haunting, healingTurns, shutteredTurns, capacity, low } = editionOf(turn).lantern;
  if (player.flame) return void (player.oil = Math.min(capacity, player.oil + FLAME_OIL));
  if (turn.venture && player.oil <= low.oil) scentOil(turn);
  if (player.oil === 0) return haunt(turn, haunting);
  const every = Math.ceil(healingTurns / (1 + perkOf(turn, 'balm')));
  if (shines(turn) && turn.turn % every === 0) player.hp = Math.min(player.maxHp, player.hp + 1);
  // A rate that is no whole number is spread evenly over the turns.
  const rate = 100 + perkOf(turn, 'thirst');
  if (shines(turn))
    burnOil(
      turn,
      Math.floor((turn.turn * rate) / 100) - Math.floor(((turn.turn - 1) * rate) / 100),
    );
  else if (turn.turn % shutteredTurns === 0) burnOil(turn, 1);
}

/** Whoever runs low learns where the floor's flasks lie, so that a search need not burn the last of it. */
function scentOil(turn: Turn): void {
  const isFlask = ({ kind, seen }: Item): boolean => {
    const type = itemTypeOf(turn, kind);
    return !seen && type.type === 'find' && type.gives === 'oil';
  };
  if (!turn.items.some(isFlask)) return;
  turn.items = turn.items.map((item) => (isFlask(item) ? { ...item, seen: true } : item));
  tell(turn, 'oil-scented');
}

export function shineOnMonsters(turn: Turn): void {
  const { player, sight } = turn;
  for (const monster of turn.monsters) {
    const steps = distance(monster, player);
    if (
      steps > LIGHT_HURTS_WITHIN ||
      monster.side ||
      !sight.inLine(monster) ||
      !sight.isLit(monster)
    )
      continue;
    const { lightHurts = 0, guardian, hp } = breedOf(turn, monster);
    const close = steps <= LENS_REACH;
    // Only hunters are scorched, so that a lens wakes nothing.
    const damage =
      monster.mind === 'hunting' ? lightHurts + (close ? perkOf(turn, 'scorch') : 0) : 0;
    if (damage > 0) hurtMonster(turn, monster, damage);
    if (monster.hp <= 0 || !close || guardian) continue;
    if (monster.mind === 'hunting') {
      if (monster.marks.length === 0 && percent(turn, perkOf(turn, 'chill')))
        setCondition(monster, 'dazed', 1);
      if (2 * monster.hp <= hp && percent(turn, perkOf(turn, 'dread')))
        frighten(turn, monster, DREAD_TURNS);
    } else if (
      !isAware(monster) &&
      !has(monster, 'out-cold') &&
      percent(turn, perkOf(turn, 'lull'))
    ) {
      monster.mind = 'asleep';
      setCondition(monster, 'dazed', LULLED_TURNS);
    }
  }
}
