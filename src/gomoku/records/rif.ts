// renju.net's database: XML tables of rules, players and tournaments, and games that refer to them by id.
import type { SaxesTagPlain } from 'saxes';
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { nameOf } from '../rules/board';
import { type Cell, PASS, type Winner } from '../types';
import { MOVES_BEFORE_OFFERS } from './match-record';
import { escapeValue } from './sgf-syntax';
import { type Assumed, someOf, statedSize, unknownResultNote } from './stated';
import { cellOfName, notAPoint } from './written-moves';
import {
  addComment,
  type Collection,
  collectionOf,
  type GameInfo,
  type GameNode,
  type GameRecord,
  type GameTree,
  treeOf,
} from './tree';

const RIF_SIZE = 15;
const DEEPEST_NESTING = 32;
/** The tables that games refer to, and the attributes of their rows that a game is given or has itself. */
const TABLES: Readonly<Record<string, readonly string[]>> = {
  rule: ['id', 'name', 'category'],
  player: ['id', 'name', 'surname', 'native_name'],
  tournament: ['id', 'name', 'start', 'year', 'rule'],
  opening: ['id', 'name', 'abbr'],
};
/** Tables that no game refers to, and the elements that hold rows. */
const OTHER_ELEMENTS =
  /^(database|games|rules|players|tournaments|openings|countr(y|ies)|cit(y|ies)|months?|publishers?|info)$/;
const FIELDS = ['black', 'white', 'tournament', 'rule', 'opening', 'bresult', 'round'] as const;
const RESULTS: Readonly<Record<string, Winner | undefined>> = {
  1: 'black',
  0: 'white',
  0.5: 'draw',
};
const GOMOKU_CATEGORY = '2';

type Row = Readonly<Record<string, string | undefined>>;

interface GameRow extends Partial<Record<(typeof FIELDS)[number], string>> {
  /** The other attributes, a line each. */
  details: string;
  move: string;
  info: string;
}

const CELLS = new Map(
  Array.from({ length: RIF_SIZE ** 2 }, (_, cell) => [nameOf(cell, RIF_SIZE), cell]),
);

/** Copies a game's attributes, since keeping the XML parser's own objects would take several times the memory. */
function gameRow(attributes: Row): GameRow {
  const { black, white, tournament, rule, opening, bresult, round } = attributes;
  const details = Object.keys(attributes).filter(
    (name) => attributes[name] && !FIELDS.some((field) => field === name),
  );
  const lines = details.map((name) => `${name}: ${attributes[name]}`).join('\n');
  return {
    black,
    white,
    tournament,
    rule,
    opening,
    bresult,
    round,
    details: lines,
    move: '',
    info: '',
  };
}

export function isXml(text: string): boolean {
  return /^<(\?xml|!--|!doctype|database|html)/i.test(text.trimStart());
}

export function xmlEncoding(head: string): string | undefined {
  return /^<\?xml[^>]{1,100}?encoding ?= ?["']([\w-]{1,40})/.exec(head.trimStart())?.[1];
}

export function readRif(text: string, assumed: Assumed): Collection {
  const rows = new Map<string, Row>();
  const games: GameRow[] = [];
  const unknown = new Set<string>();
  const path: string[] = [];
  // eslint-disable-next-line @typescript-eslint/no-require-imports, no-restricted-globals -- few records are XML
  const parser = new (require('saxes') as typeof import('saxes')).SaxesParser();
  const addText = (content: string): void => {
    const [field, game] = [path.at(-1), path.at(-2) === 'game' && games.at(-1)];
    if (game && (field === 'move' || field === 'info')) game[field] += ` ${content}`;
    else if (field === 'game' && content.trim()) unknown.add(quote(content.trim()));
  };
  const addRow = (table: string, row: Row): void => {
    rows.set(`${table} ${row.id}`, row);
    for (const name of Object.keys(row))
      if (row[name] && !TABLES[table].includes(name)) unknown.add(quote(`${table} ${name}`));
  };
  parser.on('opentag', ({ name, attributes }: SaxesTagPlain) => {
    if (path.length === 0 && name !== 'database')
      throw new InputError(t`This XML is not renju.net's database: it starts with ${quote(name)}.`);
    if (name === 'game') games.push(gameRow(attributes));
    else if (Object.hasOwn(TABLES, name)) addRow(name, attributes);
    else if (!OTHER_ELEMENTS.test(name) && !(name === 'move' && path.at(-1) === 'game'))
      unknown.add(quote(name));
    if (path.push(name) > DEEPEST_NESTING)
      throw new InputError(t`The XML nests deeper than ${DEEPEST_NESTING} levels.`);
  });
  parser.on('closetag', () => path.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw new InputError(
      t`The XML is damaged, at line and column ${printable(message.slice(0, 200))}`,
    );
  });
  parser.write(text.trimStart()).close();

  const notes = unknown.size > 0 ? [t`In the XML, these are passed over: ${someOf(unknown)}.`] : [];
  return collectionOf(games, (game) => readGame(game, rows, assumed), notes);
}

function readGame(game: GameRow, rows: ReadonlyMap<string, Row>, assumed: Assumed): GameRecord {
  const { black, white, tournament, rule, opening, bresult, round, details } = game;
  const size = statedSize(RIF_SIZE, RIF_SIZE, assumed);
  const moves = (game.move.match(/\S+/g) ?? []).slice(0, 2 * size * size).map((name, index) => {
    const cell = CELLS.get(name);
    if (cell !== undefined) return cell;
    if (/^[a-z]\d+$/i.test(name)) return cellOfName(name, size, index);
    if (/^(pass|--?)$/i.test(name)) return PASS;
    throw notAPoint(index, name);
  });
  const root: GameNode = {};
  if (game.info.trim()) addComment(root, game.info.trim());
  const kept = {
    RO: round,
    ON: rows.get(`opening ${opening}`)?.name ?? opening,
    GC: details,
  };
  root.other = Object.entries(kept).flatMap(([name, text]) =>
    text ? [[name, [escapeValue(text)]] as const] : [],
  );

  const playerName = (id: string | undefined): string | undefined => {
    const player = rows.get(`player ${id}`);
    return (
      printable(player ? `${player.name ?? ''} ${player.surname ?? ''}` : (id ?? '')).trim() ||
      undefined
    );
  };
  const nativeName = (id: string | undefined): string | undefined =>
    printable(rows.get(`player ${id}`)?.native_name ?? '').trim() || undefined;
  const [event, rules] = [rows.get(`tournament ${tournament}`), rows.get(`rule ${rule}`)];
  const isGomoku = rules?.category === GOMOKU_CATEGORY || /gomoku/i.test(rules?.name ?? '');
  const played = assumed.rule ?? (isGomoku ? 'standard' : 'renju');
  const winner =
    bresult && Object.hasOwn(RESULTS, Number(bresult)) ? RESULTS[Number(bresult)] : undefined;
  const info: GameInfo = {
    black: playerName(black),
    white: playerName(white),
    blackNative: nativeName(black),
    whiteNative: nativeName(white),
    event: event?.name && printable(event.name),
    date: printable(event?.start || event?.year || '') || undefined,
    ending: winner && { winner, by: 'stated' },
    ruleText: rules?.name && printable(`${played} (${rules.name})`),
  };
  const notes = bresult && !winner ? [unknownResultNote(bresult)] : [];
  return {
    size,
    rule: played,
    info,
    tree: withOpening(treeOf({ moves }, root), moves, details),
    notes,
  };
}

/**
 * `swap` has a sign for each of the first five moves, which is R if the players then reversed colours, and `alt`
 * names the other fifth moves. Both have other forms under other rules, which stay only in the game's comment.
 */
function withOpening(line: GameTree, moves: readonly Cell[], details: string): GameTree {
  const swaps = /^swap: ([R-]{5})$/m.exec(details)?.[1] ?? '';
  const named = /^alt: (.*)$/m.exec(details)?.[1].split(/[\s,]+/) ?? [];
  const others = named.flatMap((name) => CELLS.get(name) ?? []);
  const fifth = moves.at(MOVES_BEFORE_OFFERS) ?? PASS;
  const hasOffers = fifth !== PASS && others.length > 0 && others.length === named.length;
  if (swaps === '' && !hasOffers) return line;
  return {
    ...line,
    nodeAt: (id) => ({
      ...line.nodeAt(id),
      ...(swaps[id - 1] === 'R' && { swapped: true }),
      ...(id === MOVES_BEFORE_OFFERS && hasOffers && { offers: [...new Set([fifth, ...others])] }),
    }),
  };
}
