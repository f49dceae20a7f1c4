import * as v from 'valibot';
import { HARDEST } from '../../core/game/minigame';
import { t } from '../../core/language';
import { randomStateSchema } from '../../core/random';
import { pointSchema, type Schema, seedSchema, whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { EVENTS } from '../content/events';
import { GAS_KINDS } from '../content/gases';
import { HABITS } from '../content/habits';
import { TILES } from '../content/tiles';
import { deepestOf } from '../editions/tables';
import type { Minigames } from '../rules/actions/vaults';
import { sizeSchema } from '../rules/options';
import {
  FEATS,
  HAZARDS,
  type State,
  STATUSES,
  VAULT_KINDS,
  type Chronicle,
  type Vault,
} from '../types';
import {
  fillsMap,
  isEnclosed,
  isHealthPossible,
  isOnRoute,
  slotsMatchPack,
  isEverythingPlaced,
} from './checks';
import { monsterSchema, playerSchema } from './creature-schemas';
import { type IdSchemas, listOf, MOST_THINGS, puzzleSchema } from './schema-parts';

const point = pointSchema.entries;

/** A state whose fields are each valid, and which fit together as play could have left them. */
export function stateSchema(edition: Edition, ids: IdSchemas, minigames: Minigames): Schema<State> {
  return v.pipe(
    fieldsSchema(edition, ids, minigames),
    v.check(
      (saved) => fillsMap(saved, saved.terrain) && fillsMap(saved, saved.remembered),
      () => t`the map is not of the stated size`,
    ),
    v.check(
      (saved) => isEnclosed(saved, saved.terrain) && isEnclosed(saved, saved.remembered),
      () => t`the map is open at its edge`,
    ),
    v.check(isOnRoute, () => t`its stairs lead to no floor of this seed`),
    v.check(slotsMatchPack, () => t`the pack's slots do not match what it holds`),
    v.check(isEverythingPlaced, () => t`something stands off the floor`),
    v.check(isHealthPossible, () => t`somebody's health is impossible`),
  );
}

function fieldsSchema(edition: Edition, ids: IdSchemas, minigames: Minigames): Schema<State> {
  const { monsterKind, itemKind, region, piece, origin, ordeals, subject } = ids;
  const terrain = terrainSchema(edition);
  const item = v.object({
    ...point,
    kind: itemKind,
    seen: v.boolean(),
    offer: v.optional(whole()),
    price: v.optional(v.object({ of: v.picklist(['oil', 'maxHp']), amount: whole(1) })),
  });
  const event = v.object({
    type: v.picklist(EVENTS),
    ...subject,
    cells: v.optional(listOf(pointSchema)),
  });
  return v.object({
    rules: v.literal(edition.rules),
    seed: seedSchema,
    depth: whole(1, deepestOf(edition)),
    region,
    origin: edition.origins.length > 0 ? origin : v.null(),
    ordeals,
    chronicle: edition.mechanics.chronicle ? chronicleSchema(edition, ids) : v.null(),
    pursuer: v.nullable(monsterKind),
    ...sizeSchema.entries,
    turn: whole(),
    status: v.picklist(STATUSES),
    killer: v.nullable(v.picklist([...Object.keys(edition.monsters), ...HAZARDS])),
    terrain,
    remembered: terrain,
    exits: v.pipe(
      listOf(
        v.object({ ...point, region: v.nullable(region), optional: v.optional(v.literal(true)) }),
      ),
      v.minLength(1),
    ),
    lock: v.nullable(pointSchema),
    setPieces: listOf(
      v.object({
        kind: piece,
        ...point,
        width: whole(1, 99),
        height: whole(1, 99),
        seen: v.boolean(),
      }),
    ),
    player: playerSchema(edition, ids),
    monsters: listOf(monsterSchema(edition, ids)),
    items: listOf(item),
    braziers: listOf(
      v.object({
        ...point,
        lit: v.boolean(),
        snuffed: v.optional(v.boolean()),
        beacon: v.optional(v.literal(true)),
      }),
    ),
    vents: listOf(pointSchema),
    fires: listOf(v.object({ ...point, turns: whole(1) })),
    gases: listOf(
      v.object({ ...point, kind: v.picklist(GAS_KINDS), amount: whole(1, MOST_THINGS) }),
    ),
    alarm: whole(0, edition.alarm?.rousedAt ?? 0),
    bodies: listOf(pointSchema),
    slabs: listOf(v.object({ ...point, width: whole(1, 9), height: whole(1, 9) })),
    runePath: listOf(pointSchema),
    vault: v.nullable(vaultSchema(minigames)),
    puzzling: v.boolean(),
    tally: v.object({
      kills: whole(),
      ambushes: whole(),
      harmTaken: whole(),
      itemsUsed: whole(),
      vaults: whole(),
    }),
    events: v.array(event),
    random: randomStateSchema,
  });
}

function terrainSchema(edition: Edition): Schema<string[]> {
  const symbols = edition.tiles.map((kind) => TILES[kind].symbol);
  return v.array(
    v.pipe(
      v.string(),
      v.check(
        (row) => [...new Set(row)].every((symbol) => symbols.includes(symbol)),
        () => t`holds an unknown tile`,
      ),
    ),
  );
}

function chronicleSchema(edition: Edition, { subject }: IdSchemas): Schema<Chronicle> {
  return v.object({
    feats: listOf(v.object({ type: v.picklist(FEATS), depth: whole(), ...subject })),
    arrived: whole(),
    noticed: v.boolean(),
    habits: v.optional(v.record(v.picklist(HABITS), whole(1))),
    lessons: v.optional(
      v.pipe(listOf(v.picklist(HABITS)), v.maxLength(2 * (edition.habits?.mostTimes ?? 0))),
    ),
  });
}

function vaultSchema(minigames: Minigames): Schema<Vault> {
  return v.variant(
    'kind',
    VAULT_KINDS.map((kind) =>
      v.object({
        ...point,
        kind: v.literal(kind),
        difficulty: whole(1, HARDEST),
        seed: seedSchema,
        attempt: whole(),
        puzzle: v.nullable(puzzleSchema(minigames, kind, 'state')),
      }),
    ),
  );
}
