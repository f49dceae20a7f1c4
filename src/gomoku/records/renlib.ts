// RenLib's libraries: a header, then one tree in preorder, as an entry for each node.
import { InputError } from '../../core/errors';
import { t } from '../../core/language';
import { COLOURS, PASS } from '../types';
import { type Encoding, encodingNamed, garbledNote } from './encoding';
import {
  type AddedIndex,
  MOST_NODES,
  type PackedRecord,
  tooManyNodes,
  TreeBuilder,
} from './packed-tree';
import {
  commentOf,
  cutShort,
  endOfEntry,
  type Entry,
  entryAt,
  Flag,
  hasNonAsciiText,
  hasUnknownFlags,
  HEADER_BYTES,
  labelOf,
  RENLIB_SIZE,
  SIGNATURE,
} from './renlib-entry';
import { type Assumed, statedSize } from './stated';
import { addComment, type GameNode, type Progress, ROOT } from './tree';

const NEWEST_VERSION = 3;
const BYTES_BETWEEN_REPORTS = 2 ** 19;
/** A wrong encoding shows in the first few texts, so a library of millions is not decoded in full to find out. */
const MOST_TEXTS_CHECKED = 10_000;

export function isRenLib(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

export function readRenLib(bytes: Uint8Array, assumed: Assumed, progress?: Progress): PackedRecord {
  const version = bytes[SIGNATURE.length];
  if (version > NEWEST_VERSION)
    throw new InputError(
      t`The RenLib file is of version ${version}. Those up to ${NEWEST_VERSION} can be read.`,
    );
  if (bytes.length < HEADER_BYTES) throw cutShort();
  const size = statedSize(RENLIB_SIZE, RENLIB_SIZE, assumed);
  const capacity = countEntries(bytes);
  const builder = new TreeBuilder(capacity);
  const annotations = new Annotations(bytes, encodingNamed(assumed.encoding), capacity);
  const isLarge = bytes.length > BYTES_BETWEEN_REPORTS;

  const { start, notes } = readEntries(bytes, builder, annotations, isLarge ? progress : undefined);
  const source = { format: 'renlib', bytes, encoding: assumed.encoding } as const;
  const tree = builder.finish((index) => annotations.detailsOf(index), source);
  if (isLarge) progress?.(1);
  return {
    size,
    rule: assumed.rule ?? 'renju',
    info: {},
    tree,
    start: start && tree.idOf(start),
    isWhole: annotations.notes.size + notes.length === 0 && !annotations.hasUnknown,
    notes: [...annotations.notes, ...notes],
  };
}

/** A quick first pass, so that a library past the limit is refused before anything is built. */
function countEntries(bytes: Uint8Array): number {
  let count = 0;
  for (let offset = HEADER_BYTES; offset < bytes.length; offset = endOfEntry(bytes, offset))
    if (count++ > MOST_NODES) throw tooManyNodes();
  return count;
}

/** Where the next entry goes in the tree. */
interface Place {
  readonly parent: AddedIndex;
  /** An index of `COLOURS`. */
  readonly turn: number;
  /** Set for the sibling of a node on the file's first line. */
  readonly besideFirstLine?: boolean;
}

/**
 * When RenLib saves a branch, it writes the moves that lead there with the flags that they have in the whole
 * library. So a file may end without the siblings of its first line, or without marking that line's end.
 */
function readEntries(
  bytes: Uint8Array,
  builder: TreeBuilder,
  annotations: Annotations,
  progress?: Progress,
): { start: AddedIndex | undefined; notes: string[] } {
  const siblings: Place[] = [];
  let place: Place | undefined = { parent: ROOT, turn: 0 };
  let start: AddedIndex | undefined;
  let [offset, nextReport, onFirstLine] = [HEADER_BYTES, 0, true];
  for (let count = 0; place && offset < bytes.length; count++) {
    if (offset >= nextReport) {
      progress?.(offset / bytes.length);
      nextReport = offset + BYTES_BETWEEN_REPORTS;
    }
    const entry = entryAt(bytes, offset);
    const { at, flags } = entry;
    const { parent, turn }: Place = place;
    // A library may begin with an entry for the empty board. Any other without a move only holds a label.
    const isMove = !(flags & Flag.NoMove) && !(count === 0 && at === PASS);
    const node: AddedIndex = isMove ? builder.add(parent, { colour: COLOURS[turn], at }) : parent;
    annotations.add(entry, node, parent);
    if (flags & Flag.Start) start ??= node;
    if (flags & Flag.HasSibling) siblings.push({ parent, turn, besideFirstLine: onFirstLine });
    place = flags & Flag.Leaf ? siblings.pop() : { parent: node, turn: isMove ? 1 - turn : turn };
    onFirstLine &&= !(flags & Flag.Leaf);
    offset = entry.end;
  }

  if (place && !onFirstLine && !place.besideFirstLine) throw cutShort();
  const notes = [
    (siblings.length > 0 || place?.besideFirstLine) &&
      t`The RenLib file marks variations that it does not hold. That is usual in a branch saved from a larger library. Any other file is incomplete.`,
    offset < bytes.length &&
      t`The last ${bytes.length - offset} {byte|bytes} of the RenLib file, after its tree, cannot be read.`,
  ];
  return { start, notes: notes.filter((note) => typeof note === 'string') };
}

/** Comments, labels and marks stay in the file's bytes until their node is looked at. */
class Annotations {
  readonly notes = new Set<string>();
  /** Whether an entry has something that no node can hold, such as a flag that a later program added. */
  hasUnknown = false;
  /** For each node, the latest link of its list, or 0 for none. */
  private readonly latestLinks: Int32Array;
  /** For each link, the one before it, and twice its entry's offset, plus one if it stands for a label or mark. */
  private readonly earlierLinks: Int32Array;
  private readonly targets: Int32Array;
  private linkCount = 0;
  private textsChecked = 0;

  /** The system gives memory only to the parts of these arrays that are used. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly encoding: Encoding,
    mostEntries: number,
  ) {
    this.latestLinks = new Int32Array(mostEntries + 1);
    this.earlierLinks = new Int32Array(2 * mostEntries + 1);
    this.targets = new Int32Array(2 * mostEntries + 1);
  }

  /** RenLib shows a move's label and mark in the position before it, so those go to the parent. */
  add(entry: Entry, node: AddedIndex, parent: AddedIndex): void {
    const { offset, at, flags, hasComment, hasLabel } = entry;
    this.hasUnknown ||= hasUnknownFlags(this.bytes, entry) || (hasLabel && at === PASS);
    if (hasComment) this.link(node, 2 * offset);
    if ((hasLabel || flags & Flag.Marked) && at !== PASS) this.link(parent, 2 * offset + 1);
    if (this.textsChecked < MOST_TEXTS_CHECKED && hasNonAsciiText(this.bytes, entry))
      this.checkTexts(entry);
  }

  private checkTexts(entry: Entry): void {
    const { bytes, encoding } = this;
    const texts = commentOf(bytes, entry, encoding) + labelOf(bytes, entry, encoding);
    if (texts.includes('\ufffd')) this.notes.add(garbledNote(encoding));
    this.textsChecked++;
  }

  detailsOf(index: AddedIndex): GameNode | undefined {
    if (this.latestLinks[index] === 0) return undefined;
    const targets = [];
    for (let link = this.latestLinks[index]; link !== 0; link = this.earlierLinks[link])
      targets.push(this.targets[link]);
    const node: GameNode = {};
    for (const target of targets.reverse()) {
      const entry = entryAt(this.bytes, target >> 1);
      const { at, flags } = entry;
      if (target % 2 === 0) {
        addComment(node, commentOf(this.bytes, entry, this.encoding));
        continue;
      }
      const label = labelOf(this.bytes, entry, this.encoding);
      if (label) (node.marks ??= []).push({ at, label });
      if (flags & Flag.Marked) (node.marks ??= []).push({ at, shape: 'triangle' });
    }
    return node;
  }

  private link(node: AddedIndex, target: number): void {
    const link = ++this.linkCount;
    this.earlierLinks[link] = this.latestLinks[node];
    this.targets[link] = target;
    this.latestLinks[node] = link;
  }
}
