// Finds the rows of a board among the lines of a text.
import type { Colour } from '../types';

const BLACK = 'Xx●⚫⬤@B▲◆';
const WHITE = 'Oo○◯〇⚪W△◇';
/** `!` is a forbidden point in our own diagrams, and `,` and `*` are star points in go's. */
const EMPTY = '.·・∙+-_,*!□┌┬┐├┼┤└┴┘┏┯┓┠┨┗┷┛┳┣╋┫┻╔╤╗╟╢╚╧╝╬';
const POINTS = new Set(BLACK + WHITE + EMPTY);
/** Lines that are drawn between and around the points, and the brackets round the last move. */
const FILLER = /[\s"─━═│┃║|()[\]]|\ufe0f/g;
const ROW_PARTS = /^[\s"|│$]*(\d\d?)?(.*?)(\d\d?)?$/;
const JOINED = /^[^\s-](?:-+[^\s-])+$/;
const SHORTEST_ROW = 5;
const LONGEST_LINE = 300;

export interface DiagramLine {
  /** The line's number in the file, counted from 1. */
  readonly number: number;
  readonly text: string;
  /** Set if the line looks like a row of the board. */
  readonly row?: Row;
}

export interface Row {
  /** A character for each point. */
  readonly points: string;
  readonly label: number | undefined;
  /** The column of a stone that is drawn in round brackets, or -1. */
  readonly lastMove: number;
}

export function isPoint(character: string): boolean {
  return POINTS.has(character);
}

export function colourOf(point: string): Colour | undefined {
  return BLACK.includes(point) ? 'black' : WHITE.includes(point) ? 'white' : undefined;
}

/** Leaves out the lines that are blank, or only join one row to the next. */
export function diagramLinesOf(file: string): DiagramLine[] {
  return file.split(/\r\n?|\n/).flatMap((written, index) => {
    const text = written.slice(0, LONGEST_LINE).normalize('NFKC').trim();
    return /^[\s|│┃║,;"]*$/.test(text) ? [] : [{ number: index + 1, text, row: rowIn(text) }];
  });
}

/** A few unknown characters still make a row, so that the reader can name them. */
function rowIn(text: string): Row | undefined {
  const [, before, middle = '', after] = ROW_PARTS.exec(text.replace(/"$/, '')) ?? [];
  // Dashes stand for empty points, unless they join points that are drawn otherwise, as in +-+-X-+.
  const drawn =
    middle.includes('+') && JOINED.test(middle.trim()) ? middle.replaceAll('-', '') : middle;
  const points = drawn.replace(FILLER, '');
  const known = [...points].filter(isPoint).length;
  if (known < SHORTEST_ROW || known < (2 * points.length) / 3) return undefined;
  const bracket = drawn.indexOf('(');
  const label = before ?? after;
  return {
    points,
    label: label === undefined ? undefined : Number(label),
    lastMove: bracket < 0 ? -1 : drawn.slice(0, bracket).replace(FILLER, '').length,
  };
}
