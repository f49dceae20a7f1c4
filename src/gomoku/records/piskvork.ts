// Piskvork's two formats. Both have a line of x,y,milliseconds for each move. PSQ has a header, counts from 1
// and names the players last; REC has no header, counts from 0 and names them first.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { pointOf } from '../rules/board';
import { COLOURS, type Ending, type Position } from '../types';
import { type Assumed, cellOfMove, someOf, statedRule, statedSize } from './stated';
import {
  addChild,
  addComment,
  type Collection,
  collectionOf,
  type GameNode,
  type GameRecord,
} from './tree';

const HEADER = /^piskvorky {1,9}(\d{1,9}) ?x ?(\d{1,9})(?:\D{1,9}\d{1,9}:\d{1,9}\D{1,9}(\d))?/i;
const MOVE = /^(\d+)[,; ] *(\d+)(?:[,; ] *(-?\d+(?:\.\d*)?))?$/;
const PLAIN_MOVE = /^\d\d?,\d\d?,\d{1,9}$/;
const LIKE_A_MOVE = /^-?\d+ *[,;]|[,;] *\d+ *[,;]/;
const ERROR_CODE = /^-?\d+$/;
/** Gomocup's judge ends a PSQ with the result and the tournament's name. */
const VERDICT = /^([012])[,; ] *(.+)$/;
const LONGEST_LINE = 200;
const REC_SIZE = 20;

interface TextLine {
  /** In the file, from 1. */
  readonly number: number;
  readonly text: string;
}

/** Drops the quotes and empty cells that a spreadsheet adds. */
function tidied(line: string): string {
  const text = line.trim().slice(0, LONGEST_LINE).normalize('NFKC');
  return text
    .replace(/["\t]/g, ' ')
    .replace(/ +(?=[,;])/g, '')
    .replace(/[,; ]+$/, '')
    .trim();
}

/** The lines that hold anything. */
function* linesOf(file: string): Generator<TextLine> {
  let number = 0;
  for (const [, whole] of file.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    number++;
    const text = PLAIN_MOVE.test(whole) ? whole : tidied(whole);
    if (text) yield { number, text };
  }
}

export function isPsq(text: string): boolean {
  return /^[" \t]{0,99}piskvorky[ \t]{1,9}\d/im.test(text);
}

export function isRec(text: string): boolean {
  const lines = [...linesOf(text.trimStart().slice(0, 10_000))].filter((line) => !isComment(line));
  const first = lines.findIndex((line) => MOVE.test(line.text));
  return first >= 2 && first <= 4;
}

function isComment({ text }: TextLine): boolean {
  return /^(#|\/\/)/.test(text);
}

function named({ number, text }: TextLine): string {
  return t`line ${number}, ${quote(text)}`;
}

function passedOver(lines: readonly TextLine[]): string[] {
  return lines.length > 0 ? [t`Not understood, and passed over: ${someOf(lines.map(named))}.`] : [];
}

export function readPsq(file: string, assumed: Assumed): Collection {
  // Only where each game starts is kept, since a line costs more as an object than as text.
  const starts = [...file.matchAll(/^[" \t]{0,99}piskvorky[ \t]{1,9}\d/gim)].map(
    ({ index }) => index,
  );
  const before = [...linesOf(file.slice(0, starts[0]))];
  const read = (index: number): GameRecord => {
    const text = file.slice(index === 0 ? 0 : starts[index], starts[index + 1]);
    return readPsqGame([...linesOf(text)].slice(index === 0 ? before.length : 0), assumed);
  };
  return { count: starts.length, game: read, notes: passedOver(before) };
}

function readPsqGame([first, ...lines]: readonly TextLine[], assumed: Assumed): GameRecord {
  const header = HEADER.exec(first.text);
  if (!header)
    throw new InputError(t`A PSQ record starts with a line such as: Piskvorky 20x20, 11:11, 0`);
  const size = statedSize(Number(header[1]), Number(header[2]), assumed);
  const { root, times, rest, notes } = readMoves(lines, size, 1);

  const isName = (line?: TextLine): boolean =>
    line !== undefined && !ERROR_CODE.test(line.text) && !LIKE_A_MOVE.test(line.text);
  const names =
    isName(rest[0]) && isName(rest[1]) ? rest.splice(0, 2).map(({ text }) => printable(text)) : [];
  const [, result, event] = VERDICT.exec(rest.at(-1)?.text ?? '') ?? [];
  if (result) rest.pop();
  // A number in the tournament's place is not Gomocup's number for a rule.
  const rule = statedRule(/^\d+$/.test(event) ? `tournament ${event}` : event, assumed, notes);
  // The header's last number says that the second player began.
  const [black, white] = header[3] === '1' ? names.toReversed() : names;
  const ending = result ? verdictOf(result, times) : undefined;
  const info = { black, white, event: event && printable(event), ending };
  return { size, rule, info, root, notes: [...notes, ...trailerNotes(rest)] };
}

/** 1 is a win for whoever moved first after the opening, whose moves have no time, and 2 for the other. */
function verdictOf(result: string, times: readonly number[]): Ending | undefined {
  if (result === '0') return { winner: 'draw', by: 'stated' };
  const timed = times.findIndex((ms) => ms > 0);
  return {
    winner: COLOURS[((timed < 0 ? times.length : timed) + Number(result) - 1) % 2],
    by: 'stated',
  };
}

/** The last number is Piskvork's error code, which is 0 or -1 if all went well. */
function trailerNotes(rest: readonly TextLine[]): string[] {
  return passedOver(rest.filter(({ text }) => text !== '0' && text !== '-1'));
}

export function readRec(file: string, assumed: Assumed): Collection {
  const lines = [...linesOf(file)];
  const head = lines.splice(
    0,
    lines.findIndex(({ text }) => MOVE.test(text)),
  );
  const names = head.filter((line) => !isComment(line)).slice(-2);
  const [black, white] = names.map(({ text }) => printable(text));
  const size = assumed.size ?? REC_SIZE;
  const { root, rest, notes } = readMoves(lines, size, 0);
  if (assumed.size === undefined)
    notes.push(
      t`This is read as Piskvork's REC, which does not hold the size. It is taken as ${REC_SIZE}; --size gives another.`,
    );
  notes.push(...trailerNotes([...head.filter((line) => !names.includes(line)), ...rest]));
  const record = { size, rule: assumed.rule ?? 'freestyle', info: { black, white }, root, notes };
  return collectionOf([record], (only) => only);
}

/** Reads the moves that the lines start with. No move may come after any other line but a comment. */
function readMoves(
  lines: readonly TextLine[],
  size: number,
  origin: number,
): { root: GameNode; times: number[]; rest: TextLine[]; notes: string[] } {
  const root: GameNode = { children: [] };
  const [times, rest, comments]: [number[], TextLine[], string[]] = [[], [], []];
  let node = root;
  for (const line of lines) {
    if (isComment(line)) {
      addComment(node, line.text.replace(/^[#/]+ */, ''));
      comments.push(named(line));
      continue;
    }
    const [, x, y, ms] = MOVE.exec(line.text) ?? [];
    const closes = line === lines.at(-1) && rest.length > 0 && !ms && VERDICT.test(line.text);
    if (!closes && (x ? rest.length > 0 : LIKE_A_MOVE.test(line.text))) {
      const { number, text } = x ? rest[0] : line;
      throw new InputError(
        t`Move ${times.length + 1}, ${quote(text)} on line ${number}, is not a move such as 10,10,0.`,
      );
    }
    if (!x || closes) {
      rest.push(line);
      continue;
    }
    const at = cellOfMove(
      { x: Number(x) - origin, y: Number(y) - origin },
      size,
      times.length,
      `${x},${y}`,
    );
    node = addChild(node, { colour: COLOURS[times.length % 2], at });
    if (Number(ms) > 0) node.other = [['MS', [ms]]];
    if (times.push(Number(ms ?? 0)) > size * size)
      throw new InputError(
        t`Move ${times.length}, on line ${line.number}, is one more than the board holds.`,
      );
  }
  const notes = comments.length > 0 ? [t`Read as comments: ${someOf(comments)}.`] : [];
  return { root, times, rest, notes };
}

export function writePsq({ size, moves }: Position): string {
  const lines = moves.map((cell) => pointOf(cell, size)).map(({ x, y }) => `${x + 1},${y + 1},0`);
  const middle = (size >> 1) + 1;
  return [`Piskvorky ${size}x${size}, ${middle}:${middle}, 0`, ...lines, '-1'].join('\n');
}
