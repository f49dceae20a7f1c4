import type { Seed } from '../core/seed';
import type { Remark } from './rules/remarks';

export const COLOURS = ['black', 'white'] as const;

export type Colour = (typeof COLOURS)[number];

export const RULES = ['freestyle', 'standard', 'renju'] as const;

export type Rule = (typeof RULES)[number];

/** A point of the board as `y * size + x`, counted from the top left. */
export type Cell = number;

/** A move that places no stone. */
export const PASS: Cell = -1;

/** Stones that were put on the board rather than played, and who moves next. */
export interface StartingStones {
  readonly black: readonly Cell[];
  readonly white: readonly Cell[];
  readonly toMove: Colour;
}

/** The moves of a game in order, black first unless there is a `setup`. */
export interface Position {
  readonly size: number;
  readonly rule: Rule;
  readonly setup?: StartingStones;
  readonly moves: readonly Cell[];
}

export type Winner = Colour | 'draw';

export const OPENINGS = ['free', 'swap2', 'taraguchi-10'] as const;

/** Each player's time for the whole game, and what every move adds to it, in seconds. */
export interface TimeControl {
  readonly total: number;
  readonly increment: number;
}

/** The milliseconds that each seat has left. */
export type Clocks = readonly [number, number];

export interface Settings {
  readonly size: number;
  readonly rule: Rule;
  readonly opening: (typeof OPENINGS)[number];
  /** How many undos each player is allowed. */
  readonly undos: number;
  /** Seconds for each move. */
  readonly clock: number | null;
  /** A game has either this or a `clock`, and never both. */
  readonly timeControl?: TimeControl;
  /** Whether a player may pass, as in renju. */
  readonly passes?: true;
  /** Whether an undo needs the opponent's consent. */
  readonly consent?: true;
}

export type Seat = 0 | 1;

/**
 * In Swap2 the first player places three stones. The second takes a colour, or places two more and
 * leaves that choice to the first.
 */
export const SWAP2_PHASES = [
  'three stones',
  'first choice',
  'two stones',
  'second choice',
] as const;

/**
 * In Taraguchi-10 each of five stones goes within a square, and the other player may then swap. In place of
 * the fifth, black may offer ten points, of which white picks one.
 */
export const TARAGUCHI_PHASES = ['must place', 'may swap', 'offering', 'picking'] as const;

export const PHASES = [...SWAP2_PHASES, ...TARAGUCHI_PHASES, 'play'] as const;

export const CHOICES = ['black', 'white', 'two more', 'swap', 'offer ten'] as const;
export type Choice = (typeof CHOICES)[number];

export const CAUSES = [
  'five',
  'full board',
  'resignation',
  'time',
  'agreement',
  'absence',
  'passes',
  // These two come only from records: black played a forbidden point, or the record gives no cause.
  'foul',
  'stated',
] as const;

export interface Ending {
  readonly winner: Winner;
  readonly by: (typeof CAUSES)[number];
}

export interface Match extends Settings, Position {
  /** The seat that has black, or that opens a Swap2 until colours are chosen. */
  readonly black: Seat;
  readonly phase: (typeof PHASES)[number];
  /** How many stones were the opening, which cannot be taken back. */
  readonly fixed: number;
  readonly undosLeft: readonly [number, number];
  readonly drawOffer: Seat | null;
  /** Who waits for consent to an undo. */
  readonly undoRequest?: Seat;
  /** Black's fifth moves in Taraguchi-10, until one is picked. */
  readonly offers?: readonly Cell[];
  /** The ten fifth moves that were offered, once one of them has been picked. */
  readonly offered?: readonly Cell[];
  /** How many stones were on the board each time that the players exchanged colours. */
  readonly swaps?: readonly number[];
  readonly ending: Ending | null;
}

/** The requests that need nothing but a name. The last two answer a request to undo. */
export const PLAIN_REQUESTS = [
  'undo',
  'resign',
  'draw',
  'decline',
  'pass',
  'allow',
  'refuse',
] as const;

/** What a player can ask for. Offering a draw to someone who has offered one accepts it. */
export type Request =
  | { readonly type: 'place'; readonly at: Cell }
  | { readonly type: 'choose'; readonly choice: Choice }
  | { readonly type: (typeof PLAIN_REQUESTS)[number] };

/** A request, or a loss that only the keeper of the clock can declare. */
export type Act = { readonly seat: Seat } & (Request | { readonly type: 'time' | 'absence' });

/** The engine's assessment of a position, for the side to move. */
export interface Verdict {
  readonly score: number;
  readonly winIn: number | null;
  readonly line: readonly Cell[];
}

export interface BoardUi {
  readonly cursor: Cell;
  readonly hover: Cell | null;
  /** The name of a point, while it is being typed. */
  readonly typed: string | null;
  readonly resigning: boolean;
  /** How many moves of a finished game are shown, while stepping through it. */
  readonly review: number | null;
  /** Why the last thing asked for did not happen. */
  readonly remark: Remark | null;
}

/** The seats in a game against the computer. */
export const HUMAN = 0;
export const COMPUTER = 1;

/** Who sits in a seat that has no name of its own. The engine is another program. */
export const ROLES = ['you', 'level', 'computer', 'engine', 'first', 'second'] as const;
export type Name = (typeof ROLES)[number] | { readonly given: string };

export interface Options extends Settings {
  /** The seat that starts with black. */
  readonly black: Seat;
  /** The players' names, by seat. */
  readonly names: readonly [Name, Name];
  /** The moves of a record from which play goes on, and how it ended if not on the board. */
  readonly moves: readonly Cell[];
  readonly setup?: StartingStones;
  readonly ending: Ending | null;
  /** The computer's level, or null in a game between two people. */
  readonly level: number | null;
  /** Makes the game a puzzle: a win in so many moves. */
  readonly puzzle: number | null;
  /** The day on which the game began, as in 2026-12-25. */
  readonly date?: string;
}

export interface State {
  readonly match: Match;
  readonly names: readonly [Name, Name];
  readonly level: number | null;
  readonly puzzle: number | null;
  readonly seed: Seed;
  /** Whether the game began from a record, or from the middle of another. */
  readonly borrowed: boolean;
  readonly date?: string;
}

export interface Ui {
  readonly hands: BoardUi;
  /** The time left on the clock of whoever is to act. */
  readonly msLeft: number | null;
  /** Under a time control: the running clocks, and how they stood when this turn began. */
  readonly clocks?: { readonly now: Clocks; readonly atTurn: Clocks };
  /** How long the engine has been at work, which turns the spinner. */
  readonly waited: number;
  readonly hint: Verdict | 'wanted' | null;
  readonly threats: boolean;
  readonly helped: boolean;
  /** In a puzzle, after each round: the moves that the win still takes, or null if none is proven. */
  readonly toGo: readonly (number | null)[];
  readonly verdicts: readonly Verdict[] | 'wanted' | null;
  /** If a puzzle was given up, this holds both sides' moves from its start. */
  readonly solution: readonly Cell[] | null;
}

export type Question = { readonly match: Match } &
  /** `msLeft` is the computer's, under a time control. */
  (
    | {
        readonly type: 'act';
        readonly level: number;
        readonly seed: Seed;
        readonly msLeft?: number;
      }
    | { readonly type: 'defend' | 'hint' | 'review' | 'solution' }
  );

export type Answer =
  | {
      readonly type: 'act';
      readonly request: Request;
      readonly remark?: Remark;
      readonly left?: number | null;
    }
  | { readonly type: 'solution'; readonly line: readonly Cell[] }
  | { readonly type: 'hint'; readonly verdict: Verdict }
  | { readonly type: 'review'; readonly verdicts: readonly Verdict[] };

/** How a game ended for one of its players. */
export const PLAYER_RESULTS = ['won', 'drawn', 'lost'] as const;
export type PlayerResult = (typeof PLAYER_RESULTS)[number];

/** What a score keeps of a game. `found` is how many moves a puzzle's win took. */
export type Outcome =
  | { readonly winner: Winner; readonly moves: number }
  | { readonly level: number; readonly verdict: PlayerResult; readonly moves: number }
  | { readonly opponent: string; readonly verdict: PlayerResult; readonly moves: number }
  | { readonly puzzle: number; readonly found: number | null };

/** A game as the study board takes it. */
export interface GameToStudy {
  readonly position: Position | Match;
  /** The names of a match's players, by seat. */
  readonly names?: readonly string[];
  readonly date?: string;
  /** How many moves to show at first, if not all. */
  readonly shown?: number;
  /** The verdicts of a review, whose better lines become variations. */
  readonly verdicts?: Ui['verdicts'];
}

export interface Gomoku {
  options: Options;
  state: State;
  move: Act;
  ui: Ui;
  question: Question;
  answer: Answer;
  scene: { readonly name: 'study'; readonly situation: { readonly state: State; readonly ui: Ui } };
}

export const MOST_THREADS = 256;
