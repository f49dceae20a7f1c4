import { SERVER_ERRORS } from '../protocol/errors';
import { canFollow, type Feature } from '../protocol/features';
import { nameKey } from '../protocol/look-alikes';
import { type Limits, type Message, type NewRating, refused } from '../protocol/protocol';
import { wireMatch } from '../protocol/wire-match';
import { settingsOf } from '../../rules/match';
import { isPossible } from '../../rules/schemas';
import { other } from '../../rules/turn';
import { shownRating } from './glicko';
import { Ratings } from './ratings';
import {
  type Credentials,
  type FinishedGame,
  isSamePlayer,
  type JournalEntry,
  type SecretChange,
  type StoredEvent,
  withSecretChanged,
} from './stored';

export type RatingLine = Message<'standings'>['players'][number];

/** The finished games and the ratings that came of them, and the messages that tell of both. */
export class Results {
  readonly ratings: Ratings;
  /** In the order in which they ended. */
  readonly games: FinishedGame[] = [];

  constructor(private readonly limits: Limits) {
    this.ratings = new Ratings(limits.ratings);
  }

  /** Counts a game that has just ended, and gives any new ratings. */
  add(game: FinishedGame): [NewRating, NewRating] | undefined {
    this.keep(game);
    return game.rated ? this.ratings.rate(game) : undefined;
  }

  /** Stores a game without rating it. */
  keep(game: FinishedGame): void {
    if (this.games.push(game) > this.limits.finishedGames) this.games.shift();
  }

  get entries(): JournalEntry[] {
    return [
      ...this.ratings.all.map((player) => ({ player })),
      ...this.games.map((finished) => ({ finished })),
    ];
  }

  /** The secrets under which this name has its rating, and played its last game. */
  secretsOf(name: string): string[] {
    const key = nameKey(name);
    const hasName = (player: Credentials): boolean => nameKey(player.name) === key;
    const last = this.games.findLast(({ players }) => players.some(hasName))?.players.find(hasName);
    return [this.ratings.named(name), last].flatMap((player) => player?.secret ?? []);
  }

  changeSecret(change: SecretChange): void {
    this.ratings.changeSecret(change);
    this.games.forEach((game, index) => (this.games[index] = withSecretChanged(game, change)));
  }

  /** Migrates format 2, where a game without a guest was unrated only if neither player came back after a restart. */
  markCalledOff(): void {
    this.games.forEach((game, index) => {
      if (
        !game.rated &&
        !game.players.some((player) => this.ratings.isGuest(player)) &&
        ['absence', 'time'].includes(game.match.ending.by)
      )
        this.games[index] = { ...game, calledOff: true };
    });
  }

  /** The best players first. */
  ratingList(count: number): RatingLine[] {
    return this.ratings.best(count).map((player) => {
      const { name, won, drawn, lost } = player;
      return { name, ...shownRating(player), won, drawn, lost };
    });
  }

  standings(features: readonly Feature[]): Message<'standings'> {
    return {
      type: 'standings',
      players: this.ratingList(this.limits.listed),
      recent: this.latest(features).map(
        ({ game, players: [first, second], match, ended, calledOff }) => ({
          game,
          players: [first.name, second.name],
          black: match.black,
          settings: settingsOf(match),
          ending: match.ending,
          moveCount: match.moves.length,
          ended,
          calledOff,
        }),
      ),
    };
  }

  record(id: number, features: readonly Feature[]): Message<'record'> {
    const found = this.games.findLast(({ game }) => game === id);
    if (!found || !canSend(found, features)) throw refused(SERVER_ERRORS.noRecord, id);
    return { ...recordOf(found), calledOff: found.calledOff };
  }

  /** The games of an event, or of one of its rounds, that are still kept. */
  gamesOf({ id, rounds }: StoredEvent, round?: number): FinishedGame[] {
    const chosen = round === undefined ? rounds : [rounds[round - 1]];
    const numbers = new Set(chosen.flatMap(({ boards }) => boards.map(({ game }) => game)));
    return this.games.filter(
      ({ game, event, match }) => event?.id === id && numbers.has(game) && isPossible(match),
    );
  }

  /** This is sent at every visit, since a player's last game may have ended while they were away. */
  lastGame(
    player: Credentials,
    features: readonly Feature[],
  ): Message<'last-game' | 'called-off'> | undefined {
    const isPlayer = (seated: Credentials): boolean => isSamePlayer(seated, player);
    const found = this.games.findLast(({ players }) => players.some(isPlayer));
    if (!found || !canSend(found, features)) return undefined;
    const seat = isPlayer(found.players[0]) ? 0 : 1;
    // This has a type of its own, so that a client that has never heard of it cannot count a loss.
    if (found.calledOff)
      return { type: 'called-off', game: found.game, opponent: found.players[other(seat)].name };
    return { ...recordOf(found), type: 'last-game', seat };
  }

  private latest(features: readonly Feature[]): FinishedGame[] {
    const latest: FinishedGame[] = [];
    for (const game of this.games.toReversed()) {
      if (latest.length === this.limits.listed) break;
      if (canFollow(features, game.match)) latest.push(game);
    }
    return latest;
  }
}

/** A game that was damaged on disk is held back, since a client disconnects when it gets an impossible one. */
function canSend({ match }: FinishedGame, features: readonly Feature[]): boolean {
  return canFollow(features, match) && isPossible(match);
}

function recordOf({ game, players, started, match }: FinishedGame): Message<'record'> {
  const [first, second] = players;
  return {
    type: 'record',
    game,
    players: [first.name, second.name],
    started,
    match: wireMatch(match),
  };
}
