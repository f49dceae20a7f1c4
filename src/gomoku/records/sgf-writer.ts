import { printable } from '../../core/text';
import { pointOf } from '../rules/board';
import { type Cell, type Colour, COLOURS, type Ending, PASS } from '../types';
import { spelling } from './sgf-points';
import {
  GOMOKU,
  INFO_PROPERTIES,
  OFFERS_PROPERTY,
  PLACEMENT_PROPERTIES,
  SHAPE_PROPERTIES,
  START_PROPERTY,
  SWAP_PROPERTY,
} from './sgf-properties';
import { escapeValue } from './sgf-syntax';
import { resultName, ruleNamed } from './stated';
import { type GameNode, type GameRecord, type NodeId, ROOT, SHAPES } from './tree';

const NODES_IN_A_ROW = 10;
/** The pieces of text are joined in batches, since millions of short strings take far more memory than one long one. */
const PIECES_IN_A_BATCH = 10_000;

/** Writes all that a record holds, as FF[4]. `ending` is written if the record has no wording of its own for the result. */
export function writeSgf(record: GameRecord, ending?: Ending): string {
  const { size, tree, start } = record;
  const batches: string[] = [];
  const pieces = ['(;', headerOf(record, ending)];
  // A stack of what is still to be written.
  const ahead: (NodeId | '\n(' | ')')[] = [')'];
  const writeNode = (id: NodeId): void => {
    pieces.push(propertiesOf(tree.nodeAt(id), size));
    if (id === start) pieces.push(property(START_PROPERTY, ['']));
    const children = tree.childrenOf(id);
    if (children.length === 1) ahead.push(children[0]);
    else children.toReversed().forEach((child) => ahead.push(')', child, '\n('));
  };
  writeNode(ROOT);
  for (let next, inRow = NODES_IN_A_ROW; (next = ahead.pop()) !== undefined;) {
    if (pieces.length > PIECES_IN_A_BATCH) batches.push(pieces.splice(0).join(''));
    if (typeof next === 'string') {
      pieces.push(next);
      inRow = 0;
      continue;
    }
    pieces.push(inRow === NODES_IN_A_ROW ? '\n;' : ';');
    inRow = (inRow % NODES_IN_A_ROW) + 1;
    writeNode(next);
  }
  return [...batches, ...pieces].join('');
}

function headerOf({ size, rule, info }: GameRecord, ending = info.ending): string {
  const values = {
    FF: '4',
    GM: GOMOKU,
    CA: 'UTF-8',
    SZ: String(size),
    RU: info.ruleText && (ruleNamed(info.ruleText) ?? 'freestyle') === rule ? info.ruleText : rule,
    ...Object.fromEntries(
      Object.entries(INFO_PROPERTIES).map(([key, name]) => [
        name,
        info[key as keyof typeof INFO_PROPERTIES],
      ]),
    ),
    RE: info.resultText ?? (ending && resultName(ending)),
  };
  return Object.entries(values)
    .map(([name, text]) => property(name, text ? [escapeValue(text)] : []))
    .join('');
}

function property(name: string, values: readonly string[]): string {
  return values.length > 0 ? `${name}[${values.join('][')}]` : '';
}

function propertiesOf(node: GameNode, size: number): string {
  const { move, placement, comment, marks, swapped, offers, other } = node;
  const pointName = (cell: Cell): string => (cell === PASS ? '' : spelling(pointOf(cell, size)));
  const initial = (colour: Colour): string => colour[0].toUpperCase();
  let text = '';
  if (placement) {
    for (const kind of ['empty', ...COLOURS] as const)
      text += property(PLACEMENT_PROPERTIES[kind], placement[kind].map(pointName));
    if (placement.toMove) text += property('PL', [initial(placement.toMove)]);
  }
  if (move) text += property(initial(move.colour), [pointName(move.at)]);
  if (swapped) text += property(SWAP_PROPERTY, ['']);
  if (offers) text += property(OFFERS_PROPERTY, offers.map(pointName));
  if (marks) {
    for (const shape of SHAPES) {
      const marked = marks.filter((mark) => 'shape' in mark && mark.shape === shape);
      text += property(
        SHAPE_PROPERTIES[shape],
        marked.map(({ at }) => pointName(at)),
      );
    }
    const labels = marks.flatMap((mark) =>
      'label' in mark ? [`${pointName(mark.at)}:${escapeValue(mark.label)}`] : [],
    );
    text += property('LB', labels);
  }
  if (comment !== undefined) text += property('C', [escapeValue(comment)]);
  for (const [name, values] of other ?? [])
    text += property(
      name,
      values.map((value) => value.split(/\r?\n/).map(printable).join('\n')),
    );
  return text;
}
