import * as v from 'valibot';
import type { Schemas } from '../../core/game/game';
import { directionSchema, pointSchema, type Schema, whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { EVENTS, isTold } from '../content/events';
import { SLOT_KEYS } from '../content/keys';
import { TIPS } from '../content/tips';
import type { Minigames } from '../rules/actions/vaults';
import { sizeSchema } from '../rules/options';
import { DEEDS, type Move, type Options, TONES, type Ui, VAULT_KINDS, type World } from '../types';
import { isConsistent } from './checks';
import { idSchemasOf, type IdSchemas, listOf, puzzleSchema } from './schema-parts';
import { stateSchema } from './state-schema';

/** A save may hold only what its own edition has. */
export function schemasOf(edition: Edition, minigames: Minigames): Schemas<World> {
  const ids = idSchemasOf(edition);
  return {
    options: optionsSchema(edition, ids),
    state: stateSchema(edition, ids, minigames),
    move: moveSchema(ids, minigames),
    ui: uiSchema(ids, minigames),
    consistent: (now) => isConsistent(now, minigames),
  };
}

function optionsSchema(edition: Edition, { origin, ordeals }: IdSchemas): Schema<Options> {
  return v.object({
    rules: v.literal(edition.rules),
    size: sizeSchema,
    ...(edition.origins.length > 0 && { origin, ordeals }),
  }) as Schema<Options>;
}

function moveSchema({ itemKind, supply }: IdSchemas, minigames: Minigames): Schema<Move> {
  const keys = v.pipe(v.string(), v.regex(/^[\w<>:,]*$/));
  return v.union([
    directionSchema,
    v.picklist(DEEDS),
    v.variant('type', [
      v.object({ type: v.literal('travel'), to: pointSchema }),
      v.object({
        type: v.literal('use'),
        item: supply,
        at: v.optional(pointSchema),
        keys: v.optional(keys),
      }),
      v.object({ type: v.literal('upgrade'), item: itemKind, keys }),
      v.object({ type: v.literal('exchange'), slot: whole(0, SLOT_KEYS.length - 1) }),
      v.variant(
        'kind',
        VAULT_KINDS.map((kind) =>
          v.object({
            type: v.literal('puzzle'),
            kind: v.literal(kind),
            move: puzzleSchema(minigames, kind, 'move'),
            keys,
          }),
        ),
      ),
    ]),
  ]);
}

function uiSchema(ids: IdSchemas, minigames: Minigames): Schema<Ui> {
  const { monsterKind, itemKind, supply, subject } = ids;
  const entry = v.union([
    v.object({
      type: v.picklist(EVENTS.filter(isTold)),
      ...subject,
      vault: v.optional(v.picklist(VAULT_KINDS)),
      times: whole(1),
    }),
    v.object({ text: v.string(), tone: v.picklist(TONES), times: whole(1) }),
  ]);
  const mode = v.variant('name', [
    v.object({ name: v.literal('play') }),
    v.object({ name: v.literal('look'), at: pointSchema }),
    v.object({ name: v.literal('aim'), at: pointSchema, item: supply }),
    v.object({ name: v.picklist(['pack', 'exchange', 'talents', 'bestiary']), row: whole() }),
    v.object({ name: v.literal('log'), back: whole() }),
  ]);
  return v.object({
    mode,
    tried: v.optional(
      v.object({
        origins: listOf(v.string()),
        regions: listOf(v.string()),
        items: listOf(v.string()),
      }),
    ),
    hover: v.nullable(pointSchema),
    fog: v.boolean(),
    log: listOf(entry),
    taught: listOf(v.picklist(TIPS)),
    tip: v.nullable(v.picklist(TIPS)),
    met: v.object({ monsters: listOf(monsterKind), items: listOf(itemKind) }),
    animated: v.nullable(whole()),
    puzzle: v.nullable(v.union(VAULT_KINDS.map((kind) => puzzleSchema(minigames, kind, 'ui')))),
  });
}
