import { Fault } from '../../core/errors';
import type { Backlog } from '../../core/scene/backlog';
import type { Scene } from '../../core/scene/scene';
import type { Limits } from '../limits';
import { errorText, type Log } from '../log';
import { OverQuota } from './quota';

/** What one closed session could not write. */
interface Leftovers {
  readonly player: string;
  readonly backlog: Backlog;
  readonly scenes: readonly Scene[];
}

/** Holds the moves and results of sessions that ended while the disk was full, and saves them once there is room. */
export class UnsavedPlay {
  /** They are in the order in which they will be tried. */
  private readonly waiting = new Set<Leftovers>();

  constructor(
    private readonly limits: Limits['unsavedSessions'],
    private readonly log: Log,
  ) {}

  /** Says whether anything of this session is left waiting. */
  keep(player: string, backlog: Backlog, scenes: readonly Scene[]): boolean {
    const leftovers = { player, backlog, scenes };
    if (!isWorthRetrying(write(leftovers))) return false;
    this.waiting.add(leftovers);
    const [all, own] = [[...this.waiting], this.of(player)];
    if (own.length > this.limits.perPlayer) this.giveUp(own[0], 'too many of theirs are waiting');
    else if (all.length > this.limits.most) this.giveUp(all[0], 'too many are waiting');
    return true;
  }

  /** Tries to save what a player has left, and gives the fault if something must still wait. */
  saveFor(player: string): Fault | undefined {
    return this.of(player)
      .map((leftovers) => this.retry(leftovers))
      .find(Boolean);
  }

  /** Each try takes the main thread, so only one session is tried in vain. It then goes behind the others. */
  saveWhatFits(): void {
    for (const leftovers of this.waiting) {
      if (!this.retry(leftovers)) continue;
      const own = this.of(leftovers.player);
      own.forEach((each) => this.waiting.delete(each));
      return own.forEach((each) => this.waiting.add(each));
    }
  }

  /** Tries everything for the last time, and logs whose play is lost. */
  close(): void {
    for (const leftovers of this.waiting) {
      const fault = this.retry(leftovers, true);
      if (fault) this.giveUp(leftovers, fault.message);
    }
  }

  private of(player: string): Leftovers[] {
    return [...this.waiting].filter((leftovers) => leftovers.player === player);
  }

  private retry(leftovers: Leftovers, isLastTry = false): Fault | undefined {
    const error = write(leftovers, isLastTry);
    if (isWorthRetrying(error)) return error;
    if (error !== undefined) return void this.giveUp(leftovers, errorText(error));
    this.waiting.delete(leftovers);
    this.log(`saved what ${leftovers.player} had left unsaved`);
    return undefined;
  }

  private giveUp(leftovers: Leftovers, cause: string): void {
    this.waiting.delete(leftovers);
    this.log(`lost what ${leftovers.player} had left unsaved: ${cause}`);
  }
}

/** Gives what went wrong, if anything did. */
function write({ backlog, scenes }: Leftovers, isLastTry = false): unknown {
  try {
    const fault = backlog.retry(isLastTry).at(0);
    if (!fault) scenes.forEach((scene) => scene.unsaved && scene.save());
    return fault;
  } catch (error) {
    return error;
  }
}

/** A player's own limit is not waited for, or they could make the server hold their games in memory instead. */
function isWorthRetrying(error: unknown): error is Fault {
  return error instanceof Fault && !(error instanceof OverQuota);
}
