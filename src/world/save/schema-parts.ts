import * as v from 'valibot';
import { minigameSchemas } from '../../core/game/minigame';
import { type Schema, whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { itemTypesOf, kindsOf } from '../editions/tables';
import type { Minigames } from '../rules/actions/vaults';
import { CONDITIONS, type WorldEvent, type VaultKind } from '../types';

/** Far more than any floor comes to hold. */
export const MOST_THINGS = 5000;

export function listOf<T>(thing: Schema<T>): Schema<T[]> {
  return v.pipe(v.array(thing), v.maxLength(MOST_THINGS));
}

/** Schemas for the ids that one edition has. The state, the moves and the view state all use them. */
export interface IdSchemas {
  readonly monsterKind: Schema<string>;
  readonly itemKind: v.GenericSchema<string>;
  readonly supply: v.GenericSchema<string>;
  readonly region: Schema<string>;
  readonly piece: Schema<string>;
  readonly origin: Schema<string>;
  readonly ordeals: Schema<string[]>;
  /** The fields that say what an event, a feat or a line of the log is about. */
  readonly subject: {
    readonly [Field in Exclude<keyof WorldEvent, 'type' | 'cells'>]: v.OptionalSchema<
      Schema<NonNullable<WorldEvent[Field]>>,
      undefined
    >;
  };
}

export function idSchemasOf(edition: Edition): IdSchemas {
  const regions = Object.keys(edition.regions);
  const pieces = Object.keys(edition.recipe?.pieces ?? {});
  const monsterKind = v.picklist(Object.keys(edition.monsters));
  const itemKind = v.picklist([...itemTypesOf(edition).keys()]);
  return {
    monsterKind,
    itemKind,
    supply: v.picklist(kindsOf(edition, 'supply')),
    region: v.picklist(regions),
    piece: v.picklist(pieces),
    origin: v.picklist(edition.origins.map(({ id }) => id)),
    ordeals: listOf(v.picklist(edition.ordeals.map(({ id }) => id))),
    subject: {
      who: v.optional(monsterKind),
      item: v.optional(itemKind),
      amount: v.optional(whole()),
      place: v.optional(v.picklist([...regions, ...pieces])),
      condition: v.optional(v.picklist(CONDITIONS)),
    },
  };
}

/** Part of a vault's puzzle. It is lazy, so that another game's code is loaded only for a save that has been in its vault. */
export function puzzleSchema(
  minigames: Minigames,
  kind: VaultKind,
  part: 'state' | 'move' | 'ui',
): Schema<object> {
  return v.lazy(() => minigameSchemas(minigames(kind))[part] as Schema<object>);
}
