import * as v from 'valibot';
import type { Game } from '../core/game';
import { type Point, within } from '../core/geometry';
import { directionSchema, pointSchema, seedSchema, whole } from '../core/schema';
import { isTileSymbol, type Terrain, tileAt } from './content/terrain';
import type { World } from './controller';
import { DEEPEST } from './generate/floor';
import { sizeSchema } from './options';
import { EVENTS, type State, STATUSES } from './rules/state';

const terrainSchema = v.array(
  v.pipe(
    v.string(),
    v.check((row) => [...new Set(row)].every(isTileSymbol), 'holds an unknown tile'),
  ),
);

function fills({ width, height }: State, terrain: Terrain): boolean {
  return terrain.length === height && terrain.every((row) => row.length === width);
}

function onFloor(state: State, point: Point): boolean {
  return within(state, point) && tileAt(state.terrain, point.x, point.y).walkable;
}

const stateSchema = v.pipe(
  v.object({
    seed: seedSchema,
    depth: whole(1, DEEPEST),
    ...sizeSchema.entries,
    turn: whole(),
    status: v.picklist(STATUSES),
    terrain: terrainSchema,
    remembered: terrainSchema,
    player: v.object({ ...pointSchema.entries, hp: whole(), keys: whole() }),
    keys: v.array(pointSchema),
    events: v.array(v.picklist(EVENTS)),
  }),
  v.check(
    (state) => fills(state, state.terrain) && fills(state, state.remembered),
    'the map is not of the stated size',
  ),
  v.check(
    (state) => [state.player, ...state.keys].every((point) => onFloor(state, point)),
    'something stands off the floor',
  ),
);

export const schemas: Game<World>['schemas'] = {
  options: v.object({ size: sizeSchema }),
  state: stateSchema,
  move: directionSchema,
  ui: v.object({ look: v.nullable(pointSchema), hover: v.nullable(pointSchema), fog: v.boolean() }),
};
