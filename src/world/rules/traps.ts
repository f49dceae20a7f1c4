// Traps lie in plain sight, and spring on whoever stands or lands on them. Only hunters are careless.
import { type Point, pointAt } from '../../core/geometry';
import { TILES, tileUnder } from '../content/tiles';
import type { Creature, Monster } from '../types';
import { flies } from './creatures';
import { hurtMonster, hurtPlayer } from './damage';
import { releaseGas, setAlight, splashFire } from './elements';
import { makeNoise } from './noise';
import { isPlayer } from './state';
import { setTile } from './terrain-changes';
import { setCondition, tell, type Turn, witness } from './turn';

export const SPIKE_DAMAGE = 8;
const SNARE_TURNS = 5;
const TRIPWIRE_NOISE = 14;

export function springTraps(turn: Turn): void {
  for (const creature of [...turn.monsters, turn.player])
    if (creature.hp > 0 && !flies(turn, creature)) springTrap(turn, creature, creature);
}

/** Without a victim, something was thrown on it. */
export function springTrap(turn: Turn, at: Point, victim?: Creature): void {
  const { trap } = tileUnder(turn, at);
  if (!trap) return;
  if (trap === 'embers') return victim && setAlight(turn, victim);
  setTile(turn, at, TILES.floor);
  if (victim && !isPlayer(victim)) witness(turn, 'trap-sprung', victim as Monster);
  else if (turn.sight.sees(at)) tell(turn, 'trap-sprung', { cells: [pointAt(at)] });
  if (trap === 'fire') splashFire(turn, at);
  else if (trap === 'poison') releaseGas(turn, at, trap);
  else if (trap === 'alarm') makeNoise(turn, at, TRIPWIRE_NOISE);
  else if (victim && trap === 'snare') setCondition(victim, 'webbed', SNARE_TURNS);
  else if (victim && isPlayer(victim)) {
    tell(turn, 'spiked', { amount: SPIKE_DAMAGE });
    hurtPlayer(turn, SPIKE_DAMAGE, trap);
  } else if (victim) {
    witness(turn, 'spiked', victim as Monster, { amount: SPIKE_DAMAGE });
    hurtMonster(turn, victim as Monster, SPIKE_DAMAGE);
  }
}
