// What a stair says of the region below it.
import { type Direction, distance } from '../../../core/geometry';
import { message, sentences, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import type { PlayStyle } from '../../content/region';
import type { LootKind } from '../../content/set-piece';
import { editionOf, type Ruled } from '../../editions';
import { breedOf, setPieceRegionOf } from '../../editions/tables';
import { bearing } from '../../grid/points';
import { guardianOf, isChainSlack } from '../../rules/environment/chains';
import { leversLeft } from '../../rules/environment/mechanisms';
import { huntersAtHeel } from '../../rules/monsters/followers';
import { sightOf } from '../../rules/perception/field-of-view';
import { innateTools } from '../../rules/perks';
import { beaconsLeft, isShardBright, mainExits, shardOf } from '../../rules/state';
import type { Exit, State } from '../../types';
import { forewarningWords, lessonWords } from './habit-text';
import { itemText } from './item-text';
import { weaknessWords } from './monster-text';
import { itemName, textOf, wordsOf } from './names';
import { allOf, labelled, the } from './nouns';
import { perkWords } from './perk-text';

const NEAR_LEVER = 4;

const STYLE_WORDS: Readonly<Record<PlayStyle, string>> = {
  dark: message`style::the dark`,
  light: message`style::the light`,
  ambush: message`style::ambush`,
  melee: message`style::trading blows`,
  tools: message`style::tools`,
  fire: message`style::fire`,
};

const BOUNTIES: Readonly<Partial<Record<LootKind, string>>> = {
  weapon: message`Known for weapons.`,
  armour: message`Known for armour.`,
  lens: message`Known for lenses.`,
  tool: message`Known for tools.`,
  relic: message`Known for relics.`,
};

const STAIRS: Readonly<Record<Direction, string>> = {
  up: message`stairs::Upper: {0}.`,
  down: message`stairs::Lower: {0}.`,
  left: message`stairs::Left: {0}.`,
  right: message`stairs::Right: {0}.`,
};

/** A region's law, and the ways of playing that it defeats and favours. It is empty for a region with none. */
export function lawWords(place: Ruled & { readonly region: string }): string {
  const { law = {}, defeats = [], favours = [] } = setPieceRegionOf(place) ?? {};
  const styles = (list: readonly PlayStyle[]): string =>
    allOf(list.map((style) => t(STYLE_WORDS[style])));
  return sentences(
    ...perkWords(place, law),
    defeats.length > 0 && t`Bad for ${styles(defeats)}.`,
    favours.length > 0 && t`Good for ${styles(favours)}.`,
  );
}

/** What must be known on arriving at a floor, even by a player who has outgrown the tips. */
export function arrivalWords(state: State): string[] {
  const shard = shardOf(state);
  const beacons = beaconsLeft(state);
  return [
    lawWords(state),
    lessonWords(state),
    shard
      ? labelled(
          capitalize(itemName(state, shard.kind)),
          sentences(itemText(state, shard.kind), shardWorthWords(state)),
        )
      : '',
    beacons > 0
      ? sentences(
          t`Light any ${beacons} beacons (ψ) with e, and then run for the daylight. v points at one, Tab at the next, and Enter goes there.`,
          ...innateTools(state)
            .slice(-1)
            .map((blaze) => t`7 is ${itemName(state, blaze)}: ${itemText(state, blaze)}`),
        )
      : '',
  ];
}

/** What this floor's shard adds to the player's health, and for how long. */
export function shardWorthWords(state: State): string {
  const { health = 0, quiet } = editionOf(state).shards ?? {};
  return quiet && isShardBright(state)
    ? t`It adds ${quiet.health} health while the alarm is ${quiet.alarm} or less, and then only ${health}.`
    : t`Dimmed, it adds ${health} health.`;
}

/** Near one of the Flame's levers, says what stepping on it would do now. */
export function leverWords(state: State): string {
  const guardian = guardianOf(state);
  if (!guardian || !editionOf(state).mechanics.leversNeedAnswers) return '';
  if (leversLeft(state).every((lever) => distance(lever, state.player) > NEAR_LEVER)) return '';
  const who = the(wordsOf(state).monsters[guardian.kind]);
  return isChainSlack(state, sightOf(state))
    ? t`The guardian is open to harm, so a lever would give freely now.`
    : sentences(
        t`A lever holds you and hauls ${who} here, unless blows would hurt it at that moment.`,
        ...weaknessWords(state, breedOf(state, guardian)),
      );
}

/** Names a stair by where it is beside the other, and says what lies below it. */
export function exitWords(state: State, exit: Exit): string {
  const other = mainExits(state).find((one) => one !== exit) ?? exit;
  const below = { rules: state.rules, region: exit.region ?? state.region };
  const words = wordsOf(state).regions[below.region];
  const bounty = setPieceRegionOf(below)?.bounty;
  return sentences(
    exit.optional ? t`stairs::Below: ${the(words)}.` : t(STAIRS[bearing(other, exit)], the(words)),
    textOf(state, words.text),
    lawWords(below),
    bounty && t(BOUNTIES[bounty] ?? ''),
  );
}

/** What the player would leave behind, or bring along, by going down now. */
export function partingWords(state: State): string {
  const shard = shardOf(state) !== undefined;
  const sight = sightOf(state);
  const hunters = huntersAtHeel(state).filter((monster) => sight.sees(monster));
  return sentences(
    shard && t`You have not taken this floor's shard.`,
    hunters.length > 0 && t`${hunters.length} {hunter|hunters} would follow you down.`,
    forewarningWords(state),
  );
}
