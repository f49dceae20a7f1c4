// Lists of moves such as `h8i9h10`, as people type, number and paste them.
import { InputError, quote } from '../../core/errors';
import { message, sentences, t } from '../../core/language';
import { normalized, printable } from '../../core/text';
import { nameOf, SIZES } from '../rules/board';
import { illegalMoves, isFoul } from '../rules/referee';
import { type Cell, COLOURS, type Ending, PASS, type Position, type Rule } from '../types';
import { type Assumed, endingNamed, someOf, statedSize } from './stated';
import { cellOfName, illegalMoveWords } from './written-moves';
import {
  addComment,
  type Collection,
  collectionOf,
  type GameNode,
  type GameRecord,
  lineOf,
} from './tree';

/** A move, a pass, a result, a move number such as `12.` or `#3`, separators, or anything else. */
const TOKEN =
  /(?<move>[a-z]\d+|pass(?![a-z]{2}))|(?<result>(?:1-0|0-1|1[/⁄]2-1[/⁄]2)(?!\d))|(?<![^\s,;"_、|])(?:#\d{1,4}[.):]?|\d{1,4}[.):、])|[\s,;"_、|→-]+|(?<stray>[^\s,;]+)/gi;
const COMMENT = /^(?:#|```)/;
const NUMBERED_MOVES = /^#\d{1,4}[.):]?[\s,]{1,9}[a-z]\d/i;
const BOARD_SIZE = /(?<!\d)(\d{1,2}) ?[x×*] ?\1(?!\d)/i;
const LINK = /^(?:https?:\/\/|www\.|playok\.com\/)\S+$/i;
const MOST_MOVES = 2000;
const BATCH_ADVICE = message`If each line is a position of its own, use --batch.`;

export function isPositionString(text: string): boolean {
  return /^[\s,]*([a-z]\d+[\s,]*)*$/i.test(text);
}

export function isLink(text: string): boolean {
  return LINK.test(text.trim());
}

/** A list is empty, or has a move, a result or a link outside its comments. */
export function isMoveList(text: string): boolean {
  if (!/[^\s,;"]/.test(text)) return true;
  for (const [written] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = normalized(written, 'NFKC');
    if (!isComment(line) && (holdsAPoint(line) || isLink(line) || /\bpass|^(1-0|0-1)/i.test(line)))
      return true;
  }
  return false;
}

function isComment(line: string): boolean {
  return COMMENT.test(line) && !NUMBERED_MOVES.test(line);
}

/** A file's line of moves, with the comments that follow it. */
interface MoveLine {
  readonly text: string;
  readonly comments: string[];
}

/** A file's lines make one game. If they all start on the same point they cannot, so each is then a game of its own. */
export function readPos(text: string, assumed: Assumed): Collection {
  const notes: string[] = [];
  const titles: string[] = [];
  const lines: MoveLine[] = [{ text: '', comments: [] }];
  const commented: string[] = [];
  const written = normalized(text, 'NFKC')
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
  written.forEach((line, index) => {
    if (isComment(line)) {
      if (holdsAPoint(line)) commented.push(quote(line));
      if (line.startsWith('#')) lines[lines.length - 1].comments.push(line.slice(1).trim());
    } else if (isLink(line)) {
      lines.push({ text: movesInLink(line), comments: [] });
    } else if (lines.length === 1 && index < written.length - 1 && isTitle(line)) {
      titles.push(line);
    } else if (/[^\s,;"]/.test(line)) {
      lines.push({ text: line, comments: [] });
    }
  });
  if (commented.length > 0)
    notes.push(t`These are read as comments, not moves: ${someOf(commented)}.`);
  if (titles.length > 0) notes.push(t`This is read as a title: ${someOf(titles.map(quote))}.`);
  if (written.some(isLink))
    notes.push(t`Only the moves at the end of a link are read. --size and --rule give the rest.`);

  const title = printable(titles.join(' ')) || undefined;
  const side = Number(BOARD_SIZE.exec(title ?? '')?.[1]);
  const size = side ? statedSize(side, side, assumed) : (assumed.size ?? SIZES.usual);
  const starts = new Set(
    lines.slice(1).map((line) => /[a-z]\d{1,3}/i.exec(line.text)?.[0].toLowerCase()),
  );
  const separate = lines.length > 2 && starts.size === 1 && !starts.has(undefined);
  const games = separate ? lines.slice(1).map((line) => [line]) : [lines];
  return collectionOf(
    games,
    (game) => readGame(game, size, assumed.rule ?? 'freestyle', title),
    notes,
  );
}

/** Accepts a letter of any alphabet, so that moves typed in look-alike letters are not skipped as a title. */
function holdsAPoint(line: string): boolean {
  // At the top of the file, this pattern would cost every start of the game a millisecond.
  return /(?<!\p{L})(?!\p{Script=Han})\p{L}\d/u.test(line);
}

function isTitle(line: string): boolean {
  const words = line.replace(BOARD_SIZE, '');
  const isWords = words !== line || /\p{L}{2}|[^\P{L}a-zA-Z]/u.test(words);
  return isWords && !holdsAPoint(words) && !/^pass\b/i.test(words);
}

function movesInLink(link: string): string {
  const parts = link.replace(/%2c|%20/gi, ',').split(/[/#?=&+:]/);
  // A number at the end of the address only says which move the page shows first.
  const last = parts.findLast((part) => !/^\d*$/.test(part)) ?? '';
  if (isPositionString(last.replace(/[_-]/g, ','))) return last;
  throw new InputError(
    t`The link ${quote(link)} does not end with moves such as h8i9h10. Save the game as a file instead.`,
  );
}

function readGame(
  lines: readonly MoveLine[],
  size: number,
  rule: Rule,
  title: string | undefined,
): GameRecord {
  const nodes: GameNode[] = [{}];
  const moves: Cell[] = [];
  const counts: number[] = [];
  let ending: Ending | undefined;
  for (const { text, comments } of lines) {
    const before = moves.length;
    for (const { 0: token, groups = {} } of text.matchAll(TOKEN)) {
      if (groups.stray || (ending && (groups.move || groups.result))) {
        const [number, written] = [moves.length + 1, quote(token)];
        throw new InputError(
          ending
            ? t`Move ${number}, ${written}, comes after the result.`
            : t`Move ${number}, ${written}, is not a point. Write a letter and a number for each, as in h8i9h10.`,
        );
      }
      if (groups.result) ending = endingNamed(token);
      if (!groups.move) continue;
      const at = /^pass/i.test(token) ? PASS : cellOfName(token, size, moves.length);
      nodes.push({ move: { colour: COLOURS[moves.length % 2], at } });
      if (moves.push(at) > MOST_MOVES)
        throw new InputError(
          sentences(
            t`There are over ${MOST_MOVES} moves, which is too many for one game.`,
            t(BATCH_ADVICE),
          ),
        );
    }
    counts.push(moves.length - before);
    comments.forEach((comment) => addComment(nodes[moves.length], comment));
  }

  // Lines of one round each are clearly one game. Several longer lines might instead be separate openings.
  const joined =
    counts.filter((count) => count > 1).length > 1 && counts.some((count) => count > 2);
  const position = { size, rule, moves };
  // A final foul is accepted only if the record states a result. Otherwise it is more likely a typing error.
  const illegal = illegalMoves(position).find(
    (move) => !isFoul(move) || (move.index === moves.length - 1 && !ending),
  );
  if (illegal) {
    const { index, cause } = illegal;
    const advice = joined ? t(BATCH_ADVICE) : isFoul(illegal) && t`If the game ended so, add 0-1.`;
    throw new InputError(sentences(illegalMoveWords(position, index, cause), advice));
  }
  const notes = joined ? [sentences(t`The lines are read as one game.`, t(BATCH_ADVICE))] : [];
  return { size, rule, info: { title, ending }, tree: lineOf(nodes), notes };
}

export function writePos({ moves, size }: Position): string {
  return moves.map((cell) => nameOf(cell, size)).join('');
}
