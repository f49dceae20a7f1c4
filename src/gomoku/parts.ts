import type { Hands } from './hands';
import type { Cell } from './rules/board';
import type { Act, Ending, Match, Seat, Settings } from './rules/match';

export interface Options extends Settings {
  /** The seat that starts with black. */
  readonly black: Seat;
  /** By seat. */
  readonly names: readonly [string, string];
  /** The moves of a record from which play goes on, and how it ended if not on the board. */
  readonly moves: readonly Cell[];
  readonly ending: Ending | null;
}

export interface State {
  readonly match: Match;
  readonly names: readonly [string, string];
}

export interface Ui {
  readonly hands: Hands;
  /** On the clock of whoever is to act. */
  readonly msLeft: number | null;
}

export interface Gomoku {
  options: Options;
  state: State;
  move: Act;
  ui: Ui;
}
