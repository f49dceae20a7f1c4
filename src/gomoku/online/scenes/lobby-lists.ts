// The lobby's four lists, and what choosing each row asks for.
import type { Line } from '../../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../../core/draw/palette';
import { listed, message, t } from '../../../core/language';
import { pad, textWidth } from '../../../core/text';
import type { ClientState } from '../client/state';
import type { EventSummary } from '../events/report';
import { progressWords, systemWords } from '../reports/words';
import type { Message } from '../protocol/protocol';
import { other } from '../../rules/turn';
import { ratingWords } from '../words';
import { movesWords, settingsWords } from '../../board/view/words';

export interface LobbyRow {
  readonly line: Line;
  /** Ends the line if there is room. Otherwise it stands above the list while the row is selected. */
  readonly detail?: string;
  readonly target:
    | { readonly type: 'player'; readonly name: string }
    | { readonly type: 'watch' | 'record'; readonly game: number }
    | { readonly type: 'event'; readonly event: number }
    | { readonly type: 'organise' };
}

/** One tab of the lobby. Its texts are messages, which are translated when they are drawn. */
export interface LobbyList {
  readonly title: string;
  /** What Enter does, for the hint line. */
  readonly hint: string;
  /** Shown above the rows. */
  readonly lead: string;
  /** Shown instead of `lead` when there are no rows. */
  readonly empty?: string;
  rows(state: ClientState): LobbyRow[];
}

const NAME_WIDTH = 22;
const STATUS_WORDS = {
  free: message`status::free`,
  playing: message`status::playing`,
  watching: message`status::watching`,
  away: message`status::away`,
};

const HERE: LobbyList = {
  title: message`Here now`,
  hint: message`challenge or watch`,
  lead: message`Choose a player to challenge, or a game to watch.`,
  empty: message`Nobody else is here yet.`,
  rows: ({ lobby, name: own }) => [
    ...lobby.players.filter(({ name }) => name !== own).map(playerRow),
    ...lobby.games.map(({ game, players: [first, second], settings }): LobbyRow => ({
      line: [[`${t`game::Watch`} `, ACCENT], `${t`${first} v ${second}`}  `],
      detail: settingsWords(settings),
      target: { type: 'watch', game },
    })),
  ],
};

const STANDINGS: LobbyList = {
  title: message`Standings`,
  hint: message`challenge`,
  lead: message`Ratings, then games won, drawn and lost. A rating with ? is provisional.`,
  empty: message`No rated game has finished yet.`,
  rows: ({ standings, name: own }) =>
    standings.players.map((player, index) => ({
      line: [
        [`${String(index + 1).padStart(3)}. `, MUTED],
        [pad(player.name, NAME_WIDTH), player.name === own ? STRONG : {}],
        pad(ratingWords(player), 7),
        [`${pad(`+${player.won}`, 4)} ${pad(`=${player.drawn}`, 4)} -${player.lost}`, MUTED],
      ],
      target: { type: 'player', name: player.name },
    })),
};

const RECENT: LobbyList = {
  title: message`Recent games`,
  hint: message`study`,
  lead: message`The latest first, with black named first. Choose one to study it.`,
  empty: message`No game has finished yet.`,
  rows({ standings: { recent } }) {
    const pairings = recent.map(
      ({ players, black }) => t`${players[black]} v ${players[other(black)]}`,
    );
    const width = Math.max(...pairings.map(textWidth)) + 2;
    const results = { black: '1-0', white: '0-1', draw: t`column::draw` };
    return recent.map(({ game, ending, calledOff, moveCount, ended, settings }, index) => ({
      line: [
        [pad(calledOff ? t`column::void` : results[ending.winner], 5), ACCENT],
        pad(pairings[index], width),
        [`${ended.slice(0, 10)}  ${pad(movesWords(moveCount), 10)}`, MUTED],
      ],
      detail: settingsWords(settings),
      target: { type: 'record', game },
    }));
  },
};

const EVENTS: LobbyList = {
  title: message`Events`,
  hint: message`event::open`,
  lead: message`Swiss and round-robin tournaments. Choose one to see it or to enter.`,
  rows({ events }) {
    const width = Math.max(...events.map(({ name }) => textWidth(name))) + 2;
    const rowOf = (summary: EventSummary): LobbyRow => {
      const { event, name, system, playerCount, finished, created } = summary;
      const progress = finished ? created.slice(0, 10) : progressWords(summary);
      const details = [progress, systemWords(system), t`${playerCount} {player|players}`];
      return {
        line: [
          [pad(name, width), finished ? {} : STRONG],
          [listed(details), MUTED],
        ],
        target: { type: 'event', event },
      };
    };
    return [
      ...events.filter(({ finished }) => !finished).map(rowOf),
      { line: [[t`Organise an event`, ACCENT]], target: { type: 'organise' } },
      ...events.filter(({ finished }) => finished).map(rowOf),
    ];
  },
};

export const LOBBY_LISTS: readonly LobbyList[] = [HERE, STANDINGS, RECENT, EVENTS];

function playerRow(player: Message<'lobby'>['players'][number]): LobbyRow {
  const { name, status, guest, rating, provisional = false } = player;
  const strength = rating === undefined ? '' : ratingWords({ rating, provisional });
  return {
    line: [
      pad(name, NAME_WIDTH),
      [pad(t(STATUS_WORDS[status]), 10), MUTED],
      guest ? [t`guest`, MUTED] : strength,
    ],
    target: { type: 'player', name },
  };
}
