import type { Point } from '../core/geometry';
import type { Pack } from './content/packs';
import type { Shape } from './content/pieces';

export interface Piece extends Point {
  readonly label: string;
  readonly shape: Shape;
}

/** A piece keeps its index in the list wherever it slides. */
export type Board = readonly Piece[];

/** The pieces as they stand now. `puzzle` is the starting layout, which also says where any walls are. */
export interface Position {
  readonly puzzle: string;
  readonly board: Board;
}

/** One piece moved any distance. `path` has a letter for each cell, such as `LD`. */
export interface Slide {
  readonly piece: string;
  readonly path: string;
}

/** A move is one piece slid any distance, round corners too. A step is one piece slid one cell. */
export const METRICS = ['moves', 'steps'] as const;
export type Metric = (typeof METRICS)[number];

export interface Options {
  /** Walled boards are rules 2, and Rush Hour is rules 3. The classic board is rules 1, which options do not name. */
  readonly rules?: 2 | 3;
  readonly name?: string;
  /** The starting position, in the standard notation. */
  readonly layout: string;
  /** The surname of each general that the text named, by label. */
  readonly generals: Readonly<Record<string, string>>;
}

export interface State extends Position {
  /** The level's name, if it comes from one of the player's own packs. */
  readonly name?: string;
  /** The general that each piece of two cells stands for, by its label. */
  readonly generals: Readonly<Record<string, string>>;
  readonly moves: number;
  /** Sliding this piece again adds no move. */
  readonly lastMoved: string | null;
}

/** Asks the solver for a solution from a position. */
export interface Question extends Position {
  /** A walled board is searched a round at a time. This counts the rounds, from 0. */
  readonly round: number;
  /** True if the player is waiting for the answer, and false if it is only the optimum that is shown. */
  readonly asked: boolean;
  /** True if an earlier search of this puzzle has ended without a proof, so that another should not try for long. */
  readonly defiesProof?: boolean;
  /** The piece that moved last. Sliding it further costs no move, so a solution that starts with it is preferred. */
  readonly favoured: string | null;
}

export const NAME_STYLES = ['auto', 'chinese', 'latin'] as const;
export type NameStyle = (typeof NAME_STYLES)[number];

/** A solution, with the layout before each of its slides. */
export interface Plan {
  readonly layouts: readonly string[];
  /** Null if there is no solution. `layouts` then holds only the position that was asked about. */
  readonly slides: readonly Slide[] | null;
  /** Present only if the solution is not proven shortest. No solution is shorter than this. */
  readonly atLeast?: number;
}

/** A search of a walled board that has no solution yet. */
export interface SearchProgress {
  readonly round: number;
  readonly positions: number;
  readonly atLeast: number;
  readonly gaveUp: boolean;
}

export interface Ui {
  readonly selected: string | null;
  /** A clicked piece stays selected. Otherwise a direction picks whichever piece can go that way. */
  readonly pinned: boolean;
  /** The cell of the selected piece, counted from its corner, by which the mouse holds it. */
  readonly grip: Point | null;
  readonly names: NameStyle;
  /** True in a key string, where the digits on a walled board count only the pieces that can move. */
  readonly countsMovable?: boolean;
  /** Present while the pieces that can move show letters. Page 0 has the first 26 of them, and so on. */
  readonly letterPage?: number;

  /** The fewest moves from the start, once the solver has said. */
  readonly optimum: number | 'unsolvable' | null;
  readonly plan: Plan | null;
  /** The unfinished searches: one for the optimum, and one for the `way` from the current position. */
  readonly searches: {
    readonly optimum: SearchProgress | null;
    readonly way: SearchProgress | null;
  };
  /** The time spent on the puzzle, and how much of it has passed since the player last did anything. */
  readonly elapsed: number;
  readonly idle: number;
  readonly hint: boolean;
  /** Whether the number of moves still needed is shown. */
  readonly counter: boolean;
  /** How many of the plan's moves are still to be played out. */
  readonly autoplay: number;
  /** Nothing clears this, since a restart does not make the player forget what they were shown. */
  readonly helped: boolean;

  /** The slide that is being animated. In the state, the piece has already arrived. */
  readonly glide: { readonly slide: Slide; readonly framesLeft: number } | null;
  /** How far Cao Cao has gone through the gate, in frames. */
  readonly exit: number;
  /** The time until the next frame or played-out move. */
  readonly msLeft: number;
}

/** What a score keeps of a solve. */
export interface Outcome {
  readonly layout: string;
  readonly optimum: number | null;
  readonly name?: string;
}

export interface Klotski {
  options: Options;
  state: State;
  move: Slide;
  ui: Ui;
  question: Question;
  answer: Plan | SearchProgress;
  scene:
    | { readonly name: 'editor'; readonly position: Position }
    | { readonly name: 'picker'; readonly puzzle?: string; readonly temporaryPack?: Pack }
    | { readonly name: 'next'; readonly puzzle: string };
}
