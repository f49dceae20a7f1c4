// What looking at a monster tells: its state, its rule, and the odds of both sides.
import { type Direction, samePoint, step } from '../../../core/geometry';
import { listed, message, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { bearing } from '../../grid/points';
import { braced, hasShieldUp, monsterBlow, playerBlow, softened } from '../../rules/combat/odds';
import { subdues } from '../../rules/combat/player-attack';
import { markedDamage } from '../../rules/monsters/abilities';
import { dietOf } from '../../rules/monsters/feeding';
import type { Sight } from '../../rules/perception/field-of-view';
import { isAware, isExposed, noticeChance } from '../../rules/perception/monster-senses';
import { perkOf } from '../../rules/perks';
import { has } from '../../rules/state';
import type { Monster, State } from '../../types';
import { monsterText } from '../words/monster-text';
import { wordsOf } from '../words/names';
import { nameOf } from '../words/nouns';
import { STATE_WORDS } from '../words/states';
import { moodOf } from '../mood';
import { type Description, noiseWords } from './description';

export function describeMonster(
  state: State,
  sight: Sight,
  monster: Readonly<Monster>,
): Description {
  const words = wordsOf(state).monsters[monster.kind];
  const [name, health, text] = [
    capitalize(nameOf(words)),
    healthOf(state, monster),
    monsterText(state, monster.kind),
  ];
  if (monster.side === 'captive')
    return [t`${name}, ${health}. Walk into the captive to free them.`, text];
  if (monster.side === 'ally')
    return [t`${name}, ${health}. Walk into an ally to change places.`, text];
  const states = [
    moodOf(state, sight, monster),
    ...(['burning', 'wet', 'webbed'] as const).filter((condition) => has(monster, condition)),
  ].map((each) => t(STATE_WORDS[each]));
  return [
    `${playerOdds(state, sight, monster)}  ${monsterOdds(state, sight, monster)}`,
    t`monster::${name}, ${health}, ${listed(states)}. ${text}`,
    ...(editionOf(state).mechanics.bracing && monster.marks.length > 0
      ? [markWords(state, monster)]
      : []),
    ...(monster.fed ? [fedWords(state, monster, monster.fed)] : []),
    ...(losesDarkBeside(state, sight, monster)
      ? [t`Beside it you would be lit, and lose what the dark adds to your blow.`]
      : []),
    ...(hasShieldUp(state, sight, monster) && playerBlow(state, sight, monster).damage < monster.hp
      ? [t`Its shield is up. Daze it, or use a tool.`]
      : []),
    ...(monster.wary && !isAware(monster)
      ? [t`It is wary: an ambush does less, and it sees farther in the dark.`]
      : []),
    ...sentryWords(state, monster),
    ...noiseWords(state, monster),
    ...(isAware(monster)
      ? []
      : [t`From here it notices you ${noticeChance(state, sight, monster)}% a turn.`]),
  ];
}

function markWords(state: State, monster: Readonly<Monster>): string {
  const damage = markedDamage(state, monster);
  return t`Its marked blow does ${softened(state, damage)}, or ${softened(state, braced(state, damage))} if you brace.`;
}

const HEADINGS: Readonly<Record<Direction, string>> = {
  up: message`It faces up, and turns clockwise in {0} {turn|turns}.`,
  down: message`It faces down, and turns clockwise in {0} {turn|turns}.`,
  left: message`It faces left, and turns clockwise in {0} {turn|turns}.`,
  right: message`It faces right, and turns clockwise in {0} {turn|turns}.`,
};

function sentryWords(state: State, monster: Readonly<Monster>): string[] {
  const { watchTurns } = editionOf(state).behaviour;
  const standing =
    monster.mind === 'wandering' && monster.round?.every((at) => samePoint(at, monster));
  return standing ? [t(HEADINGS[monster.heading], watchTurns - (state.turn % watchTurns))] : [];
}

/** The odds are those of a blow from where the player stands, which can mislead about a monster that stands in light. */
function losesDarkBeside(state: State, sight: Sight, monster: Readonly<Monster>): boolean {
  return (
    perkOf(state, 'darkDamage') > 0 &&
    !isExposed(state, sight) &&
    isExposed(state, sight, step(monster, bearing(monster, state.player)))
  );
}

function fedWords(state: State, monster: Readonly<Monster>, fed: number): string {
  return dietOf(state, monster)?.food === 'light'
    ? t`It has fed on your light: its blows do ${fed} more, and yours ${fed} less.`
    : t`It has fed on the dark: its blows do ${fed} more, and yours ${fed} less.`;
}

export function healthOf(state: State, monster: Readonly<Monster>): string {
  return `${monster.hp}/${breedOf(state, monster).hp}`;
}

function playerOdds(state: State, sight: Sight, monster: Readonly<Monster>): string {
  const { chance, damage } = playerBlow(state, sight, monster);
  if (subdues(state, monster)) return t`You: a sure knockout.`;
  if (damage === 0) return t`You: no damage.`;
  if (chance === 0) return t`You: it will parry.`;
  // Only the first blow is an ambush, so the rest are counted at their plain damage.
  const plain = playerBlow(state, sight, { ...monster, mind: 'hunting' }).damage;
  const hits = 1 + Math.max(0, Math.ceil((monster.hp - damage) / plain));
  const { regrows, touch } = breedOf(state, monster);
  if (hits > 1 && plain !== damage) return t`You: ${chance}% for ${damage}, then ${plain} a hit.`;
  return hits > 1 && (regrows || touch === 'drain')
    ? t`You: ${chance}% for ${damage}, ${hits}+ hits: it heals.`
    : t`You: ${chance}% for ${damage}, ${hits} {hit|hits} to kill.`;
}

function monsterOdds(state: State, sight: Sight, monster: Readonly<Monster>): string {
  const { chance, damage } = monsterBlow(state, sight, monster);
  return damage === 0
    ? t`It: no damage.`
    : t`It: ${chance}% for ${damage}, ${Math.ceil(state.player.hp / damage)} {hit|hits} to kill you.`;
}
