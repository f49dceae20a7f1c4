import * as v from 'valibot';
import type { Schemas } from '../../core/game/game';
import { message } from '../../core/language';
import { isPlayerName } from '../../core/player';
import { randomStateSchema } from '../../core/random';
import { type Schema, seedSchema, whole } from '../../core/schema';
import { ITEM_SETS } from '../content/item-sets';
import { MOST_ITEMS, problemWith } from '../rules/items';
import { MOST_GROWTH, SIMON_GOALS } from '../rules/options';
import { PLAYERS } from '../rules/players';
import { directionsOf, LONGEST_ANSWER, PRACTICE_LENGTH } from '../rules/span-test';
import {
  COMMANDS,
  type Item,
  type MemoryTypes,
  MODES,
  type Options,
  SPEEDS,
  STAGES,
  type State,
  STATUSES,
  NEWEST_RULES,
  type Ui,
  UNOBSERVED,
} from '../types';

function arePossible({ rules, mode, items, test, players }: Options): boolean {
  if (test && items.length !== ITEM_SETS.digits.length) return false;
  if (rules === undefined) return !test && !players && mode !== 'chain';
  if (test) return !players && (mode === 'span' || mode === 'corsi');
  return rules === NEWEST_RULES ? mode === 'span' : players !== undefined;
}

function isPossible(state: State): boolean {
  const { options, sequence, accepted, score, status, miss, party, test } = state;
  const named = [...sequence, ...(miss?.sequence ?? []), miss?.given ?? 0, ...(test?.typed ?? [])];
  const mayBeComplete =
    status === 'won' || (party && (status === 'over' || options.mode === 'chain'));
  return (
    named.every((move) => move === 'timeout' || move < options.items.length) &&
    accepted <= sequence.length - (mayBeComplete ? 0 : 1) &&
    (test !== undefined || score <= sequence.length) &&
    (miss === null || miss.accepted < miss.sequence.length)
  );
}

function fitsOptions({ options, party, test, sequence }: State): boolean {
  if (!options.test !== !test || options.players?.length !== party?.players.length) return false;
  if (test)
    return test.parts.length <= directionsOf(options).length && sequence.length >= PRACTICE_LENGTH;
  return (
    !party ||
    (Math.max(party.seat, party.previous ?? 0) < party.players.length &&
      party.round <= sequence.length + party.players.length)
  );
}

export function schemasFor(rules: Options['rules']): Schemas<MemoryTypes> {
  const item = whole(0, MOST_ITEMS - 1);
  const given = v.union([item, v.literal('timeout')]);
  const recall = { sequence: v.pipe(v.array(item), v.nonEmpty()), accepted: whole() };
  const name = v.pipe(v.string(), v.check(isPlayerName, message`not a name`));

  const options = v.pipe(
    v.object({
      rules: rules === undefined ? v.optional(v.never()) : v.literal(rules),
      mode: v.picklist(MODES),
      items: v.array(v.string()),
      grow: whole(1, MOST_GROWTH),
      reverse: v.boolean(),
      skill: whole(1, SIMON_GOALS.length),
      goal: v.optional(whole(1)),
      test: v.optional(v.literal(true)),
      players: v.optional(
        v.pipe(v.array(name), v.minLength(PLAYERS.fewest), v.maxLength(PLAYERS.most)),
      ),
    }),
    v.check(({ items }) => problemWith(items) === undefined, message`these items cannot be played`),
    v.check(
      ({ mode, items }) => mode !== 'corsi' || items.length === 9,
      message`corsi has nine blocks`,
    ),
    v.check((chosen) => arePossible(chosen), message`these options do not go together`),
  );
  const party = v.object({
    seat: whole(),
    waiting: v.boolean(),
    round: whole(1),
    previous: v.nullable(whole()),
    players: v.array(v.object({ score: whole(), outIn: v.nullable(whole(1)) })),
  });
  const test = v.object({
    stage: v.picklist(STAGES),
    parts: v.pipe(
      v.array(v.object({ reverse: v.boolean(), span: whole(), right: whole() })),
      v.nonEmpty(),
    ),
    typed: v.pipe(v.array(item), v.maxLength(LONGEST_ANSWER)),
    practiceRight: v.boolean(),
    replaced: whole(),
    redeals: v.optional(whole()),
  });

  return {
    options,
    move: rules === undefined ? given : v.union([given, v.picklist(COMMANDS)]),
    state: v.pipe(
      v.object({
        seed: seedSchema,
        options,
        status: v.picklist(STATUSES),
        ...recall,
        score: whole(),
        trial: v.picklist([1, 2]),
        miss: v.nullable(v.object({ ...recall, given })),
        random: randomStateSchema,
        party: v.optional(party),
        test: v.optional(test),
      }),
      v.check(
        (state) => isPossible(state),
        message`the sequence does not fit the items or the score`,
      ),
      v.check(
        (state) => fitsOptions(state),
        message`the players or the test do not fit the options`,
      ),
    ),
    ui: uiSchema(item),
    consistent: ({ state, ui }) => (ui.cursor ?? 0) < state.options.items.length,
  };
}

/** The fields with defaults are missing from older saves. */
function uiSchema(item: Schema<Item>): Schema<Ui> {
  const msLeft = whole(1);
  const observation = v.object({
    seat: whole(),
    speed: v.nullable(v.picklist(SPEEDS)),
    repeats: whole(),
    ms: whole(),
    firstKeyMs: v.optional(v.nullable(whole()), null),
  });
  return v.object({
    phase: v.variant('name', [
      v.object({ name: v.literal('showing'), step: whole(), msLeft }),
      v.object({ name: v.literal('answering'), msLeft }),
    ]),
    echo: v.nullable(v.object({ item, msLeft })),
    cursor: v.nullable(item),
    paused: v.boolean(),
    speed: v.picklist(SPEEDS),
    current: v.optional(observation, UNOBSERVED),
    observed: v.optional(v.array(observation), []),
    guardMs: v.optional(whole(), 0),
  });
}
