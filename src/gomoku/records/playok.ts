// PlayOK's text: tags such as [Black "name"], then numbered moves, as in chess's PGN.
// People also paste the moves alone, or a link that carries them.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { opposite } from '../rules/board';
import { type Cell, COLOURS, PASS } from '../types';
import { UTF8 } from './encoding';
import { escapeValue } from './sgf-syntax';
import { type Assumed, statedEnding, statedSize } from './stated';
import { cellOfName, notAPoint } from './written-moves';
import { type Collection, collectionOf, type GameNode, type GameRecord, treeOf } from './tree';

const TAG = /\[(\w{1,40}) {1,9}"(.{0,1000}?)"\]/g;
const TAG_LINE = /^[ \t]{0,99}\[\w{1,40} {1,9}"/m;
/** Stands for a turn in which no stone is placed: a wait for the other seat during Swap2, and a pass after it. */
const NO_STONE = '--';
const MOST_SWAP2_STONES = 5;
/** Three stones, and then the second seat's choice of a colour, or its two more stones and the first seat's choice. */
const PASTED_MOVES =
  /^[ \t"]{0,99}(?:(?:\d\.\s{0,9})?[a-z]\d\d?\s{1,9}){3,5}(?:\d\.\s{0,9})?(?:black|white|--\s{1,9}(?:\d\.\s{0,9})?--)(?!\w)/im;
const LINK = /^(?:https?:\/\/)?(?:www\.)?playok\.com\/\S*?[?&]g=([a-z]{2})([^\s&#]*)\S*$/i;
/** PlayOK numbers its games. These two are gomoku, with a free opening and with Swap2. */
const GOMOKU_TYPES = ['60', '61'];
const PLAYOK_SIZE = 15;

/** Moves without tags are known as PlayOK's by the words of its Swap2 opening. */
export function isPlayOk(text: string): boolean {
  return TAG_LINE.test(text) || PASTED_MOVES.test(text);
}

export function arePlayOkLinks(text: string): boolean {
  return (
    /^\s*\S*playok\.com/i.test(text.slice(0, 1000)) &&
    wordsIn(text).every((word) => LINK.test(word))
  );
}

function wordsIn(text: string): string[] {
  return text.trim().split(/\s+/);
}

export function readPlayOkLinks(text: string, assumed: Assumed): Collection {
  return collectionOf(wordsIn(text), (link) => readGame(gameInLink(link), assumed));
}

/** A link carries its moves after `gm+`, or its whole record in Base64 after `gm.`. Any other has only a game's number. */
function gameInLink(link: string): string {
  const [, kind, escaped] = LINK.exec(link) ?? [];
  const data = escaped.replace(/%([\da-f]{2})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );
  if (kind.toLowerCase() !== 'gm')
    throw new InputError(t`The link ${quote(link)} is not to a game of gomoku.`);
  if (/^[+ ]/.test(data))
    return data.replace(/[+,]/g, ' ').replace(/[a-z]\d+|black|white|--/gi, ' $& ');
  const base64 = data
    .slice(1)
    .replaceAll('-', '+')
    .replaceAll('_', '/')
    .replace(/={1,2}$/, '');
  if (data.startsWith('.') && /^[a-z\d+/]+$/i.test(base64) && base64.length % 4 !== 1)
    return UTF8.decode(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0)));
  throw new InputError(
    t`The link ${quote(link)} does not hold its game. Save the game's text from PlayOK, and give that file.`,
  );
}

export function readPlayOk(file: string, assumed: Assumed): Collection {
  const first = file.search(TAG_LINE.test(file) ? TAG_LINE : PASTED_MOVES);
  const games: string[] = [];
  let start = first;
  let inMoves = false;
  for (const { 0: line, index } of file.matchAll(/\S[^\r\n]*/g)) {
    if (index < first) continue;
    if (line.startsWith('[') && inMoves) games.push(file.slice(start, (start = index)));
    inMoves = !line.startsWith('[') || !line.trimEnd().endsWith(']');
  }
  games.push(file.slice(start));
  const before = file.slice(0, first).trim();
  const notes = before ? [t`Text before the first game is passed over: ${quote(before)}.`] : [];
  return collectionOf(games, (game) => readGame(game, assumed), notes);
}

function readGame(text: string, assumed: Assumed): GameRecord {
  const tags = new Map<string, string>();
  const body = text.replace(TAG, (_, name: string, value: string) => {
    tags.set(name.toLowerCase(), printable(value));
    return ' ';
  });
  const take = (name: string): string | undefined => {
    const value = tags.get(name);
    tags.delete(name);
    return value === '?' ? undefined : value;
  };
  const [type, side] = take('gametype')?.split(',') ?? [];
  if (type !== undefined && !GOMOKU_TYPES.includes(type))
    throw new InputError(
      t`This PlayOK game is of type ${quote(type)}. Gomoku is type ${GOMOKU_TYPES.join('/')}.`,
    );
  const size = side
    ? statedSize(Number(side), Number(side), assumed)
    : (assumed.size ?? PLAYOK_SIZE);

  const { moves, swapped, result } = readTurns(body, size);
  const taggedResult = take('result');

  const notes: string[] = [];
  const bySeat = statedEnding(result ?? taggedResult, notes);
  const seats = [take('black'), take('white')];
  const [black, white] = swapped ? seats.toReversed() : seats;
  const ending =
    swapped && bySeat && bySeat.winner !== 'draw'
      ? { ...bySeat, winner: opposite(bySeat.winner) }
      : bySeat;
  const info = {
    black,
    white,
    ending,
    event: take('event'),
    date: take('date')?.replaceAll('.', '-'),
  };
  const root: GameNode = {};
  const rest = [...tags].map(([name, value]) => `${name}: ${value}`);
  if (rest.length > 0) root.other = [['GC', [escapeValue(rest.join('\n'))]]];
  // PlayOK counts only a row of exactly five.
  return { size, rule: assumed.rule ?? 'standard', info, tree: treeOf({ moves }, root), notes };
}

/**
 * The two seats take turns throughout, with a point, a colour or `--` for each turn. The tags and the result speak
 * of seats, so `swapped` says whether the first seat ended up with white.
 */
function readTurns(
  text: string,
  size: number,
): { moves: Cell[]; swapped: boolean; result: string | undefined } {
  const moves: Cell[] = [];
  let [seat, swapped, hasChosen] = [0, false, false];
  let result: string | undefined;
  for (const [token] of text.matchAll(/\d{1,4}\.(?!\d)|[^\s"]+/g)) {
    if (/^\d+\.$/.test(token)) continue;
    if (/^(\*|[\d/.]{1,3}-[\d/.]{1,3})$/.test(token)) {
      result = token;
      continue;
    }
    const isOtherColour = seat !== moves.length % 2;
    if (/^[a-z]\d+$/i.test(token) && moves.length < 2 * size * size) {
      swapped = isOtherColour;
      moves.push(cellOfName(token, size, moves.length));
    } else if (/^(black|white)$/i.test(token)) {
      swapped = token.toLowerCase() !== COLOURS[seat];
      hasChosen = true;
    } else if (token === NO_STONE) {
      const isPastOpening = hasChosen || moves.length > MOST_SWAP2_STONES;
      if (isPastOpening && isOtherColour === swapped) moves.push(PASS);
    } else throw notAPoint(moves.length, token);
    seat = 1 - seat;
  }
  return { moves, swapped, result };
}
