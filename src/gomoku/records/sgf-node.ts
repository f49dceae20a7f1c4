// What the properties of an SGF node mean. Those that mean nothing to gomoku are kept as they are.
import { InputError } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { cellAt, cellNamed, pointOf } from '../rules/board';
import { type Cell, type Colour, PASS } from '../types';
import { pointSpelled } from './sgf-points';
import {
  GAME_PROPERTIES,
  KNOWN_PROPERTIES,
  OFFERS_PROPERTY,
  PLACEMENT_PROPERTIES,
  SHAPE_PROPERTIES,
  SWAP_PROPERTY,
} from './sgf-properties';
import { type SgfNode, simpleText, unescapeValue } from './sgf-syntax';
import {
  addComment,
  type Flaw,
  type GameNode,
  type Move,
  type Placement,
  type SHAPES,
} from './tree';

/** Point lists are limited, since a rectangle of a few bytes expands to hundreds of cells. */
const MOST_LISTED_POINTS = 5_000_000;

function keyOfProperty<K extends string>(
  table: Readonly<Record<K, string>>,
  name: string,
): K | undefined {
  return (Object.keys(table) as K[]).find((key) => table[key] === name);
}

/** Reads the nodes of one game, and collects what it does not understand. */
export class NodeReader {
  readonly unknown = new Set<string>();
  readonly unread = new Set<string>();
  resigned: Colour | undefined;
  private listedPoints = 0;

  constructor(private readonly size: number) {}

  /** Nearly every node is one stone and nothing else, and such a node needs none of what `read` does. */
  loneMoveIn(properties: SgfNode['properties']): Move | undefined {
    if (properties.length !== 1) return undefined;
    const { 0: name, 1: values } = properties[0];
    const at =
      (name === 'B' || name === 'W') && values.length === 1 ? this.cellOf(values[0]) : undefined;
    return at === undefined ? undefined : { colour: name === 'B' ? 'black' : 'white', at };
  }

  /** Gives one node, unless the SGF has several moves in it: each further move gets a node of its own. */
  read({ properties, onMainLine }: Pick<SgfNode, 'properties' | 'onMainLine'>): GameNode[] {
    const nodes: GameNode[] = [{}];
    for (const [name, values] of properties) {
      const node = nodes[nodes.length - 1];
      if (name !== 'B' && name !== 'W') this.readProperty(node, name, values);
      else if (values.length === 0) this.spoil(node, name, '', 'not-a-point');
      else for (const value of values) this.readMove(nodes, name, value, onMainLine);
    }
    return nodes;
  }

  /** Reads points in SGF's own letters, such as `gg`, or by their names, such as `G9,H10`. */
  pointsIn(values: readonly string[]): Cell[] | undefined {
    const names = values.flatMap((value) => value.toLowerCase().match(/[a-z]\d+|[^\s,;]+/g) ?? []);
    const cells = names.map((name) => this.cellOf(name) ?? cellNamed(name, this.size));
    return cells.every((cell) => cell !== undefined) ? cells : undefined;
  }

  private readMove(nodes: GameNode[], name: 'B' | 'W', value: string, onMainLine: boolean): void {
    const colour = name === 'B' ? 'black' : 'white';
    const plain = this.cellOf(value);
    const text = plain === undefined ? value.trim().toLowerCase() : value;
    if (text === 'resign' && onMainLine) return void (this.resigned = colour);
    const passes = text === '' || text === 'pass' || (text === 'tt' && this.size <= 19);
    const at = passes ? PASS : (plain ?? this.cellOf(text));
    if (nodes[nodes.length - 1].move) nodes.push({});
    const node = nodes[nodes.length - 1];
    if (at !== undefined) node.move = { colour, at };
    else this.spoil(node, name, value, whyNoPoint(text));
  }

  private readProperty(node: GameNode, name: string, values: readonly string[]): void {
    if (name === 'C') return values.forEach((value) => addComment(node, unescapeValue(value)));
    if (values.length === 0) return void (GAME_PROPERTIES.has(name) || this.unread.add(name));
    if (name === SWAP_PROPERTY && values.join() === '') return void (node.swapped = true);
    const offers = name === OFFERS_PROPERTY && !node.offers && this.pointsIn(values);
    if (offers && offers.length > 0) return void (node.offers = offers);
    const placed = keyOfProperty(PLACEMENT_PROPERTIES, name);
    const shape = keyOfProperty(SHAPE_PROPERTIES, name);
    if (!placed && !shape && name !== 'LB' && name !== 'PL') {
      if (!KNOWN_PROPERTIES.has(name) && !GAME_PROPERTIES.has(name)) this.unknown.add(name);
      return void (node.other ??= []).push([name, values]);
    }
    for (const value of values) {
      if (value.trim() === '') continue;
      if (placed) this.readPlacement(node, placed, value);
      else if (name === 'PL') this.readTurn(node, value);
      else this.readMark(node, name, shape, value);
    }
  }

  private readPlacement(
    node: GameNode,
    kind: keyof typeof PLACEMENT_PROPERTIES,
    value: string,
  ): void {
    const cells = this.cellsOf(value);
    if (cells) placementOf(node)[kind].push(...cells);
    else this.spoil(node, PLACEMENT_PROPERTIES[kind], value, whyNoPoint(value));
  }

  private readTurn(node: GameNode, value: string): void {
    const side = /^(?:(b|black|1)|w|white|2)$/i.exec(value.trim());
    if (side) placementOf(node).toMove = side[1] ? 'black' : 'white';
    else this.spoil(node, 'PL', value, 'no-colour');
  }

  private readMark(
    node: GameNode,
    name: string,
    shape: (typeof SHAPES)[number] | undefined,
    value: string,
  ): void {
    const cells = shape ? this.cellsOf(value) : value[2] === ':' && this.cellsOf(value.slice(0, 2));
    if (!cells) return this.keepUnread(node, name, value);
    const look = shape ? { shape } : { label: simpleText(value.slice(3)) };
    (node.marks ??= []).push(...cells.map((at) => ({ at, ...look })));
  }

  private spoil(node: GameNode, name: string, value: string, cause: Flaw['cause']): void {
    node.flaw ??= { property: spelled(name, value), cause };
    this.keepUnread(node, name, value);
  }

  private keepUnread(node: GameNode, name: string, value: string): void {
    (node.other ??= []).push([name, [value]]);
    this.unread.add(spelled(name, value));
  }

  private cellOf(text: string): Cell | undefined {
    return text.length === 2 ? cellAt(pointSpelled(text), this.size) : undefined;
  }

  /** A point, or a rectangle given by two corners, as in `aa:cd`. */
  private cellsOf(value: string): Cell[] | undefined {
    const corners = value
      .toLowerCase()
      .split(':', 3)
      .map((text) => this.cellOf(text.trim()));
    const [first, last] = [corners[0], corners.at(-1)];
    if (first === undefined || last === undefined || corners.length > 2) return undefined;
    const [a, b] = [first, last].map((cell) => pointOf(cell, this.size));
    const cells: Cell[] = [];
    for (let y = Math.min(a.y, b.y); y <= Math.max(a.y, b.y); y++)
      for (let x = Math.min(a.x, b.x); x <= Math.max(a.x, b.x); x++) cells.push(y * this.size + x);
    if ((this.listedPoints += cells.length) > MOST_LISTED_POINTS)
      throw new InputError(
        t`The game sets up or marks over ${MOST_LISTED_POINTS} points, which is the limit.`,
      );
    return cells;
  }
}

function whyNoPoint(text: string): Flaw['cause'] {
  return /^[a-z]{2}(:[a-z]{2})?$/i.test(text.trim()) ? 'off-board' : 'not-a-point';
}

function placementOf(node: GameNode): Placement {
  return (node.placement ??= { black: [], white: [], empty: [] });
}

function spelled(name: string, value: string): string {
  return `${name}[${printable(value.slice(0, 12))}]`;
}
