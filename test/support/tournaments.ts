// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { Random } from '../../src/core/random';
import { isPlayedOut, nextRound } from '../../src/gomoku/online/events/schedule';
import { USUAL_SETTINGS } from '../../src/gomoku/rules/match';

const RESULTS = [...Array(8).fill(['1-0', '0-1']).flat(), '1/2', '1/2', '1/2', '+-', '-+', '--'];

/** An event that has not begun. Its players are P1, P2 and so on, in the order of their ratings. */
export function tournamentOf(system, players, length = 5) {
  return {
    name: 'Club night',
    system,
    length,
    settings: USUAL_SETTINGS,
    rated: true,
    initialColour: 'black',
    entrants: Array.from({ length: players }, (_, index) => ({
      name: `P${index + 1}`,
      rating: 2000 - index,
      status: 'in',
    })),
    rounds: [],
    finished: false,
  };
}

/** Plays an event with random results and forfeits. Before each round, each player is out with the chance `absence`. */
export function playedAtRandom(start, seed, absence = 0) {
  const random = Random.stream(String(seed), 'tournament');
  let tournament = start;
  while (!isPlayedOut(tournament)) {
    const entrants = tournament.entrants.map((entrant) => ({
      ...entrant,
      status: random.chance(absence) ? 'withdrawn' : 'in',
    }));
    const round = nextRound({ ...tournament, entrants });
    if (!round?.boards.length) break;
    const boards = round.boards.map((board) => ({ result: random.pick(RESULTS), ...board }));
    tournament = { ...tournament, entrants, rounds: [...tournament.rounds, { ...round, boards }] };
  }
  return tournament;
}
