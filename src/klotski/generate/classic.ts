import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import { slow } from '../../core/slow-work';
import { GOAL, type Shape } from '../content/pieces';
import { classicPosition, fits } from '../rules/board';
import type { Board, Piece } from '../types';
import { boardOf, mirrorOf, type PackedPosition, pointOf, positionOf } from '../solver/bits';
import { CELLS } from '../solver/constants';
import { isSolvedPosition, Search } from '../solver/search';

/** The optimum of the hardest position that the traditional ten pieces can make. */
export const MOST_CLASSIC_MOVES = 138;

const GENERALS = 5;
const SOLDIERS = 4;
/** Only boards with two lying generals reach every length, so those are used once `FREE_TRIES` others have failed. */
const HARDEST_LYING = 2;
const FREE_TRIES = 12;

/**
 * A puzzle of the traditional ten pieces whose optimum is exactly `moves`. It shuffles a solved
 * board, finds every solved position connected with it, and searches outwards from all of them.
 */
export const generateClassic = slow('generateClassic', classicPuzzle);

function classicPuzzle(moves: number, seed: Seed): Board {
  const random = Random.stream(seed, 'klotski', moves);
  for (let tries = 0; ; tries++) {
    const lying = tries < FREE_TRIES ? random.int(1, GENERALS - 1) : HARDEST_LYING;
    const search = new Search(goalsConnectedWith(solvedPosition(lying, random)), false);
    let depth = 0;
    while (depth < moves && search.deepen()) depth++;
    if (depth < moves) continue;
    const puzzle = random.pick(search.layer());
    return boardOf(random.chance(0.5) ? mirrorOf(puzzle) : puzzle);
  }
}

function solvedPosition(lying: number, random: Random): PackedPosition {
  const shapes = [
    ...Array<Shape>(lying).fill('lying'),
    ...Array<Shape>(GENERALS - lying).fill('upright'),
    ...Array<Shape>(SOLDIERS).fill('soldier'),
  ];
  for (;;) {
    const board: Piece[] = [{ label: 'king', shape: 'king', ...GOAL }];
    for (const shape of shapes) {
      const position = classicPosition(board);
      const places = Array.from({ length: CELLS }, (_, cell) => ({
        label: String(board.length),
        shape,
        ...pointOf(cell),
      })).filter((piece) => fits(position, piece));
      if (places.length > 0) board.push(random.pick(places));
    }
    if (board.length > shapes.length) return positionOf(board);
  }
}

function goalsConnectedWith(position: PackedPosition): PackedPosition[] {
  const search = new Search([position], false);
  const goals: PackedPosition[] = [];
  do goals.push(...search.layer().filter(([first]) => isSolvedPosition(first)));
  while (search.deepen());
  return goals;
}
