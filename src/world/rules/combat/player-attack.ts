// The player's blows, and the shapes of the weapons.
import {
  type Direction,
  distance,
  neighbours,
  type Point,
  pointAt,
  ring,
  step,
} from '../../../core/geometry';
import { isFooting, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf, weaponOf } from '../../editions/tables';
import { thingAt } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { breakVow } from '../actions/charms';
import { addOil } from '../actions/pack';
import { addMonster, givesWay, hasRoomFor, isMonsterWithin } from '../creatures';
import { setAlight } from '../environment/elements';
import type { Sight } from '../perception/field-of-view';
import { habitOfBlow, noteVictory } from '../perception/habits';
import { isAware, isStone, provoke } from '../perception/monster-senses';
import { blowNoise, makeNoise } from '../perception/noise';
import { perkOf } from '../perks';
import { has } from '../state';
import { percent, place, setCondition, tell, type Turn, witness } from '../turn';
import { daze, hurtMonster, hurtPlayer, knockOut } from './damage';
import { isParrying, playerBlow } from './odds';
import { hurl } from './shoving';

/** The cells ahead, up to the first that is solid. */
export function cellsAhead(
  dungeon: Dungeon,
  from: Point,
  direction: Direction,
  reach: number,
): Point[] {
  const cells: Point[] = [];
  for (
    let cell = step(from, direction);
    cells.length < reach && !tileUnder(dungeon, cell).solid;
    cell = step(cell, direction)
  )
    cells.push(cell);
  return cells;
}

/** Whom a step in some direction would strike instead. */
export function targetsOf<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
  sight: Sight,
  direction: Direction,
): M[] {
  const { player } = dungeon;
  const monstersIn = (cells: Point[]): M[] =>
    cells
      .map((cell) => thingAt<M>(dungeon.monsters, cell))
      .filter((monster): monster is M => !!monster && sight.sees(monster) && !givesWay(monster));
  const { reach = 1, pierces, sweeps, lunges } = weaponOf(dungeon);
  const extra = lunges || sweeps ? 0 : perkOf(dungeon, 'reach');
  if (!isMonsterWithin(dungeon, player, reach + extra)) return [];
  const ahead = cellsAhead(dungeon, player, direction, reach + extra);
  const inLine = monstersIn(ahead);
  if (inLine.length === 0 || pierces) return inLine;
  if (sweeps) return monstersIn(ring(player));
  const canLunge = isFooting(tileUnder(dungeon, ahead[0])) && !has(player, 'webbed');
  return lunges && !canLunge ? monstersIn([ahead[0]]) : [inLine[0]];
}

/** Says whether there was anyone to attack. */
export function attack(turn: Turn, direction: Direction): boolean {
  const { player, sight } = turn;
  const targets = targetsOf<Monster>(turn, sight, direction);
  if (targets.length === 0) return false;
  const next = step(player, direction);
  const weapon = weaponOf(turn);
  const lunging = weapon.lunges === true && !thingAt(targets, next);
  // An ambush that kills makes no sound.
  let noise = 0;
  for (const monster of targets) {
    if (monster.hp <= 0) continue;
    if (!isAware(monster)) breakVow(turn, 'ambush');
    if (subdues(turn, monster)) {
      turn.tally.ambushes++;
      knockOut(turn, monster, weapon.subdues ?? 0);
      noteVictory(turn, monster, 'ambush');
      continue;
    }
    const { chance, damage } = playerBlow(turn, sight, monster, lunging);
    if (isAware(monster) || damage < monster.hp)
      noise = Math.max(
        noise,
        isStone(turn, sight, monster) ? editionOf(turn).noise.chipping : blowNoise(turn),
      );
    const shoves = weapon.shoves || perkOf(turn, 'knockback') > 0;
    if (percent(turn, chance)) land(turn, monster, damage, shoves ? direction : undefined);
    else witness(turn, isParrying(turn, sight, monster) ? 'parried' : 'missed', monster);
  }
  if (lunging && turn.status === 'playing' && !thingAt(turn.monsters, next)) place(player, next);
  setCondition(player, 'unseen', 0);
  makeNoise(turn, player, noise);
  return true;
}

/** Whether the next blow would knock a monster out, rather than hurt it. */
export function subdues(dungeon: Dungeon, monster: Readonly<Monster>): boolean {
  const { named, plated } = breedOf(dungeon, monster);
  return (
    weaponOf(dungeon).subdues !== undefined &&
    !isAware(monster) &&
    !monster.wary &&
    !named &&
    !plated
  );
}

/** A weapon lands, with whatever its perks and the monster's hide add. */
function land(turn: Turn, monster: Monster, damage: number, push?: Direction): void {
  const { player } = turn;
  const { thorns, guardian, fences } = breedOf(turn, monster);
  if (thorns && isAware(monster) && distance(monster, player) === 1) {
    tell(turn, 'pricked', { who: monster.kind, amount: thorns });
    hurtPlayer(turn, thorns, monster.kind);
    if (turn.status !== 'playing') return;
  }
  if (perkOf(turn, 'brand')) setAlight(turn, monster);
  const habit = habitOfBlow(monster);
  if (habit === 'daze' && !guardian && perkOf(turn, 'jolting')) setCondition(monster, 'dazed', 0);
  wound(turn, monster, damage, push);
  if (habit === 'daze' && monster.hp > 0 && !has(monster, 'dazed'))
    witness(turn, 'jolted', monster);
  // The condition counts down once before the player's next move.
  if (fences) setCondition(monster, 'parrying', 2);
  if (monster.hp <= 0) {
    noteVictory(turn, monster, habit);
    player.hp = Math.min(player.maxHp, player.hp + perkOf(turn, 'leech'));
    addOil(turn, perkOf(turn, 'siphon'));
    const haste = perkOf(turn, 'momentum');
    if (haste > (player.conditions.hasted ?? 0)) setCondition(player, 'hasted', haste + 1);
  } else if (!guardian && percent(turn, perkOf(turn, 'stun'))) {
    daze(monster, editionOf(turn).combat.stunTurns);
  }
}

/** A blow or a missile lands. */
export function wound(turn: Turn, monster: Monster, damage: number, push?: Direction): void {
  const ambush = !isAware(monster);
  if (ambush) turn.tally.ambushes++;
  tell(turn, ambush ? 'ambushed' : 'hit', {
    who: monster.kind,
    amount: damage,
    cells: [pointAt(monster)],
  });
  // One that dies unawares has noticed nothing.
  if (damage < monster.hp) provoke(turn, monster);
  hurtMonster(turn, monster, damage);
  if (monster.hp > 0 && push) hurl(turn, monster, push, 1);
  if (monster.hp > 1 && breedOf(turn, monster).splits) split(turn, monster);
}

function split(turn: Turn, monster: Monster): void {
  const spaces = neighbours(monster).filter((cell) => hasRoomFor(turn, monster, cell));
  if (spaces.length === 0) return;
  const half = monster.hp >> 1;
  monster.hp -= half;
  const loot = editionOf(turn).mechanics.splittingKeepsOneLoot ? null : monster.loot;
  addMonster(turn, { ...monster, ...turn.dice.pick(spaces), hp: half, loot });
  witness(turn, 'split', monster);
}
