import type { RandomState } from '../core/random';
import type { Seed } from '../core/seed';

export const SOLO_MODES = ['classic', 'simon', 'span', 'corsi'] as const;
export const MODES = [...SOLO_MODES, 'chain'] as const;

export type Mode = (typeof MODES)[number];

/** The first rules, for playing alone. Stored options leave this number out. */
export const SOLO_RULES = 1;
/** These added games for several, and tests. */
export const PARTY_RULES = 2;
/** These start a span of digits at two, and keep runs out of a test's sequences. */
export const NEWEST_RULES = 3;

export interface Options {
  readonly rules?: typeof SOLO_RULES | typeof PARTY_RULES | typeof NEWEST_RULES;
  readonly mode: Mode;
  readonly items: readonly string[];
  readonly grow: number;
  readonly reverse: boolean;
  /** Simon's skill level, from 1. */
  readonly skill: number;
  /** The length that wins a classic game, which otherwise goes on until a miss. */
  readonly goal?: number;
  /** Makes it a test, with instructions, practice and fixed lengths. */
  readonly test?: true;
  /** Those who share the keyboard, in their order of play. */
  readonly players?: readonly string[];
}

/** A sequence, and how many of its items have been repeated. The library's `Memory` class uses this too. */
export interface Recall<T> {
  readonly sequence: readonly T[];
  readonly accepted: number;
}

export const STATUSES = ['playing', 'over', 'won'] as const;

/** An item is its index in `options.items`. */
export type Item = number;

export type Answer = Item | 'timeout';

/** The moves that are not answers. `begin` ends a wait between trials, and only tests use the others. */
export const COMMANDS = ['begin', 'practise', 'erase', 'submit', 'replace'] as const;

export type Move = Answer | (typeof COMMANDS)[number];

/** How a sequence was failed. */
export interface Miss extends Recall<Item> {
  readonly given: Answer;
}

/** Where the players of a game for several stand. A seat is an index in `options.players`. */
export interface Party {
  readonly seat: number;
  /** True until the player in that seat says that they are ready. */
  readonly waiting: boolean;
  /** Counted from 1. In a chain, every turn is a round. */
  readonly round: number;
  /** The seat that played last. */
  readonly previous: number | null;
  /** For each seat, the longest sequence repeated, and the round that put the player out. */
  readonly players: readonly { readonly score: number; readonly outIn: number | null }[];
}

export const STAGES = ['instructions', 'practice', 'practised', 'scored'] as const;

export interface PartResult {
  readonly reverse: boolean;
  /** The longest sequence repeated. */
  readonly span: number;
  /** How many scored trials were answered correctly. */
  readonly right: number;
}

export interface Test {
  readonly stage: (typeof STAGES)[number];
  /** The parts begun so far. The last is the one being taken. */
  readonly parts: readonly PartResult[];
  /** The answer, which is judged only once it is submitted. */
  readonly typed: readonly Item[];
  readonly practiceRight: boolean;
  /** How many scored trials were interrupted. */
  readonly replaced: number;
  /** How many sequences this trial has had before the current one. Rules 2 do not count them. */
  readonly redeals?: number;
}

export interface State extends Recall<Item> {
  readonly seed: Seed;
  readonly options: Options;
  readonly status: (typeof STATUSES)[number];
  /** The longest sequence repeated in full or, in a test, the sum of its parts' products. */
  readonly score: number;
  /** Which of a span test's two trials at this length is being played. */
  readonly trial: 1 | 2;
  /** The latest move's mistake, if it made one. */
  readonly miss: Miss | null;
  readonly random: RandomState;
  readonly party?: Party;
  readonly test?: Test;
}

export const SPEEDS = ['slow', 'normal', 'fast'] as const;

export type Speed = (typeof SPEEDS)[number];

export type Phase =
  /**
   * Step 0 is the pause before the first item. After it, each item is lit in an odd step, and followed by a dark,
   * even one.
   */
  | { readonly name: 'showing'; readonly step: number; readonly msLeft: number }
  | { readonly name: 'answering'; readonly msLeft: number };

/** How a trial was shown and timed. The rules know nothing of this, so it is kept in the view state. */
export interface Observation {
  readonly seat: number;
  /** The slowest speed at which any of it was shown, or null before the first item. */
  readonly speed: Speed | null;
  /** How many times it was shown again or, in a test, replaced. */
  readonly repeats: number;
  /** The time from the end of the showing to the end of the answer. */
  readonly ms: number;
  /** The time from the end of the showing to the first key or click of the answer, or null before it. */
  readonly firstKeyMs: number | null;
}

export const UNOBSERVED: Observation = {
  seat: 0,
  speed: null,
  repeats: 0,
  ms: 0,
  firstKeyMs: null,
};

/** A sequence and the answer to it. */
export interface Trial {
  readonly seat: number;
  readonly shown: readonly Item[];
  readonly reverse: boolean;
  readonly answered: readonly Item[];
  readonly right: boolean;
}

export interface Outcome {
  /** The slowest speed that was used. */
  readonly speed?: Speed;
  readonly place?: number;
  readonly players?: number;
  readonly parts?: readonly (PartResult & { readonly product: number })[];
  readonly replaced?: number;
}

export interface Ui {
  readonly phase: Phase;
  /** The pad just pressed, which stays lit for a moment. */
  readonly echo: { readonly item: Item; readonly msLeft: number } | null;
  /** The pad that the arrows have selected. There is none until the player presses one. */
  readonly cursor: Item | null;
  readonly paused: boolean;
  readonly speed: Speed;
  readonly current: Observation;
  /** The finished trials. A save from before these were recorded lacks the earliest. */
  readonly observed: readonly Observation[];
  /** For this long an Enter is ignored, since the player probably meant it as the end of the answer just typed. */
  readonly guardMs: number;
}

export interface MemoryTypes {
  options: Options;
  state: State;
  move: Move;
  ui: Ui;
  question: never;
  answer: never;
  scene: { readonly name: 'next test'; readonly options: Options; readonly seed: Seed };
}
