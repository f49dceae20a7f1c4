import type { Situation } from '../../core/game/game';
import type { Result } from '../../core/game/score';
import { type MemoryTypes, type Observation, type Outcome, SPEEDS, type Test } from '../types';
import { categoryOf } from './options';
import { placesOf } from './party';
import { productOf } from './span-test';

export function result({ state, ui }: Situation<MemoryTypes>): Result<Outcome> | undefined {
  const { status, options, score, party, test } = state;
  if (status === 'playing') return undefined;
  const ranking = { category: categoryOf(options), score, better: 'higher' } as const;
  if (test) return { ...ranking, outcome: { parts: withProducts(test), replaced: test.replaced } };
  if (!party) return { ...ranking, ...conditionsOf(ui.observed) };

  const places = placesOf(party);
  const shares = (options.players ?? []).map((player, seat) => {
    const { helped, outcome } = conditionsOf(ui.observed.filter((trial) => trial.seat === seat));
    const standing = { ...outcome, place: places[seat], players: places.length };
    return { ...ranking, player, score: party.players[seat].score, helped, outcome: standing };
  });
  return { ...ranking, outcome: {}, shares };
}

export function withProducts({ parts }: Test): NonNullable<Outcome['parts']> {
  return parts.map((part) => ({ ...part, product: productOf(part) }));
}

/** A score counts as helped if any sequence was shown more than once. */
export function wasHelped(trials: readonly Observation[]): boolean {
  return trials.some(({ repeats }) => repeats > 0);
}

function conditionsOf(trials: readonly Observation[]): Pick<Result<Outcome>, 'helped' | 'outcome'> {
  const speed = SPEEDS.find((slowest) => trials.some((trial) => trial.speed === slowest));
  return { helped: wasHelped(trials) || undefined, outcome: { speed } };
}
