import type { Delegate } from '../../../core/game/host';
import type { Answer, Question, Study } from '../types';
import type { Library } from './library';

/** Answers the board's questions about an open collection, which is too large to put in a state or send to a worker. */
export class Explorer implements Delegate<Study> {
  /** A board that is open by itself gets its library later, if the player comes to it through a collection. */
  constructor(public library?: Library) {}

  answer({ type, position }: Question): Promise<Answer> | undefined {
    return type === 'explore' && this.library
      ? Promise.resolve({ type, explored: this.library.explore(position) })
      : undefined;
  }
}

export function libraryOf({ delegate }: { delegate?: Delegate<Study> }): Library | undefined {
  return delegate instanceof Explorer ? delegate.library : undefined;
}
