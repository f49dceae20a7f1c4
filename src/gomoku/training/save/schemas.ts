import * as v from 'valibot';
import type { Schemas, Situation } from '../../../core/game/game';
import { t } from '../../../core/language';
import { type Schema, whole } from '../../../core/schema';
import { SIZES, SYMMETRY_COUNT } from '../../rules/board';
import { cellSchema, isLegal, positionEntries, remarkSchema } from '../../rules/schemas';
import { type Cell, type Position, RULES } from '../../types';
import { lineOnShow, positionAfter } from '../rules/attempt';
import { isPlayable } from '../rules/dealer';
import { RATINGS, RECENT_RESULTS } from '../rules/standing';
import { HORIZON } from '../solver/lines';
import { type Deal, KINDS, MISSES, type Training } from '../types';

const cells = v.array(cellSchema);
const rating = whole(RATINGS.least, RATINGS.most);
const taskEntries = { kind: v.picklist(KINDS), length: whole(1, HORIZON.fours) };

export const positionSchema: Schema<Position> = v.object({
  size: whole(SIZES.least, SIZES.most),
  rule: v.picklist(RULES),
  ...positionEntries,
});

export const dealSchema: Schema<Deal> = v.object({
  id: v.string(),
  puzzle: v.object({
    position: positionSchema,
    task: v.nullable(v.object({ ...taskEntries, rating })),
  }),
  symmetry: whole(0, SYMMETRY_COUNT - 1),
  repeat: v.boolean(),
});

export function schemas(): Schemas<Training> {
  const filter = v.object({
    rule: v.nullable(v.picklist(RULES)),
    kind: v.nullable(v.picklist(KINDS)),
    rating: v.nullable(rating),
  });
  const standing = v.object({
    rating,
    rated: whole(),
    solved: whole(),
    tried: whole(),
    recent: v.pipe(v.array(v.boolean()), v.maxLength(RECENT_RESULTS)),
    waiting: whole(),
  });
  const deal = v.pipe(
    dealSchema,
    v.check(
      ({ puzzle }) => isPlayable(puzzle.position),
      () => t`this position cannot be played`,
    ),
  );
  const endings = [
    v.object({ type: v.picklist(['solved', 'gave-up', 'dropped']) }),
    v.object({ type: v.literal('miss'), miss: v.picklist(MISSES), line: cells }),
  ] as const;
  const task = v.object(taskEntries);
  return {
    options: v.object({ ...filter.entries, standing, deal: v.nullable(deal) }),
    state: v.object({
      filter,
      standing,
      deal,
      start: positionSchema,
      task: v.nullable(task),
      played: cells,
      ending: v.nullable(v.variant('type', endings)),
    }),
    move: v.variant('type', [
      ...endings,
      v.object({ type: v.picklist(['place', 'reply']), at: cellSchema }),
      v.object({ type: v.literal('proven'), task, lead: cells }),
    ]),
    ui: v.object({
      hands: v.object({
        cursor: cellSchema,
        hover: v.nullable(cellSchema),
        typed: v.nullable(v.string()),
        resigning: v.literal(false),
        review: v.nullable(whole()),
        remark: v.nullable(remarkSchema),
      }),
      solution: v.nullable(cells),
      showsSolution: v.boolean(),
      needsFour: v.boolean(),
      filter,
    }),
    consistent,
  };
}

function consistent({ state, ui }: Situation<Training>): boolean {
  const { start, task, played, ending } = state;
  const { cursor, review } = ui.hands;
  const follows = (line: readonly Cell[]): boolean => isLegal(positionAfter(start, line));
  return (
    isPlayable(start) &&
    follows(lineOnShow(state, { ...ui, showsSolution: false })) &&
    follows(ui.solution ?? []) &&
    played.length < (task ? 2 * task.length : 1) &&
    (ending?.type !== 'miss' || played.length % 2 === 1) &&
    cursor < start.size ** 2 &&
    (ending !== null || !ui.showsSolution) &&
    (review === null || (ending !== null && review < lineOnShow(state, ui).length))
  );
}
