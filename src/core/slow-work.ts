// Making a puzzle takes from a tenth of a second to many seconds, and happens deep inside pure code, such as a move
// into a vault. At one player's terminal it is simply done there. A server cannot keep everyone waiting, so it runs each
// input as an `Attempt`: the input is given up where it needs a puzzle, and is run again once another thread has made it.
// Code that may need a puzzle must therefore change nothing until it has it.

/** The names by which worker.ts finds the slow functions. */
export type SlowFunction = 'generateClassic' | 'generatePuzzle' | 'makePuzzle';

/** Thrown in place of a result that has yet to be worked out. */
export class NotReady extends Error {
  /** The same for every call that has the same result. */
  readonly key: string;

  constructor(
    readonly slowFunction: SlowFunction,
    readonly args: readonly unknown[],
  ) {
    super(`${slowFunction} has not run yet.`);
    this.key = keyOf(slowFunction, args);
  }
}

let current: Attempt | undefined;

/** One piece of work, through as many tries as it takes. */
export class Attempt {
  seed: string | undefined;

  /** `results` are those that have been worked out, by their keys. */
  constructor(readonly results: ReadonlyMap<string, unknown>) {}

  /** Throws `NotReady` if the work calls a slow function whose result is not there. */
  run<T>(work: () => T): T {
    const outer = current;
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- the slow functions are too deep to be handed it
    current = this;
    try {
      return work();
    } finally {
      current = outer;
    }
  }
}

/** Marks a pure function of plain JSON as too slow for a server's main thread. */
export function slow<Args extends unknown[], Result>(
  name: SlowFunction,
  work: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => {
    if (!current) return work(...args);
    const result = current.results.get(keyOf(name, args));
    if (result === undefined) throw new NotReady(name, args);
    return result as Result;
  };
}

/** A new seed at each try would ask for another puzzle, without end. */
export function sameAtEachTry(seed: string): string {
  return current ? (current.seed ??= seed) : seed;
}

function keyOf(name: SlowFunction, args: readonly unknown[]): string {
  return JSON.stringify([name, args]);
}
