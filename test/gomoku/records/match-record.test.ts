import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from '../../../src/catalog';
import { launch as gomoku } from '../../../src/gomoku/launch';
import { matchFrom, wireMatch } from '../../../src/gomoku/online/protocol/wire-match';
import { recordFile } from '../../../src/gomoku/records/export';
import { launch } from '../../../src/gomoku/study-launch';
import { study } from '../../../src/gomoku/study/game';
import { optionsFor } from '../../../src/gomoku/study/rules/tree';
import { readRun } from '../../../src/suite/runs';
import { play } from '../../support/play';
import { ROOT } from '../../support/product';
import { fixture, record, show } from './read-record';

const OFFERS = 'a1 b1 c1 d1 e1 f1 g1 h1 i1 j1'.split(' ');
const typed = (points) => points.map((point) => `/${point}<enter>`).join('');
const TO_OFFERS = `${typed(['h8'])}1${typed(['h9', 'i9'])}1${typed(['g7'])}2${typed(OFFERS)}`;
const WHOLE = TO_OFFERS + typed(['c1', 'k9']);
const SETTINGS = { opening: 'taraguchi-10', timeControl: { total: 300, increment: 3 } };

const played = (keys, settings: object = SETTINGS) =>
  play(gomoku, { ...settings, level: null }, keys);
const sgfOf = (game) => gomoku.game.exporter.file(game).text;

const KEPT = {
  moves: ['h8', 'h9', 'i9', 'g7', 'c1', 'k9'],
  ruleText: 'Renju, Taraguchi-10',
  swaps: [1, 3],
  offers: OFFERS,
  clock: '5m+3s',
  date: expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
  notes: '',
};

test("a game's record has its swaps, offers, opening rule, clock and date", () => {
  expect(show(sgfOf(played(WHOLE)))).toMatchObject(KEPT);
});

test('a real file of such a record is read whole', () => {
  expect(show(fixture('taraguchi-played.sgf'))).toMatchObject(KEPT);
});

test('they come back from a study that was edited and turned right round', () => {
  const options = optionsFor(record(sgfOf(played(WHOLE))));
  const board = play(launch, options, 'tr<left><left>ca<enter><left>cb<enter>rrr');
  expect(show(study.exporter.file(board).text)).toMatchObject(KEPT);
});

test('offers turn with the study', () => {
  const board = play(launch, optionsFor(record(sgfOf(played(WHOLE)))), 'tm');
  expect(show(study.exporter.file(board).text).offers.slice(0, 2)).toEqual(['o1', 'n1']);
});

test('an offer is no move in a game that ended before white picked', () => {
  expect(show(sgfOf(played(`${TO_OFFERS}ry`)))).toMatchObject({
    moves: ['h8', 'h9', 'i9', 'g7'],
    offers: OFFERS,
  });
});

test.each([
  ['1', [3]],
  ['2', undefined],
])('a Swap2 game in which the second player presses %s has the swaps %j', (key, swaps) => {
  const game = played(typed(['h8', 'h9', 'i9']) + key, { opening: 'swap2', clock: 30 });
  const { ruleText, clock, swaps: found } = show(sgfOf(game));
  expect([ruleText, clock, found]).toEqual(['Freestyle, Swap2', '30', swaps]);
});

test('the network carries them', () => {
  const { match } = played(WHOLE).state;
  const sent = matchFrom(JSON.parse(JSON.stringify(wireMatch(match))));
  expect(show(recordFile(sent, ['Ann', 'Bo'], '2026-01-02').text)).toMatchObject(KEPT);
});

test('a save of format 2 gets its swaps and offers back from its moves, and still replays', () => {
  const text = readFileSync(join(ROOT, 'test/fixtures/saves/gomoku.2.offers.json'), 'utf8');
  const { progress } = readRun(CATALOG, text, 'save');
  expect(show(sgfOf(progress))).toMatchObject({ swaps: [1, 3], offers: OFFERS });
});

test("other programs' fifth moves are offers", () => {
  expect(show(fixture('fifth-move.sgf')).offers).toEqual([expect.any(String), 'g9']);
});

test("renju.net's swaps and other fifth moves are read", () => {
  const game = '<game swap="R--R-" alt="g9,f6"><move>h8 h9 i8 g8 j7</move></game>';
  expect(show(`<database><games>${game}</games></database>`)).toMatchObject({
    swaps: [1, 4],
    offers: ['j7', 'g9', 'f6'],
  });
});
