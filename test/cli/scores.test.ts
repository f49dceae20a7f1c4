import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { asText } from '../../src/core/csv';
import { live } from '../memory/live';
import { games, ROOT, scratchFolder } from '../support/product';

const saves = scratchFolder();
const rowsOf = (args, folder = saves) =>
  games(['scores', ...args], { saves: folder })
    .stdout.split('\r\n')
    .slice(0, -1);

beforeAll(() => {
  const span = live({ mode: 'span', items: ['=1+1', '007'] }, { saveDir: saves, player: '小明' });
  span.watch().wait(1234).right().wrong().wrong().wrong();
  live({ players: ['@Ann', 'Bo "B"'] }, { saveDir: saves })
    .begin()
    .right()
    .begin()
    .wrong();
  const corsi = live({ mode: 'corsi', test: true }, { saveDir: saves, player: 'Cy' })
    .begin()
    .right()
    .press('enter')
    .begin();
  for (const answer of ['right', 'wrong', 'wrong', 'wrong'])
    corsi[answer]().wait(500).press('enter');
});

test('--csv has a mark for Excel, and a row for each player in each game', () => {
  const [header, ...rows] = rowsOf(['--csv']);
  expect(header).toMatch(
    /^\ufeffplayer,game,category,score,result,helped,speed,place,span,trials_right,product,/,
  );
  expect(rows).toEqual([
    expect.stringMatching(/^小明,memory,"span, 2 items",2,a sequence of 2,false,normal,,/),
    expect.stringMatching(/^'@Ann,memory,"classic, together",1,.*,false,normal,1,/),
    expect.stringMatching(/^"Bo ""B""",memory,"classic, together",0,.*,normal,2,/),
    expect.stringMatching(/^Cy,memory,"corsi, test",2,.*,false,,,2,1,2,,,,0,5,/),
  ]);
});

test('--trials has a row for each trial that counts', () => {
  const [header, ...rows] = rowsOf(['--csv', '--trials']);
  expect(header).toMatch(/^\ufeffplayer,mode,length,shown,answered,right,response_ms,/);
  expect(rows.map((row) => row.split(',')[0])).toEqual([
    ...Array(4).fill('小明'),
    "'@Ann",
    '"Bo ""B"""',
    ...Array(4).fill('Cy'),
  ]);
  expect(rows[0]).toMatch(/^小明,span,2,('(?:=1\+1 007|007 =1\+1)),\1,true,1234,1,forward,/);
  expect(rows[7]).toMatch(/^Cy,corsi,2,\d \d,\d,false,500,2,forward,true,/);
});

test('--player narrows any form, and the text has a part for each', () => {
  expect(rowsOf(['--csv', '--player', 'cy'])).toHaveLength(2);
  const { players, games: standings } = JSON.parse(
    games(['scores', '--json', '--player', '小明'], { saves }).stdout,
  );
  expect([players, standings[1].trend]).toEqual([['小明'], [2]]);
  expect(games(['scores'], { saves }).stdout).toMatch(
    /== Cy ==.*span 2 \(product 2\).*== 小明 ==/s,
  );
});

test("the first release's scores are the default player's, and its runs give trials without times", () => {
  const folder = scratchFolder();
  const [{ run }] = live({}, { saveDir: folder }).wrong().scores();
  copyFileSync(join(ROOT, 'test/fixtures/saves/memory.1.over.json'), join(folder, 'records', run));
  expect(rowsOf(['--csv', '--trials'], folder).at(-1)).toMatch(
    /^default,\w+,\d+,[^,]+,[^,]*,false,,/,
  );

  rmSync(join(folder, 'records'), { recursive: true });
  mkdirSync(join(folder, 'records'));
  expect(games(['scores', '--csv', '--trials'], { saves: folder }).stderr).toMatch(
    /is left out.*no such file/,
  );

  copyFileSync(join(ROOT, 'test/fixtures/files/scores.jsonl'), join(folder, 'scores.jsonl'));
  expect(JSON.parse(games(['scores', '--json'], { saves: folder }).stdout).players).toEqual([
    'default',
  ]);
});

test.each([
  '=1+1',
  '+1',
  '-1',
  '@a',
  ' =a',
  '＝1',
  '007',
  '1e5',
  '1/2',
  '3:15',
  '50%',
  '1.50',
  '$5',
  'TRUE',
  'Mar 3',
  '3 March',
  '#N/A',
  '9223372036854775807',
])('a spreadsheet is told that %s is text', (text) => expect(asText(text)).toBe(`'${text}`));

test.each(['Ann', '小明', 'May', '0', '123', '0 4 7', '31 moves', '2026-12-26T10:00:00.000Z'])(
  '%s needs no telling',
  (text) => expect(asText(text)).toBe(text),
);

test('a name in two letter cases is one in a spreadsheet, and an unknown one is pointed out', () => {
  const folder = scratchFolder();
  for (const player of ['Ann', 'ANN']) live({}, { saveDir: folder, player }).wrong();
  expect(games(['scores', '--csv'], { saves: folder }).stdout.match(/^ann/gim)).toEqual([
    'ANN',
    'ANN',
  ]);
  expect(games(['scores', '--player', 'An'], { saves: folder }).stderr).toContain(
    'These have: ANN.',
  );
});

test.each([',', ';', '\t'])(
  'no cell is a formula in a spreadsheet that splits on %j',
  (separator) => {
    const folder = scratchFolder();
    copyFileSync(
      join(ROOT, 'test/fixtures/files/semicolon-scores.jsonl'),
      join(folder, 'scores.jsonl'),
    );
    const [, row] = rowsOf(['--csv'], folder);
    expect(row).toContain('=1+1');
    expect(row.split(separator).filter((cell) => /^[\s"]*[=+@-]/.test(cell))).toEqual([]);
  },
);

test.each([
  ['a;=1', "a;'=1"],
  ['a; +1;@b', "a; '+1;'@b"],
  ['a;"=1"', `a;"'=1"`],
  ['a,-1', "a,'-1"],
  ['a; b - c', 'a; b - c'],
])('%s is written as %s', (text, written) => expect(asText(text)).toBe(written));
