// Gomocup's openings: one to a line, as in `0,0, 1,1, 2,0`. Each pair is a stone's distance from the centre,
// to the right and then down.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import type { Assumed } from './stated';
import { cellOfMove } from './written-moves';
import { firstLinesOf, isComment, linesOf, passedOver, type TextLine } from './text-lines';
import { type Collection, collectionOf, type GameRecord, treeOf } from './tree';

const NUMBERS = /^[-+]?\d\d?(?:(?:[,;] ?| )[-+]?\d\d?)+$/;
const GOMOCUP_SIZE = 20;
const MOST_TITLE_LINES = 3;

function numbersIn({ text }: TextLine): number[] | undefined {
  const numbers = NUMBERS.test(text) ? text.split(/[,; ]+/).map(Number) : undefined;
  return numbers && numbers.length % 2 === 0 ? numbers : undefined;
}

/**
 * Other lists of numbers are a game's coordinates, counted from a corner. So an opening must have a negative
 * number or start at 0,0, or else the file be punctuated just as Gomocup's are.
 */
export function isOffsets(text: string): boolean {
  const lines = firstLinesOf(text);
  const first = lines.findIndex((line) => !/\p{L}/u.test(line.text));
  if (first < 0 || first > MOST_TITLE_LINES || !numbersIn(lines[first])) return false;
  const openings = lines.map(numbersIn).filter((numbers) => numbers !== undefined);
  return openings.some(isSurelyOffsets) || /^\d+,\d+(?:, ?\d+,\d+)+$/.test(lines[first].text);
}

function isSurelyOffsets(numbers: readonly number[]): boolean {
  const startsInCentre = numbers.length > 2 && numbers[0] === 0 && numbers[1] === 0;
  return startsInCentre || numbers.some((number) => number < 0);
}

export function readOffsets(file: string, assumed: Assumed): Collection {
  const lines = [...linesOf(file)];
  const first = lines.findIndex(numbersIn);
  const isOpening = (line: TextLine, index: number): boolean => index >= first && !isComment(line);
  const notes = passedOver(lines.filter((line, index) => !isOpening(line, index)));
  if (assumed.size === undefined)
    notes.push(
      t`This is read as Gomocup's offsets from the centre, which do not hold the size. It is taken as ${GOMOCUP_SIZE}; --size gives another.`,
    );
  else if (!lines.map(numbersIn).some((numbers) => numbers && isSurelyOffsets(numbers)))
    notes.push(
      t`The numbers are read as Gomocup's offsets from the centre, and not from a corner.`,
    );
  return collectionOf(lines.filter(isOpening), (line) => readOpening(line, assumed), notes);
}

function readOpening(
  line: TextLine,
  { size = GOMOCUP_SIZE, rule = 'freestyle' }: Assumed,
): GameRecord {
  const numbers = numbersIn(line);
  if (!numbers)
    throw new InputError(
      t`Line ${line.number}, ${quote(line.text)}, is not an opening such as 0,0, 1,-1.`,
    );
  const centre = size >> 1;
  const moves = Array.from({ length: numbers.length / 2 }, (_, index) => {
    const [x, y] = numbers.slice(2 * index);
    return cellOfMove({ x: centre + x, y: centre + y }, size, index, `${x},${y}`);
  });
  return { size, rule, info: {}, tree: treeOf({ moves }), notes: [] };
}
