import type { State, StatefulPRNG } from 'seedrandom';
import alea from 'seedrandom/lib/alea';
import * as v from 'valibot';
import type { Seed } from './seed';
import { sameAtEachTry } from './slow-work';

const fraction = v.pipe(v.number(), v.minValue(0), v.ltValue(1));

export const randomStateSchema = v.object({
  c: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31)),
  s0: fraction,
  s1: fraction,
  s2: fraction,
});
export type RandomState = State.Alea;

/** Short enough to read out to a friend. */
const LARGEST_FRESH_SEED = 999_999_999;

/** One stream of chance. Each purpose has its own, so that drawing from one never shifts another. */
export class Random {
  private constructor(private readonly generator: StatefulPRNG<RandomState>) {}

  static stream(seed: Seed, ...purpose: readonly (string | number)[]): Random {
    return new Random(alea([seed, ...purpose].join('/'), { state: true }));
  }

  static resume(state: RandomState): Random {
    return new Random(alea('', { state }));
  }

  get state(): RandomState {
    const { c, s0, s1, s2 } = this.generator.state();
    return { c, s0, s1, s2 };
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return this.generator();
  }

  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.generator() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.generator() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.int(0, last);
      const item = result[last];
      result[last] = result[other];
      result[other] = item;
    }
    return result;
  }
}

/** The seed of "play again". It follows from the last one, so a key string always plays the same. */
export function nextSeed(seed: Seed): Seed {
  return String(Random.stream(seed, 'again').int(0, LARGEST_FRESH_SEED));
}

/** A seed for a player who gave none: the only chance that does not come from a seed. */
export function freshSeed(): Seed {
  // eslint-disable-next-line no-restricted-properties -- the system seeds it, and crypto takes milliseconds to load
  return sameAtEachTry(String(Math.floor(Math.random() * (LARGEST_FRESH_SEED + 1))));
}

/** Ten letters and digits that stand for a text in a name. Not for secrets. */
export function fingerprint(text: string): string {
  const random = Random.stream('0', 'fingerprint', text);
  return [0, 1]
    .map(() =>
      random
        .int(0, 36 ** 5 - 1)
        .toString(36)
        .padStart(5, '0'),
    )
    .join('');
}
