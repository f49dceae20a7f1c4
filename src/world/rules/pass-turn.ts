// What happens after the player has acted.
import { editionOf } from '../editions';
import type { Condition, Creature } from '../types';
import { gatherDarkness } from './environment/darkness';
import { burnBearer } from './environment/flame';
import { moveHazards } from './environment/hazards';
import { shineOnMonsters, tendLantern } from './environment/light-effects';
import { findSecrets, workGates } from './environment/mechanisms';
import { act } from './monsters/act';
import { pursuePlayer } from './monsters/spawning';
import { look } from './perception/knowledge';
import { has, NO_CONDITIONS } from './state';
import { setCondition, tell, type Turn } from './turn';

const BOONS: readonly Condition[] = ['hasted', 'unseen', 'owl-eyed', 'hardened', 'furious'];

/** The player stays poised while the monsters act and until the next move, so that what they heard stays on screen. */
export function standStill(turn: Turn): void {
  passTurn(turn, editionOf(turn).mechanics.bracing);
}

export function passTurn(turn: Turn, poised = false): void {
  const { player } = turn;
  if (poised || has(player, 'poised')) setCondition(player, 'poised', poised ? 2 : 0);
  turn.turn++;
  findSecrets(turn);
  workGates(turn);
  look(turn);
  if (!has(player, 'hasted') || turn.turn % 2 === 0) {
    shineOnMonsters(turn);
    for (const monster of turn.monsters.slice())
      if (monster.hp > 0 && turn.status === 'playing') act(turn, monster);
    if (turn.status === 'playing') moveHazards(turn);
    for (const monster of turn.monsters)
      if (monster.conditions !== NO_CONDITIONS) countDownConditions(monster);
  }
  if (turn.status === 'playing') {
    if (player.conditions !== NO_CONDITIONS) {
      for (const condition of BOONS)
        if (player.conditions[condition] === 1) tell(turn, 'wore-off', { condition });
      countDownConditions(player);
    }
    tendLantern(turn);
    gatherDarkness(turn);
    pursuePlayer(turn);
    burnBearer(turn);
  }
  look(turn);
}

function countDownConditions(creature: Creature): void {
  for (const condition in creature.conditions) {
    setCondition(
      creature,
      condition as Condition,
      (creature.conditions[condition as Condition] ?? 0) - 1,
    );
  }
}
