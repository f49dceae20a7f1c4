// Everyone meets everyone once: by the Berger tables of the FIDE Handbook, C.05, until a late entry outdates them.
import { type Participant, participantsOf } from '../cards';
import type { Board, Round, Tournament } from '../types';
import { bestPairs, type Pair, weightOfRank } from './best-pairs';
import { colourOfHigher, preferenceOf } from './colours';

/** Black first. */
type Game = readonly [Participant, Participant];

/** Undefined once everyone has met everyone. */
export function pairRoundRobin(tournament: Tournament): Round | undefined {
  const players = participantsOf(tournament);
  if (players.every((player) => gamesLeft(player, players) === 0)) return undefined;
  const played = tournament.rounds.length;
  const games = followsBerger(players) ? bergerRound(players, played) : catchUpRound(players);
  return { boards: games.map(boardOf) };
}

/** After a late entry, the event may take more rounds than this. */
export function roundRobinLength(tournament: Tournament): number {
  const players = participantsOf(tournament);
  const left = players.map((player) => gamesLeft(player, players));
  const games = left.reduce((sum, count) => sum + count, 0) / 2;
  const boards = Math.max(1, players.length >> 1);
  return tournament.rounds.length + Math.max(...left, Math.ceil(games / boards));
}

/** Counted from 0. With an odd number of players, whoever would meet the missing one is free. */
export function bergerRound<Player>(
  players: readonly Player[],
  round: number,
): (readonly [Player, Player])[] {
  const boards = Math.ceil(players.length / 2);
  // The last player stays put, while the others move round a circle by half its length each round.
  const circle = 2 * boards - 1;
  const first = (round * boards) % circle;
  const games = Array.from({ length: boards }, (_, board) => {
    if (board > 0) return [(first + board) % circle, (first - board + circle) % circle];
    return round % 2 === 0 ? [first, circle] : [circle, first];
  });
  return games
    .filter((game) => game.every((number) => number < players.length))
    .map(([black, white]) => [players[black], players[white]]);
}

function followsBerger(players: readonly Participant[]): boolean {
  return players[0].cards.every((_, round) =>
    bergerRound(players, round).every(([one, other]) => one.cards[round].opponent === other.name),
  );
}

function haveMet({ cards }: Participant, { name }: Participant): boolean {
  return cards.some(({ opponent }) => opponent === name);
}

function gamesLeft({ cards }: Participant, players: readonly Participant[]): number {
  return players.length - 1 - cards.filter(({ opponent }) => opponent !== undefined).length;
}

/** Gives a game to those who have most left to play. If two who have already met are paired, both sit the round out. */
function catchUpRound(players: readonly Participant[]): Game[] {
  const isGame = (pair: Pair<Participant>): pair is Game =>
    pair[1] !== undefined && !haveMet(pair[0], pair[1]);
  const urgency = (player: Participant | undefined): bigint =>
    player ? weightOfRank(gamesLeft(player, players), players.length) : 0n;
  const wanted = ({ cards }: Participant): unknown => preferenceOf(cards).colour;
  const pairs = bestPairs(players, () => true, [
    (pair): bigint => (isGame(pair) ? 0n : urgency(pair[0]) + urgency(pair[1])),
    (pair): boolean => isGame(pair) && wanted(pair[0]) === wanted(pair[1]),
  ]);
  return (pairs ?? [])
    .filter(isGame)
    .map(([higher, lower]) =>
      colourOfHigher(preferenceOf(higher.cards), preferenceOf(lower.cards)) === 'white'
        ? [lower, higher]
        : [higher, lower],
    );
}

/** A player who has left forfeits each game as its round comes. */
function boardOf([black, white]: Game): Board {
  const players = [black.name, white.name] as const;
  if (black.status === 'in') return white.status === 'in' ? { players } : { players, result: '+-' };
  return { players, result: white.status === 'in' ? '-+' : '--' };
}
