// An event as each of its players had it, which is what pairings and tie-breaks are worked out from.
import { COLOURS } from '../../types';
import type { Card, Entrant, Result, Round, Tournament } from './types';

const POINTS: Readonly<Record<Result, readonly [number, number]>> = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  '1/2': [0.5, 0.5],
  '+-': [1, 0],
  '-+': [0, 1],
  '--': [0, 0],
};

const UNPAIRED: Card = { kind: 'unpaired', points: 0 };

export interface Participant extends Entrant {
  /** One for each round so far. */
  readonly cards: readonly Card[];
}

export function isForfeit(result: Result): boolean {
  return result === '+-' || result === '-+' || result === '--';
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function scoreOf(cards: readonly Card[]): number {
  return sum(cards.map(({ points }) => points));
}

/** Those who are in the event or have been paired in it, in the order of the initial ranking: by rating, then by name. */
export function participantsOf({ entrants, rounds }: Tournament): Participant[] {
  const byRound = rounds.map(cardsIn);
  return entrants
    .filter(({ name, status }) => status === 'in' || byRound.some((cards) => cards.has(name)))
    .map(({ name, rating, status }) => ({
      name,
      rating,
      status,
      cards: byRound.map((cards) => cards.get(name) ?? UNPAIRED),
    }))
    .sort((one, other) => (other.rating ?? 0) - (one.rating ?? 0) || byName(one, other));
}

/** The order does not depend on the server's locale, so that pairings can be reproduced anywhere. */
function byName(one: Entrant, other: Entrant): number {
  return one.name.toLowerCase() < other.name.toLowerCase() ? -1 : 1;
}

function cardsIn({ boards, bye }: Round): Map<string, Card> {
  const cards = new Map<string, Card>();
  for (const { players, result } of boards) {
    const kind = !result ? 'pending' : isForfeit(result) ? 'forfeit' : 'game';
    players.forEach((name, seat) =>
      cards.set(name, {
        kind,
        points: result ? POINTS[result][seat] : 0,
        opponent: players[1 - seat],
        colour: COLOURS[seat],
      }),
    );
  }
  if (bye !== undefined) cards.set(bye, { kind: 'bye', points: 1 });
  return cards;
}
