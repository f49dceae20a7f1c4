import { type Challenge, restricted } from '../core/challenge';
import { clickOn, DIRECTION_LETTERS } from '../core/key-string';
import { klotski } from './game';
import { plain } from './layouts/notation';
import type { Klotski } from './parts';
import { isSolved } from './rules/board';
import { directionsOf } from './rules/slide';
import { generate } from './solver/generate';

export const challenge: Challenge<Klotski> = {
  game: restricted(
    klotski,
    ['move', 'next piece', 'piece'],
    'Slide Cao Cao, the largest piece, to the exit, in any number of moves.',
  ),
  begin: (seed, difficulty) => klotski.start(seed, plain(generate(3 + 2 * difficulty, seed))),
  verdict: ({ board }) => (isSolved(board) ? 'solved' : undefined),
  keysOf: ({ board }, { piece, path }) =>
    [
      ...board.filter(({ label }) => label === piece).map(clickOn),
      ...directionsOf(path).map((direction) => DIRECTION_LETTERS[direction]),
    ].join(''),
};
