import { CATALOG } from '../../catalog';
import { InputError, quote } from '../../core/errors';
import type { Listing } from '../../core/game/listing';
import {
  beats,
  isWorthShowing,
  leadersBy,
  type Score,
  type ScoreLine,
} from '../../core/game/score';
import type { Store } from '../../core/game/store';
import { languageCode, message, t } from '../../core/language';
import { playerKey } from '../../core/player';
import { range } from '../../core/range';
import type { Seed } from '../../core/seed';
import {
  type Challenge,
  challengesOn,
  type Day,
  dayAfter,
  resultOf,
  today,
} from '../../suite/daily';
import { readRun, type Run } from '../../suite/runs';
import { inWords } from '../../suite/scores';
import type { Accounts } from '../players/accounts';
import type { ScoreIndex } from '../players/score-index';
import { PAST_WEEKS, type Week, type Weekly } from './weekly';

const MOST_ROWS = 100;
const MOST_BOARDS = 200;

/** Tests are private. The scores of the others say nothing of skill, and network games have their ratings. */
const UNRANKED = /\btest\b|^two players$|^over the network$/;

export interface Board {
  readonly title: string;
  /** The best first, with one result for each player. */
  readonly rows: readonly Score[];
  /** The players whose weekly try was not the first from their address. */
  readonly marked?: ReadonlySet<string>;
}

/** A page of boards. Its title is a message, which is translated where it is shown. */
export interface BoardGroup {
  readonly id: string;
  readonly title: string;
}

export const BOARD_GROUPS: readonly BoardGroup[] = [
  { id: 'daily', title: message`Daily` },
  { id: 'weekly', title: message`Weekly` },
  ...CATALOG,
];

/** Ranks the visitors' results. Those who play at the server's own keyboard, and those who were removed, are left out. */
export class Boards {
  /** Some challenges take a moment to make. */
  private readonly challenges = new Map<string, Challenge[]>();

  constructor(
    private readonly store: Store,
    private readonly accounts: Accounts,
    private readonly scores: ScoreIndex,
    private readonly weekly: Weekly,
  ) {}

  in(group: BoardGroup): Board[] {
    const players = this.accounts.all.filter(({ removed }) => !removed).map(({ name }) => name);
    const lines = this.scores.of(players).filter(({ category }) => !UNRANKED.test(category));
    const listing = CATALOG.find(({ id }) => id === group.id);
    if (listing) return gameBoards(listing, lines);
    if (group.id === 'weekly')
      return range(0, PAST_WEEKS)
        .map((ago) => this.weeklyBoard(this.weekly.weeksAgo(ago), lines))
        .filter(({ rows }, ago) => ago === 0 || rows.length > 0);
    const earlier = this.dailyBoards(dayAfter(today(), -1), lines);
    return [...this.dailyBoards(today(), lines), ...earlier.filter(({ rows }) => rows.length > 0)];
  }

  /** Seeing the week's Expedition would help a player, so it is shown only to those who have finished their try. */
  mayShow(seed: Seed, viewer: string | undefined): boolean {
    if (!this.weekly.isSecret(seed)) return true;
    return viewer !== undefined && this.scores.of([viewer]).some((line) => line.seed === seed);
  }

  replay(name: string, viewer: string | undefined): Run {
    const line = this.scores.withRun(name);
    if (
      !line ||
      UNRANKED.test(line.category) ||
      this.accounts.named(line.player)?.removed !== false
    )
      throw new InputError(t`There is no replay named ${quote(name)}.`);
    if (!this.mayShow(line.seed, viewer))
      throw new InputError(t`Finish your own try first, or wait until the week ends.`);
    return readRun(CATALOG, this.store.readExport(name), name, { sharesThread: true });
  }

  private weeklyBoard({ monday, end, seed }: Week, lines: readonly ScoreLine[]): Board {
    const tries = lines.filter((line) => line.seed === seed && line.at < end);
    const title = this.weekly.isSecret(seed)
      ? t`Week of ${monday}`
      : t`Week of ${monday}, seed ${seed}`;
    const rows = ranked(firstOfEach(tries));
    const marked = rows
      .map(({ player }) => player)
      .filter((player) => this.accounts.named(player)?.sharedWeeks?.includes(monday));
    return { title, rows, marked: new Set(marked) };
  }

  /** A player's first finish is their result. As for a streak, it must come on the day or the next. */
  private dailyBoards(day: Day, lines: readonly ScoreLine[]): Board[] {
    return this.challengesOn(day).map((challenge) => {
      const finishes = lines.filter(
        (line) => line.seed === challenge.seed && resultOf(challenge, [line]),
      );
      const rows = firstOfEach(finishes).filter(({ at }) => at >= day && at < dayAfter(day, 2));
      return { title: `${day} ${t(challenge.variant.title)}`, rows: ranked(rows) };
    });
  }

  private challengesOn(day: Day): Challenge[] {
    const key = `${day} ${languageCode()}`;
    const challenges = this.challenges.get(key) ?? challengesOn(day, CATALOG);
    this.challenges.set(key, challenges);
    return challenges;
  }
}

/** What follows a player's name. */
export function markOf({ marked }: Board, player: string): string {
  return marked?.has(player) ? ' *' : '';
}

/** What the mark means, if the board has any. */
export function legendOf({ marked }: Board): string | undefined {
  return marked?.size ? t`* Another try began earlier from the same address.` : undefined;
}

/** Results can be compared only within a category and its rules. The newest rules, and the most played, come first. */
function gameBoards(listing: Listing, all: readonly ScoreLine[]): Board[] {
  const groups = new Map<string, ScoreLine[]>();
  for (const line of all.filter((each) => each.game === listing.id && isWorthShowing(each))) {
    const group = groups.get(`${line.rules} ${line.category}`) ?? [];
    group.push(line);
    groups.set(`${line.rules} ${line.category}`, group);
  }
  return [...groups.values()]
    .map((lines) => [...leadersBy(({ player }) => playerKey(player), lines).values()])
    .sort((a, b) => b[0].rules - a[0].rules || b.length - a.length)
    .slice(0, MOST_BOARDS)
    .map((bests) => {
      const rows = ranked(bests);
      const [{ title, category, rules }] = rows;
      return { title: t`${title ?? category}, rules ${rules}`, rows };
    });
}

function firstOfEach(lines: readonly ScoreLine[]): ScoreLine[] {
  return [...new Map(lines.toReversed().map((line) => [playerKey(line.player), line])).values()];
}

/** Of equal results, the earlier ranks first. */
function ranked(lines: readonly ScoreLine[]): Score[] {
  const order = (a: ScoreLine, b: ScoreLine): number =>
    Number(beats(b, a)) - Number(beats(a, b)) || Date.parse(a.at) - Date.parse(b.at);
  return inWords(lines.toSorted(order).slice(0, MOST_ROWS), CATALOG);
}
