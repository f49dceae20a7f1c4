import type { Situation } from '../../../core/game/game';
import { nameOf, symmetries } from '../../rules/board';
import { PASS, type Position } from '../../types';
import { RENJU_OPENINGS } from '../content/openings';
import type { Study } from '../types';
import { positionAlong } from './path';
import { nodeAt } from './tree';

export interface Opening {
  /** A code such as D4: D for a direct opening or I for an indirect one, and its number. */
  readonly code: string;
  /** The name in English, which the view translates. */
  readonly name: string;
}

/** The opening that a game's first three moves make, in any rotation or mirror. */
export function openingOf({ size, setup, moves }: Position): Opening | undefined {
  if (size !== 15 || setup || moves.length < 3 || moves.slice(0, 3).includes(PASS))
    return undefined;
  for (const turn of symmetries(size)) {
    const [first, reply, third] = moves.map((cell) => nameOf(turn(cell), size));
    for (const [kind, { second, thirds }] of Object.entries(RENJU_OPENINGS)) {
      const index = first === 'h8' && reply === second ? Object.keys(thirds).indexOf(third) : -1;
      if (index >= 0)
        return { code: `${kind[0].toUpperCase()}${index + 1}`, name: Object.values(thirds)[index] };
    }
  }
  return undefined;
}

export function openingShown({ state, ui }: Situation<Study>): Opening | undefined {
  const path = ui.path.slice(0, ui.depth + 1);
  const [, , third] = [...path.keys()].filter((depth) => nodeAt(state, path[depth]).move);
  return third === undefined
    ? undefined
    : openingOf(positionAlong(state, path.slice(0, third + 1)));
}
