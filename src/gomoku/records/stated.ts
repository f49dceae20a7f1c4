// The size, rule and result as records state them.
import { InputError, quote } from '../../core/errors';
import { listed, t } from '../../core/language';
import { SIZES } from '../rules/board';
import type { Ending, Rule } from '../types';

/** What the user's flags say about a game, in addition to what its record says. */
export interface Assumed {
  readonly size?: number;
  readonly rule?: Rule;
  /** This overrides any encoding that the file declares. */
  readonly encoding?: string;
}

/** The size that a file states, which the user may repeat but not contradict. */
export function statedSize(width: number, height: number, assumed: Assumed): number {
  if (width !== height || !(width >= SIZES.least && width <= SIZES.most)) {
    throw new InputError(
      t`The record's board is ${width}x${height}. It must be square, from ${SIZES.least} to ${SIZES.most}.`,
    );
  }
  if (assumed.size !== undefined && assumed.size !== width) {
    throw new InputError(
      t`The record's board is ${width}x${width}, not ${assumed.size}. Leave out --size.`,
    );
  }
  return width;
}

/** Rules have no standard names. These are the words in use, and Gomocup's numbers. */
const RULE_NAMES: readonly (readonly [RegExp, Rule])[] = [
  [/^4$|renju|^rif|yamaguchi|soosyrv|taraguchi|tarannikov|sakata|连珠|連珠|有禁/i, 'renju'],
  [/^0$|free|fastgame|无禁|無禁/i, 'freestyle'],
  [/^1$|standard/i, 'standard'],
];

export function ruleNamed(text: string): Rule | undefined {
  return RULE_NAMES.find(([words]) => words.test(text))?.[1];
}

/** The user's rule outranks the record's. A name that is not known gets a note. */
export function statedRule(text: string | undefined, assumed: Assumed, notes: string[]): Rule {
  const rule = assumed.rule ?? (text ? ruleNamed(text) : 'freestyle');
  if (rule) return rule;
  notes.push(
    t`The rule ${quote(text ?? '')} is not known, so this is freestyle. --rule gives another.`,
  );
  return 'freestyle';
}

const RESULT_CAUSES: readonly (readonly [letter: string, words: RegExp, by: Ending['by']])[] = [
  ['R', /^r(es|$)/, 'resignation'],
  ['T', /^t(ime|$)/, 'time'],
  ['F', /^f(orfeit|$)/, 'absence'],
];
const DRAW = /^(0|=|d|drawn?|tie|jigo|(1[/⁄]2|½|0[.,]5) ?[-:] ?(1[/⁄]2|½|0[.,]5)|和[棋局]?|平局?)$/;
const NO_RESULT = /^(\?|void|unknown|unfinished|no ?result|abort|cancel|adjourn)/;

/**
 * Reads SGF's `B+R` and the like, or a score such as `1-0`, which is black's and then white's. Some servers write
 * `B+` before any result, as in `B+Draw`.
 */
export function endingNamed(text: string): Ending | undefined {
  const result = text.trim().toLowerCase();
  const [, side, cause = ''] = /^([bw])(?:lack|hite)?(?: ?\+ ?(.*)| wins?|$)/.exec(result) ?? [];
  if (DRAW.test(result) || (cause !== '0' && DRAW.test(cause)))
    return { winner: 'draw', by: result === '0' || result === 'draw' ? 'agreement' : 'stated' };
  if (side && !NO_RESULT.test(cause)) {
    const by = RESULT_CAUSES.find(([, words]) => words.test(cause))?.[2] ?? 'stated';
    return { winner: side === 'b' ? 'black' : 'white', by };
  }
  if (/^(1 ?[-:] ?0|黑[胜勝])$/.test(result)) return { winner: 'black', by: 'stated' };
  return /^(0 ?[-:] ?1|白[胜勝])$/.test(result) ? { winner: 'white', by: 'stated' } : undefined;
}

/** Like `endingNamed`, but adds a note if the text is neither a known result nor a way to say "no result". */
export function statedEnding(text: string | undefined, notes: string[]): Ending | undefined {
  if (text === undefined || /^([?*]|void)?$/i.test(text)) return undefined;
  const ending = endingNamed(text);
  if (!ending) notes.push(unknownResultNote(text));
  return ending;
}

export function unknownResultNote(text: string): string {
  return t`The result ${quote(text)} is not understood.`;
}

/** A result as SGF writes it, such as `B+R`. */
export function resultName({ winner, by }: Ending): string {
  const letter = RESULT_CAUSES.find(([, , cause]) => cause === by)?.[0] ?? '';
  return winner === 'draw' ? '0' : `${winner[0].toUpperCase()}+${letter}`;
}

const MOST_NAMED = 5;

/** Names a few of many things in a note. */
export function someOf(names: Iterable<string>): string {
  const all = [...new Set(names)];
  const named = listed(all.slice(0, MOST_NAMED));
  return all.length > MOST_NAMED ? t`${named} and ${all.length - MOST_NAMED} more` : named;
}
