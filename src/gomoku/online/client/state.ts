import type { EventReport, EventSummary } from '../events/report';
import type { EventTag } from '../protocol/event-messages';
import { nameKey } from '../protocol/look-alikes';
import type { Message, NewRating } from '../protocol/protocol';
import { bothHaveMoved } from '../protocol/rated-games';
import { actFrom, matchFrom } from '../protocol/wire-match';
import { perform } from '../../rules/match';
import { other, seatToAct } from '../../rules/turn';
import type { Clocks, Match, PlayerResult, Seat } from '../../types';
import type { ClientEvent } from './client';

export interface OnlineGame {
  readonly id: number;
  readonly players: readonly [string, string];
  /** Null for a watcher. */
  readonly seat: Seat | null;
  readonly started: string;
  readonly rated: boolean;
  readonly event?: EventTag;
  readonly match: Match;
  /** True once the game has ended in a way that counts for nobody. */
  readonly calledOff: boolean;
  /** The time left to whoever must act, or null if no clock is running. */
  readonly msLeft: number | null;
  readonly clocks?: Clocks;
  readonly seats: Message<'presence'>['seats'];
  /** When each absent player's seat will be given up, by `performance.now`. */
  readonly heldUntil?: readonly (number | null)[];
}

/** What the program itself says in the chat. */
export type Notice =
  | { readonly code: 'greeting'; readonly text: string }
  | { readonly code: 'declined' | 'unavailable' | 'guest'; readonly name: string }
  | { readonly code: 'rated'; readonly rating: NewRating }
  | { readonly code: 'missed-ending'; readonly opponent: string; readonly result: PlayerResult }
  | { readonly code: 'called-off'; readonly opponent: string }
  | { readonly code: 'event'; readonly name: string; readonly organiser: string }
  | { readonly code: 'watching' | 'too-short-to-rate' };

export type ChatLine = { readonly from: string; readonly text: string } | Notice;

/** What a client knows of the server. Only the server's own messages change it. */
export interface ClientState {
  readonly name: string;
  readonly connected: boolean;
  readonly lobby: Omit<Message<'lobby'>, 'type'>;
  readonly standings: Omit<Message<'standings'>, 'type'>;
  readonly events: readonly EventSummary[];
  /** The event that was last followed. */
  readonly report: EventReport | null;
  readonly challenges: readonly Message<'challenged'>[];
  /** The player who has yet to answer this player's challenge. */
  readonly awaiting: string | null;
  readonly chat: readonly ChatLine[];
  readonly game: OnlineGame | null;
}

export const INITIAL_STATE: ClientState = {
  name: '',
  connected: false,
  lobby: { players: [], games: [], playerCount: 0, gameCount: 0 },
  standings: { players: [], recent: [] },
  events: [],
  report: null,
  challenges: [],
  awaiting: null,
  chat: [],
  game: null,
};

const CHAT_KEPT = 100;

/** The player's name as an event spells it, since a server knows a returning player in any letter case. */
export function nameInEvent({ name }: ClientState, { standings, removed }: EventReport): string {
  const names = [...standings.map((row) => row.name), ...removed];
  return names.find((each) => nameKey(each) === nameKey(name)) ?? name;
}

export function organises({ name }: ClientState, { organiser }: EventSummary): boolean {
  return nameKey(organiser) === nameKey(name);
}

export function withChat(state: ClientState, line: ChatLine): ClientState {
  return { ...state, chat: [...state.chat.slice(1 - CHAT_KEPT), line] };
}

export function updated(state: ClientState, event: ClientEvent): ClientState {
  const { game, challenges } = state;
  const without = (name: string): ClientState['challenges'] =>
    challenges.filter(({ from }) => from !== name);
  switch (event.type) {
    case 'welcome': {
      const { name, guest } = event;
      const welcomed = { ...state, name, connected: true, game: null };
      return guest ? withChat(welcomed, { code: 'guest', name }) : welcomed;
    }
    case 'dropped':
      return { ...state, connected: false, challenges: [], awaiting: null };
    case 'lobby':
      return { ...state, lobby: event };
    case 'standings':
      return { ...state, standings: event };
    case 'events':
      return withEvents(state, event.events);
    case 'event':
      // The announcement of an event is no longer shown once the player looks at an event.
      return {
        ...state,
        report: event.report,
        chat: state.chat.filter((line) => !('code' in line && line.code === 'event')),
      };
    case 'challenged':
      return { ...state, challenges: [...without(event.from), event] };
    case 'cancelled': {
      if (event.from !== state.name) return { ...state, challenges: without(event.from) };
      const settled = {
        ...state,
        awaiting:
          state.awaiting === event.to && event.cause !== 'withdrawn' ? null : state.awaiting,
      };
      return event.cause === 'withdrawn'
        ? settled
        : withChat(settled, { code: event.cause, name: event.to });
    }
    case 'game':
      return withGame(state, event);
    case 'acted':
      return game?.id === event.game ? withAct(state, game, event) : state;
    case 'presence': {
      if (game?.id !== event.game) return state;
      const heldUntil = event.heldMs?.map((ms) => (ms === null ? null : performance.now() + ms));
      return { ...state, game: { ...game, seats: event.seats, heldUntil } };
    }
    case 'called-off':
      return withChat(state, { code: 'called-off', opponent: event.opponent });
    case 'left':
      return { ...state, game: null };
    case 'chat':
      return withChat(state, event);
    default:
      return state;
  }
}

/** Whether this player has something to answer after an event, which must already have been applied to the state. */
export function needsAttention({ game }: ClientState, { type }: ClientEvent): boolean {
  if (type === 'game') return game?.event !== undefined && game.seat !== null && !game.match.ending;
  if (type !== 'acted' || !game || game.seat === null) return type === 'challenged';
  const { match, seat } = game;
  return !match.ending && (seatToAct(match) === seat || match.undoRequest === other(seat));
}

/** An open event that this player has not heard of is announced. */
function withEvents(state: ClientState, events: readonly EventSummary[]): ClientState {
  const isKnown = ({ event }: EventSummary): boolean =>
    state.events.some((known) => known.event === event);
  const report = events.some(({ event }) => event === state.report?.event) ? state.report : null;
  return events
    .filter((event) => !event.finished && !isKnown(event) && !organises(state, event))
    .reduce<ClientState>(
      (told, { name, organiser }) => withChat(told, { code: 'event', name, organiser }),
      { ...state, events, report },
    );
}

function withGame(state: ClientState, message: Message<'game'>): ClientState {
  const { game: id, players, seat, started, rated, event, msLeft, clocks } = message;
  const match = matchFrom(message.match);
  const calledOff = message.calledOff ?? false;
  const again = state.game?.id === id ? state.game : undefined;
  const presence = {
    seats: again?.seats ?? ['here', 'here'],
    heldUntil: again?.heldUntil,
  } satisfies Partial<OnlineGame>;
  const game = {
    id,
    players,
    seat,
    started,
    rated,
    event,
    match,
    calledOff,
    msLeft,
    clocks,
    ...presence,
  };
  // What was said about the previous game's rating is removed, or it would seem to belong to this game.
  const chat = again ? state.chat : state.chat.filter((line) => !isAboutRating(line));
  if (seat !== null) return { ...state, game, chat, challenges: [], awaiting: null };
  const last = state.chat.at(-1);
  const wasTold = last !== undefined && 'code' in last && last.code === 'watching';
  return !match.ending && !state.game && !wasTold
    ? withChat({ ...state, game }, { code: 'watching' })
    : { ...state, game };
}

function withAct(state: ClientState, game: OnlineGame, message: Message<'acted'>): ClientState {
  const { act, msLeft, clocks, ratings, calledOff = false } = message;
  const match = perform(game.match, actFrom(act, game.match.size));
  const acted = { ...state, game: { ...game, match, calledOff, msLeft, clocks } };
  if (game.seat === null || !match.ending || calledOff) return acted;
  if (ratings) return withChat(acted, { code: 'rated', rating: ratings[game.seat] });
  return game.rated && !bothHaveMoved(match)
    ? withChat(acted, { code: 'too-short-to-rate' })
    : acted;
}

function isAboutRating(line: ChatLine): boolean {
  return 'code' in line && (line.code === 'rated' || line.code === 'too-short-to-rate');
}
