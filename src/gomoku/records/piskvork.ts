// Piskvork's two formats. Both have a line of x,y,milliseconds for each move. PSQ has a header, counts from 1
// and names the players last; REC has no header, counts from 0 and names them first.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { pointOf } from '../rules/board';
import { COLOURS, type Ending, type Position } from '../types';
import { type Assumed, someOf, statedRule, statedSize } from './stated';
import { cellOfMove } from './written-moves';
import { firstLinesOf, isComment, linesOf, named, passedOver, type TextLine } from './text-lines';
import {
  addComment,
  type Collection,
  type GameNode,
  type GameRecord,
  lineOf,
  oneGame,
} from './tree';

const HEADER = /^piskvorky {1,9}(\d{1,9}) ?x ?(\d{1,9})(?:\D{1,9}\d{1,9}:\d{1,9}\D{1,9}(\d))?/i;
const GAME_START = /^[" \t]{0,99}piskvorky[ \t]{1,9}\d/gim;
const MOVE = /^(\d+)[,; ] *(\d+)(?:[,; ] *(-?\d+(?:\.\d*)?))?$/;
const LIKE_A_MOVE = /^-?\d+ *[,;]|[,;] *\d+ *[,;]/;
const ERROR_CODE = /^-?\d+$/;
/** Gomocup's judge ends a PSQ with the result and the tournament's name. */
const VERDICT = /^([012])[,; ] *(.+)$/;
const REC_SIZE = 20;

export function isPsq(text: string): boolean {
  return text.search(GAME_START) >= 0;
}

/** A REC has two names, and then moves with their times. Without the times, it must end with an error code. */
export function isRec(text: string): boolean {
  const lines = firstLinesOf(text);
  const first = lines.findIndex((line) => MOVE.test(line.text));
  if (first < 2 || first > 4 || !lines.slice(first - 2, first).every(isName)) return false;
  const [, , , ms] = MOVE.exec(lines[first].text) ?? [];
  return ms !== undefined || ERROR_CODE.test(lines[lines.length - 1].text);
}

function isName(line: TextLine | undefined): boolean {
  return line !== undefined && !ERROR_CODE.test(line.text) && !LIKE_A_MOVE.test(line.text);
}

export function readPsq(file: string, assumed: Assumed): Collection {
  // Only where each game starts is kept, since a line costs more as an object than as text.
  const starts = [...file.matchAll(GAME_START)].map(({ index }) => index);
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
  // Gomocup's judge also writes down the illegal move that loses a game.
  const isJudged =
    lines.length > 1 &&
    VERDICT.test(lines[lines.length - 1].text) &&
    ERROR_CODE.test(lines[lines.length - 2].text);
  const illegal = isJudged ? illegalLastMove(lines, size) : undefined;
  const { nodes, rest, notes } = readMoves(
    lines.filter((line) => line !== illegal),
    size,
    1,
  );
  if (illegal) notes.push(t`The last move is illegal, and lost the game: ${named(illegal)}.`);

  const names =
    isName(rest[0]) && isName(rest[1]) ? rest.splice(0, 2).map(({ text }) => printable(text)) : [];
  const [, result, event] = VERDICT.exec(rest.at(-1)?.text ?? '') ?? [];
  if (result) rest.pop();
  // A number in the tournament's place is not Gomocup's number for a rule.
  const rule = statedRule(/^\d+$/.test(event) ? `tournament ${event}` : event, assumed, notes);
  // The header's last number says that the second player began.
  const [black, white] = header[3] === '1' ? names.toReversed() : names;
  const ending = result ? verdictOf(result, event, nodes) : undefined;
  const info = { black, white, event: event && printable(event), ending };
  return { size, rule, info, tree: lineOf(nodes), notes: [...notes, ...trailerNotes(rest)] };
}

function illegalLastMove(lines: readonly TextLine[], size: number): TextLine | undefined {
  const moves = lines.slice(0, -1).filter(({ text }) => LIKE_A_MOVE.test(text));
  const points = moves.map(({ text }) => text.split(/[,; ]+/, 2).map(Number));
  const [x, y] = points.pop() ?? [1, 1];
  const isOff = Math.min(x, y) < 1 || Math.max(x, y) > size;
  return isOff || points.some((point) => point[0] === x && point[1] === y)
    ? moves.at(-1)
    : undefined;
}

/**
 * 1 is a win for whoever moved first after the set opening, and 2 for the other. Swap2 has no set opening, so
 * there the number is a colour. The file does not say how long an opening was: its moves have no time, but nor has
 * an instant reply. The judge ends a game only at a five or at a fault of the side to move, so the last legal move
 * is the winner's.
 */
function verdictOf(result: string, event: string, [, ...moves]: readonly GameNode[]): Ending {
  if (result === '0') return { winner: 'draw', by: 'stated' };
  const mayHaveOpening = moves.length > 0 && !moves[0].other && !/swap.?2/i.test(event);
  const winner = COLOURS[(mayHaveOpening ? moves.length - 1 : Number(result) - 1) % 2];
  return { winner, by: 'stated' };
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
  const { nodes, rest, notes } = readMoves(lines, size, 0);
  if (assumed.size === undefined)
    notes.push(
      t`This is read as Piskvork's REC, which does not hold the size. It is taken as ${REC_SIZE}; --size gives another.`,
    );
  notes.push(...trailerNotes([...head.filter((line) => !names.includes(line)), ...rest]));
  const rule = assumed.rule ?? 'freestyle';
  return oneGame({ size, rule, info: { black, white }, tree: lineOf(nodes), notes });
}

/** Reads the moves that the lines start with. No move may come after any other line but a comment. */
function readMoves(
  lines: readonly TextLine[],
  size: number,
  origin: number,
): { nodes: GameNode[]; rest: TextLine[]; notes: string[] } {
  const [nodes, rest, comments]: [GameNode[], TextLine[], string[]] = [[{}], [], []];
  for (const line of lines) {
    const index = nodes.length - 1;
    if (isComment(line)) {
      addComment(nodes[index], line.text.replace(/^[#/]+ */, ''));
      comments.push(named(line));
      continue;
    }
    const [, x, y, ms] = MOVE.exec(line.text) ?? [];
    const closes = line === lines.at(-1) && rest.length > 0 && !ms && VERDICT.test(line.text);
    if (!closes && (x ? rest.length > 0 : LIKE_A_MOVE.test(line.text))) {
      const { number, text } = x ? rest[0] : line;
      throw new InputError(
        t`Move ${index + 1}, ${quote(text)} on line ${number}, is not a move such as 10,10,0.`,
      );
    }
    if (!x || closes) {
      rest.push(line);
      continue;
    }
    const at = cellOfMove(
      { x: Number(x) - origin, y: Number(y) - origin },
      size,
      index,
      `${x},${y}`,
    );
    const move = { colour: COLOURS[index % 2], at };
    nodes.push(Number(ms) > 0 ? { move, other: [['MS', [ms]]] } : { move });
    if (index === size * size)
      throw new InputError(
        t`Move ${index + 1}, on line ${line.number}, is one more than the board holds.`,
      );
  }
  const notes = comments.length > 0 ? [t`Read as comments: ${someOf(comments)}.`] : [];
  return { nodes, rest, notes };
}

export function writePsq({ size, moves }: Position): string {
  const lines = moves.map((cell) => pointOf(cell, size)).map(({ x, y }) => `${x + 1},${y + 1},0`);
  // The pair in the header is each player's level, and any but 0 makes Piskvork play that side itself.
  return [`Piskvorky ${size}x${size}, 0:0, 0`, ...lines, '-1'].join('\n');
}
