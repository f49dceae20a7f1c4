import { Random } from '../../../src/core/random';
import { largeModel, SMALL_MODEL } from '../../../src/gomoku/engine/model';
import { Engine } from '../../../src/gomoku/engine/engine';
import { Threat } from '../../../src/gomoku/engine/kernel/codes';
import { readPosition } from '../../../src/gomoku/records/read';
import { colourOfMove, nameOf, Stones } from '../../../src/gomoku/rules/board';
import { objection, winnerOf } from '../../../src/gomoku/rules/referee';
import { RULES } from '../../../src/gomoku/types';
import { fixtureLines } from '../../support/product';

const positionOf = (moves, rule = 'freestyle') => readPosition(moves, { size: 15, rule });
const engineFor = ({ size, rule, moves }) =>
  new Engine(size, rule, 14, largeModel()).setMoves(moves);
const after = (position, cell) => ({ ...position, moves: [...position.moves, cell] });
const legalCells = (position) =>
  new Stones(position).emptyCells().filter((cell) => !objection(position, cell));
const bestIn = (moves, rule) =>
  nameOf(engineFor(positionOf(moves, rule)).bestMove({ nodes: 2000 }), 15);

/** The unfinished positions of a game of random moves. Small boards crowd quickly. */
function* randomGame(size, rule, seed) {
  const random = Random.stream(String(seed), 'test');
  for (
    let position = { size, rule, moves: [] };
    !winnerOf(position);
    position = after(position, random.pick(legalCells(position)))
  ) {
    yield position;
  }
}

const MODELS = { small: SMALL_MODEL, large: largeModel() };

describe.each(RULES)('under %s', (rule) => {
  test('it sees the fives and fouls that the referee does', () => {
    const seen = { engine: [], referee: [] };
    const engine = new Engine(8, rule, 1);
    for (let seed = 0; seed < 6; seed++) {
      for (const position of randomGame(8, rule, seed)) {
        const { grid } = engine.setMoves(position.moves);
        for (const cell of new Stones(position).emptyCells()) {
          const [point, where] = [grid.pointOf(cell), `${position.moves} ${cell}`];
          if (grid.isForbidden(point)) seen.engine.push(`foul ${where}`);
          else if (grid.threat(point, grid.turn) === Threat.Five) seen.engine.push(`five ${where}`);
          if (objection(position, cell)) seen.referee.push(`foul ${where}`);
          else if (winnerOf(after(position, cell)) === colourOfMove({}, position.moves.length))
            seen.referee.push(`five ${where}`);
        }
      }
    }
    expect(seen.referee.length).toBeGreaterThan(5);
    expect(seen.engine).toEqual(seen.referee);
  });

  test.each(['small', 'large'])(
    'a win that the %s model claims is won against every first reply',
    (model) => {
      const random = Random.stream('1', 'replies');
      const engine = new Engine(8, rule, 14, MODELS[model]);
      const think = ({ moves }) => engine.setMoves(moves).think({ nodes: 1500, thorough: true });
      const claims = [0, 1, 2, 3, 4, 5].flatMap((seed) =>
        [...randomGame(8, rule, seed)].filter((position) => think(position).winIn > 3).slice(0, 1),
      );
      expect(claims.length).toBeGreaterThan(3);
      for (const claim of claims) {
        const attacked = after(claim, think(claim).best);
        for (const reply of legalCells(attacked)) {
          let position = after(attacked, reply);
          while (!winnerOf(position)) {
            const defending = position.moves.length % 2 !== claim.moves.length % 2;
            position = after(
              position,
              defending && random.chance(0.1)
                ? random.pick(legalCells(position))
                : think(position).best,
            );
          }
          expect(winnerOf(position)).toBe(colourOfMove({}, claim.moves.length));
        }
      }
    },
  );

  test.each([5, 6, 26])('it plays a legal game on a board of %i', (size) => {
    const engine = new Engine(size, rule, 10, MODELS.large);
    let position = { size, rule, moves: [] };
    while (!winnerOf(position) && position.moves.length < 60) {
      const cell = engine.setMoves(position.moves).bestMove({ nodes: 1 });
      expect(objection(position, cell)).toBeUndefined();
      position = after(position, cell);
    }
  });
});

test('it agrees with the judges on forbidden points', () => {
  const engine = new Engine(15, 'renju', 1);
  for (const { moves, forbidden } of fixtureLines('renju-forbidden.jsonl')) {
    const position = positionOf(moves, 'renju');
    const { grid } = engine.setMoves(position.moves);
    const found = new Stones(position)
      .emptyCells()
      .filter((cell) => grid.isForbidden(grid.pointOf(cell), 0));
    expect(found.map((cell) => nameOf(cell, 15)).sort()).toEqual(forbidden.toSorted());
  }
});

test('it proves the known wins of up to 13 plies', () => {
  const short = fixtureLines('gomoku-tactics.jsonl').filter(({ plies }) => plies <= 13);
  const missed = short.filter(
    ({ moves }) =>
      !(engineFor(positionOf(moves)).think({ nodes: 100_000, thorough: true }).winIn > 0),
  );
  expect(short.length).toBeGreaterThan(10);
  expect(missed).toEqual([]);
});

test('it takes a five before it blocks one', () => {
  expect(bestIn('a1h1a2h2a3h3a4h4')).toBe('a5');
});

test('it blocks one end of an open four, though that loses', () => {
  expect(['h4', 'h9']).toContain(bestIn('h5a1h6c1h7e1h8'));
});

test('it plays elsewhere when its only block is forbidden', () => {
  const position = positionOf('h8g6f6g5f7g4h7g3g2a1', 'renju');
  const { best, winIn } = engineFor(position).think({ nodes: 2000 });
  expect(objection(position, best)).toBeUndefined();
  expect(winIn).toBe(-2);
});

test('six in a row is a win only in freestyle', () => {
  const winIn = (rule) =>
    engineFor(positionOf('a1a9b1c9c1e9e1g9f1i9', rule)).think({ nodes: 500 }).winIn;
  expect(RULES.map(winIn)).toEqual([1, null, null]);
});

test('a position scores the same however it was reached', () => {
  const position = positionOf('h8i9h10g9h9h7i8j7');
  const used = engineFor(positionOf('a1b2c3h8i9'));
  used.think({ nodes: 3000 });
  const swapped = [2, 1, 0, 5, 4, 3, 6, 7].map((index) => position.moves[index]);
  const score = engineFor(position).kernel.estimate();
  expect(score).not.toBe(0);
  expect(used.setMoves(swapped).kernel.estimate()).toBe(score);
});

test('the search by threats proves a win that the network takes for an even game', () => {
  const { size, moves } = positionOf(fixtureLines('gomoku-tactics.jsonl')[42].moves);
  const winIn = (ThreatShare) =>
    new Engine(size, 'freestyle', 18, {
      ...MODELS.large,
      thoroughPruning: { ...MODELS.large.thoroughPruning, ThreatShare },
    })
      .setMoves(moves)
      .think({ nodes: 40_000, thorough: true }).winIn;
  expect([winIn(0), winIn(100) > 0]).toEqual([null, true]);
});
