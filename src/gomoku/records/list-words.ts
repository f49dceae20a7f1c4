// How lists of games show players and results.
import { t } from '../../core/language';
import type { Colour, Winner } from '../types';
import type { GameInfo } from './tree';

/** A player's name as lists show it, such as `Ming Li (李明)`. */
export function fullName(info: GameInfo, colour: Colour): string | undefined {
  const [name, native] = [info[colour], info[`${colour}Native`]];
  return name && native && native !== name ? `${name} (${native})` : (name ?? native);
}

/** The words by which a filter asks for a result. */
export const RESULT_SCORES = { black: '1-0', white: '0-1', draw: 'draw' } as const;

/** A result as lists of games show it. */
export function resultScore(winner: Winner): string {
  return winner === 'draw' ? t`result::draw` : RESULT_SCORES[winner];
}
