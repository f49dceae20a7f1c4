import { InputError, orInputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { GENERALS, KING } from '../content/characters';
import { BOARD, GAP } from '../content/pieces';
import { layoutOf, withLetterLabels } from '../rules/board';
import { isGeneral } from '../rules/generals';
import { optionsFor } from '../rules/state';
import type { Board, Options, Piece } from '../types';
import { ARROWS, byArrows, hasArrows } from './arrows';
import { byCornerDigits, hasCornerDigits } from './corner-digits';
import { byLabels, byShapeDigits, type Cells, errorAt, pointAt } from './grid';

const GAPS = '._0空白〇';
/** This can also label a piece, so it is a gap only in a grid that has no other gap. */
const SPARE_GAP = '@';
const SOLDIERS = '卒兵';

/** Works out which notation a grid is in. Where two readings differ, it takes neither. */
export function puzzleFrom(written: Cells): Options {
  const gaps = written.some((cell) => GAPS.includes(cell)) ? GAPS : SPARE_GAP;
  const cells = written.map((cell) => (gaps.includes(cell) ? GAP : cell));
  if (hasCornerDigits(cells)) return optionsFor(layoutOf(byCornerDigits(cells)));
  if (hasArrows(cells)) return optionsFor(layoutOf(byArrowsOrLabels(cells)));
  if (written.every((cell) => /[0-5]/.test(cell)))
    return optionsFor(layoutOf(byShapeDigits(cells)));
  if (cells.every((cell) => /[.1-5]/.test(cell))) return optionsFor(layoutOf(eitherReading(cells)));

  if (!cells.includes(GAP)) refuseDoubtfulGaps(cells);
  refuseMixedCase(cells);
  const board = byLabels(cells, SOLDIERS);
  board.forEach((piece) => {
    const { label, shape } = piece;
    if (label === KING.chinese[0] && shape !== 'king')
      throw errorAt(
        piece,
        t`${label} is Cao Cao, and must fill four cells. Repeat the character in each.`,
      );
    if (GENERALS.has(label) && !isGeneral(piece))
      throw errorAt(
        piece,
        t`${label} is a general, and must fill two cells. Repeat the character in each.`,
      );
  });

  const ownLabels = new Set(board.map(({ label }) => label)).size === board.length;
  const labelled = ownLabels ? board : withLetterLabels(board);
  const named = board.flatMap(({ label }, index) =>
    GENERALS.has(label) ? [[labelled[index].label, label] as const] : [],
  );
  return { layout: layoutOf(labelled), generals: Object.fromEntries(named) };
}

/** An arrow can also label a piece of its own, and then meets its other half only by chance. */
function byArrowsOrLabels(cells: Cells): Board {
  if (!cells.includes(GAP)) refuseDoubtfulGaps(cells, ARROWS);
  const asArrows = orInputError(() => byArrows(cells));
  if (!(asArrows instanceof InputError)) return asArrows;
  const asLabels = orInputError(() => byLabels(cells));
  const isLargeArrow = ({ label, shape }: Piece): boolean =>
    ARROWS.includes(label) && shape !== 'soldier';
  if (asLabels instanceof InputError || !asLabels.some(isLargeArrow)) throw asArrows;
  return asLabels;
}

/** Digits up to 5 among dots could be shapes or labels. */
function eitherReading(cells: Cells): Board {
  const [asLabels, asShapes] = [byLabels, byShapeDigits].map((read) => {
    const board = orInputError(() => read(cells));
    return board instanceof InputError ? undefined : board;
  });
  if (asLabels && asShapes && layoutOf(withLetterLabels(asLabels)) !== layoutOf(asShapes)) {
    throw new InputError(
      t`These digits are ${layoutOf(asShapes)} as shapes, but ${layoutOf(withLetterLabels(asLabels))} as one character a piece. Give the one you mean.`,
    );
  }
  return asLabels ?? byShapeDigits(cells);
}

/** In a grid that has no gap, a symbol was probably meant as one. */
function refuseDoubtfulGaps(cells: Cells, allowed = ''): void {
  const index = cells.findIndex(
    (cell) => /[^\p{L}\p{N}]|口/u.test(cell) && !allowed.includes(cell),
  );
  if (index >= 0)
    throw errorAt(
      pointAt(index),
      t`${quote(cells[index])} could be a gap or a piece. Write . for a gap.`,
    );
}

function refuseMixedCase(cells: Cells): void {
  cells.forEach((cell, index) => {
    const earlier = [
      cells[index - BOARD.width],
      index % BOARD.width > 0 ? cells[index - 1] : undefined,
    ];
    const twin = earlier.find(
      (other) => other !== cell && other?.toLowerCase() === cell.toLowerCase(),
    );
    if (twin !== undefined) {
      throw errorAt(
        pointAt(index),
        t`${cell} beside ${twin} could be one piece or two. Use one letter case.`,
      );
    }
  });
}
