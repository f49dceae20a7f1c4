// A day's challenges follow from its date alone. A result is the first score with that day's seed and rules.
import { InputError, quote } from '../core/errors';
import type { Types } from '../core/game/game';
import type { Daily } from '../core/game/launch';
import type { Listing, Variant } from '../core/game/listing';
import { rulesOf } from '../core/game/save';
import type { Score, ScoreLine } from '../core/game/score';
import { t } from '../core/language';
import { nextSeed } from '../core/random';
import type { Seed } from '../core/seed';
import { pad, printable } from '../core/text';

const DAY_MS = 86_400_000;

/** As in 2026-12-25. */
export type Day = string;

export function today(): Day {
  return new Date().toISOString().slice(0, 10);
}

export function dayAfter(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function parseDay(text: string): Day {
  const [, year, month = '', date = ''] =
    /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text.trim()) ?? [];
  const day = `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  if (year !== undefined && !Number.isNaN(Date.parse(day)) && dayAfter(day, 0) === day) return day;
  throw new InputError(
    t`${quote(text)} is not a date. Give the year, month and day, as in ${today()}.`,
  );
}

export function seedOf(day: Day, game: string): Seed {
  return nextSeed(`daily/${day}/${game}`);
}

export interface Challenge {
  readonly listing: Listing;
  readonly variant: Variant;
  readonly seed: Seed;
  readonly daily: Daily<Types>;
}

/** One for each variant of each game, in the launcher's order. */
export function challengesOn(day: Day, catalog: readonly Listing[]): Challenge[] {
  return catalog.flatMap((listing) =>
    listing.variants.map((variant) => {
      const seed = seedOf(day, variant.id);
      return { listing, variant, seed, daily: variant.load().daily(seed, day) };
    }),
  );
}

/** Whether it is the challenge that bears its game's name, as the Descent's does and the Expedition's does not. */
export function isNamedForGame({ variant }: Challenge): boolean {
  return variant.id === variant.game;
}

export function resultOf<S extends ScoreLine>(
  challenge: Challenge,
  scores: readonly S[],
): S | undefined {
  const { variant, seed, daily } = challenge;
  return scores.find(
    (score) =>
      score.game === variant.game &&
      score.seed === seed &&
      score.rules === rulesOf(daily.options) &&
      (isNamedForGame(challenge) || score.category === variant.id),
  );
}

/**
 * How many days in a row, ending on `day` or the day before, have a challenge that was finished without help.
 * A challenge counts if it was finished on its own day or the next, so that playing past midnight loses nothing.
 */
export function streakOn(day: Day, scores: readonly Score[]): number {
  const kept = new Set(
    scores
      .filter(({ helped }) => !helped)
      .flatMap(({ game, category, seed, at }) =>
        [0, -1]
          .map((days) => dayAfter(at.slice(0, 10), days))
          .filter((its) => seedOf(its, game) === seed || seedOf(its, category) === seed),
      ),
  );
  const last = kept.has(day) ? day : dayAfter(day, -1);
  let streak = 0;
  while (kept.has(dayAfter(last, -streak))) streak++;
  return streak;
}

export function resultWords({ words, helped }: Score): string {
  return printable(helped ? t`${words} (helped)` : words);
}

/** A few lines to paste to friends, which give nothing away. */
export function shareText(
  day: Day,
  challenges: readonly Challenge[],
  scores: readonly Score[],
): string {
  // Every game has a line. Its other variants follow at the end, once they have been played.
  const others = challenges.filter((each) => !isNamedForGame(each) && resultOf(each, scores));
  const lines = [...challenges.filter(isNamedForGame), ...others].map((challenge) => {
    const result = resultOf(challenge, scores);
    return `${pad(t(challenge.variant.title), 10)} ${result ? resultWords(result) : '-'}`;
  });
  return [t`games daily ${day}, streak: ${streakOn(day, scores)} {day|days}`, ...lines].join('\n');
}
