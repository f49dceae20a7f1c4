import { pictureOf } from '../rules/board';
import { slid } from '../rules/slide';
import { isWalled } from '../rules/tray';
import type { Plan, Position, Question, Searching, Slide } from '../types';
import { solve } from './solve';
import { searchOn } from './walled/rounds';

export function planFor(question: Question, unwanted: () => boolean): Plan | Searching {
  const { puzzle, board, favoured } = question;
  const found = isWalled(puzzle)
    ? searchOn(question, unwanted)
    : {
        slides: solve(
          board,
          'moves',
          board.find(({ label }) => label === favoured),
        ),
      };
  if (!('slides' in found)) return found;
  let position: Position = question;
  const after = (slide: Slide): string =>
    pictureOf((position = { puzzle, board: slid(position, slide) ?? board }));
  return { layouts: [pictureOf(question), ...(found.slides?.map(after) ?? [])], ...found };
}
