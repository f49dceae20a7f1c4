// What the deep learns from the way that the player fights. In an edition without `habits`, it learns nothing.
import { type Habit, LANTERN_HABITS, FIGHTING_HABITS } from '../../content/habits';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Dungeon, Monster } from '../../types';
import { has } from '../state';
import { tell, type Turn } from '../turn';
import { isLanternLit } from './light';
import { isAware } from './monster-senses';

/** The habit that a killing blow at this monster would show. */
export function habitOfBlow(monster: Readonly<Monster>): Habit {
  return !isAware(monster) ? 'ambush' : has(monster, 'dazed') ? 'daze' : 'blows';
}

/** Counts a monster that the player's weapon has felled, unless it could do no harm. */
export function noteVictory(turn: Turn, monster: Monster, habit: Habit): void {
  if (breedOf(turn, monster).damage > 0) note(turn, [habit, isLanternLit(turn) ? 'light' : 'dark']);
}

export function noteToolUse(turn: Turn): void {
  note(turn, ['tools']);
}

function note(turn: Turn, habits: readonly Habit[]): void {
  if (!turn.chronicle || !isBeingStudied(turn)) return;
  const before = lessonsBelow(turn);
  const counts = { ...turn.chronicle.habits };
  for (const habit of habits) counts[habit] = (counts[habit] ?? 0) + 1;
  turn.chronicle = { ...turn.chronicle, habits: counts };
  if (lessonsBelow(turn).some((habit) => !before.includes(habit))) tell(turn, 'habit-shown');
}

/** Whether the next floor will learn from this one. */
export function isBeingStudied(dungeon: Dungeon): boolean {
  const { habits } = editionOf(dungeon);
  return !!habits && dungeon.depth + 1 >= habits.from && dungeon.depth + 1 <= habits.to;
}

export function timesShown({ chronicle }: Dungeon, habit: Habit): number {
  return chronicle?.habits?.[habit] ?? 0;
}

/** What the player has mostly done on this floor: at most one habit with the lantern, and one way of fighting. */
function habitsShown(dungeon: Dungeon): Habit[] {
  const { least = Infinity, percent = 0 } = editionOf(dungeon).habits ?? {};
  return [LANTERN_HABITS, FIGHTING_HABITS].flatMap((rivals: readonly Habit[]) => {
    const total = rivals.reduce((sum, habit) => sum + timesShown(dungeon, habit), 0);
    return rivals.filter((habit) => {
      const times = timesShown(dungeon, habit);
      return times >= least && 100 * times >= percent * total;
    });
  });
}

/**
 * The habits that the next floor would be ready for. One that this floor was ready for too is listed again. Of the others
 * it learns only the first, so that a player has one new thing to answer at a time.
 */
export function lessonsBelow(dungeon: Dungeon): Habit[] {
  const most = editionOf(dungeon).habits?.mostTimes;
  const lessons = dungeon.chronicle?.lessons ?? [];
  const shown = habitsShown(dungeon);
  const fresh = shown.find((habit) => !lessons.includes(habit));
  return shown
    .filter((habit) => habit === fresh || lessons.includes(habit))
    .flatMap((habit) => [habit, ...lessons.filter((lesson) => lesson === habit)].slice(0, most));
}

/** Called on the way down, before the next floor is stocked. */
export function carryLessonsDown(turn: Turn): void {
  if (turn.chronicle && editionOf(turn).habits)
    turn.chronicle = { ...turn.chronicle, habits: {}, lessons: lessonsBelow(turn) };
}
