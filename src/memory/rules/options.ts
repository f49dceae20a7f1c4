import { InputError } from '../../core/errors';
import { alternatives, t } from '../../core/language';
import { ITEM_SETS } from '../content/item-sets';
import { type Mode, type Options, NEWEST_RULES, PARTY_RULES, SOLO_RULES } from '../types';

/** The lengths that win at Simon's four skill levels. */
export const SIMON_GOALS = [8, 14, 20, 31] as const;
export const MOST_GROWTH = 100;

const MODE_ITEMS: Readonly<Record<Mode, readonly string[]>> = {
  classic: ITEM_SETS.digits,
  simon: ['green', 'red', 'yellow', 'blue'],
  span: ITEM_SETS.digits,
  corsi: ITEM_SETS.digits,
  chain: ITEM_SETS.digits,
};

/** The options that only some modes have. */
const MODES_WITH: Readonly<Partial<Record<keyof Options, readonly Mode[]>>> = {
  items: ['classic', 'span', 'chain'],
  grow: ['classic', 'simon'],
  skill: ['simon'],
  reverse: ['classic', 'simon', 'span', 'corsi'],
  test: ['span', 'corsi'],
};

type Rules = NonNullable<Options['rules']>;

/** The rules that a kind of game can be played under, oldest first. */
export function editionsFor({ mode, test, players }: Partial<Options>): Rules[] {
  const first = test || players ? PARTY_RULES : SOLO_RULES;
  return test || mode === 'span' ? [first, NEWEST_RULES] : [first];
}

export function completeOptions({ rules: asked, ...chosen }: Partial<Options>): Options {
  const mode = chosen.mode ?? (chosen.test ? 'span' : 'classic');
  for (const [name, modes] of Object.entries(MODES_WITH)) {
    if (name in chosen && !modes.includes(mode)) {
      throw new InputError(
        t`--${name} does not apply to ${mode}. Use --mode ${alternatives(modes)}.`,
      );
    }
  }
  if (mode === 'chain' && !chosen.players)
    throw new InputError(t`A chain needs several players, as in --players Ann,Bo.`);
  if (chosen.test) checkTest(mode, chosen);
  const editions = editionsFor(chosen);
  const rules = asked ?? editions[editions.length - 1];
  if (!editions.includes(rules))
    throw new InputError(t`For that game, --rules must be ${alternatives(editions.map(String))}.`);
  return {
    ...(rules !== SOLO_RULES && { rules }),
    mode,
    items: MODE_ITEMS[mode],
    grow: 1,
    reverse: false,
    skill: 1,
    ...chosen,
  };
}

function checkTest(mode: Mode, { items, players, reverse }: Partial<Options>): void {
  if (players)
    throw new InputError(t`A test is taken by one player at a time. Name them with --player.`);
  if (items) throw new InputError(t`A test has its own items. Leave out --items.`);
  if (reverse && mode === 'span')
    throw new InputError(
      t`The digit span test goes forwards and then backwards. Leave out --reverse.`,
    );
}

export function goalOf({ mode, skill, goal = Infinity }: Options): number {
  return mode === 'simon' ? SIMON_GOALS[skill - 1] : goal;
}

/** Whether each trial has a fresh sequence, rather than a longer one. */
export function measuresSpan(options: Options): options is Options & { mode: 'span' | 'corsi' } {
  return options.mode === 'span' || options.mode === 'corsi';
}

/** The length of the first sequence where a span is measured forwards, or outside a test. */
export function firstSpanOf({ mode, rules }: Options): number {
  return mode === 'span' && rules !== NEWEST_RULES ? 3 : 2;
}

/** Corsi's blocks show no keys, since a path with numbers on it can be rehearsed as words. */
export function showsKeys({ mode }: Options): boolean {
  return mode !== 'corsi';
}

/** Names the games whose scores can be compared. */
export function categoryOf({
  mode,
  items,
  grow,
  reverse,
  skill,
  goal,
  test,
  players,
}: Options): string {
  return [
    mode === 'simon' ? `simon, skill ${skill}` : mode,
    test && 'test',
    players && mode !== 'chain' && 'together',
    items.length !== MODE_ITEMS[mode].length && `${items.length} items`,
    grow > 1 && `grow ${grow}`,
    reverse && 'reverse',
    goal !== undefined && `up to ${goal}`,
  ]
    .filter(Boolean)
    .join(', ');
}
