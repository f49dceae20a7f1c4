import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { InputError, orInputError } from '../../../src/core/errors';
import { lineFor } from '../../../src/klotski/layouts/one-line';
import { readPuzzle } from '../../../src/klotski/layouts/read';
import { categoryOf } from '../../../src/klotski/rules/result';
import { readDrafts } from '../../../src/klotski/save/drafts';
import { damaged, withAnyValueChanged } from '../../support/damage';
import { ROOT } from '../../support/product';

const RUSH_HOUR = 'GBBoLoGHIoLMGHIAAMCCCKoMooJKDDEEJFFo';
const PIECES = ['', ...'oxAB.014*# /\n界'];

test.each([
  ['a Rush Hour board', RUSH_HOUR],
  ["a database's line", `51 ${RUSH_HOUR} 4780`],
  ['a Rush Hour board in rows', `Puzzle\n${RUSH_HOUR.replace(/.{6}/g, '$&\n')}`],
  ['a line for sharing', 'w7x4:111110014ab100100c2031111100'],
])('%s, damaged anywhere, is refused or is a puzzle that can be shared', (_, text) => {
  let read = 0;
  fc.assert(
    fc.property(damaged(text, PIECES), (spoiled) => {
      const puzzle = orInputError(() => readPuzzle(spoiled));
      if (puzzle instanceof InputError) return;
      read++;
      expect(categoryOf(readPuzzle(lineFor(puzzle.layout)).layout)).toBe(categoryOf(puzzle.layout));
    }),
    { numRuns: 300 },
  );
  expect(read).toBeGreaterThan(0);
});

test('whatever is changed in the drafts, each line is read or the player is told', () => {
  const real = readFileSync(join(ROOT, 'test/fixtures/files/klotski-drafts.jsonl'), 'utf8');
  fc.assert(
    fc.property(fc.oneof(damaged(real, PIECES), withAnyValueChanged(real)), (text) => {
      const say = jest.fn();
      const store = { document: (path) => ({ path, read: () => text }) };
      const drafts = readDrafts({ store, stack: { frontend: { say } } });
      const lines = text.split('\n').filter((line) => line.trim() !== '');
      expect(say).toHaveBeenCalledTimes(drafts.length < lines.length ? 1 : 0);
    }),
  );
});
