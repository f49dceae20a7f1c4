import type { Frame } from './draw/frame';
import type { Manual } from './help';
import type { Input } from './input';
import type { Binding } from './keys';
import type { Timer } from './scene';
import type { Schema } from './schema';
import type { Seed } from './seed';
import type { Bests, Result } from './store';

/** The four types a game is made of. All are immutable, plain JSON. */
export interface Parts {
  /** What is chosen before play and, with the seed, decides the start. */
  options: object;
  /** What the rules know. */
  state: object;
  move: unknown;
  /** What only the screen knows: cursor, hover, open lists, animations. */
  ui: object;
}

export interface Situation<P extends Parts> {
  readonly state: P['state'];
  readonly ui: P['ui'];
}

/** What an input means. A field left out changes nothing. */
export interface Reaction<P extends Parts> {
  readonly ui?: P['ui'];
  readonly move?: P['move'];
  /** Asks the runner to leave the game, or to start another with the same options. */
  readonly command?: 'back' | 'again';
}

/** A game is rules plus a picture. It knows nothing of terminals, files or clocks. */
export interface Game<P extends Parts = Parts> {
  readonly id: string;
  /** Rises with every change to the outcome of a key string. */
  readonly rules: number;
  readonly schemas: { readonly [Part in keyof Parts]: Schema<P[Part]> };
  /** Whether a loaded view state can belong to a loaded state. */
  consistent(situation: Situation<P>): boolean;

  // The model.
  start(seed: Seed, options: P['options']): P['state'];
  /** Returns the very same state for a move that changes nothing. */
  apply(state: P['state'], move: P['move']): P['state'];
  /** Nothing while the game is still being played. */
  result(situation: Situation<P>): Result | undefined;

  // The controller.
  /** The view state that play opens with. An `earlier` one comes from a save or the last game. */
  openUi(state: P['state'], earlier?: P['ui']): P['ui'];
  interpret(situation: Situation<P>, input: Input): Reaction<P>;
  /** Brings the view state up to date after a move has changed the state. */
  follow?(situation: Situation<P>, move: P['move']): P['ui'];
  timer?(situation: Situation<P>): Timer | undefined;
  /** The keys that work at this moment, for the hint line. */
  controls(situation: Situation<P>): readonly Binding[];

  // The view.
  view(frame: Frame, situation: Situation<P>, bests: Bests): void;
  manual(state: P['state']): Manual;
  /** A few words that tell this game from other saved ones. */
  summary(state: P['state']): string;
  /** What `--json` prints, after the game's id. */
  report(state: P['state']): object;
}
