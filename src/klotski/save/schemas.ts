import * as v from 'valibot';
import { orInputError } from '../../core/errors';
import type { Schemas } from '../../core/game/game';
import { t } from '../../core/language';
import { pointSchema, whole } from '../../core/schema';
import { LARGEST_SIDE, type Shape } from '../content/pieces';
import { boardFrom } from '../layouts/grid';
import { fits, layoutOf } from '../rules/board';
import { isRushHour, isValidRushHour } from '../rules/rush-hour';
import { startOf } from '../rules/state';
import { gridOf, isWalled, missingPart, writeGrid } from '../rules/tray';
import { type Board, type Klotski, NAME_STYLES, type State } from '../types';

/** Whether a text is in the standard notation. An unfinished walled board may lack its goal piece or its target. */
export function isDesign(text: string): boolean {
  if (isRushHour(text)) return isValidRushHour(text);
  if (!isWalled(text)) return orInputError(() => layoutOf(boardFrom(text))) === text;
  const grid = gridOf(text);
  const width = grid[0].length;
  return (
    width > 0 &&
    grid.every((row) => row.length === width) &&
    Math.max(grid.length, width) <= LARGEST_SIDE &&
    writeGrid(grid) === text
  );
}

function isLayout(text: string): boolean {
  return isDesign(text) && !(isWalled(text) && missingPart(gridOf(text)));
}

/** Whether the board has the puzzle's own pieces, each with room to stand. */
function isPossible(state: State): boolean {
  const { puzzle, board } = state;
  const kinds = (pieces: Board): string => String(pieces.map(({ label, shape }) => label + shape));
  return (
    kinds(board) === kinds(startOf(puzzle).board) && board.every((piece) => fits(state, piece))
  );
}

const layout = v.pipe(
  v.string(),
  v.check(isLayout, () => t`not a layout`),
);
const name = v.optional(v.string());
const shape = v.custom<Shape>((value) => typeof value === 'string');
const searching = v.nullable(
  v.object({ round: whole(), positions: whole(), atLeast: whole(), gaveUp: v.boolean() }),
);
const generals = v.record(v.string(), v.string());
const slide = v.object({ piece: v.string(), path: v.pipe(v.string(), v.regex(/^[UDLR]{1,600}$/)) });

export const schemas = (): Schemas<Klotski> => ({
  options: v.object({ rules: v.optional(v.picklist([2, 3])), name, layout, generals }),
  move: slide,
  state: v.pipe(
    v.object({
      name,
      puzzle: layout,
      board: v.array(v.object({ label: v.string(), shape, ...pointSchema.entries })),
      generals,
      moves: whole(),
      lastMoved: v.nullable(v.string()),
    }),
    v.check(
      (state) => isPossible(state),
      () => t`the pieces do not fit the puzzle`,
    ),
  ),
  ui: v.pipe(
    v.object({
      selected: v.nullable(v.string()),
      pinned: v.boolean(),
      grip: v.nullable(pointSchema),
      letterPage: v.optional(whole()),
      names: v.picklist(NAME_STYLES),
      optimum: v.nullable(v.union([whole(), v.literal('unsolvable')])),
      plan: v.nullable(
        v.object({
          layouts: v.array(v.string()),
          slides: v.nullable(v.array(slide)),
          atLeast: v.optional(whole()),
        }),
      ),
      searches: v.optional(v.object({ optimum: searching, way: searching }), {
        optimum: null,
        way: null,
      }),
      elapsed: v.optional(whole(), 0),
      idle: v.optional(whole(), 0),
      hint: v.boolean(),
      counter: v.boolean(),
      autoplay: whole(),
      helped: v.boolean(),
      helpedBeforeRestart: v.optional(v.boolean(), false),
      glide: v.nullable(v.object({ slide, framesLeft: whole() })),
      exit: whole(),
      msLeft: whole(1),
    }),
    // In older saves, a restart moved the mark of help to a field of its own.
    v.transform(({ helpedBeforeRestart, ...ui }) => ({
      ...ui,
      helped: ui.helped || helpedBeforeRestart,
    })),
  ),
  consistent: ({ state, ui }) =>
    ui.selected === null || state.board.some(({ label }) => label === ui.selected),
});
