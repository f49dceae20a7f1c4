import type { ClientEvent } from '../net/client';
import { actFrom, matchFrom, type Message } from '../net/protocol';
import { type Match, perform, type Seat } from '../rules/match';

export interface OnlineGame {
  readonly id: number;
  readonly players: readonly [string, string];
  /** Null for a watcher. */
  readonly seat: Seat | null;
  readonly match: Match;
  readonly msLeft: number | null;
  readonly seats: Message<'presence'>['seats'];
}

export interface ChatLine {
  /** Left out for news from the server or the program. */
  readonly from?: string;
  readonly text: string;
}

/** What a client knows of the server. Only the server's own messages change it. */
export interface Picture {
  readonly name: string;
  readonly connected: boolean;
  readonly lobby: Omit<Message<'lobby'>, 'type'>;
  readonly challenges: readonly Message<'challenged'>[];
  /** Whom this player has challenged. */
  readonly awaiting: string | null;
  readonly chat: readonly ChatLine[];
  readonly game: OnlineGame | null;
}

export const NOTHING_YET: Picture = {
  name: '',
  connected: false,
  lobby: { players: [], games: [], playerCount: 0, gameCount: 0 },
  challenges: [],
  awaiting: null,
  chat: [],
  game: null,
};

const CHAT_KEPT = 100;

export function withChat(picture: Picture, line: ChatLine): Picture {
  return { ...picture, chat: [...picture.chat.slice(1 - CHAT_KEPT), line] };
}

export function updated(picture: Picture, event: ClientEvent): Picture {
  const { game, challenges } = picture;
  const without = (name: string): Picture['challenges'] =>
    challenges.filter(({ from }) => from !== name);
  switch (event.type) {
    case 'welcome':
      return { ...picture, name: event.name, connected: true, game: null };
    case 'dropped':
      return { ...picture, connected: false, challenges: [], awaiting: null };
    case 'lobby':
      return { ...picture, lobby: event };
    case 'challenged':
      return { ...picture, challenges: [...without(event.from), event] };
    case 'cancelled': {
      if (event.from !== picture.name) return { ...picture, challenges: without(event.from) };
      const answer = event.cause === 'declined' ? 'declined your challenge' : 'is not free to play';
      const settled = {
        ...picture,
        awaiting:
          picture.awaiting === event.to && event.cause !== 'withdrawn' ? null : picture.awaiting,
      };
      return event.cause === 'withdrawn'
        ? settled
        : withChat(settled, { text: `${event.to} ${answer}.` });
    }
    case 'game': {
      const { game: id, players, seat, match, msLeft } = event;
      const opened: OnlineGame = {
        id,
        players,
        seat,
        match: matchFrom(match),
        msLeft,
        seats: ['here', 'here'],
      };
      return seat === null
        ? { ...picture, game: opened }
        : { ...picture, game: opened, challenges: [], awaiting: null };
    }
    case 'acted':
      if (game?.id !== event.game) return picture;
      return {
        ...picture,
        game: {
          ...game,
          match: perform(game.match, actFrom(event.act, game.match.size)),
          msLeft: event.msLeft,
        },
      };
    case 'presence':
      return game?.id === event.game
        ? { ...picture, game: { ...game, seats: event.seats } }
        : picture;
    case 'left':
      return { ...picture, game: null };
    case 'chat':
      return withChat(picture, event);
    default:
      return picture;
  }
}
