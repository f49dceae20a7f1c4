// A monster's turn.
import { distance, pointAt, samePoint } from '../../../core/geometry';
import type { Breed } from '../../content/breed';
import { tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Monster } from '../../types';
import { transform } from '../combat/damage';
import { strike } from '../combat/monster-attack';
import { hasPoison, setBrazier } from '../environment/elements';
import { makeWary, raiseAlarm } from '../perception/alarm';
import {
  face,
  isAware,
  isRelentless,
  isStone,
  noticeChance,
  provoke,
} from '../perception/monster-senses';
import { makeNoise } from '../perception/noise';
import { perkOf } from '../perks';
import { has, isDormant, stepsApart } from '../state';
import { percent, type Turn, witness } from '../turn';
import { followThrough, summon, useAbility } from './abilities';
import { actAsAlly, turnOnAlly } from './allies';
import { feed } from './feeding';
import { approach, flee, patrol, wander } from './movement';
import { lookForSigns } from './vigilance';

export function act(turn: Turn, monster: Monster): void {
  const { behaviour, senses, feeding } = editionOf(turn);
  const steps = stepsApart(monster, turn.player);
  if (steps > behaviour.activeWithin) return;
  if (monster.cooldown > 0) monster.cooldown--;
  const { heels = 0 } = monster;
  if (heels > 0) monster.heels = 0;
  const { hp, regrows, guardian, ripens, kindles } = breedOf(turn, monster);
  if (regrows && !has(monster, 'burning') && !hasPoison(turn, monster)) {
    monster.hp = Math.min(hp, monster.hp + regrows);
  }
  if (monster.side) return actAsAlly(turn, monster);
  if (isAware(monster)) makeWary(turn, monster);
  if (feeding) feed(turn, monster);
  if (has(monster, 'dazed') || has(monster, 'out-cold') || isStone(turn, turn.sight, monster))
    return;
  if (ripens) return ripen(turn, monster, ripens);
  if (monster.marks.length > 0) return followThrough(turn, monster);
  if (monster.mind === 'asleep' && steps > senses.waking.within) return;
  if (monster.mind === 'fleeing' && !has(monster, 'afraid')) monster.mind = 'wandering';

  if (kindles && monster.mind !== 'asleep' && !has(monster, 'doused')) kindle(turn, monster);
  if (turnOnAlly(turn, monster)) return;

  const perceives = percent(turn, noticeChance(turn, turn.sight, monster));
  if (perceives && !isAware(monster)) return notice(turn, monster);
  if (lookForSigns(turn, monster)) return;
  switch (monster.mind) {
    case 'hunting':
      return hunt(turn, monster, perceives, heels);
    case 'fleeing':
      return !flee(turn, monster) && perceives && isBeside(turn, monster)
        ? strike(turn, monster)
        : undefined;
    case 'searching':
      return pursue(turn, monster);
    case 'wandering':
      if (monster.round) return patrol(turn, monster, monster.round);
      return guardian ? undefined : wander(turn, monster);
  }
}

/** Once an egg or a heap of bones is disturbed, its cooldown counts down to when it changes. */
function ripen(turn: Turn, monster: Monster, { kind, turns }: NonNullable<Breed['ripens']>): void {
  if (isDormant(monster)) return;
  if (monster.cooldown === 0) monster.cooldown = turns;
  else if (monster.cooldown === 1) transform(turn, monster, kind);
}

function kindle(turn: Turn, monster: Monster): void {
  const cold = turn.braziers.find(
    (brazier) =>
      !brazier.lit && distance(brazier, monster) <= editionOf(turn).behaviour.kindlingReach,
  );
  if (cold) setBrazier(turn, cold, true);
}

/** Noticing takes the monster's turn, so the player is always warned. */
function notice(turn: Turn, monster: Monster): void {
  const isNews = !monster.wary;
  provoke(turn, monster);
  const { cry, damage } = breedOf(turn, monster);
  witness(turn, cry ? 'squealed' : 'noticed', monster);
  if (cry) makeNoise(turn, monster, cry);
  if (isNews && damage > 0) raiseAlarm(turn, cry ? 'cry' : 'noticed');
}

function hunt(turn: Turn, monster: Monster, perceives: boolean, heels: number): void {
  if (perceives) {
    monster.goal = pointAt(turn.player);
    face(turn, monster, turn.player);
    summon(turn, monster);
    if (monster.cooldown === 0 && useAbility(turn, monster)) return;
    if (isBeside(turn, monster)) return strike(turn, monster);
    if (breedOf(turn, monster).aloof && monster.cooldown > 0) return;
  }
  pursue(turn, monster);
  const quick = breedOf(turn, monster).moves === 'twice' && monster.mind === 'hunting';
  if (quick && !isBeside(turn, monster) && !isStone(turn, turn.sight, monster))
    pursue(turn, monster);
  if (perceives && isBeside(turn, monster)) strikeAtHeels(turn, monster, heels + 1);
}

/** A hunter that keeps closing in gets a blow now and then, so walking away is not free. A door starts the count again. */
function strikeAtHeels(turn: Turn, monster: Monster, heels: number): void {
  const most = editionOf(turn).combat.heels;
  const { ability } = breedOf(turn, monster);
  const hasBlow = ability?.type !== 'smash' && ability?.type !== 'burst';
  if (!most || perkOf(turn, 'fleet') || !hasBlow || tileUnder(turn, monster).door) return;
  if (heels === most) return strike(turn, monster);
  monster.heels = heels;
  if (heels === most - 1) witness(turn, 'heeled', monster);
}

/** Goes to where the player was last seen or heard, and gives up if there is nothing there. */
function pursue(turn: Turn, monster: Monster): void {
  const relentless = isRelentless(turn, monster);
  if (relentless) monster.goal = pointAt(turn.player);
  const going = !samePoint(monster, monster.goal) && approach(turn, monster);
  const tracking =
    relentless || (monster.mind === 'hunting' && noticeChance(turn, turn.sight, monster) === 100);
  if (tracking) monster.goal = pointAt(turn.player);
  else if (!going) monster.mind = 'wandering';
}

function isBeside({ player }: Turn, monster: Monster): boolean {
  return distance(monster, player) === 1;
}
