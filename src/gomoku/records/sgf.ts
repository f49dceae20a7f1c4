// Reads SGF games into trees.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { grouped } from '../../core/text';
import { opposite, SIZES } from '../rules/board';
import { PASS } from '../types';
import {
  type AddedIndex,
  MOST_NODES,
  type PackedRecord,
  tooManyNodes,
  TreeBuilder,
} from './packed-tree';
import { NodeReader } from './sgf-node';
import {
  GAME_PROPERTIES,
  GOMOKU,
  INFO_PROPERTIES,
  OTHER_FIFTHS_PROPERTY,
  START_PROPERTY,
} from './sgf-properties';
import {
  findGames,
  parseNodes,
  type SgfGame,
  type SgfNode,
  type SgfText,
  simpleText,
} from './sgf-syntax';
import { type Assumed, someOf, statedEnding, statedRule, statedSize } from './stated';
import {
  type Collection,
  collectionOf,
  type GameInfo,
  type GameNode,
  type Move,
  type Progress,
  ROOT,
} from './tree';

const GOMOKU_SIZE = 15;
/** Many gomoku programs call their game 1, which is go, or 5. */
const GAME_NUMBERS = [GOMOKU, '1', '5'];
/** A node that holds more than a move is an object, and takes some twenty times the memory of one that does not. */
const MOST_DETAILED_NODES = 3_000_000;
const NODES_BETWEEN_REPORTS = 2 ** 17;
const FIFTH_MOVE = 5;

/** In the midst of other text, a game must begin with a property, so that a winking smiley is not taken for one. */
const SGF_START = /^\s*\(\s*;|\(\s{0,1000};[\s;(]{0,1000}5?[a-z]{1,20}\s{0,9}\[/i;

/** Nearly every game gives its size after a few plain properties, and then its root need not be parsed twice. */
const USUAL_HEADING = /^\(;(?:(?!SZ)[A-Z]{2}\[[\w .:-]*\]\s*){0,20}SZ\[(\d+)\]/;

export function isSgf(text: string): boolean {
  return SGF_START.test(text);
}

export function readSgf(
  parts: readonly SgfText[],
  assumed: Assumed,
  progress?: Progress,
): Collection<PackedRecord> {
  const notes: string[] = [];
  const games = findGames(parts, notes);
  return collectionOf(games, (game) => readGame(game, assumed, progress), notes);
}

function readGame(game: SgfGame, assumed: Assumed, progress?: Progress): PackedRecord {
  const { text, nodeCount } = game;
  if (nodeCount > MOST_NODES + 1) throw tooManyNodes();
  const reader = new GameReader(sizeOf(game, assumed), nodeCount);
  let count = 0;
  parseNodes(game, reader.notes, (node) => {
    reader.add(node);
    if (++count % NODES_BETWEEN_REPORTS === 0) progress?.(node.offset / text.length);
    return undefined;
  });
  const record = reader.finish(text, assumed);
  if (count >= NODES_BETWEEN_REPORTS) progress?.(1);
  return record;
}

/** No point can be read without the size, so the main line is first searched for that. */
function sizeOf(game: SgfGame, assumed: Assumed): number {
  let written = USUAL_HEADING.exec(game.text)?.[1];
  let usual: number = SIZES.usual;
  if (written === undefined)
    parseNodes(game, [], ({ properties, onMainLine }) => {
      if (!onMainLine) return 'stop';
      for (const [name, values] of properties) {
        if (name === 'SZ') written ??= values.map(simpleText).find(Boolean);
        if (name === 'GM' && values.map(simpleText).find(Boolean) === GOMOKU) usual = GOMOKU_SIZE;
      }
      return written === undefined ? undefined : 'stop';
    });
  return written === undefined ? (assumed.size ?? usual) : sizeWritten(written, assumed);
}

function sizeWritten(text: string, assumed: Assumed): number {
  const [, width, height = width] = /^(\d{1,9})(?: ?[:x] ?(\d{1,9}))?$/i.exec(text) ?? [];
  if (!width) throw new InputError(t`The SGF's size, ${quote(text)}, is not a number.`);
  return statedSize(Number(width), Number(height), assumed);
}

class GameReader {
  readonly notes: string[] = [];
  private readonly builder: TreeBuilder;
  private readonly nodes: NodeReader;
  private readonly details = new Map<AddedIndex, GameNode>();
  /** The game's own properties, such as its players. */
  private readonly stated = new Map<string, string>();
  /** A note for each of those properties that is given twice, with different values. */
  private readonly conflicts = new Map<string, string>();
  /** The latest node of each depth. */
  private readonly path: AddedIndex[] = [];
  private start: AddedIndex | undefined;
  private mainLineMoves = 0;
  /** The main line's fifth move, and the values that name others. */
  private fifth: { readonly parent: AddedIndex; readonly move: Move } | undefined;
  private readonly otherFifths: string[] = [];

  constructor(
    private readonly size: number,
    nodeCount: number,
  ) {
    this.builder = new TreeBuilder(nodeCount);
    this.nodes = new NodeReader(size);
  }

  add({ depth, onMainLine, properties: written }: SgfNode): void {
    let index = depth > 0 ? this.path[depth - 1] : undefined;
    const move = this.nodes.loneMoveIn(written);
    if (move) {
      this.path[depth] = this.addMove(index, move, onMainLine);
      return;
    }

    const properties = written.filter(
      ([name, values]) =>
        name !== START_PROPERTY && !(onMainLine && this.takeGameProperty(name, values)),
    );
    for (const node of this.nodes.read({ properties, onMainLine })) {
      index = this.addMove(index, node.move, onMainLine);
      this.keepDetails(index, node);
    }
    this.path[depth] = index ?? ROOT;
    if (written.some(([name]) => name === START_PROPERTY)) this.start ??= index;
  }

  /** Without a parent, the move is the root's. */
  private addMove(
    parent: AddedIndex | undefined,
    move: Move | undefined,
    onMainLine: boolean,
  ): AddedIndex {
    if (move && onMainLine && ++this.mainLineMoves === FIFTH_MOVE && parent !== undefined)
      this.fifth = { parent, move };
    if (parent !== undefined) return this.builder.add(parent, move);
    this.builder.setRootMove(move);
    return ROOT;
  }

  finish(text: string, assumed: Assumed): PackedRecord {
    const { size, notes, stated, details, start } = this;
    const { unknown, unread } = this.nodes;
    this.addOtherFifths();
    notes.push(...this.conflicts.values());
    // Later notes are about things that are kept, so they do not make the record incomplete.
    const isWhole = notes.length === 0;
    const number = stated.get('GM');
    if (number && !GAME_NUMBERS.includes(number))
      notes.push(
        t`The SGF says that its game is number ${quote(number)}, but it is read as gomoku, which is ${GOMOKU}.`,
      );
    const rule = statedRule(stated.get('RU'), assumed, notes);
    if (unknown.size > 0)
      notes.push(t`These SGF properties are kept, but not understood: ${someOf(unknown)}.`);
    if (unread.size > 0)
      notes.push(t`These SGF values are kept, but not understood: ${someOf(unread)}.`);
    const tree = this.builder.finish((index) => details.get(index), { format: 'sgf', text });
    return {
      size,
      rule,
      info: this.info(),
      tree,
      start: start && tree.idOf(start),
      isWhole,
      notes,
    };
  }

  private info(): GameInfo {
    const { stated, notes } = this;
    const { resigned } = this.nodes;
    const [ruleText, resultText] = [stated.get('RU'), stated.get('RE')];
    const saysMore = ruleText && !/^(\d|freestyle|standard|renju)$/i.test(ruleText);
    const ending = statedEnding(resultText, notes);
    // Other programs take `B+Draw` for black's win, so that wording is not kept.
    const misleads = ending?.winner === 'draw' && resultText?.includes('+');
    return {
      ending: ending ?? (resigned && { winner: opposite(resigned), by: 'resignation' }),
      resultText: misleads ? undefined : resultText,
      ruleText: saysMore ? ruleText : undefined,
      black: stated.get(INFO_PROPERTIES.black),
      white: stated.get(INFO_PROPERTIES.white),
      blackNative: stated.get(INFO_PROPERTIES.blackNative),
      whiteNative: stated.get(INFO_PROPERTIES.whiteNative),
      event: stated.get(INFO_PROPERTIES.event),
      date: stated.get(INFO_PROPERTIES.date),
      title: stated.get(INFO_PROPERTIES.title),
    };
  }

  /** Says whether the property is one of the whole game's. Any such in a variation stays where it is. */
  private takeGameProperty(name: string, values: readonly string[]): boolean {
    if (name === OTHER_FIFTHS_PROPERTY) {
      for (const value of values) this.otherFifths.push(value);
      return true;
    }
    if (!GAME_PROPERTIES.has(name)) return false;
    for (const value of values) {
      const [first, text] = [this.stated.get(name), simpleText(value)];
      if (text === '' || text === first) continue;
      if (first === undefined) this.stated.set(name, text);
      else if (!this.conflicts.has(name))
        this.conflicts.set(
          name,
          t`The SGF gives ${name} as ${quote(first)} and then ${quote(text)}. The first stands.`,
        );
    }
    return true;
  }

  private keepDetails(index: AddedIndex, node: GameNode): void {
    const { placement, comment, marks, swapped, offers, other } = node;
    if ((placement ?? comment ?? marks ?? swapped ?? offers ?? other) === undefined) return;
    if (this.details.set(index, node).size > MOST_DETAILED_NODES)
      throw new InputError(
        t`The game has over ${grouped(MOST_DETAILED_NODES)} nodes with comments or marks, which is the limit.`,
      );
  }

  /** The points of `5A` become offers, and variations at the fifth move. If they cannot, they are kept as written. */
  private addOtherFifths(): void {
    const { fifth, otherFifths, builder } = this;
    const cells = this.nodes.pointsIn(otherFifths);
    if (cells?.length === 0) return;
    if (cells && fifth) {
      for (const move of cells.map((at) => ({ ...fifth.move, at })))
        if (!builder.hasChild(fifth.parent, move)) builder.add(fifth.parent, move);
      const offers = [...new Set([fifth.move.at, ...cells])].filter((at) => at !== PASS);
      this.details.set(fifth.parent, { offers, ...this.details.get(fifth.parent) });
      return;
    }
    const root = this.details.get(ROOT) ?? {};
    (root.other ??= []).push([OTHER_FIFTHS_PROPERTY, otherFifths]);
    this.details.set(ROOT, root);
    this.nodes.unknown.add(OTHER_FIFTHS_PROPERTY);
  }
}
