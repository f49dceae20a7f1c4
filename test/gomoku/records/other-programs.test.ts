// The smaller formats: Yixin's saves, Gomocup's openings and results, and PlayOK's pastes and links.
import fc from 'fast-check';
import { writePos } from '../../../src/gomoku/records/pos';
import { readCollection } from '../../../src/gomoku/records/read';
import { colourOfMove, nameOf, pointOf } from '../../../src/gomoku/rules/board';
import { fixture, positions, show } from './read-record';

const SEEDED = { numRuns: 200, seed: 25 };
const pointsOf = ({ size, moves }) => moves.map((cell) => pointOf(cell, size));

describe('a Yixin save', () => {
  test('has no players', () => {
    const { size, pos, black, white, notes } = show(fixture('yixin.sav'));
    expect([size, pos, black, white, notes]).toEqual([15, 'h8i9j7', undefined, undefined, '']);
  });

  test('gives back any position', () => {
    fc.assert(
      fc.property(positions(), (position) => {
        const { size, moves } = position;
        const lines = [
          size,
          size,
          moves.length,
          ...pointsOf(position).map(({ x, y }) => `${y} ${x}`),
        ];
        expect(show(lines.join('\n'))).toMatchObject({ size, pos: writePos(position) });
      }),
      SEEDED,
    );
  });

  test('may be of an empty board', () => {
    expect(show('20\n20\n0\n')).toMatchObject({ size: 20, moves: [] });
  });

  test.each([
    ['15\n15\n3\n7 7\n6 8', /has 3 moves, but it has 2/],
    ['15\n15\n1\n7 7\n6 8', /has 1 move, but it has 2/],
    ['15\n15\n2\n7 7\n6 x', /Move 2, "6 x" on line 5/],
    ['15\n19\n1\n7 7', /must be square/],
  ])('%j is refused', (text, message) => {
    expect(() => show(text)).toThrow(message);
  });
});

describe("Gomocup's openings", () => {
  test('give back any position', () => {
    fc.assert(
      fc.property(
        positions().filter(({ moves }) => moves.length > 1),
        (position) => {
          const { size } = position;
          const pairs = pointsOf(position).map(
            ({ x, y }) => `${x - (size >> 1)},${y - (size >> 1)}`,
          );
          expect(show(pairs.join(', '), { size }).pos).toBe(writePos(position));
        },
      ),
      SEEDED,
    );
  });

  test('are a game to a line', () => {
    expect(show('0,0, 1,1\r\n-1,0, -3,0\r\n', { size: 15 }, 2)).toMatchObject({
      pos: 'g8e8',
      notes: '',
    });
  });

  test('are noted where they could be counted from a corner', () => {
    expect(show('3,3, 4,4', { size: 15 }).notes).toMatch(/offsets from the centre/);
  });

  test('name a line with half a pair', () => {
    expect(() => readCollection('0,0, 1,1\n0,0, 1', {}).game(1)).toThrow(/Line 2/);
  });
});

describe("a result from Gomocup's judge", () => {
  const judged = (moves, result, event = 'Freestyle') =>
    ['Piskvorky 15x15, 11:11, 0', ...moves, 'A.zip', 'B.zip', '-1', `${result},${event}`].join(
      '\n',
    );

  test('goes to the side that did not run out of time, however long the opening and quick the replies', () => {
    const games = positions(fc.constant(15)).chain((position) =>
      fc.tuple(fc.constant(position), fc.nat(position.moves.length), fc.nat(2)),
    );
    fc.assert(
      fc.property(games, ([position, opening, instant]) => {
        const { length } = position.moves;
        const moves = pointsOf(position).map(
          ({ x, y }, index) => `${x + 1},${y + 1},${index < opening + instant ? 0 : 50}`,
        );
        const result = (length - opening) % 2 === 1 ? 1 : 2;
        expect(show(judged(moves, result)).winner).toBe(colourOfMove({}, length - 1));
      }),
      SEEDED,
    );
  });

  test('is a colour in Swap2', () => {
    expect(show(judged(['8,8,0', '9,8,0', '1,1,0', '2,2,0', '3,3,0'], 2, 'Swap2')).winner).toBe(
      'white',
    );
  });

  test.each(['8,8,40', '16,1,40'])('goes against the side that played the illegal %s', (move) => {
    expect(show(judged(['8,8,0', '9,8,30', move], 1))).toMatchObject({
      pos: 'h8i8',
      winner: 'white',
      notes: expect.stringContaining('illegal'),
    });
  });
});

describe('PlayOK', () => {
  const TAGGED = '[Black "甲"] [White "Bo"] [GameType "61,15"]\n1. h8 i9 2. j10 white 3. -- g7 0-1';
  const link = (data) => `https://www.playok.com/p/?g=gm${data}`;

  test.each([
    TAGGED,
    link(`.${Buffer.from(TAGGED).toString('base64url')}`),
    link(`.${encodeURIComponent(Buffer.from(TAGGED).toString('base64'))}#4`),
  ])('%j has its players and result', (text) => {
    expect(show(text)).toMatchObject({ size: 15, pos: 'h8i9j10g7', black: '甲', winner: 'white' });
  });

  const played = (turns, type = 61) =>
    show(`[Black "Ann"]\n[White "Bo"]\n[GameType "${type},15"]\n\n${turns} 1-0`);

  test('a game without Swap2 is of type 60', () => {
    expect(played('1. h8 i9 2. j10', 60)).toMatchObject({
      pos: 'h8i9j10',
      black: 'Ann',
      notes: '',
    });
  });

  test.each([
    ['1. a1 b3 2. c5 white 3. -- d7 4. e9', 'a1b3c5d7e9', 'Ann'],
    ['1. a1 b3 2. c5 black 3. d7 e9', 'a1b3c5d7e9', 'Bo'],
    ['1. a1 b3 2. c5 black', 'a1b3c5', 'Bo'],
    ['1. a1 b3 2. c5 d7 3. e9 -- 4. black f2', 'a1b3c5d7e9f2', 'Ann'],
    ['1. a1 b3 2. c5 d7 3. e9 -- 4. white -- 5. f2', 'a1b3c5d7e9f2', 'Bo'],
    ['1. a1 b3 2. c5 black 3. d7 e9 4. -- f2 5. g4', 'a1b3c5d7e9passf2g4', 'Bo'],
    ['1. a1 b3 2. c5 white 3. -- d7 4. -- e9', 'a1b3c5d7passe9', 'Ann'],
    ['1. a1 b3 2. c5 d7 3. e9 f2 4. -- g4', 'a1b3c5d7e9f2passg4', 'Ann'],
  ])('%s is the game %s, in which %s has black', (turns, pos, black) => {
    const winner = black === 'Ann' ? 'black' : 'white';
    expect(played(turns)).toMatchObject({ pos, black, winner });
  });

  test('a link and a paste give back any game that has its opening', () => {
    fc.assert(
      fc.property(
        positions(fc.constant(15)).filter(({ moves }) => moves.length > 3),
        (position) => {
          const turns = position.moves
            .map((cell) => nameOf(cell, 15))
            .toSpliced(3, 0, 'white', '--');
          const paste = turns
            .map((turn, index) => (index % 2 === 0 ? `${index / 2 + 1}. ${turn}` : turn))
            .join(' ');
          for (const text of [paste, link(`+${writePos(position)}#3`)])
            expect(show(text)).toMatchObject({ size: 15, pos: writePos(position) });
        },
      ),
      SEEDED,
    );
  });

  test.each([
    [link('148862421#38'), /does not hold its game/],
    [link('.a'), /does not hold its game/],
    ['https://www.playok.com/p/?g=ch+e4e5', /not to a game of gomoku/],
  ])('%s is refused', (text, message) => {
    expect(() => show(text)).toThrow(message);
  });
});
