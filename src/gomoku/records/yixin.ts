// Yixin-Board's .sav: the board's height, its width and the number of moves, a line each. Then a line for each
// move, with its row and its column, counted from 0 at the top left.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { type Assumed, statedSize } from './stated';
import { cellOfMove } from './written-moves';
import { firstLinesOf, isComment, linesOf, passedOver, type TextLine } from './text-lines';
import { type Collection, oneGame, treeOf } from './tree';

const HEADER_LINES = 3;
const MOST_TITLE_LINES = 3;
const MOVE = /^(\d{1,3})[,; ] ?(\d{1,3})$/;

function isNumber({ text }: TextLine): boolean {
  return /^\d{1,3}$/.test(text);
}

export function isYixin(text: string): boolean {
  const lines = firstLinesOf(text);
  const first = lines.findIndex(isNumber);
  const header = lines.slice(first, first + HEADER_LINES).filter(isNumber);
  const next = lines.at(first + HEADER_LINES);
  const hasMoves = next ? MOVE.test(next.text) : header.at(-1)?.text === '0';
  return first <= MOST_TITLE_LINES && header.length === HEADER_LINES && hasMoves;
}

export function readYixin(file: string, assumed: Assumed): Collection {
  const all = [...linesOf(file)];
  const first = all.findIndex(isNumber);
  const lines = all.slice(first).filter((line) => !isComment(line));
  const [height, width, count] = lines.splice(0, HEADER_LINES).map(({ text }) => Number(text));
  const size = statedSize(width, height, assumed);
  const moves = lines.slice(0, count).map(({ text, number }, index) => {
    const [, y, x] = MOVE.exec(text) ?? [];
    if (x) return cellOfMove({ x: Number(x), y: Number(y) }, size, index, text);
    throw new InputError(
      t`Move ${index + 1}, ${quote(text)} on line ${number}, is not a move such as 7 7.`,
    );
  });
  const written = lines.filter(({ text }) => MOVE.test(text)).length;
  if (written !== count)
    throw new InputError(
      t`The Yixin file says that it has ${count} {move|moves}, but it has ${written}.`,
    );
  const unread = [
    ...all.filter((line, index) => index < first || isComment(line)),
    ...lines.slice(count),
  ];
  const rule = assumed.rule ?? 'freestyle';
  return oneGame({ size, rule, info: {}, tree: treeOf({ moves }), notes: passedOver(unread) });
}
