import * as v from 'valibot';
import { directionSchema, pointSchema, type Schema, whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { kindsOf } from '../editions/tables';
import { CONDITIONS, MINDS, SIDES, type Player, type Monster } from '../types';
import { type IdSchemas, listOf } from './schema-parts';

const creature = {
  ...pointSchema.entries,
  hp: whole(),
  conditions: v.record(v.picklist(CONDITIONS), whole(1)),
};

export function playerSchema(edition: Edition, { itemKind, supply }: IdSchemas): Schema<Player> {
  return v.object({
    ...creature,
    maxHp: whole(1),
    keys: whole(),
    oil: whole(0, edition.lantern.capacity),
    shuttered: v.boolean(),
    weapon: v.picklist(kindsOf(edition, 'weapon')),
    armour: v.picklist(kindsOf(edition, 'armour')),
    edge: whole(),
    pack: v.record(supply, whole(1)),
    slots: v.pipe(v.array(v.nullable(supply)), v.maxLength(edition.slots)),
    lens: v.nullable(v.picklist(kindsOf(edition, 'lens'))),
    sparks: whole(),
    ranks: v.record(itemKind, whole(1, edition.upgrades.mostRanks)),
    flame: v.boolean(),
    charms: listOf(v.picklist(kindsOf(edition, 'charm'))),
    shards: whole(),
    darkness: whole(),
    shutTurns: whole(),
  });
}

export function monsterSchema(
  edition: Edition,
  { monsterKind, itemKind }: IdSchemas,
): Schema<Monster> {
  return v.object({
    kind: monsterKind,
    ...creature,
    mind: v.picklist(MINDS),
    goal: pointSchema,
    heading: directionSchema,
    cooldown: whole(),
    marks: listOf(pointSchema),
    loot: v.nullable(itemKind),
    met: v.boolean(),
    heels: v.optional(whole()),
    round: v.optional(v.pipe(listOf(pointSchema), v.minLength(1))),
    side: v.optional(v.picklist(SIDES)),
    wary: v.optional(v.boolean()),
    fed: v.optional(whole(0, edition.feeding?.most ?? 0)),
  });
}
