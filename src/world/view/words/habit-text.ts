// What the deep has learnt of the player, and what it is about to.
import { listed, message, sentences, t } from '../../../core/language';
import { FIGHTING_HABITS, type Habit, LANTERN_HABITS } from '../../content/habits';
import { editionOf } from '../../editions';
import { isBeingStudied, lessonsBelow, timesShown } from '../../rules/perception/habits';
import { perksOfLessons } from '../../rules/perks';
import type { Dungeon } from '../../types';
import { allOf } from './nouns';
import { perkWords } from './perk-text';

const HABIT_WORDS: Readonly<Record<Habit, string>> = {
  light: message`habit::kill in the light`,
  dark: message`habit::kill in the dark`,
  blows: message`habit::trade blows`,
  ambush: message`habit::strike from ambush`,
  daze: message`habit::daze your foes`,
  tools: message`habit::lean on tools`,
};

/** What to do instead, on a floor that is ready for each. */
const ANSWERS: Readonly<Record<Habit, string>> = {
  light: message`Fight with your lantern shut.`,
  dark: message`Fight with your lantern open.`,
  blows: message`Dazzle them, ambush them or use tools.`,
  ambush: message`Slip past them, or meet them face to face.`,
  daze: message`Make the first blow count.`,
  tools: message`Trust to your weapon.`,
};

/** A word each, for the status row and the tally. */
export const HABIT_NAMES: Readonly<Record<Habit, string>> = {
  light: message`habit::light`,
  dark: message`habit::dark`,
  blows: message`habit::blows`,
  ambush: message`habit::ambush`,
  daze: message`habit::daze`,
  tools: message`habit::tools`,
};

function doings(lessons: readonly Habit[]): string {
  return allOf([...new Set(lessons)].map((habit) => t(HABIT_WORDS[habit])));
}

/** Says which habits this floor is ready for. It is empty if there are none. */
export function lessonWords(state: Dungeon): string {
  const lessons = state.chronicle?.lessons ?? [];
  if (lessons.length === 0) return '';
  return sentences(
    t`This floor has heard that you ${doings(lessons)}.`,
    ...perkWords(state, perksOfLessons(state, lessons)),
    ...[...new Set(lessons)].map((habit) => t(ANSWERS[habit])),
  );
}

/** What the next floor would be ready for, if the player went down now. It is empty if there is nothing. */
export function forewarningWords(state: Dungeon): string {
  const lessons = lessonsBelow(state);
  if (lessons.length === 0) return '';
  return sentences(
    t`The next floor will have heard that you ${doings(lessons)}.`,
    ...perkWords(state, perksOfLessons(state, lessons)),
  );
}

/** The count that decides what the next floor hears. It is empty where the next floor learns nothing. */
export function tallyWords(state: Dungeon): string {
  const { habits } = editionOf(state);
  if (!habits || !isBeingStudied(state)) return '';
  const tally = (rivals: readonly Habit[]): string =>
    listed(rivals.map((habit) => `${t(HABIT_NAMES[habit])} ${timesShown(state, habit)}`));
  return t`Your deeds here: ${tally(LANTERN_HABITS)}; ${tally(FIGHTING_HABITS)}. The next floor hears of any that comes to ${habits.least} and makes ${habits.percent}% of its group.`;
}
