import type { Store } from '../../core/game/store';
import type { SceneStack } from '../../core/scene/scene-stack';
import type { Services } from '../services';

/** One session's visitor, as the server's own scenes see them. */
export interface Visitor {
  readonly services: Services;
  readonly stack: SceneStack;
  readonly store: Store;
  /** Undefined for somebody who only watches, and has never chosen one. */
  readonly name: string | undefined;
  readonly door: 'ssh' | 'web';
  readonly address: string;
  /** What a visitor without an ssh key must type to come back. */
  readonly returnCode: string | undefined;
  /** Makes this key or browser another player's, and starts again as them. Throws for a wrong code. */
  useCode(code: string): void;
  /** Leaves this browser to somebody else. The player can come back with the lasting `code`. */
  signOut(code: string): void;
  openLobby(opponent?: string): void;
}

export type Player = Visitor & { readonly name: string };
