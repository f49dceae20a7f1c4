import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { compile } from '../../../tools/network-trainer/compile';
import { forEachExample } from '../../../tools/network-trainer/examples';
import { Example, FIRST_LINK_ROW, Point } from '../../../tools/network-trainer/kernel/layout';
import { Learner } from '../../../tools/network-trainer/learner';
import { isStronger } from '../../../tools/match-score';
import { Random } from '../../../src/core/random';
import { Engine } from '../../../src/gomoku/engine/engine';
import { ENTRY_BYTES } from '../../../src/gomoku/engine/hash-table';
import {
  Output,
  PROVEN,
  SCORE_UNIT,
  Shape,
  SHAPE_COUNT,
  Threat,
} from '../../../src/gomoku/engine/kernel/codes';
import { largeModel } from '../../../src/gomoku/engine/model';
import { rootMoves } from '../../../src/gomoku/engine/root-moves';
import { calibrated } from '../../../src/gomoku/engine/score';
import { NODES, StrongEngine } from '../../../src/gomoku/engine/strong-engine';
import { readPosition } from '../../../src/gomoku/records/read';
import { turnedCell } from '../../../src/gomoku/rules/board';
import { RULES } from '../../../src/gomoku/types';
import { environment, games, ROOT } from '../../support/product';

const read = (file) => readFileSync(join(ROOT, 'src/gomoku/engine', file));
const DECAY = { rare: 0, usual: 0 };

/** Takes an engine through a game with searches and takebacks, as the incremental sums must survive. */
function* positionsOf(engine, seed) {
  const random = Random.stream(seed, 'network');
  const moves = [random.int(0, 224)];
  while (moves.length < 40 && engine.setMoves(moves).grid.certainResult() === 0) {
    engine.think({ nodes: 200 });
    yield moves;
    moves.push(engine.grid.cellOf(random.pick(rootMoves(engine).slice(0, 4)).point));
  }
}

/** The example for the position after some moves, where a search has found a move and a score. */
function exampleOf(rule, moves, best, score) {
  const examples = [];
  const verdicts = [...moves.map(() => null), [best, score]];
  forEachExample({ size: 15, rule, moves: [...moves, best], verdicts }, 0, (example) =>
    examples.push(example.slice()),
  );
  return examples[0];
}

test('the committed kernel is what its source compiles to', () => {
  expect(compile('src/gomoku/engine/kernel/index.ts').equals(read('kernel.wasm'))).toBe(true);
});

test('the weights are under 5 MB', () => {
  expect(read('network.bin').length).toBeLessThan(5e6);
});

describe('the trainer', () => {
  const learner = new Learner(DECAY, read('network.bin'));

  test('writes the weights that it read', () => {
    expect(learner.encoded().equals(read('network.bin'))).toBe(true);
  });

  test.each(RULES)(
    'works out from scratch the scores that the engine keeps up, under %s',
    (rule) => {
      const engine = new Engine(15, rule, 10, largeModel());
      const errors = ['1', '2', '3'].flatMap((seed) =>
        Array.from(positionsOf(engine, seed), (moves) => {
          learner.run(exampleOf(rule, moves, engine.bestMove({ nodes: 1 }), 0));
          return Math.abs(SCORE_UNIT * learner.kernel.logit.value - engine.kernel.estimate());
        }),
      );
      expect(errors.length).toBeGreaterThan(20);
      // The engine rounds each square, and the trainer does not.
      expect(Math.max(...errors)).toBeLessThan(SCORE_UNIT / 16);
    },
  );

  test('learns a score and a move from chance weights', () => {
    const pupil = new Learner(DECAY, Random.stream('1', 'pupil'));
    const example = exampleOf('renju', [112, 113, 98], 126, SCORE_UNIT * Math.log(9));
    for (let step = 0; step < 80; step++) {
      pupil.run(example);
      pupil.kernel.backward(1);
      pupil.kernel.step(0.001, 1);
    }
    expect(1 / (1 + Math.exp(-pupil.kernel.logit.value))).toBeCloseTo(0.9, 1);
    expect(pupil.kernel.guessed.value).toBe(1);
  });

  test('learns which way a score may be wrong', () => {
    const pupil = new Learner(DECAY, Random.stream('1', 'pupil'));
    // One search in four finds a win. The mean chance is then 0.4, and its logit -0.4.
    const examples = [5, -1.4, -1.4, -1.4].map((logit) =>
      exampleOf('freestyle', [112, 113, 98], 126, SCORE_UNIT * logit),
    );
    for (let step = 0; step < 150; step++) {
      for (const example of examples) {
        pupil.run(example);
        pupil.kernel.backward(0);
      }
      pupil.kernel.step(0.003 * (1 - step / 150), examples.length);
    }
    const meanOf = (output) => Math.exp(pupil.kernel.outputOf(output) - 1);
    expect(meanOf(Output.Upside)).toBeCloseTo(5.4 / 4, 0.7);
    expect(meanOf(Output.Downside)).toBeCloseTo(3 / 4, 0.7);
  });
});

describe('links', () => {
  /** The mover's links from a four, as the shapes that they lead to. */
  function linksFromFours(text) {
    const { moves } = readPosition(text, { size: 15, rule: 'freestyle' });
    const example = exampleOf('freestyle', moves, 224, 0);
    const rows = [];
    for (let at = Example.Size; at < example.length;) {
      const end = at + Point.Rows + example[at + Point.RowCount];
      rows.push(...example.subarray(at + Point.Rows, end));
      at = end;
    }
    return rows
      .map((row) => (row - FIRST_LINK_ROW) / 2)
      .filter((kind) => Number.isInteger(kind) && kind >= Threat.Four * SHAPE_COUNT)
      .map((kind) => kind % SHAPE_COUNT);
  }

  // Black's four at h8 also makes a two with h11. Then h10, which is in line with j12 too, would make an open three.
  const CHAIN = 'e8d8f8a1g8a3h11a5j12';

  test('a four is linked to the point that it would help', () => {
    expect(Math.max(...linksFromFours(`${CHAIN}o3`))).toBeGreaterThanOrEqual(Shape.OpenThree);
  });

  test('a stone between them breaks the link', () => {
    expect(Math.max(...linksFromFours(`${CHAIN}h9`))).toBeLessThan(Shape.OpenThree);
  });
});

describe('a score that users see', () => {
  test('counts for less on a fuller board, unless it is a proof', () => {
    expect([0, 60, 180].map((stones) => calibrated(-400, stones, 15))).toEqual([-460, -230, -46]);
    expect(calibrated(-400, 60, 20)).toBeLessThan(-230);
    expect(calibrated(-1, 180, 15)).toBe(0);
    expect(calibrated(PROVEN + 9, 180, 15)).toBe(PROVEN + 9);
  });

  test('is scaled at every depth, and the move stays the same', () => {
    const [raw, shown] = [
      new Engine(15, 'freestyle', 12, largeModel()),
      new StrongEngine(15, 'freestyle', 12),
    ].map((engine) => {
      const found = [];
      const onDepth = (analysis) => found.push(analysis);
      onDepth(engine.setMoves([112, 0]).think({ depth: 3, onDepth }));
      return found;
    });
    expect(shown[3].score).toBeGreaterThan(raw[3].score);
    expect(shown).toEqual(raw.map((each) => ({ ...each, score: calibrated(each.score, 2, 15) })));
  });
});

test('a position scores the same in every rotation and mirror', () => {
  const engine = new Engine(15, 'standard', 1, largeModel());
  const scores = [0, 1, 2, 3, 4, 5, 6, 7].map((symmetry) =>
    engine
      .setMoves([17, 33, 48, 32, 19, 2, 63].map((cell) => turnedCell(cell, 15, symmetry)))
      .kernel.estimate(),
  );
  expect(new Set(scores).size).toBe(1);
});

test('a search leaves every score as it was, the empty board too', () => {
  const games = [[], [112], [112, 113], [112, 113, 98], [112, 113, 98, 126]];
  const used = new Engine(15, 'renju', 10, largeModel());
  used.setMoves([112]).think({ nodes: 50_000 });
  for (const moves of games) {
    const fresh = new Engine(15, 'renju', 1, largeModel()).setMoves(moves).kernel.estimate();
    expect(fresh).not.toBe(0);
    expect(used.setMoves(moves).kernel.estimate()).toBe(fresh);
  }
});

test('two threads prove what one does, and the program still ends', () => {
  const args = [
    'gomoku',
    'analyze',
    'h8a1i8a3j9a5j10a7',
    '--size',
    '15',
    '--threads',
    '2',
    '--time',
    '5000',
    '--json',
  ];
  const { status, stdout, stderr } = games(args);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(JSON.parse(stdout).winIn).toBeGreaterThan(0);
});

test('a helper thread searches, and leaves what it finds in the shared table', async () => {
  const signals = new BigInt64Array(new SharedArrayBuffer(16));
  const table = new SharedArrayBuffer(ENTRY_BYTES * 2 ** 10);
  const helper = new Worker(join(ROOT, 'bin/search-helper.js'), {
    workerData: { signals, number: 0 },
    env: environment(),
  });
  const position = { size: 15, rule: 'freestyle', stones: [[112, 0]], turn: 1 };
  helper.postMessage({ id: 0, engineId: 1, table, ...position });
  let failure;
  helper.on('error', (error) => (failure = error));
  while (!failure && Atomics.load(signals, NODES) < 2000) await sleep(10);
  await helper.terminate();
  expect(failure).toBeUndefined();
  expect(new Uint8Array(table).some(Boolean)).toBe(true);
});

test('the sequential test waits for evidence', () => {
  const pairs = (won, lost, even) => [
    ...Array(won).fill([1, 1]),
    ...Array(lost).fill([0, 0]),
    ...Array(even).fill([1, 0]),
  ];
  expect(
    [pairs(12, 8, 20), pairs(120, 40, 200), pairs(200, 220, 400)].map((each) =>
      isStronger(each, 20),
    ),
  ).toEqual([undefined, true, false]);
});
