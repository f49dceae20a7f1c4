import * as v from 'valibot';
import type { Game } from '../core/game';
import { whole } from '../core/schema';
import type { Gomoku } from './parts';
import { firstIllegal } from './rules/referee';
import {
  actSchema,
  cellSchema,
  endingSchema,
  matchSchema,
  seatSchema,
  settingsSchema,
} from './rules/schemas';

const name = v.pipe(v.string(), v.maxLength(200));
const names = v.tuple([name, name]);

export const schemas: Game<Gomoku>['schemas'] = {
  options: v.pipe(
    v.object({
      ...settingsSchema.entries,
      black: seatSchema,
      names,
      moves: v.array(cellSchema),
      ending: v.nullable(endingSchema),
    }),
    v.check(
      (options) => firstIllegal(options) === undefined,
      'these moves cannot have been played',
    ),
  ),
  state: v.object({ match: matchSchema, names }),
  move: actSchema,
  ui: v.object({
    hands: v.object({
      cursor: cellSchema,
      hover: v.nullable(cellSchema),
      typed: v.nullable(name),
      resigning: v.boolean(),
      review: v.nullable(whole()),
      remark: v.nullable(name),
    }),
    msLeft: v.nullable(whole(1)),
  }),
};
