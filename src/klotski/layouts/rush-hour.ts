// Reads a Rush Hour board as people write it: on one line, perhaps between the numbers of a database, or in six rows.
import { InputError, orInputError } from '../../core/errors';
import { t } from '../../core/language';
import {
  carLettered,
  isUpright,
  isValidRushHour,
  LETTER,
  lettersIn,
  pointOfCell,
  SIDE,
} from '../rules/rush-hour';
import { errorAt } from './grid';
import { severalLayouts } from './lines';

const CELLS = SIDE * SIDE;
const GAPS = /[._0]/g;
/** A word that is much too long for any other notation, and has a car in it. */
const LONG_WORD = /^(?=.*([A-Za-z])\1)[A-Za-z._0]{28,}$/;
const ROW = /^[A-Za-z._0]{6}$/;
const SEPARATORS = /[\s,;|"'[\]]+/g;

/** Gives the board in the standard notation, or nothing if the text does not look like one. */
export function readRushHour(lines: readonly string[]): string | undefined {
  const written = lines.filter((line) => !/^\s*(#|\/\/|$)/.test(line));
  const words = written
    .flatMap((line) => line.split(SEPARATORS))
    .filter((word) => LONG_WORD.test(word));
  if (words.length > 1) throw severalLayouts();
  if (words.length === 1) return boardFrom(words[0]);

  const rows = written
    .flatMap((line) => line.split('/'))
    .map((row) => row.replace(SEPARATORS, ''))
    .filter((row) => row !== '');
  if (rows.length === 1 && rows[0].length === CELLS && LONG_WORD.test(rows[0]))
    return boardFrom(rows[0]);
  // A title of six letters looks like a row, so each run of six rows is tried.
  const runs = rows
    .map((_, first) => rows.slice(first, first + SIDE))
    .filter((run) => run.length === SIDE && run.every((row) => ROW.test(row)));
  if (runs.length === 0) return undefined;
  const readings = runs.map((run) => orInputError(() => boardFrom(run.join(''))));
  const boards = readings.filter((reading) => typeof reading === 'string');
  if (boards.length > 1 || rows.filter((row) => ROW.test(row)).length >= 2 * SIDE)
    throw severalLayouts();
  // With no good reading, the last run is read again for its error.
  return boards.at(0) ?? boardFrom(runs[runs.length - 1].join(''));
}

function boardFrom(written: string): string {
  if (written.length !== CELLS)
    throw new InputError(t`A Rush Hour board has ${CELLS} cells, and this has ${written.length}.`);
  const layout = inUsualCase(written).replace(GAPS, LETTER.free);
  if (isValidRushHour(layout)) return layout;
  if (!layout.includes(LETTER.goal))
    throw new InputError(t`The Rush Hour board has no car A, which is the one that must get out.`);
  for (const letter of lettersIn(layout)) {
    const [car, at] = [carLettered(layout, letter), pointOfCell(layout.indexOf(letter))];
    if (!car)
      throw errorAt(
        at,
        t`car ${letter} must be two or more cells in one line. Write o for a free cell, and x for a wall.`,
      );
    if (letter === LETTER.goal && isUpright(car.shape))
      throw errorAt(at, t`car A must lie across, to reach the right edge.`);
  }
  return layout;
}

/** In a text that is all in one letter case, o and x are a free cell and a wall. In mixed case, O and X are cars. */
function inUsualCase(text: string): string {
  const isCapitalised = !/[a-z._0]/.test(text) && text.includes('O') && !carLettered(text, 'O');
  if (/[A-Z]/.test(text) && !isCapitalised) return text;
  return text.toUpperCase().replace(/[OX]/g, (letter) => letter.toLowerCase());
}
