import fc from 'fast-check';
import { InputError } from '../../../src/core/errors';
import { searchLevels } from '../../../src/klotski/content/levels';
import { TRADITIONAL } from '../../../src/klotski/content/traditional-layouts';
import { codeOf } from '../../../src/klotski/layouts/code';
import { boardFrom } from '../../../src/klotski/layouts/grid';
import { readPuzzle } from '../../../src/klotski/layouts/read';
import { layoutOf } from '../../../src/klotski/rules/board';
import { fixtureLines } from '../../support/product';
import { anyBoard } from '../boards';

const CLASSIC = 'ABBC/ABBC/DEEF/DGHF/I..J';
const GRIDS = [
  CLASSIC,
  'ABBC/ABBC/DEEF/DGHF/I__J',
  'ABBC/ABBC/DEEF/DGHF/I00J',
  'ABBC/ABBC/DEEF/DGHF/I@@J',
  '2442/2442/2332/2112/1@@1',
  '^11^/v11v/^<>^/v22v/2..2',
  '3513/1111/3413/1221/2002',
  '2442/2442/2332/2112/1551',
  '^11^/v11v/^<>^/v22v/2..2',
  '3513/1111/3413/1221/2002',
  '2442/2442/2332/2112/1001',
  '^11^/v11v/^<>^/v22v/2..2',
  '3513/1111/3413/1221/2002',
  '2442/2442/2332/2112/1..1',
  '^11^/v11v/^<>^/v22v/2..2',
  '3513/1111/3413/1221/2002',
  '张曹曹马/张曹曹马/黄关关赵/黄卒卒赵/卒空空卒',
  '張曹曹馬/張曹曹馬/黃關關趙/黃兵兵趙/兵白白兵',
];

describe.each(GRIDS)('%s', (grid) => {
  const rows = grid.split('/').map((row) => [...row]);
  const written = (cell, row) => rows.map((cells) => cells.join(cell)).join(row);

  test('reads the same with any separators', () => {
    for (const cell of ['', ' ', ',', ', ', '\t', ';', '，']) {
      for (const row of ['/', ' / ', '\n', '\r\n', '\r', '\n\n']) {
        expect([cell, row, readPuzzle(written(cell, row)).layout]).toEqual([cell, row, CLASSIC]);
      }
    }
  });

  test('reads the same as files are saved', () => {
    const files = [
      `\ufeff${written('', '\r\n')}\r\n`,
      `My puzzle, 1/2/2026\n${written('', '\n')}`,
      `横刀立马\n${written(' ', '\n')}`,
      `# 81 moves\n\n${written('', '/')}\n# the end`,
      `Options of the day\n${grid}`,
      `"${written('","', '",,\n"')}",,\n,,,,,\n`,
      `\`\`\`text\n${written('', '\n')}\n\`\`\``,
      written('', ''),
      written('', ' '),
    ];
    expect(files.map((text) => readPuzzle(text).layout)).toEqual(files.map(() => CLASSIC));
  });
});

test.each([
  '横刀立马',
  'heng-dao-li-ma',
  'Heng Dao Li Ma',
  'hengdaolima',
  'héng dāo lì mǎ',
  '1A9BF0C00',
  '1a9bf0c',
  'ＡＢＢＣ／ＡＢＢＣ／ＤＥＥＦ／ＤＧＨＦ／Ｉ．．Ｊ',
  '张飞 曹操 曹操 马超/张飞 曹操 曹操 马超/黄忠 关羽 关羽 赵云/黄忠 卒 卒 赵云/卒 空 空 卒',
])('%s is the classic layout', (text) => {
  expect(readPuzzle(text).layout).toBe(CLASSIC);
});

test('generals stay where the text put them', () => {
  expect(readPuzzle('赵曹曹关/赵曹曹关/空空空空/卒卒空空/空空空空').generals).toEqual({
    A: '赵',
    C: '关',
  });
});

test.each([
  ['ABBC/ABBC/DEE/DGHF/I..J', /Row 3, column 4: .*3 cells/],
  ['ABBC/ABBC/DEEF/DGHF/I  J', /Row 5, column 3: .*gap/],
  ['ABBC/ABBC/DEEF/DGHF', /Row 5, column 1: .*4 rows/],
  ['KLMN\nABBC\nABBC\nDEEF\nDGHF\nI..J', /Row 6, column 1: .*6 rows.*title/],
  ['ABBC/ABBC/DEEF/DGHF/A..J', /Row 5, column 1: .*"A"/],
  ['ABBC/ABBC/DEEF/DEHF/I..J', /Row 4, column 2: .*"E"/],
  ['AABB/AABB/..../..../....', /Row 1, column 3: a second 2x2/],
  ['ABCD/..../..../..../....', /no 2x2/],
  ['aBBC/ABBC/DEEF/DGHF/I..J', /Row 2, column 1: .*letter case/],
  ['ABBC/ABBC/DEEF/DGHF/I--J', /Row 5, column 2: .*gap or a piece/],
  ['A,B,B,C/A,B,B,C/D,E,E,F/D,G,H,F/I,,,J', /Row 5, column 2: .*empty/],
  ['2442/2442/2332/1112/1551', /Row 3, column 1: .*upright/],
  ['11../44../44../..../....', /as shapes.*as one character a piece/],
  ['张曹曹马/张曹曹马/黄关羽赵/黄卒卒赵/卒空空卒', /Row 3, column 2: .*general/],
  ['3A9BF0C00', /Row 1, column 4: .*Cao Cao/],
  ['1A9BF0C03', /more pieces than fit/],
  ['1A9BF0C000', /10 digits/],
  ['heng-dao-li', /no layout's name/],
  [`${CLASSIC}\n1ADEF8000`, /several layouts.*--batch/],
  ['\n', /no layout/],
  ['A'.repeat(2000), /too long/],
])('%j is refused with its cause', (text, message) => {
  expect(() => readPuzzle(text)).toThrow(message);
});

test('common codes match the published ones', () => {
  for (const { layout, code } of fixtureLines('klotski-classic.jsonl')) {
    expect([readPuzzle(code).layout, codeOf(boardFrom(layout))]).toEqual([layout, code]);
  }
});

test('any board survives being written and read, as a layout or a code', () => {
  fc.assert(
    fc.property(anyBoard, (board) => {
      const layout = layoutOf(board);
      expect([layout, codeOf(board)].map((text) => readPuzzle(text).layout)).toEqual([
        layout,
        layout,
      ]);
    }),
  );
});

test('a mistyped layout gives a layout or an input error', () => {
  const typo = fc.tuple(
    fc.nat(24),
    fc.nat(2),
    fc.string({ unit: fc.constantFrom(...'AB24卒曹./ ,\n#"😀'), maxLength: 2 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(...GRIDS, '1A9BF0C00'),
      fc.array(typo, { maxLength: 3 }),
      (grid, typos) => {
        const characters = [...grid];
        typos.forEach((change) => characters.splice(...change));
        let layout;
        try {
          ({ layout } = readPuzzle(characters.join('')));
        } catch (error) {
          return error instanceof InputError;
        }
        return layoutOf(boardFrom(layout)) === layout;
      },
    ),
    { numRuns: 2000 },
  );
});

test('every traditional layout answers to its name in traditional characters', () => {
  const names = `橫刀立馬 指揮若定 將擁曹營 齊頭並進 兵分三路 雨聲淅瀝 左右佈兵 桃花園中 一路進軍 一路順風
    圍而不殲 捷足先登 插翅難飛 守口如瓶之一 守口如瓶之二 雙將擋路 橫馬當關 層層設防之一 層層設防之二 兵擋將阻
    堵塞要道 甕中之鱉 層巒疊嶂 水洩不通 四路進兵 入地無門 勇闖五關 四面楚歌 前呼後擁 兵臨曹營 五將逼宮 雲遮霧障
    三軍聯防 前擋後阻 近在咫尺 走投無路 比翼橫空 夾道藏兵 屯兵東路 四將連關 峯迴路轉 小兵探路`;
  expect(names.split(/\s+/).map((name) => readPuzzle(name).layout)).toEqual(
    TRADITIONAL.map(([, , , layout]) => layout),
  );
  expect(searchLevels('峰迴').map(({ moves }) => moves)).toEqual([138]);
});

test('generals may have their full names in traditional characters', () => {
  const rows =
    '張飛 曹操 曹操 馬超/張飛 曹操 曹操 馬超/黃忠 關羽 關羽 趙雲/黃忠 姜維 卒 趙雲/卒 姜維 空 空';
  expect(Object.values(readPuzzle(rows).generals).join('')).toBe('张马黄关赵姜');
});

test('@ labels a piece where something else is the gap', () => {
  expect(readPuzzle('ABBC/ABBC/D@@F/DGHF/I..J').layout).toBe('ABBC/ABBC/D@@F/DGHF/I..J');
});

describe('bytes that are not UTF-8', () => {
  const decoded = (hex) => new TextDecoder().decode(Buffer.from(hex, 'hex'));
  const GBK_NAME = decoded('bae1b5b6c1a2c2ed');

  test.each([
    ['a name in GBK', GBK_NAME],
    ['a name in UTF-16', decoded('fffe2a6a0052cb7a6c9a')],
    ['rows in GBK', `${decoded('d5c5b2dcb2dcc2ed')}\n`.repeat(5)],
    ['a long file', GBK_NAME.repeat(500)],
  ])('are called that in %s', (_, text) => {
    expect(() => readPuzzle(text)).toThrow('not UTF-8');
  });

  test('do no harm in a title', () => {
    expect(readPuzzle(`My ${GBK_NAME}\n${CLASSIC}`).layout).toBe(CLASSIC);
  });
});

describe('arrows', () => {
  test.each([
    ['one general only', '^11A/v11B/CDEF/GHIJ/K..L', 'ABBC/ABBD/EFGH/IJKL/M..N'],
    ['four soldiers in a square', '^11^/v11v/^22^/v22v/.<>.', 'ABBC/ABBC/DEFG/DHIG/.JJ.'],
    ['other characters', '^KK^/VKKV/^<>^/VooV/o__o', CLASSIC],
  ])('are read with %s', (_, text, layout) => expect(readPuzzle(text).layout).toBe(layout));

  test('can still label pieces', () => {
    expect(readPuzzle('^BBv/^BBv/<<>>/DGHF/I..J').layout).toBe('^BBv/^BBv/<<>>/DGHF/I..J');
  });
});

test.each([
  ['^11^/v11v/^<>^/v222/2..2', /Row 3, column 4: \^ lacks its other half/],
  ['^11^/v11v/^22</>22v/2..2', /lacks its other half/],
  ['^11^/v11v/^<>^/v22v/2--2', /gap or a piece/],
  ['3513/1111/3413/1221/2012', /Row 5, column 3: .*none reaches/],
  ['3513/1111/3423/1221/2002', /Row 3, column 2: .*4 starts a piece/],
])('the slip in %s is named', (text, message) => {
  expect(() => readPuzzle(text)).toThrow(message);
});

test.each([
  '守口如瓶1',
  '守口如瓶 1',
  '守口如瓶一',
  '守口如瓶之1',
  '守口如瓶（一）',
  '守口如瓶-1',
  '守口如瓶①',
  '守口如瓶Ⅰ',
  'Stoppered Bottle 1',
  'stoppered bottle #1',
  'shou-kou-ru-ping-1',
  'shou kou ru ping yi',
  'shoukourupingzhiyi',
])('%s is 守口如瓶之一', (name) => {
  expect(readPuzzle(name)).toEqual(readPuzzle('守口如瓶之一'));
});

test('the number in a name still tells levels apart', () => {
  expect(searchLevels('層層設防2').map(({ name }) => name)).toEqual(['层层设防之二']);
  expect(readPuzzle('Drill II')).toEqual(readPuzzle('drill-2'));
  expect(() => readPuzzle('守口如瓶3')).toThrow(/no layout's name/);
});
