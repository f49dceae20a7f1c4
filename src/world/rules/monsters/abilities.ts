// What some monsters do instead of closing in and striking.
import {
  directionTo,
  distance,
  neighbours,
  pointAt,
  ring,
  type Point,
} from '../../../core/geometry';
import type { Ability } from '../../content/breed';
import { isFooting, TILES, tileUnder } from '../../content/tiles';
import { editionOf, type Ruled } from '../../editions';
import { breedOf } from '../../editions/tables';
import { thingAt } from '../../grid/points';
import { lineBetween } from '../../grid/shadowcast';
import type { Monster, MonsterKind } from '../../types';
import { cellsIn, isOpenBetween } from '../combat/areas';
import { daze, perish } from '../combat/damage';
import { smash, strike } from '../combat/monster-attack';
import { cellsAhead } from '../combat/player-attack';
import { canChangePlaces, changePlaces } from '../combat/shoving';
import { addMonster, freeGround, hasRoomFor, isOccupied, newMonster } from '../creatures';
import { setBrazier, spill } from '../environment/elements';
import { isPlain, setTile } from '../environment/terrain-changes';
import { isExposed } from '../perception/monster-senses';
import { has } from '../state';
import { place, setCondition, tell, witness, type Turn } from '../turn';
import { flee } from './movement';

/** Says whether it took the monster's turn. */
type Use<Type> = (
  turn: Turn,
  monster: Monster,
  ability: Extract<Ability, { type: Type }>,
) => boolean;

/** The cells up to the player, if they share a row or column with nobody between. */
function clearShot(turn: Turn, monster: Monster, reach: number): Point[] | undefined {
  const { player } = turn;
  const [direction, steps] = [directionTo(monster, player), distance(monster, player)];
  if (!direction || steps < 2 || steps > reach) return undefined;
  const cells = cellsAhead(turn, monster, direction, steps);
  return cells.length === steps && !cells.some((cell) => thingAt(turn.monsters, cell))
    ? cells
    : undefined;
}

/** How many of a kind are near enough to a summoner to count against its limit. */
function retinueOf(turn: Turn, summoner: Monster, kind: MonsterKind): number {
  const { retinueReach } = editionOf(turn).behaviour;
  return turn.monsters.filter(
    (other) => other.kind === kind && distance(other, summoner) <= retinueReach,
  ).length;
}

function markCells(turn: Turn, monster: Monster, cells: readonly Point[]): true {
  monster.marks = cells.map(pointAt);
  tell(turn, 'marked', { who: monster.kind });
  return true;
}

const USES: { readonly [Type in Ability['type']]: Use<Type> } = {
  burst(turn, monster) {
    if (distance(monster, turn.player) > 1) return false;
    perish(turn, monster);
    return true;
  },

  shoot(turn, monster, { reach }) {
    const cells = isExposed(turn, turn.sight) && clearShot(turn, monster, reach);
    if (!cells) return false;
    tell(turn, 'shot', { who: monster.kind, cells });
    strike(turn, monster);
    return true;
  },

  pull(turn, monster, { reach }) {
    const cells = clearShot(turn, monster, reach);
    if (!cells || !isFooting(tileUnder(turn, cells[0]))) return false;
    tell(turn, 'pulled', { who: monster.kind, cells });
    place(turn.player, cells[0]);
    strike(turn, monster);
    return true;
  },

  web(turn, monster, { reach, turns }) {
    const { player } = turn;
    if (distance(monster, player) > reach || has(player, 'burning') || has(player, 'webbed'))
      return false;
    tell(turn, 'webbed', { who: monster.kind, cells: lineBetween(monster, player) });
    setCondition(player, 'webbed', turns);
    return true;
  },

  charge(turn, monster, { reach }) {
    const direction = clearShot(turn, monster, reach - 1) && directionTo(monster, turn.player);
    return (
      direction !== undefined &&
      markCells(turn, monster, cellsAhead(turn, monster, direction, reach))
    );
  },

  smash: (turn, monster) =>
    distance(monster, turn.player) === 1 && markCells(turn, monster, [turn.player]),

  mark(turn, monster, { area, reach }) {
    const { player, sight } = turn;
    const inRow = area.shape !== 'line' || directionTo(monster, player) !== undefined;
    if (distance(monster, player) > reach || !inRow || !sight.inLine(monster)) return false;
    const cells = cellsIn(turn, area, monster, player).filter(
      (cell) => !tileUnder(turn, cell).solid,
    );
    return (
      thingAt(cells, player) !== undefined &&
      isOpenBetween(turn, monster, player) &&
      markCells(turn, monster, cells)
    );
  },

  blink(turn, monster, { reach }) {
    const { player, sight } = turn;
    const steps = distance(monster, player);
    if (steps < 2 || steps > reach || !isOpenBetween(turn, monster, player)) return false;
    const [behind] = neighbours(player)
      .filter((cell) => hasRoomFor(turn, monster, cell))
      .sort((a, b) => distance(b, monster) - distance(a, monster));
    if (!behind || has(monster, 'webbed') || sight.isFirelit(behind)) return false;
    place(monster, behind);
    tell(turn, 'blinked', { who: monster.kind });
    return true;
  },

  swap(turn, monster, { reach }) {
    const steps = distance(monster, turn.player);
    const able = canChangePlaces(turn, monster) && isOpenBetween(turn, monster, turn.player);
    if (steps < editionOf(turn).behaviour.leastSwap || steps > reach || !able) return false;
    changePlaces(turn, monster);
    tell(turn, 'swapped', { who: monster.kind });
    return true;
  },

  trap(turn, monster, { tile }) {
    const here = pointAt(monster);
    if (
      distance(monster, turn.player) > editionOf(turn).behaviour.trappingReach ||
      !isPlain(turn, here) ||
      thingAt(turn.items, here) ||
      !flee(turn, monster)
    )
      return false;
    setTile(turn, here, TILES[tile]);
    witness(turn, 'trap-set', monster);
    return true;
  },

  heal(turn, monster, { reach, amount }) {
    const patient = turn.monsters.find((other) => {
      const { hp, statue } = breedOf(turn, other);
      return (
        other !== monster &&
        !other.side &&
        !statue &&
        other.hp < hp &&
        distance(other, monster) <= reach
      );
    });
    if (!patient) return false;
    patient.hp = Math.min(breedOf(turn, patient).hp, patient.hp + amount);
    witness(turn, 'healed', patient, { cells: lineBetween(monster, patient) });
    return true;
  },

  snuff(turn, monster, { reach, raises }) {
    const brazier = turn.braziers.find(
      (other) => other.lit && !other.beacon && distance(other, monster) <= reach,
    );
    const adjacent = thingAt(ring(monster), turn.player) !== undefined;
    if (!brazier && !adjacent) return false;
    if (!brazier || (adjacent && turn.dice.chance(editionOf(turn).behaviour.sweepChance)))
      return markCells(turn, monster, ring(monster));

    setBrazier(turn, brazier, false);
    tell(turn, 'snuffed', { who: monster.kind, cells: lineBetween(monster, brazier) });
    if (retinueOf(turn, monster, raises.kind) < raises.most && !isOccupied(turn, brazier)) {
      addMonster(turn, newMonster(turn, raises.kind, brazier, 'hunting'));
      tell(turn, 'shade-rises');
    }
    return true;
  },
};

/** Tried while a monster perceives the player and has no cooldown. Says whether it took the turn. */
export function useAbility(turn: Turn, monster: Monster): boolean {
  const { ability } = breedOf(turn, monster);
  if (!ability || !(USES[ability.type] as Use<Ability['type']>)(turn, monster, ability))
    return false;
  if ('cooldown' in ability) monster.cooldown = ability.cooldown;
  return true;
}

export function markedDamage(game: Ruled, monster: Readonly<Monster>): number {
  const { ability, damage } = breedOf(game, monster);
  return ability && 'damage' in ability ? ability.damage : damage;
}

/** Brings on a hunter's followers, when it is time. */
export function summon(turn: Turn, monster: Monster): void {
  const { summons } = breedOf(turn, monster);
  if (!summons || turn.turn % summons.turns !== 0) return;
  const { kind, most } = summons;
  const [spot] = freeGround(turn, monster, editionOf(turn).behaviour.summoningReach);
  if (retinueOf(turn, monster, kind) >= most || !spot) return;
  const follower = { ...newMonster(turn, kind, spot, 'hunting'), goal: pointAt(turn.player) };
  witness(turn, 'summoned', addMonster(turn, follower));
}

/** Carries out the blow that a monster marked last turn. One that finds nobody, or a braced player, leaves it dazed. */
export function followThrough(turn: Turn, monster: Monster): void {
  const { ability, named, guardian } = breedOf(turn, monster);
  let cells = monster.marks;
  if (ability?.type === 'charge') {
    const stop = cells.findIndex((cell) => !hasRoomFor(turn, monster, cell));
    if (stop >= 0) cells = cells.slice(0, stop + 1);
    place(monster, cells.at(stop < 0 ? -1 : -2) ?? monster);
  }
  const landed = smash(turn, monster, cells, markedDamage(turn, monster));
  if (ability?.type === 'mark' && ability.leaves)
    for (const cell of cells) spill(turn, cell, ability.leaves);
  if (landed || monster.hp <= 0) return;
  // A named monster is dazed only by a brace, since sidesteps would make it harmless. A guardian has other attacks.
  if (named && !guardian && !thingAt(cells, turn.player)) return;
  daze(monster, editionOf(turn).combat.overreachTurns);
  witness(turn, 'overreached', monster);
}
