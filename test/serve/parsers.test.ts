import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { Fault, InputError, orFault } from '../../src/core/errors';
import { LIMITS } from '../../src/serve/limits';
import { Accounts } from '../../src/serve/players/accounts';
import { keyOfCode, newCode } from '../../src/serve/players/keys';
import { wordsOf } from '../../src/serve/ssh/channel';
import { destinationOf } from '../../src/serve/visit/commands';
import { commandOf, parseLink } from '../../src/serve/web/links';
import { damaged, withAnyValueChanged } from '../support/damage';
import { ROOT, scratchFolder } from '../support/product';

const word = fc.string({ unit: 'grapheme', minLength: 1 });
const kindOf = (words) =>
  destinationOf(words, LIMITS).then(
    ({ kind }) => kind,
    (error) => (error instanceof InputError ? 'refused' : error),
  );

test('quoted words come back as they were', () => {
  fc.assert(
    fc.property(fc.array(word.filter((text) => !text.includes("'"))), (words) => {
      expect(wordsOf(words.map((text) => `'${text}'`).join('  '))).toEqual(words);
    }),
  );
});

test('a link spells the command that it was made from', () => {
  const step = word.filter((text) => !/^\.\.?$/.test(text));
  fc.assert(
    fc.property(step, word, (name, value) => {
      const link = `/watch/${encodeURIComponent(name)}?${new URLSearchParams({ seed: value, utm_source: 'x' })}`;
      expect(commandOf(parseLink(link))).toEqual(['watch', name, `--seed=${value}`]);
    }),
  );
});

test.each([
  'world --seed 123 --origin thief --ordeals vigil',
  'memory --mode span --test',
  'klotski drill-1 --slot a',
  'gomoku study h8i9 --size 15',
  'challenge Ann',
])('%s, however mistyped, opens something or is refused', async (command) => {
  await fc.assert(
    fc.asyncProperty(damaged(command, ['', ' ', '-', '=', '"', '9', '界']), async (text) => {
      expect(['play', 'look', 'resume', 'refused']).toContain(await kindOf(wordsOf(text)));
    }),
  );
});

test('so does any mistyped link', async () => {
  const link = damaged('/world?seed=123&origin=thief', ['', '/', '%', '%E7', '&', '?', '#']);
  await fc.assert(
    fc.asyncProperty(link, async (text) => {
      const parsed = parseLink(text);
      if (parsed) expect(['play', 'resume', 'refused']).toContain(await kindOf(commandOf(parsed)));
    }),
  );
});

test('a code is the same in any letter case, and with any spaces and hyphens', () => {
  const code = newCode('lasting');
  const spelling = (letter) =>
    fc.constantFrom(letter.toLowerCase(), letter.toUpperCase(), `${letter} `, `${letter}-`);
  fc.assert(
    fc.property(
      fc.tuple(...[...code].map(spelling)),
      (typed) => keyOfCode(typed.join('')) === keyOfCode(code),
    ),
  );
});

test('whatever is changed in the accounts, they are read or called damaged', () => {
  const file = join('serve', 'accounts.json');
  const real = readFileSync(join(ROOT, 'test', 'fixtures', 'folders', 'served', file), 'utf8');
  const saves = scratchFolder();
  mkdirSync(join(saves, 'serve'));
  const spoiled = fc.oneof(
    damaged(real, ['', '"', '}', '0']),
    withAnyValueChanged(JSON.stringify(JSON.parse(real))),
  );
  fc.assert(
    fc.property(spoiled, (text) => {
      writeFileSync(join(saves, file), text);
      const accounts = orFault(() => new Accounts(saves, LIMITS));
      if (accounts instanceof Fault) return /is damaged/.test(accounts.message);
      return accounts.all.every((account) => accounts.named(account.name) === account);
    }),
  );
});
