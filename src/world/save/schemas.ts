import * as v from 'valibot';
import type { Schemas } from '../../core/game/game';
import { HARDEST, minigameSchemas } from '../../core/game/minigame';
import { t } from '../../core/language';
import { randomStateSchema } from '../../core/random';
import { directionSchema, pointSchema, type Schema, seedSchema, whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { EVENTS, isTold } from '../content/events';
import { GAS_KINDS } from '../content/gases';
import { HABITS } from '../content/habits';
import { SLOT_KEYS } from '../content/keys';
import { TILES } from '../content/tiles';
import { TIPS } from '../content/tips';
import { deepestOf, itemTypesOf, kindsOf } from '../editions/tables';
import type { Minigames } from '../rules/actions/vaults';
import { sizeSchema } from '../rules/options';
import {
  CONDITIONS,
  DEEDS,
  FEATS,
  HAZARDS,
  MINDS,
  type Options,
  SIDES,
  type State,
  STATUSES,
  TONES,
  VAULT_KINDS,
  type VaultKind,
  type World,
} from '../types';
import {
  fills,
  isConsistent,
  isEnclosed,
  isHealthy,
  isOnRoute,
  isPacked,
  standsWell,
} from './checks';

/** Far more than any floor comes to hold. */
const MOST_THINGS = 5000;

const point = pointSchema.entries;
const creature = { ...point, hp: whole(), conditions: v.record(v.picklist(CONDITIONS), whole(1)) };
const listOf = <T>(thing: Schema<T>): Schema<T[]> =>
  v.pipe(v.array(thing), v.maxLength(MOST_THINGS));

/** A save may hold only what its own edition has. */
export function schemasOf(edition: Edition, minigames: Minigames): Schemas<World> {
  const rules = v.literal(edition.rules);
  const monsterKinds = Object.keys(edition.monsters);
  const monsterKind = v.picklist(monsterKinds);
  const itemKind = v.picklist([...itemTypesOf(edition).keys()]);
  const supply = v.picklist(kindsOf(edition, 'supply'));
  const region = v.picklist(Object.keys(edition.regions));
  const pieceKinds = Object.keys(edition.recipe?.pieces ?? {});
  const origin = v.picklist(edition.origins.map(({ id }) => id));
  const ordeals = listOf(v.picklist(edition.ordeals.map(({ id }) => id)));
  const hasOrigins = edition.origins.length > 0;
  const symbols = edition.tiles.map((kind) => TILES[kind].symbol);

  const terrain = v.array(
    v.pipe(
      v.string(),
      v.check(
        (row) => [...new Set(row)].every((symbol) => symbols.includes(symbol)),
        () => t`holds an unknown tile`,
      ),
    ),
  );
  const player = v.object({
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
  const monster = v.object({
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
  const subject = {
    who: v.optional(monsterKind),
    item: v.optional(itemKind),
    amount: v.optional(whole()),
    place: v.optional(v.picklist([...region.options, ...pieceKinds])),
    condition: v.optional(v.picklist(CONDITIONS)),
  };
  const chronicle = v.object({
    feats: listOf(v.object({ type: v.picklist(FEATS), depth: whole(), ...subject })),
    arrived: whole(),
    noticed: v.boolean(),
    habits: v.optional(v.record(v.picklist(HABITS), whole(1))),
    lessons: v.optional(
      v.pipe(listOf(v.picklist(HABITS)), v.maxLength(2 * (edition.habits?.mostTimes ?? 0))),
    ),
  });
  const item = v.object({
    ...point,
    kind: itemKind,
    seen: v.boolean(),
    offer: v.optional(whole()),
    price: v.optional(v.object({ of: v.picklist(['oil', 'maxHp']), amount: whole(1) })),
  });
  const keys = v.pipe(v.string(), v.regex(/^[\w<>:,]*$/));
  const event = v.object({
    type: v.picklist(EVENTS),
    ...subject,
    cells: v.optional(listOf(pointSchema)),
  });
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
  // Lazy, so that another game's code is loaded only for a save that has been in its vault.
  const partOf = (kind: VaultKind, part: 'state' | 'move' | 'ui'): Schema<object> =>
    v.lazy(() => minigameSchemas(minigames(kind))[part] as Schema<object>);

  const vault = v.variant(
    'kind',
    VAULT_KINDS.map((kind) =>
      v.object({
        ...point,
        kind: v.literal(kind),
        difficulty: whole(1, HARDEST),
        seed: seedSchema,
        attempt: whole(),
        puzzle: v.nullable(partOf(kind, 'state')),
      }),
    ),
  );
  const state: Schema<State> = v.object({
    rules,
    seed: seedSchema,
    depth: whole(1, deepestOf(edition)),
    region,
    origin: hasOrigins ? origin : v.null(),
    ordeals,
    chronicle: edition.mechanics.chronicle ? chronicle : v.null(),
    pursuer: v.nullable(monsterKind),
    ...sizeSchema.entries,
    turn: whole(),
    status: v.picklist(STATUSES),
    killer: v.nullable(v.picklist([...monsterKinds, ...HAZARDS])),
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
        kind: v.picklist(pieceKinds),
        ...point,
        width: whole(1, 99),
        height: whole(1, 99),
        seen: v.boolean(),
      }),
    ),
    player,
    monsters: listOf(monster),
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
    vault: v.nullable(vault),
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

  return {
    options: v.object({
      rules,
      size: sizeSchema,
      ...(hasOrigins && { origin, ordeals }),
    }) as Schema<Options>,
    state: v.pipe(
      state,
      v.check(
        (saved) => fills(saved, saved.terrain) && fills(saved, saved.remembered),
        () => t`the map is not of the stated size`,
      ),
      v.check(
        (saved) => isEnclosed(saved, saved.terrain) && isEnclosed(saved, saved.remembered),
        () => t`the map is open at its edge`,
      ),
      v.check(isOnRoute, () => t`its stairs lead to no floor of this seed`),
      v.check(isPacked, () => t`the pack's slots do not match what it holds`),
      v.check(standsWell, () => t`something stands off the floor`),
      v.check(isHealthy, () => t`somebody's health is impossible`),
    ),
    move: v.union([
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
              move: partOf(kind, 'move'),
              keys,
            }),
          ),
        ),
      ]),
    ]),
    ui: v.object({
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
      puzzle: v.nullable(v.union(VAULT_KINDS.map((kind) => partOf(kind, 'ui')))),
    }),
    consistent: (now) => isConsistent(now, minigames),
  };
}
