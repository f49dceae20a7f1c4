import type { Ruled } from '../editions';
import { breedOf } from '../editions/tables';
import type { Sight } from '../rules/perception/field-of-view';
import { isStone } from '../rules/perception/monster-senses';
import { has, isDormant } from '../rules/state';
import type { Monster } from '../types';
import type { Mood } from './words/states';

/** The one word that says what a monster is doing. */
export function moodOf(game: Ruled, sight: Sight, monster: Readonly<Monster>): Mood {
  if (monster.side) return monster.side;
  if (has(monster, 'out-cold')) return 'out cold';
  if (isStone(game, sight, monster)) return 'stone';
  if (breedOf(game, monster).ripens) return isDormant(monster) ? 'still' : 'stirring';
  if (monster.mind === 'wandering' && monster.wary) return 'wary';
  if (monster.round && monster.mind === 'wandering') return 'on guard';
  if (monster.marks.length > 0) return 'aiming';
  if (has(monster, 'parrying') && !has(monster, 'dazed')) return 'parrying';
  if ((monster.heels ?? 0) > 1) return 'at heel';
  return has(monster, 'dazed') && monster.mind !== 'asleep' ? 'dazed' : monster.mind;
}
