// What the training log adds up to. The log only grows, so two copies of the program cannot undo each other.
import type { Position } from '../../types';
import type { Deal, Entry, Puzzle, Result, Standing } from '../types';
import { isWithdrawn } from './bank';
import { keyOf } from './position-key';
import { NEWCOMER, standingAfter } from './standing';

/** Spaced repetition: how many other puzzles pass before one comes back, after a miss and each success since. */
const GAPS = [3, 10, 30];

interface Repetition {
  readonly puzzle: Puzzle;
  readonly successes: number;
  /** The count of puzzles tried at which it is due. */
  readonly due: number;
}

export class History {
  private counts = NEWCOMER;
  private readonly ids = new Set<string>();
  private readonly open = new Map<string, Deal>();
  private readonly seen = new Set<string>();
  private readonly repetitions = new Map<string, Repetition>();
  private lastWasNew = true;

  constructor(entries: readonly Entry[] = [], missedWins: readonly Position[] = []) {
    for (const entry of entries) {
      if ('deal' in entry) this.deal(entry.deal);
      else this.settle(entry.id, entry.result);
    }
    for (const position of missedWins) {
      if (this.hasSeen(position)) continue;
      const puzzle = { position, task: null };
      this.repetitions.set(keyOf(position), { puzzle, successes: 0, due: this.counts.tried });
    }
  }

  get standing(): Standing {
    return { ...this.counts, waiting: this.repetitions.size };
  }

  /** The deals that were left without a result, and can be set again. */
  get unfinished(): Deal[] {
    return [...this.open.values()].filter(({ puzzle }) => !isWithdrawn(puzzle));
  }

  /** The puzzles that are due to come back, the longest overdue first. They take turns with new puzzles, so that the rating keeps moving. */
  get due(): Puzzle[] {
    if (!this.lastWasNew) return [];
    return [...this.repetitions.values()]
      .filter(({ due }) => due <= this.counts.tried)
      .sort((a, b) => a.due - b.due)
      .map(({ puzzle }) => puzzle);
  }

  hasSeen(position: Position): boolean {
    return this.seen.has(keyOf(position));
  }

  /** An id that no deal has. `tag` tells apart copies of the program that deal at the same moment. */
  freshId(tag: string): string {
    let serial = this.ids.size + 1;
    while (this.ids.has(`${serial}-${tag}`)) serial++;
    return `${serial}-${tag}`;
  }

  private deal(deal: Deal): void {
    if (!this.ids.has(deal.id)) this.open.set(deal.id, deal);
    this.ids.add(deal.id);
  }

  private settle(id: string, result: Result): void {
    const deal = this.open.get(id);
    if (!deal) return;
    const { puzzle } = deal;
    const key = keyOf(puzzle.position);
    const repeat = this.seen.has(key);
    const earlier = this.repetitions.get(key);
    this.open.delete(id);
    this.seen.add(key);
    this.repetitions.delete(key);
    if (result === 'dropped') return;

    this.counts = standingAfter(this.counts, { ...deal, repeat }, result === 'solved');
    this.lastWasNew = !earlier && puzzle.task !== null;
    const successes = result === 'missed' ? 0 : (earlier?.successes ?? Infinity) + 1;
    if (successes < GAPS.length && !isWithdrawn(puzzle))
      this.repetitions.set(key, { puzzle, successes, due: this.counts.tried + GAPS[successes] });
  }
}
