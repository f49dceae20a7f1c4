import type { Seed } from '../seed';
import type { Command, Game, Progress, Reaction, Situation, Types } from './game';
import { History } from './history';

export function beginning<P extends Types>(
  game: Game<P>,
  seed: Seed,
  options: P['options'],
): Progress<P> {
  const state = game.start(seed, options);
  return { seed, options, state, ui: game.openUi(state), moves: [], undone: [] };
}

/** Takes a controller's reactions through a game's rules, and keeps the history. */
export class Play<P extends Types> implements Situation<P> {
  readonly seed: Seed;
  readonly options: P['options'];
  state: P['state'];
  ui: P['ui'];
  private readonly history: History<P>;

  constructor(
    private readonly game: Game<P>,
    { seed, options, state, ui, moves, undone }: Progress<P>,
  ) {
    this.seed = seed;
    this.options = options;
    this.state = state;
    this.ui = ui;
    this.history = new History(game);
    if (this.history.restore(() => game.start(seed, options), moves, state)) {
      this.history.undone = [...undone];
    }
  }

  get moves(): readonly P['move'][] {
    return this.history.moves;
  }

  get progress(): Progress<P> {
    const { seed, options, state, ui, history } = this;
    return { seed, options, state, ui, moves: history.moves, undone: history.undone };
  }

  /** Applies a reaction, and returns its command for the caller to carry out. */
  react({ ui, move, rewind, command }: Reaction<P>): Command<P> | undefined {
    const before = this.state;
    if (rewind !== undefined) this.state = this.history[rewind](this.state);
    // The move comes before the view state, since a server gives it up if it needs a puzzle (see slow-work.ts).
    if (move !== undefined) this.state = this.history.make(this.state, move);
    if (ui !== undefined) this.ui = ui;
    if (this.state !== before) this.ui = this.game.follow(this, move);
    return command;
  }
}
