import { type CoarseSpace, MOST_SHARINGS } from './coarse-space';

const MOST_PIECES = 512;
const STEPS = 4 * MOST_PIECES * MOST_SHARINGS;
const FIRST_NODES = 1024;

/** A branch is a step from a node that has not been made yet. It is one number, so that millions can wait in queues. */
export function branchOf(node: number, piece: number, direction: number, sharing: number): number {
  return node * STEPS + (4 * piece + direction) * MOST_SHARINGS + sharing;
}

/** The branch that stays at a node. */
export function stayAt(node: number): number {
  return -1 - node;
}

/** The coarse positions that a search has expanded, each with its parent. Node 0 is the start. */
export class SearchTree {
  private readonly parents = [0];
  private records: Uint16Array;
  private loaded = 0;

  constructor(private readonly space: CoarseSpace) {
    this.records = new Uint16Array(FIRST_NODES * space.record.length);
    this.records.set(space.record);
  }

  get bytes(): number {
    return this.records.byteLength + 8 * this.parents.length;
  }

  /** Takes a branch's step, loads the position that it leads to, and gives its node. */
  grow(branch: number): number {
    const node = branch < 0 ? stayAt(branch) : this.add(branch);
    this.load(node);
    return node;
  }

  /** The record of each position from the start to a node. */
  pathTo(end: number): Uint16Array[] {
    const { length } = this.space.record;
    const nodes = [end];
    for (let node = end; node !== 0;) nodes.push((node = this.parents[node]));
    return nodes.reverse().map((node) => this.records.slice(node * length, (node + 1) * length));
  }

  private load(node: number): void {
    if (node !== this.loaded) this.space.load(this.records, node * this.space.record.length);
    this.loaded = node;
  }

  private add(branch: number): number {
    const { space } = this;
    const { length } = space.record;
    const parent = Math.floor(branch / STEPS);
    const step = branch - parent * STEPS;
    const way = Math.floor(step / MOST_SHARINGS);
    const node = this.parents.push(parent) - 1;
    if (node * length === this.records.length) {
      const larger = new Uint16Array(2 * this.records.length);
      larger.set(this.records);
      this.records = larger;
    }
    this.load(parent);
    space.step(way >> 2, way & 3, (_, sharing) => {
      if (sharing === step % MOST_SHARINGS) space.saveAfter(this.records, node * length);
    });
    return node;
  }
}
