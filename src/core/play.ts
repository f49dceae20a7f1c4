import type { Game, Parts, Reaction, Situation } from './game';
import type { Input } from './input';
import type { Seed } from './seed';

/** A game in progress: where it began, the moves since, and where they led. */
export interface Progress<P extends Parts> extends Situation<P> {
  readonly seed: Seed;
  readonly options: P['options'];
  readonly moves: readonly P['move'][];
}

/** Takes inputs through a game's controller and model, and keeps the history. */
export class Play<P extends Parts> implements Progress<P> {
  readonly seed: Seed;
  readonly options: P['options'];
  readonly moves: P['move'][];
  state: P['state'];
  ui: P['ui'];

  constructor(
    readonly game: Game<P>,
    progress: Progress<P>,
  ) {
    this.seed = progress.seed;
    this.options = progress.options;
    this.moves = [...progress.moves];
    this.state = progress.state;
    this.ui = progress.ui;
  }

  /** Returns what is left for the caller to do. */
  handle(input: Input): Reaction<P>['command'] {
    const { ui, move, command } = this.game.interpret(this, input);
    if (ui !== undefined) this.ui = ui;
    if (move !== undefined) this.make(move);
    return command;
  }

  private make(move: P['move']): void {
    const state = this.game.apply(this.state, move);
    if (state === this.state) return;
    this.state = state;
    this.moves.push(move);
    this.ui = this.game.follow?.(this, move) ?? this.ui;
  }
}
