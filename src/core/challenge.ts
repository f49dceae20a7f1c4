import type { Game, Parts } from './game';
import { actionOf } from './keys';
import type { Seed } from './seed';

export const HARDEST = 8;

/** One game as a puzzle inside another. */
export interface Challenge<P extends Parts = Parts> {
  /** The game without its aids, and without any way to leave it. */
  readonly game: Game<P>;
  /** `difficulty` runs from 1 to `HARDEST`, and `attempt` from 0. No clock may affect the puzzle. */
  begin(seed: Seed, difficulty: number, attempt: number): P['state'];
  verdict(state: P['state']): 'solved' | 'failed' | undefined;
  /** A key string that makes the move. */
  keysOf(state: P['state'], move: P['move']): string;
}

/** A game in which only the keys for some actions work. */
export function restricted<P extends Parts>(game: Game<P>, actions: readonly string[]): Game<P> {
  const controls: Game<P>['controls'] = (now) =>
    game.controls(now).filter(({ action }) => actions.includes(action));
  return {
    ...game,
    controls,
    interpret: (now, input) =>
      input.type === 'key' && !actionOf(controls(now), input) ? {} : game.interpret(now, input),
    manual(state) {
      const manual = game.manual(state);
      return { ...manual, keys: manual.keys.filter(({ action }) => actions.includes(action)) };
    },
  };
}
