import * as v from 'valibot';
import type { ScoreLine, ScoreWords } from '../../core/game/score';
import { t } from '../../core/language';
import { whole, type Schema } from '../../core/schema';
import type { Name } from '../content/edition-words';
import { newest, revisionsOf } from '../editions';
import { triedIn } from '../rules/record/ladder';
import type { Outcome } from '../types';
import { nameOf, the } from './words/nouns';
import { ladderWords, untriedWords } from './words/untried';

const ids = v.array(v.string());

export const outcomeSchema: Schema<Outcome> = v.object({
  won: v.boolean(),
  depth: whole(),
  venture: v.optional(
    v.object({
      origin: v.string(),
      ordeals: ids,
      region: v.string(),
      killer: v.nullable(v.string()),
      kills: whole(),
      turns: whole(),
      met: v.object({ monsters: ids, items: ids }),
      route: v.optional(ids),
      charms: v.optional(ids),
    }),
  ),
});

/** A name from the newest rules that have it, or else the id itself, as from a later version. */
function entryOf(table: 'origins' | 'ordeals' | 'regions', id: string): Name {
  const words = revisionsOf('expedition').map((edition) => edition.words[table]);
  return (
    words.findLast((entries) => Object.hasOwn(entries, id))?.[id] ?? { name: id, proper: true }
  );
}

export const scoreWords: ScoreWords = ({ score, outcome, category }) => {
  const { success, output } = v.safeParse(outcomeSchema, outcome);
  if (!success) return undefined;
  const { won, depth, venture } = output;
  if (!venture)
    return {
      title: t`Descent, ${category}`,
      words: won ? t`won, ${score} points` : t`died on floor ${depth}, ${score} points`,
    };
  const { origin, ordeals, region, turns, kills } = venture;
  const who = [entryOf('origins', origin), ...ordeals.map((id) => entryOf('ordeals', id))]
    .map(nameOf)
    .join(' + ');
  return {
    title: t`Expedition`,
    words: won
      ? t`${who} won in ${turns} turns, ${kills} slain, ${score} points`
      : t`${who} died in ${the(entryOf('regions', region))} (${depth}), ${kills} slain, ${score} points`,
  };
};

/** How each of a player's finished Expeditions went, under one edition's rules or under any. */
export function expeditionsIn(scores: readonly ScoreLine[], rules?: number): Outcome[] {
  return scores.flatMap((line) => {
    const { success, output } = v.safeParse(outcomeSchema, line.outcome);
    return success && output.venture && (rules === undefined || line.rules === rules)
      ? [output]
      : [];
  });
}

export function notesOf(scores: readonly ScoreLine[]): string[] {
  const edition = newest('expedition');
  const runs = expeditionsIn(scores, edition.rules);
  return runs.length > 0
    ? [ladderWords(edition, runs), untriedWords(edition, triedIn(runs))].filter(Boolean)
    : [];
}
