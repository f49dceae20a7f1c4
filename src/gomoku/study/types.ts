import type { IdMap } from '../../core/id-map';
import type { Remark } from '../rules/remarks';
import type { Advice } from '../engine/analysis/balance';
import type { Judgement } from '../records/judgement';
import type { Assumed } from '../records/stated';
import type { GameNode, Placement } from '../records/tree';
import type { Cell, Colour, Position, Rule, Verdict } from '../types';

/**
 * The root is 0. The record's own nodes follow, a level at a time, and then those that were added. In a path or an
 * edit, an id can also carry a turn: a symmetry by which the board shows that node, to fit the moves before it.
 */
export type NodeId = number;

export interface StudyNode extends Readonly<Omit<GameNode, 'flaw'>> {
  readonly parent: NodeId | null;
  /** The first continues the main line. */
  readonly children: readonly NodeId[];
}

export const SOURCE_FORMATS = ['sgf', 'renlib'] as const;

/** A record's file, deflated and then written in Base64. */
export interface CompressedRecord {
  readonly format: (typeof SOURCE_FORMATS)[number];
  readonly data: string;
  /** The encoding of a RenLib library's texts. */
  readonly encoding?: string;
}

export interface Options {
  /** The record that the study starts from. For a large one this is only its heading, and `compressed` has its tree. */
  readonly sgf: string;
  readonly compressed?: CompressedRecord;
  /** Which of the board's eight symmetries is shown. */
  readonly symmetry: number;
  /** What lists call the study. It is no part of the record. */
  readonly name?: string;
  /** A rule that overrides the record's. */
  readonly rule?: Rule;
}

export interface State extends Options {
  /** The nodes that differ from the record's, in the record's own coordinates. */
  readonly changed: IdMap<StudyNode>;
  readonly added: number;
}

/** Moves by the two colours in turn, starting from a node. */
export interface Variation {
  readonly from: NodeId;
  readonly colour: Colour;
  readonly moves: readonly Cell[];
}

/** A move that a review finds to be a mistake, and the line that was better. */
export interface Correction {
  readonly played: NodeId;
  /** Whether it is proven to have lost the game, or thrown a win away. */
  readonly decisive: boolean;
  readonly better: Variation;
}

interface Note {
  readonly node: NodeId;
  readonly text: string;
  /** Other nodes with the same position, whose own text it replaces. */
  readonly twins?: readonly NodeId[];
}

export type Edit =
  | { readonly type: 'play'; readonly variation: Variation }
  | { readonly type: 'delete' | 'promote'; readonly node: NodeId }
  | (Note & { readonly type: 'comment' })
  | (Note & { readonly type: 'label'; readonly at: Cell })
  | { readonly type: 'judge'; readonly node: NodeId; readonly judgement: Judgement }
  | { readonly type: 'merge'; readonly sgf: string }
  | { readonly type: 'rename'; readonly name: string }
  | { readonly type: 'rule'; readonly rule: Rule }
  | { readonly type: 'set up'; readonly node: NodeId; readonly placement: Placement }
  | { readonly type: 'rotate' | 'mirror' }
  | { readonly type: 'correct'; readonly corrections: readonly Correction[] };

export const PANES = ['moves', 'games', 'comment'] as const;
export const BRUSHES = ['black', 'white', 'empty'] as const;
export const MOST_LINES = 5;

export const NOTICES = [
  'nothing-to-delete',
  'already-main',
  'on-main-line',
  'no-more-forks',
  'no-collection',
  'no-line',
  'no-mistakes',
  'reviewed',
  'too-long',
  'nothing-to-judge',
  'resumed',
] as const;

export interface Analysis {
  /** Each round searches further than the last. */
  readonly round: number;
  readonly depth: number;
  /** The best line comes first, or the most even one if the engine is looking for those. */
  readonly lines: readonly Verdict[];
  /** Advice for a Taraguchi-10 opening. Where `lines` are the ten fifth moves, `even` is the most even one. */
  readonly advice?: { readonly choice: Advice['choice']; readonly even?: Verdict };
}

/** How a set of games ended. Some have no result. */
export interface Tally {
  readonly games: number;
  readonly black: number;
  readonly white: number;
  readonly draw: number;
}

/** What a collection knows of a position. */
export interface Explored extends Tally {
  /** The move that was played most often comes first. */
  readonly moves: readonly (Tally & { readonly at: Cell })[];
  readonly filtered: boolean;
}

export const FIELD_KINDS = ['moves', 'comment', 'label'] as const;

export interface Field {
  readonly kind: (typeof FIELD_KINDS)[number];
  readonly text: string;
  /** How many characters are after the caret. */
  readonly after?: number;
}

/** A study can write back the first two. */
export const FILE_KINDS = ['sgf', 'lib', 'collection', 'other'] as const;

/** The file to which a study belongs, with what the player said of how to read it. */
export interface FileLink extends Assumed {
  readonly path: string;
  readonly kind: (typeof FILE_KINDS)[number];
  /** A hash of the file's bytes, as they were last read or written. */
  readonly digest: string;
  /** Whether all of the file was understood. */
  readonly isWhole: boolean;
  /** Whether the study has changes that the file lacks. */
  readonly isBehind: boolean;
}

/** Where a study came from. It is view state, since undo must not take back what was written to a file. */
export interface Origin {
  readonly file?: FileLink;
  /** Identifies the game whose notes it holds. */
  readonly game?: string;
  readonly edited?: boolean;
  /** Whether `--load` may choose it, though it is not in the usual slot. */
  readonly resumes?: boolean;
}

export interface Ui extends Origin {
  /** The nodes from the root to the furthest node visited, so that stepping back and on keeps to a variation. */
  readonly path: readonly NodeId[];
  /** The index in `path` of the node shown. */
  readonly depth: number;
  readonly cursor: Cell;
  readonly hover: Cell | null;
  readonly field: Field | null;
  /** What a click puts down, while stones are being set up. */
  readonly brush: (typeof BRUSHES)[number] | null;
  readonly numbers: boolean;
  readonly pane: (typeof PANES)[number];
  /** The first row shown of a long comment. */
  readonly scroll: number;
  readonly remark: Remark | (typeof NOTICES)[number] | null;
  readonly engine: boolean;
  /** Whether the engine looks for even moves, rather than the best. */
  readonly balance?: boolean;
  readonly lineCount: number;
  readonly threads: number;
  readonly analysis: Analysis | null;
  readonly reviewing: boolean;
  /** Whether a collection is open. A save does not hold one. */
  readonly collection: boolean;
  readonly explored: Explored | null;
}

export type Question = { readonly position: Position } & (
  | {
      readonly type: 'analyse';
      readonly lineCount: number;
      readonly threads: number;
      readonly round: number;
      readonly balance: boolean;
    }
  | { readonly type: 'explore' | 'review' }
);

export type Answer =
  | { readonly type: 'analyse'; readonly analysis: Analysis }
  | { readonly type: 'explore'; readonly explored: Explored }
  | { readonly type: 'review'; readonly verdicts: readonly Verdict[] };

export interface Study {
  options: Options;
  state: State;
  move: Edit;
  ui: Ui;
  question: Question;
  answer: Answer;
  scene:
    | { readonly name: 'games'; readonly position: Position }
    | { readonly name: 'file' }
    /** `blank` is the board that a new study gets. */
    | { readonly name: 'studies'; readonly blank: Options };
}
