import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fixtureLines, ROOT } from '../support/product';
import { runCases } from './run-cases';

const FIXTURES = join(ROOT, 'test', 'fixtures');

// descent.test.ts compares the runs in world-runs.jsonl, since it has to play them anyway.
const RECORDINGS = readdirSync(join(FIXTURES, 'released'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.jsonl') && file !== 'world-runs.jsonl')
  .map((file) => [file, fixtureLines(`released/${file}`)]);
const CASES = RECORDINGS.flatMap(([, cases]) => cases);

// A daily Expedition's command now names its rules, so that it plays the same game for ever.
for (const { json } of CASES) if (json?.expedition) json.expedition.command += ' --rules 2';
// That is also the changelog's upgrade step for a program that prints an Expedition's floors.
for (const { args } of CASES) if (args.includes('--expedition')) args.push('--rules', '2');

let today;
beforeAll(() => void (today = runCases(CASES)), 300_000);

describe.each(RECORDINGS)('%s', (_, cases) => {
  test.each(cases.map((one) => [`${one.args.join(' ').slice(0, 70)} ${one.save ?? ''}`, one]))(
    'games %s',
    (_, released) => {
      // JSON may gain fields, but may lose or change none.
      expect(today[CASES.indexOf(released)]).toMatchObject(released);
    },
  );
});

test('every save of format 1 is replayed, and played on', () => {
  const uses = (save) => fixtureLines('released/saves.jsonl').filter((one) => one.save === save);
  for (const save of readdirSync(join(FIXTURES, 'saves')).filter((file) => file.includes('.1.'))) {
    expect(uses(save).map(({ args }) => args[1])).toEqual(expect.arrayContaining(['{}', '--load']));
  }
});
