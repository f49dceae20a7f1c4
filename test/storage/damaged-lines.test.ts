// Files of JSON lines, which people edit and disks cut.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { CATALOG } from '../../src/catalog';
import { orFault, orInputError } from '../../src/core/errors';
import { archivedReport, journalGames, readArchive } from '../../src/gomoku/online/server/archive';
import { readTrainingRecord } from '../../src/gomoku/training/save/documents';
import { parseScoreLine } from '../../src/storage/score-line';
import { inWords, notesOn, standingOf } from '../../src/suite/scores';
import { damaged, withAnyValueChanged } from '../support/damage';
import { ROOT } from '../support/product';

const fixture = (name) => readFileSync(join(ROOT, 'test', 'fixtures', name), 'utf8');
const spoiled = (text) =>
  fc.oneof(damaged(text, ['', '\n', '"', '}', '0']), withAnyValueChanged(text));

test.each(['gomoku-server.3.jsonl', 'gomoku-server.4.jsonl'])(
  'whatever is changed in %s, its games and events are read or refused',
  (name) => {
    fc.assert(
      fc.property(spoiled(fixture(`files/${name}`)), (text) => {
        orFault(() => {
          const archive = readArchive(text, name);
          for (const event of archive.events.all)
            expect(JSON.stringify(archivedReport(event, archive))).not.toContain('"points":null');
          const games = journalGames(text, name);
          for (let index = 0; index < games.count; index++) orInputError(() => games.game(index));
        });
      }),
    );
  },
);

test.each(['folders/0.2/scores.jsonl', 'folders/served/scores.jsonl'])(
  'whatever is changed in %s, each line is passed over or has words',
  (name) => {
    fc.assert(
      fc.property(spoiled(fixture(name)), (text) => {
        const lines = text.split('\n').flatMap((line) => parseScoreLine(line) ?? []);
        const scores = inWords(lines, CATALOG);
        const notes = CATALOG.flatMap((listing) => notesOn(listing, standingOf(listing, scores)));
        expect([...scores.map(({ words }) => words), ...notes].join()).not.toMatch(/undefined|NaN/);
      }),
    );
  },
);

test('whatever is changed in the training record, each line is read or its damage is named', () => {
  fc.assert(
    fc.property(spoiled(fixture('files/gomoku-training.jsonl')), (text) => {
      const document = (path) => ({ path, read: () => (path.includes('training') ? text : '') });
      const { entries, damage } = readTrainingRecord({ document });
      const lines = text.split('\n').filter((line) => line.trim() !== '');
      return entries.length === lines.length || damage.length > 0;
    }),
  );
});
