import { message, t } from '../../../core/language';
import { isForfeit } from '../events/cards';
import { hasEveryResult, isPlayedOut, nextRound } from '../events/schedule';
import type { Board } from '../events/types';
import { CANNOT_ENTER, EVENT_ERRORS, SERVER_ERRORS } from '../protocol/errors';
import { missingFeature } from '../protocol/features';
import { resultFor } from '../protocol/finished-match';
import { type ClientRequest, refused } from '../protocol/protocol';
import { newMatch } from '../../rules/match';
import { type EventBook, eventIdOf } from './event-book';
import type { Hall } from './hall';
import type { Results } from './results';
import type { Roster } from './roster';
import {
  type BoardChange,
  type EventChange,
  type FinishedGame,
  isSamePlayer,
  type StoredEntrant,
  type StoredEvent,
} from './stored';
import { featuresOf, isPlaying, type Player, type Table } from './table';

/** Takes a line for each arrival, departure and result. It is given a function, so that it can choose the language. */
export type ActivityLog = (words: () => string) => void;

/** The parts of a server that events use. */
export interface Venue {
  readonly book: EventBook;
  readonly roster: Roster;
  readonly hall: Hall;
  readonly results: Results;
  /** Starts the time for which a seat waits. */
  holdSeat(player: Player): void;
  store(change: EventChange): void;
  readonly tell: ActivityLog;
}

type BoardRequest = Omit<ClientRequest<'restart-game'>, 'type'>;

const STATUS_NEWS = {
  in: message`{0}: {1} entered.`,
  withdrawn: message`{0}: {1} withdrew.`,
  removed: message`{0}: {1} was removed.`,
};

/** Runs the events: starts their games, and keeps their results. It does not check who is asking; `EventDesk` does. */
export class Director {
  constructor(
    private readonly venue: Venue,
    private readonly onChange: () => void,
  ) {}

  change(change: EventChange): void {
    const { book } = this.venue;
    const before = book.withId(eventIdOf(change));
    book.apply(change);
    this.venue.store(change);
    this.onChange();
    if (before && !before.finished && book.withId(before.id)?.finished !== false)
      this.venue.tell(() => t`${before.name} has ended.`);
  }

  putEntrant(event: StoredEvent, entrant: StoredEntrant): void {
    this.venue.tell(() => t(STATUS_NEWS[entrant.status], event.name, entrant.name));
    this.change({ entrant: { event: event.id, ...entrant } });
  }

  /** The request names the round, so that one that is sent twice cannot start two. */
  startRound(event: StoredEvent, round: number): void {
    const entered = event.entrants.filter(({ status }) => status === 'in');
    if (round !== event.rounds.length + 1)
      throw refused(EVENT_ERRORS.notNext, event.rounds.length + 1);
    checkResults(event);
    if (entered.length < 2) throw refused(EVENT_ERRORS.tooFew);
    entered.forEach((entrant) => this.checkFree(entrant, event));
    const paired = nextRound(event);
    if (!paired) throw refused(EVENT_ERRORS.noPairing);
    this.venue.hall.checkRoom(paired.boards.length);

    this.venue.tell(() => t`${event.name}: round ${round} started.`);
    const next = {
      ...event,
      rounds: [...event.rounds, paired],
      lastRound: new Date().toISOString(),
    };
    this.change({ tournament: { ...next, finished: isPlayedOut(next) } });
    paired.boards.forEach(({ players, result }, index) => {
      if (!result) this.startGame(event, { event: event.id, round, number: index + 1, players });
    });
  }

  /** A game that is still being played is called off. */
  setResult(event: StoredEvent, request: ClientRequest<'set-result'>): void {
    const { round, result } = request;
    const board = boardAt(event, request);
    const [first, second] = board.players;
    this.venue.tell(
      () => t`${event.name}: the organiser set ${first} ${result} ${second} in round ${round}.`,
    );
    this.change({ board: { ...board, result, corrected: true } });
    this.venue.hall.running(board.game)?.callOff();
  }

  /** For a game of the latest round that was forfeited or called off, once both players are here. */
  restartGame(event: StoredEvent, request: BoardRequest): void {
    const { game, result, corrected, ...board } = boardAt(event, request);
    const { hall, roster } = this.venue;
    if (board.round !== event.rounds.length || hall.running(game) || (result && !isForfeit(result)))
      throw refused(EVENT_ERRORS.notRestartable);
    for (const entrant of event.entrants.filter(({ name }) => board.players.includes(name))) {
      if (!roster.find(entrant)?.connection) throw refused(SERVER_ERRORS.notHere, entrant.name);
      if (entrant.status !== 'in') throw refused(EVENT_ERRORS.notEntered, entrant.name);
      this.checkFree(entrant, event);
    }
    this.startGame(event, board);
  }

  end(event: StoredEvent): void {
    checkResults(event);
    this.close(event);
  }

  close(event: StoredEvent): void {
    this.change({ tournament: { ...event, finished: true } });
  }

  /** Whoever never came to their game is withdrawn, so that nobody waits for them in the next round too. They win nothing either. */
  gameEnded(game: FinishedGame, { players, noShows }: Table): void {
    const { book } = this.venue;
    const event = book.withId(game.event?.id ?? -1);
    if (!event) return;
    const winner = players[resultFor(game.match, 0) === 'won' ? 0 : 1];
    const change = book.resultChange(game, noShows.includes(winner) ? '--' : undefined);
    if (!change) return this.noteCalledOff(event, game);
    for (const entrant of event.entrants) {
      if (entrant.status === 'in' && noShows.some((player) => isSamePlayer(player, entrant)))
        this.putEntrant(event, { ...entrant, status: 'withdrawn' });
    }
    this.change(change);
  }

  /** The board has no new result, but is stored again so that its followers learn that the game has stopped. */
  private noteCalledOff(event: StoredEvent, { game, event: tag }: FinishedGame): void {
    const round = tag?.round ?? 0;
    const index =
      event.rounds.at(round - 1)?.boards.findIndex((board) => board.game === game) ?? -1;
    if (index >= 0)
      this.change({ board: boardAt(event, { event: event.id, round, board: index + 1 }) });
  }

  /** An entrant who is not connected is free: their seat will wait for them. */
  private checkFree(entrant: StoredEntrant, { settings }: StoredEvent): void {
    const { roster } = this.venue;
    const player = roster.find(entrant);
    if (!player && roster.namesakes(entrant.name).length > 0)
      throw refused(EVENT_ERRORS.nameInUse, entrant.name);
    if (player && isPlaying(player)) throw refused(SERVER_ERRORS.busy, entrant.name);
    const missing = player?.connection && missingFeature(featuresOf(player), settings);
    if (missing) throw refused(CANNOT_ENTER, entrant.name, missing);
  }

  private startGame(event: StoredEvent, board: BoardChange): void {
    const { venue } = this;
    const { id, name, settings, rated, entrants } = event;
    const [first, second] = board.players
      .flatMap((player) => entrants.filter((entrant) => entrant.name === player))
      .map((entrant) => venue.roster.find(entrant) ?? venue.roster.add(entrant));
    const table = venue.hall.start([first, second], {
      match: newMatch(settings, 0),
      rated,
      event: { id, name, round: board.round },
    });
    this.change({ board: { ...board, game: table.id } });
    table.noShows.forEach((player) => venue.holdSeat(player));
  }
}

function checkResults(event: StoredEvent): void {
  if (!hasEveryResult(event)) throw refused(EVENT_ERRORS.resultsMissing, event.rounds.length);
}

function boardAt(event: StoredEvent, { round, board: number }: BoardRequest): BoardChange {
  const board: Board | undefined = event.rounds.at(round - 1)?.boards.at(number - 1);
  if (!board) throw refused(EVENT_ERRORS.noBoard, round, number);
  return { event: event.id, round, number, ...board };
}
