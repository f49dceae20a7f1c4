// One Expedition a week for a whole server, with one try each. Its seed follows from the server's secret.
import { type Seed, LARGEST_SEED } from '../../core/seed';
import { type Day, dayAfter, today } from '../../suite/daily';
import type { Secrets } from '../folder';
import { networkOf } from '../gate';
import type { Account, Accounts } from '../players/accounts';

export const WEEKLY_SLOT = 'weekly';
/** How many past weeks have a board. */
export const PAST_WEEKS = 8;
const DAYS = 7;

export interface Week {
  /** Weeks begin on Monday at midnight, UTC. */
  readonly monday: Day;
  /** The first day of the next week. */
  readonly end: Day;
  readonly seed: Seed;
}

export class Weekly {
  private latest: Week | undefined;

  constructor(private readonly secrets: Secrets) {}

  get current(): Week {
    const day = today();
    if (!this.latest || day >= this.latest.end || day < this.latest.monday)
      this.latest = this.weekOf(day);
    return this.latest;
  }

  weeksAgo(count: number): Week {
    return this.weekOf(dayAfter(today(), -DAYS * count));
  }

  isSecret(seed: Seed): boolean {
    return seed === this.current.seed;
  }

  /** Whether a file would give the seed away, as a save and a morgue file do. */
  isGivenAwayBy(text: string): boolean {
    return text.includes(this.current.seed);
  }

  /**
   * Uses up a player's try, and gives whoever has already had theirs from the same address. That may be one person
   * under two names, or two pupils of one school, so the later try is marked on the board and is not refused.
   */
  takeTry(accounts: Accounts, name: string, address: string): Account | undefined {
    const { monday } = this.current;
    const weeklyFrom = this.secrets(`address ${monday} ${networkOf(address)}`).slice(0, 16);
    const earlier = accounts.all.find((account) => account.weeklyFrom === weeklyFrom);
    const { sharedWeeks = [] } = accounts.named(name) ?? {};
    accounts.update(name, {
      weekly: monday,
      weeklyFrom,
      ...(earlier && { sharedWeeks: [...sharedWeeks.slice(-PAST_WEEKS), monday] }),
    });
    return earlier;
  }

  private weekOf(day: Day): Week {
    const monday = dayAfter(day, -((new Date(day).getUTCDay() + DAYS - 1) % DAYS));
    const seed = String(BigInt(`0x${this.secrets(`weekly ${monday}`)}`) & LARGEST_SEED);
    return { monday, end: dayAfter(monday, DAYS), seed };
  }
}
