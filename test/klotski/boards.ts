import fc from 'fast-check';
import { Random } from '../../src/core/random';
import { classicPosition, fits, withLetterLabels } from '../../src/klotski/rules/board';

const piece = fc.record({
  shape: fc.constantFrom('soldier', 'upright', 'upright', 'lying', 'lying'),
  x: fc.nat(3),
  y: fc.nat(4),
});

/** Any board, from a lone Cao Cao to a full one. */
export const anyBoard = fc
  .tuple(fc.nat(2), fc.nat(3), fc.array(piece, { maxLength: 60, size: 'max' }))
  .map(([x, y, others]) => {
    const board = [{ label: 'king', shape: 'king', x, y }];
    for (const [index, other] of others.entries()) {
      const labelled = { ...other, label: String(index) };
      if (fits(classicPosition(board), labelled)) board.push(labelled);
    }
    return withLetterLabels(board);
  });

/** A small walled board of scattered pieces, whose cells need not touch. */
export function randomRows(seed) {
  const random = Random.stream(String(seed), 'walled');
  const cells = random.shuffled(
    [...random.pick(['*...', '**....']), ...random.pick(['aabcc#-', 'aaabc#d', 'abcde--'])]
      .concat(Array(5).fill(' '))
      .slice(0, 16),
  );
  return [0, 4, 8, 12].map((start) => cells.slice(start, start + 4).join(''));
}
