import * as v from 'valibot';
import type { ScoreWords } from '../../core/game/score';
import { t } from '../../core/language';
import { type Schema, whole } from '../../core/schema';
import type { Outcome } from '../types';
import { ORDEAL_WORDS, ORIGIN_WORDS } from './words/expedition/choices';
import { REGION_WORDS } from './words/expedition/places';
import { nameOf, the } from './words/nouns';

const ids = v.array(v.string());

export const outcomeSchema: Schema<Outcome> = v.object({
  won: v.boolean(),
  depth: whole(),
  venture: v.optional(
    v.object({
      origin: v.picklist(Object.keys(ORIGIN_WORDS)),
      ordeals: v.array(v.picklist(Object.keys(ORDEAL_WORDS))),
      region: v.picklist(Object.keys(REGION_WORDS)),
      killer: v.nullable(v.string()),
      kills: whole(),
      turns: whole(),
      met: v.object({ monsters: ids, items: ids }),
    }),
  ),
});

export const scoreWords: ScoreWords = ({ score, outcome }) => {
  const { success, output } = v.safeParse(outcomeSchema, outcome);
  if (!success) return undefined;
  const { won, depth, venture } = output;
  if (!venture)
    return { words: won ? t`won, ${score} points` : t`died on floor ${depth}, ${score} points` };
  const { origin, ordeals, region, turns, kills } = venture;
  const who = [ORIGIN_WORDS[origin], ...ordeals.map((id) => ORDEAL_WORDS[id])]
    .map(nameOf)
    .join(' + ');
  return {
    title: t`Expedition`,
    words: won
      ? t`${who} won in ${turns} turns, ${kills} slain, ${score} points`
      : t`${who} died in ${the(REGION_WORDS[region])} (${depth}), ${kills} slain, ${score} points`,
  };
};
