// What a monster does, in words made from its own traits, so that no revision can leave them wrong.
import { message, sentences, t } from '../../../core/language';
import type { Ability, Breed, Spill } from '../../content/breed';
import { editionOf, type Ruled } from '../../editions';
import { breedOf } from '../../editions/tables';
import { appetiteOf } from '../../rules/monsters/feeding';
import type { MonsterKind } from '../../types';
import { textOf, wordsOf } from './names';
import { named } from './nouns';
import { perkWords } from './perk-text';
import { TILE_WORDS } from './tiles';

type Sentence = string | false | 0 | undefined;

export function monsterText(game: Ruled, kind: MonsterKind): string {
  const breed = breedOf(game, { kind });
  const all = [
    textOf(game, wordsOf(game).monsters[kind].text),
    breed.ability && abilityWords(game, breed.ability, breed),
    touchWords(game, breed),
    ...defenceWords(game, breed),
    ...companyWords(game, breed),
    senseWords(game, breed),
    ...behaviourWords(breed),
    ...perkWords(game, breed.perks ?? {}),
  ];
  return sentences(...all.map((sentence) => sentence || undefined));
}

function aMonster(game: Ruled, kind: MonsterKind): string {
  return named(wordsOf(game).monsters[kind]);
}

const LEAVINGS: Readonly<Record<Spill, string>> = {
  fire: message`That leaves fire.`,
  poison: message`That leaves poison.`,
  smoke: message`That leaves smoke.`,
  water: message`That floods the ground.`,
};

function markWords({ area, reach, damage }: Extract<Ability, { type: 'mark' }>): string {
  switch (area.shape) {
    case 'cell':
      return t`From ${reach} steps it marks your cell, then hits it for ${damage}.`;
    case 'splash':
      return t`From ${reach} steps it marks your cell and the four beside it, too many to step off, then hits them for ${damage}.`;
    case 'bar':
      return t`From ${reach} steps it marks three cells across your way, then hits them for ${damage}.`;
    case 'line':
      return t`It marks a line of ${area.reach}, then hits all on it for ${damage}.`;
    case 'around':
      return t`It marks the cells round it, then hits them for ${damage}.`;
    case 'chequer':
      return t`It marks every other cell round it, then hits them for ${damage}.`;
  }
}

function abilityWords(game: Ruled, ability: Ability, { damage }: Breed): string {
  switch (ability.type) {
    case 'burst':
      return t`It bursts when it reaches you.`;
    case 'shoot':
      return t`It shoots ${ability.reach} steps along a row or column, but only if you are lit.`;
    case 'pull':
      return t`It drags you in from ${ability.reach} steps along a row or column.`;
    case 'web':
      return t`It webs you from ${ability.reach} steps away. Nothing misses you in a web, but webs burn.`;
    case 'charge':
      return t`It marks a line, then charges down it for ${ability.damage}.`;
    case 'smash':
      return t`It marks where its blow of ${damage} will fall. Step away, and it is dazed.`;
    case 'heal':
      return t`It heals a monster within ${ability.reach} steps by ${ability.amount}, every ${ability.cooldown} turns.`;
    case 'mark':
      return sentences(markWords(ability), ability.leaves && t(LEAVINGS[ability.leaves]));
    case 'blink':
      return t`It appears behind you, unless a brazier or fire lights that place.`;
    case 'swap':
      return t`From ${editionOf(game).behaviour.leastSwap} to ${ability.reach} steps away, it changes places with you.`;
    case 'trap':
      return t`It sets ${named(TILE_WORDS[ability.tile])} and backs off, hoping that you will follow.`;
    case 'snuff':
      return t`It snuffs a brazier to raise ${aMonster(game, ability.raises.kind)}, or marks a sweep of ${ability.damage}.`;
  }
}

function touchWords(game: Ruled, { touch }: Breed): Sentence {
  switch (touch) {
    case 'burn':
      return t`Its blow sets you alight.`;
    case 'drink-oil':
      return t`It drinks ${editionOf(game).behaviour.sipOfOil} of your oil at a time.`;
    case 'steal':
      return t`It snatches something from your pack and runs. Kill it to get that back.`;
    case 'shutter':
      return t`Its blow shutters your lantern.`;
    case 'shove':
      return t`Its blow throws you back a step, even onto a trap.`;
    case 'drain':
      return t`It heals by what it takes from you.`;
    case 'snare':
      return t`Its blow shackles you, and nothing misses you then.`;
    case undefined:
      return undefined;
  }
}

const BURSTS: Readonly<Record<Spill, string>> = {
  fire: message`It dies in a burst of flame.`,
  poison: message`It dies in a cloud of poison.`,
  smoke: message`It dies in a cloud of smoke.`,
  water: message`It dies in a flood.`,
};

const WEAKNESSES: Readonly<Record<NonNullable<Breed['hurtOnlyWhen']>, string>> = {
  unlit: message`While any light falls on it, it takes 1 from a blow.`,
  inLanternLight: message`Out of your lantern's light, it takes 1 from a blow.`,
  dazed: message`Unless it is dazed, it takes 1 from a blow.`,
  wet: message`Unless it is wet, it takes 1 from a blow.`,
  dry: message`While it stands in water, it takes 1 from a blow.`,
};

function feedingWords(game: Ruled, breed: Breed): string {
  const most = appetiteOf(game, breed);
  return breed.feeds === 'light'
    ? t`It feeds on your lantern's light: up to ${most} more damage and armour, and no ambush.`
    : t`Unlit, it feeds on the dark: up to ${most} more damage and armour, and no ambush.`;
}

/** What must be so before the player's blows do a monster their full damage. */
export function weaknessWords(game: Ruled, breed: Breed): (string | false | undefined)[] {
  return [
    breed.needsFirelight && t`Out of the light of a brazier or fire, it takes 1 from a blow.`,
    breed.hurtOnlyWhen && t(WEAKNESSES[breed.hurtOnlyWhen]),
    breed.feeds && feedingWords(game, breed),
  ];
}

function defenceWords(game: Ruled, breed: Breed): Sentence[] {
  const { shell, thorns, parry, regrows, becomes, ripens, bursts, darkDamage, rages, lightHurts } =
    breed;
  return [
    breed.statue && t`While you see it lit, it is stone: still, and chipped loudly for 1.`,
    ...weaknessWords(game, breed),
    breed.leastBlows && t`No blow does it more than ${Math.ceil(breed.hp / breed.leastBlows)}.`,
    breed.relentless && t`Once it hunts you, it always knows where you are.`,
    breed.guardian && t`No tool dazes it for over a turn.`,
    breed.plated && t`An ambush does it no extra damage.`,
    breed.fences && t`After each blow of your weapon, it parries for a turn unless it is dazed.`,
    breed.warded && t`Tools, crafts, darts and blasts do nothing to it.`,
    breed.watchful &&
      t`It hunts you at once if a monster within ${editionOf(game).alarm?.watchReach ?? 0} steps falls.`,
    breed.splits && t`A blow that does not kill it splits it in two. Fire and poison do not.`,
    shell && t`Its shell takes ${shell} off each blow, unless it is dazed or unaware.`,
    thorns && t`Once it knows of you, each blow from beside it pricks you for ${thorns}.`,
    parry && t`If it can see you lit, your blows are ${parry}% less likely to land.`,
    regrows && t`It regrows ${regrows} health a turn, unless it is burning or in poison.`,
    lightHurts && t`Light burns it for ${lightHurts} a turn as it hunts.`,
    darkDamage && t`It does ${darkDamage} times the harm to you in the dark.`,
    rages && t`At half health it does ${rages} more.`,
    bursts && t(BURSTS[bursts]),
    becomes &&
      (breed.guardian
        ? t`Slain, it rises as ${aMonster(game, becomes)}.`
        : t`Slain, it becomes ${aMonster(game, becomes)}, unless it is burning.`),
    ripens &&
      t`${ripens.turns} turns after it is disturbed, it becomes ${aMonster(game, ripens.kind)}.`,
  ];
}

function companyWords(game: Ruled, { cry, mobs, aura, summons, lure }: Breed): Sentence[] {
  const { auraReach } = editionOf(game).combat;
  return [
    cry && t`When it notices you, its cry is heard ${cry} steps away.`,
    mobs && t`It does ${mobs} more for each other monster beside you.`,
    aura?.damage && t`Monsters within ${auraReach} steps of it do ${aura.damage} more damage.`,
    aura?.shell &&
      t`Blows at other monsters within ${auraReach} steps of it do ${aura.shell} less.`,
    summons &&
      t`While it hunts, ${aMonster(game, summons.kind)} comes every ${summons.turns} turns.`,
    lure && t`Monsters go for it rather than for you. It fades by 1 a turn.`,
  ];
}

function senseWords(game: Ruled, { sense }: Breed): Sentence {
  const { senses, noise } = editionOf(game);
  switch (sense) {
    case 'lantern':
      return t`It sees nothing but an open lantern.`;
    case 'scent':
      return t`It is blind, and smells you within ${senses.scent} steps unless you are wet.`;
    case 'ripples':
      return t`It never leaves the water, and comes for whoever wades.`;
    case 'darkness':
      return t`It sees in the dark.`;
    case 'hearing':
      return t`It is blind, but hears even a footstep from ${noise.keenEars} steps.`;
    case undefined:
      return undefined;
  }
}

function behaviourWords({
  moves,
  glow,
  kindles,
  firePrints,
  shunsWater,
  timid,
  ripens,
  lure,
}: Breed): Sentence[] {
  return [
    moves === 'twice' && t`It runs two steps to your one.`,
    moves === 'slowly' && t`It walks at half your pace, but strikes every turn.`,
    moves === 'never' && !ripens && !lure && t`It cannot move.`,
    kindles
      ? t`It lights every cold brazier that it passes.`
      : glow && t`It lights whatever is near it.`,
    firePrints && t`It leaves fire behind when it hunts.`,
    shunsWater && t`It will not enter water.`,
    timid && t`It flees when badly hurt.`,
  ];
}
