import type { BoardUi, Cell, Position, Rule } from '../types';

/** A win by fours alone, a win by any threats, and the only move that does not lose. */
export const KINDS = ['fours', 'threats', 'defence'] as const;
export type Kind = (typeof KINDS)[number];

/** What is asked of the side to move. */
export interface Task {
  readonly kind: Kind;
  /** How many moves the winner makes, including the five. In a defence, it is the length of the opponent's threat. */
  readonly length: number;
}

export interface RatedTask extends Task {
  readonly rating: number;
}

export interface Puzzle {
  readonly position: Position;
  /** Null for a win that the player missed in a game, which is proven when it is dealt. */
  readonly task: RatedTask | null;
}

/** One showing of a puzzle. Only its first result counts, wherever that was reached. */
export interface Deal {
  readonly id: string;
  readonly puzzle: Puzzle;
  /** Which of the board's eight symmetries it is shown in. */
  readonly symmetry: number;
  /** Whether it has been tried before, and so leaves the rating alone. */
  readonly repeat: boolean;
}

/** A missed win that cannot be proven is dropped. */
export const RESULTS = ['solved', 'missed', 'dropped'] as const;
export type Result = (typeof RESULTS)[number];

/** A line of the training log. */
export type Entry = { readonly deal: Deal } | { readonly id: string; readonly result: Result };

/** Where a document cannot be read. */
export interface Damage {
  readonly path: string;
  /** The first line that could not be read, from 1. */
  readonly line: number;
}

/** The player's rating and record. */
export interface Standing {
  readonly rating: number;
  /** How many results the rating rests on. */
  readonly rated: number;
  readonly solved: number;
  readonly tried: number;
  /** Whether each of the latest puzzles was solved, oldest first. */
  readonly recent: readonly boolean[];
  /** How many puzzles are to come back. */
  readonly waiting: number;
}

/** Which puzzles are wanted. Null is any, or for `rating` the player's own. */
export interface Filter {
  readonly rule: Rule | null;
  readonly kind: Kind | null;
  readonly rating: number | null;
}

export interface Options extends Filter {
  /** The standing that the training record gave when the puzzle was dealt. */
  readonly standing: Standing;
  /** This is filled in from the training record as play begins. If it is left null, the seed alone chooses the puzzle. */
  readonly deal: Deal | null;
}

/** After a wrong move: the attack is held, it wins too late, or the opponent wins. */
export const MISSES = ['held', 'slower', 'loses'] as const;
export type Miss = (typeof MISSES)[number];

/** What the solver makes of the player's last move. `line` is the replies that show a miss to be one. */
export type Ruling =
  | { readonly type: 'reply'; readonly at: Cell }
  | { readonly type: 'solved' }
  | { readonly type: 'miss'; readonly miss: Miss; readonly line: readonly Cell[] };

export type Ending = Exclude<Ruling, { type: 'reply' }> | { readonly type: 'gave-up' | 'dropped' };

/** A missed win as a puzzle. One too long to prove begins after the moves of `lead`. */
export interface Proof {
  readonly task: Task;
  readonly lead: readonly Cell[];
}

export type Move =
  | Ruling
  | { readonly type: 'place'; readonly at: Cell }
  | ({ readonly type: 'proven' } & Proof)
  | { readonly type: 'gave-up' | 'dropped' };

export interface State {
  readonly filter: Filter;
  /** The standing before this puzzle. */
  readonly standing: Standing;
  readonly deal: Deal;
  /** The puzzle as it is shown. */
  readonly start: Position;
  /** Null while a missed win is being proven. */
  readonly task: Task | null;
  /** Both sides' moves since the start. */
  readonly played: readonly Cell[];
  readonly ending: Ending | null;
}

export interface Ui {
  /** Its `review` counts moves from the puzzle's start. */
  readonly hands: BoardUi;
  /** Both sides' moves from the start, once the solver has found them. */
  readonly solution: readonly Cell[] | null;
  readonly showsSolution: boolean;
  /** Whether the last stone was refused for making no four. */
  readonly needsFour: boolean;
  /** The filter that the next puzzle will be chosen by. */
  readonly filter: Filter;
}

export type Question =
  | { readonly type: 'prove'; readonly position: Position }
  | { readonly type: 'solve'; readonly position: Position; readonly task: Task }
  /** The last move of `position` is the player's, and `task` is what was left before it. */
  | { readonly type: 'judge'; readonly position: Position; readonly task: Task };

/** Null for a question that was given up as unwanted. */
export type Answer = Move | { readonly type: 'solution'; readonly line: readonly Cell[] } | null;

export interface Training {
  options: Options;
  state: State;
  move: Move;
  ui: Ui;
  question: Question;
  answer: Answer;
  scene: { readonly name: 'study'; readonly position: Position; readonly shown: number };
}
