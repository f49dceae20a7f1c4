// How other screens reach the study board, which is loaded only then.
import type { Host } from '../../core/game/host';
import type { Scene } from '../../core/scene/scene';
import type { GameToStudy, Position } from '../types';

/** The study board for a game. Open it with `stack.open`, so that Esc comes back to the game. */
export function studyScene(
  { stack, store }: Pick<Host, 'stack' | 'store'>,
  game: GameToStudy,
): Scene {
  return load().sceneOf(stack, store, game);
}

/** The player's studies. A new one gets the board `blank`. */
export function studyList(
  { stack, store }: Pick<Host, 'stack' | 'store'>,
  blank: Pick<Position, 'size' | 'rule'>,
): Scene {
  return load().listOf(stack, store, blank);
}

function load(): typeof import('./playable') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- most games are never studied
  return require('./playable') as typeof import('./playable');
}
