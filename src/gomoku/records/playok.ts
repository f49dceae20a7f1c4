// PlayOK's text: tags such as [Black "name"], then numbered moves, as in chess's PGN.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { opposite } from '../rules/board';
import type { Cell } from '../types';
import { escapeValue } from './sgf-syntax';
import { type Assumed, cellOfName, notAPoint, statedEnding, statedSize } from './stated';
import { type Collection, collectionOf, type GameRecord, treeOf } from './tree';

const TAG = /^\[(\w{1,40}) {1,9}"(.{0,1000})"\]$/;
const TAG_LINE = /^[ \t]{0,99}\[\w{1,40} {1,9}"/m;
/** Words that take a seat's turn in Swap2, and place no stone. */
const SWAP_WORDS = ['black', 'white', '--'];
const GOMOKU_TYPE = '61';
const PLAYOK_SIZE = 15;

export function isPlayOk(text: string): boolean {
  return TAG_LINE.test(text);
}

export function readPlayOk(file: string, assumed: Assumed): Collection {
  const first = file.search(TAG_LINE);
  const games: string[] = [];
  let start = first;
  let inMoves = false;
  for (const { 0: line, index } of file.matchAll(/\S[^\r\n]*/g)) {
    if (index < first) continue;
    if (line.startsWith('[') && inMoves) games.push(file.slice(start, (start = index)));
    inMoves = !line.startsWith('[');
  }
  games.push(file.slice(start));
  const before = file.slice(0, first).trim();
  const notes = before ? [t`Text before the first tag is passed over: ${quote(before)}.`] : [];
  return collectionOf(games, (game) => readGame(game, assumed), notes);
}

function readGame(text: string, assumed: Assumed): GameRecord {
  const tags = new Map<string, string>();
  const body: string[] = [];
  for (const line of text.split(/[\r\n]+/)) {
    const [, name, value] = TAG.exec(line.trim()) ?? [];
    if (name) tags.set(name.toLowerCase(), printable(value));
    else body.push(line);
  }
  const take = (name: string): string | undefined => {
    const value = tags.get(name);
    tags.delete(name);
    return value === '?' ? undefined : value;
  };
  const [type = GOMOKU_TYPE, side] = take('gametype')?.split(',') ?? [];
  if (type !== GOMOKU_TYPE)
    throw new InputError(
      t`This PlayOK game is of type ${quote(type)}. Gomoku is type ${GOMOKU_TYPE}.`,
    );
  const size = side
    ? statedSize(Number(side), Number(side), assumed)
    : (assumed.size ?? PLAYOK_SIZE);

  const moves: Cell[] = [];
  let [turns, swapped, result] = [0, false, take('result')];
  for (const [token] of body.join(' ').matchAll(/\d{1,4}\.(?!\d)|\S+/g)) {
    if (/^\d+\.$/.test(token)) continue;
    if (/^[a-z]\d+$/i.test(token) && moves.length < size * size) {
      // The tags and the result speak of seats, and the first seat may end up with white.
      swapped = turns++ % 2 !== moves.length % 2;
      moves.push(cellOfName(token, size, moves.length));
    } else if (SWAP_WORDS.includes(token.toLowerCase())) turns++;
    else if (/^(\*|[\d/.]{1,3}-[\d/.]{1,3})$/.test(token)) result = token;
    else throw notAPoint(moves.length, token);
  }

  const notes: string[] = [];
  const bySeat = statedEnding(result, notes);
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
  const root = treeOf({ moves });
  const rest = [...tags].map(([name, value]) => `${name}: ${value}`);
  if (rest.length > 0) root.other = [['GC', [escapeValue(rest.join('\n'))]]];
  // PlayOK counts only a row of exactly five.
  return { size, rule: assumed.rule ?? 'standard', info, root, notes };
}
