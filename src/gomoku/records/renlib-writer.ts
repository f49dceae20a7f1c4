// Writes a tree as a RenLib library, which holds alternating moves on 15x15 with their comments, labels and marks.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { opposite } from '../rules/board';
import { type Cell, type Colour, PASS } from '../types';
import { type Encoding, UTF8 } from './encoding';
import { judgementOf, withJudgement } from './judgement';
import { Flag, HEADER_BYTES, RENLIB_SIZE, SIGNATURE } from './renlib-entry';
import { type GameNode, type GameRecord, type NodeId, ROOT } from './tree';

const VERSION = [3, 4];
const CENTRE = (RENLIB_SIZE ** 2 - 1) / 2;
/** The two bytes of further flags that announce a label. */
const LABEL_FOLLOWS = [0, 1];

/** What a tree can hold that a library cannot. */
export type Unwritable = 'setups' | 'shapes' | 'opening' | 'other';

/** One entry that is still to be written. Without a `node` it only puts a label or a mark on a point. */
interface Pending {
  readonly at: Cell;
  readonly node?: Flattened;
  /** Who moves after it. */
  readonly turn: Colour;
  label: string;
  isMarked: boolean;
  hasSibling: boolean;
}

/** A node, joined with any nodes after it that have no move, since RenLib has no such nodes. */
interface Flattened {
  readonly contents: readonly Readonly<GameNode>[];
  readonly children: readonly NodeId[];
  readonly isStart: boolean;
}

export function writeRenLib(
  record: GameRecord,
  encoding: Encoding = UTF8,
): { bytes: Uint8Array; lost: ReadonlySet<Unwritable>; isGarbled: boolean } {
  const { size, tree } = record;
  if (size !== RENLIB_SIZE)
    throw new InputError(t`A RenLib library is 15x15, and this board is ${size}x${size}. Use SGF.`);
  const writer = new LibraryWriter(record, encoding);
  const { move, placement } = tree.nodeAt(ROOT);
  if (hasStones(placement) || move?.colour === 'white')
    throw new InputError(t`A RenLib library starts from an empty board, with black. Use SGF.`);
  return { bytes: writer.write(), lost: writer.lost, isGarbled: writer.isGarbled };
}

function hasStones(placement: GameNode['placement']): boolean {
  return (
    placement !== undefined &&
    placement.black.length + placement.white.length + placement.empty.length > 0
  );
}

class LibraryWriter {
  readonly lost = new Set<Unwritable>();
  isGarbled = false;
  private bytes = new Uint8Array(2 ** 16);
  private length = 0;
  /** How many passes have been written. The entry for the empty board counts as one. */
  private passes = 0;

  constructor(
    private readonly record: GameRecord,
    private readonly encoding: Encoding,
  ) {}

  write(): Uint8Array {
    this.put([...SIGNATURE, ...VERSION]);
    this.put(Array<number>(HEADER_BYTES - this.length).fill(0xff));
    const root = this.record.tree.nodeAt(ROOT).move
      ? { contents: [], children: [ROOT], isStart: false }
      : this.flattened(ROOT);
    const ahead = [pending(PASS, 'black', root)];
    for (let entry; (entry = ahead.pop());) {
      const below = entry.node ? this.entriesBelow(entry.node, entry.turn) : [];
      this.putEntry(entry, below.length === 0);
      for (let index = below.length - 1; index >= 0; index--) {
        below[index].hasSibling = index < below.length - 1;
        ahead.push(below[index]);
      }
    }
    return this.needsNewVersion ? this.bytes.slice(0, this.length) : this.inOldVersion();
  }

  /** Like RenLib, this writes version 3.0 where it can, which has no entry for the empty board. More programs read it. */
  private inOldVersion(): Uint8Array {
    const bytes = this.bytes.copyWithin(HEADER_BYTES, HEADER_BYTES + 2).slice(0, this.length - 2);
    bytes[SIGNATURE.length + 1] = 0;
    return bytes;
  }

  /** Version 3.0 has no passes, nothing to say of the empty board, and no first move but the centre. */
  private get needsNewVersion(): boolean {
    const [rootFlags, firstPoint, firstFlags] = this.bytes.subarray(HEADER_BYTES + 1);
    const isOnlyMove = !(firstFlags & (Flag.HasSibling | Flag.NoMove));
    return this.passes > 1 || rootFlags !== 0 || firstPoint !== pointByte(CENTRE) || !isOnlyMove;
  }

  private flattened(first: NodeId): Flattened {
    const { tree, start } = this.record;
    const [contents, children] = [[tree.nodeAt(first)], [] as NodeId[]];
    let isStart = first === start;
    const waiting = tree.childrenOf(first).toReversed();
    for (let id; (id = waiting.pop()) !== undefined;) {
      const node = tree.nodeAt(id);
      if (hasStones(node.placement) || node.flaw) this.lost.add('setups');
      else if (node.move) children.push(id);
      else {
        contents.push(node);
        isStart ||= id === start;
        for (const child of tree.childrenOf(id).toReversed()) waiting.push(child);
      }
    }
    return { contents, children, isStart };
  }

  /** A position's labels and marks belong to the moves that follow it, or else to entries that have no move. */
  private entriesBelow({ contents, children }: Flattened, turn: Colour): Pending[] {
    const entries: Pending[] = [];
    for (const child of children) {
      const { move } = this.record.tree.nodeAt(child);
      if (move?.colour === turn)
        entries.push(pending(move.at, opposite(turn), this.flattened(child)));
      else this.lost.add('setups');
    }
    for (const { marks = [] } of contents) {
      for (const mark of marks) {
        let entry = entries.find(({ at }) => at === mark.at);
        if (!entry) entries.push((entry = pending(mark.at, turn)));
        if ('label' in mark)
          entry.label = entry.label ? `${entry.label} ${mark.label}` : mark.label;
        else entry.isMarked = true;
        if ('shape' in mark && mark.shape !== 'triangle') this.lost.add('shapes');
      }
    }
    return entries;
  }

  private putEntry({ at, node, label, isMarked, hasSibling }: Pending, isLeaf: boolean): void {
    const contents = node?.contents ?? [];
    let comment = '';
    for (const each of contents) {
      if (each.comment) comment += comment ? `\n${each.comment}` : each.comment;
      if (each.swapped ?? each.offers) this.lost.add('opening');
      if (each.other && withJudgement(each.other, '')) this.lost.add('other');
    }
    // RenLib has no `!` or `?`, so its users write them as labels.
    const judgement = contents.length > 0 && at !== PASS ? judgementOf(contents[0]) : '';
    const text = label.endsWith(judgement) ? label : label + judgement;
    this.reserve(2);
    if (at === PASS) this.passes++;
    this.bytes[this.length++] = pointByte(at);
    this.bytes[this.length++] =
      (hasSibling ? Flag.HasSibling : 0) |
      (isLeaf ? Flag.Leaf : 0) |
      (isMarked ? Flag.Marked : 0) |
      (comment ? Flag.Comment : 0) |
      (node?.isStart ? Flag.Start : 0) |
      (node ? 0 : Flag.NoMove) |
      (text ? Flag.Extended : 0);
    if (text) this.put(LABEL_FOLLOWS);
    // A comment's first line is its heading, which a backspace character ends.
    if (comment) this.putText(comment.replace('\n', '\b').replaceAll('\n', '\r\n'));
    if (text) this.putText(text);
  }

  /** A text ends with one zero or two, whichever makes its length even. */
  private putText(text: string): void {
    const { encoding } = this;
    this.isGarbled ||= text.includes('\ufffd');
    const isKept = (part: string): boolean => encoding.decode(encoding.encode(part)) === part;
    if (!isKept(text)) {
      const letter = [...text].find((each) => !isKept(each)) ?? text;
      throw new InputError(t`The encoding ${encoding.name} has no ${quote(letter)}. Use SGF.`);
    }
    const bytes = encoding.encode(text);
    this.put(bytes);
    this.put(bytes.length % 2 === 0 ? [0, 0] : [0]);
  }

  private put(bytes: ArrayLike<number>): void {
    this.reserve(bytes.length);
    this.bytes.set(bytes, this.length);
    this.length += bytes.length;
  }

  private reserve(count: number): void {
    if (this.length + count <= this.bytes.length) return;
    const larger = new Uint8Array(2 * (this.length + count));
    larger.set(this.bytes);
    this.bytes = larger;
  }
}

function pointByte(cell: Cell): number {
  return cell === PASS ? 0 : cell + Math.floor(cell / RENLIB_SIZE) + 1;
}

function pending(at: Cell, turn: Colour, node?: Flattened): Pending {
  return { at, node, turn, label: '', isMarked: false, hasSibling: false };
}
