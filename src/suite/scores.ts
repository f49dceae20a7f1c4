import type { Listing } from '../core/game/listing';
import { isWorthShowing, leadersBy, type Score, type ScoreLine } from '../core/game/score';
import { t } from '../core/language';
import { printable } from '../core/text';

const BARS = { unicode: [...'▁▂▃▄▅▆▇█'], ascii: [...'_.-=+*#'] };
const TREND_LENGTH = 24;

/** What `games scores --json` says of a game. */
export interface Standing {
  readonly game: string;
  readonly played: number;
  /** The categories that were last played come first. */
  readonly bests: readonly Score[];
  /** The latest results that can be compared with the last one, oldest first. */
  readonly trend: readonly number[];
  /** The latest first. */
  readonly history: readonly Score[];
}

/** Each result in the words of its game. */
export function inWords(lines: readonly ScoreLine[], catalog: readonly Listing[]): Score[] {
  return lines.map((line) => {
    const listing = line.outcome && catalog.find(({ id }) => id === line.game);
    return {
      ...line,
      words: line.words ?? String(line.score),
      ...listing?.loadScoreView().scoreWords(line),
    };
  });
}

export function standingOf(listing: Listing, all: readonly Score[]): Standing {
  const scores = all.filter(({ game }) => game === listing.id);
  const history = scores.toReversed();
  const leaders = leadersBy(rankingGroup, scores);
  const trendOf = (scores.length > 0 && listing.loadScoreView().trendOf) || latestGroupScores;
  return {
    game: listing.id,
    played: scores.length,
    bests: latestFirst(leaders, history),
    trend: trendOf(scores).slice(-TREND_LENGTH),
    history,
  };
}

/** What a game has to say of one player's scores in it. */
export function notesOn(listing: Listing, { history }: Standing): string[] {
  if (history.length === 0) return [];
  return listing.loadScoreView().notesOf?.(history.toReversed()).map(printable) ?? [];
}

/** The JSON has a best for every category that was played. Screens leave out those that scored nothing. */
export function bestsToShow({ history }: Standing): Score[] {
  return latestFirst(leadersBy(rankingGroup, history.toReversed().filter(isWorthShowing)), history);
}

/** Returns a function that names a score's category. It adds the rules where the category was played under more than one. */
export function categoryNamer({ bests }: Standing): (score: Score) => string {
  return ({ title, category, rules }) =>
    bests.some((best) => best.category === category && best.rules !== rules)
      ? t`${title ?? category}, rules ${rules}`
      : (title ?? category);
}

/** Scores can be compared only within a group. */
function rankingGroup({ rules, category }: Score): string {
  return `${rules} ${category}`;
}

function latestGroupScores(scores: readonly Score[]): number[] {
  return scores
    .filter(
      (each) =>
        each.better === 'higher' && rankingGroup(each) === rankingGroup(scores[scores.length - 1]),
    )
    .map(({ score }) => score);
}

function latestFirst(bests: ReadonlyMap<string, Score>, history: readonly Score[]): Score[] {
  return [...new Set(history.map(rankingGroup))].flatMap((group) => bests.get(group) ?? []);
}

/** A bar for each value, from nothing to the greatest. */
export function chart(values: readonly number[], ascii: boolean): string {
  const bars = ascii ? BARS.ascii : BARS.unicode;
  const most = Math.max(1, ...values);
  return values
    .map((value) => bars[Math.round((Math.max(0, value) / most) * (bars.length - 1))])
    .join('');
}
