import fc from 'fast-check';
import { Play } from '../../../src/core/game/play';
import { memory } from '../../../src/memory/game';
import { launch } from '../../../src/memory/launch';
import { itemKeys } from '../../../src/memory/rules/items';
import { SOLO_MODES } from '../../../src/memory/types';
import { litItem } from '../../../src/memory/view/board';
import { play } from '../../support/play';

const keysFor = ({ state }, items) =>
  items.map((item) => itemKeys(state.options.items)[item]).join('');
const repeat = (game, rounds = 1) => {
  for (let round = 0; round < rounds; round++) game.type(keysFor(game, game.state.sequence));
  return game;
};
const miss = (game) => game.type(keysFor(game, [game.state.sequence[0] === 0 ? 1 : 0]));

/** Lets a sequence play in real steps, and returns each stretch as [lit pad, milliseconds]. */
function flashes(state, during = () => {}) {
  const running = new Play(memory, { state, ui: memory.openUi(state), moves: [], undone: [] });
  const seen = [];
  while (running.ui.phase.name === 'showing') {
    during(running);
    const { ms } = memory.timer(running);
    seen.push([litItem(running), ms]);
    running.react(memory.interpret(running, { type: 'time', ms }));
  }
  return { seen: seen.slice(1), running };
}

describe('classic', () => {
  test('the sequence grows by one, keeps its start, and is the same for a seed', () => {
    const early = repeat(play(launch, {}), 2).report;
    const later = repeat(play(launch, {}), 9).report;
    expect(early).toMatchObject({ status: 'playing', accepted: 0, score: 2 });
    expect(later.sequence).toHaveLength(10);
    expect(later.sequence.slice(0, 3)).toEqual(early.sequence);
    expect(repeat(play(launch, {}, '', { seed: '6' }), 9).report.sequence).not.toEqual(
      later.sequence,
    );
  });

  test('--grow and --reverse', () => {
    const game = play(launch, { grow: 3, reverse: true });
    game.type(keysFor(game, game.state.sequence.toReversed()));
    expect([game.report.score, game.report.sequence.length]).toEqual([3, 6]);
  });

  test('a miss ends the game and shows the answer', () => {
    const game = miss(repeat(play(launch, {}), 2));
    const [first, ...rest] = game.report.sequence;
    expect(game.report).toMatchObject({ status: 'over', score: 2 });
    expect(game.screen).toContain(`The answer was [${first}] ${rest.join(' ')}`);
  });

  test('pads answer to a click and to the cursor', () => {
    const [item] = play(launch, {}).state.sequence;
    const [x, y] = [item % 3, Math.floor(item / 3)];
    expect(play(launch, {}, `<click:9,9><click:${x},${y}>`).report.score).toBe(1);
    expect(play(launch, {}, `w${'d'.repeat(x)}${'<down>'.repeat(y)}<enter>`).report.score).toBe(1);
  });

  test('a repeated item is two flashes, and keys pressed meanwhile do not count', () => {
    const state = { ...play(launch, {}).state, sequence: [4, 4] };
    const { seen, running } = flashes(state, (game) =>
      game.react(memory.interpret(game, { type: 'key', key: '1' })),
    );
    expect(seen.map(([item]) => item)).toEqual([4, undefined, 4]);
    expect(running.state).toBe(state);
  });

  test('a pause takes no answers', () => {
    const game = repeat(play(launch, {}, '<space>'));
    expect(game.screen).toContain('Paused');
    expect(repeat(game.type('<space>')).report.score).toBe(1);
  });

  test('a save goes on with the same sequence', () => {
    const { store } = repeat(play(launch, {}), 3).type(':q');
    expect(repeat(play(launch, undefined, '', { store }), 3).report).toEqual(
      repeat(play(launch, {}), 6).report,
    );
  });
});

describe('simon', () => {
  test.each([
    [5, 420],
    [6, 320],
    [13, 320],
    [14, 220],
  ])('length %i flashes for %i ms', (length, ms) => {
    const { state } = repeat(play(launch, { mode: 'simon', skill: 4 }), length - 1);
    const lit = flashes(state).seen.filter(([item]) => item !== undefined);
    expect(lit).toEqual(state.sequence.map((item) => [item, ms]));
  });

  test('each answer has three seconds, which a pause and the help stop', () => {
    const game = repeat(play(launch, { mode: 'simon' }));
    game.type(`<wait:2999>${keysFor(game, [game.state.sequence[0]])}<wait:2999>`);
    expect(game.type('<space><wait:9000><space>?<wait:9000>x').report.status).toBe('playing');
    expect(game.type('<wait:1>').screen).toContain('Too slow');
  });

  test.each([
    [1, 8],
    [2, 14],
    [3, 20],
    [4, 31],
  ])('skill %i wins at %i', (skill, goal) => {
    const game = repeat(play(launch, { mode: 'simon', skill }), goal - 1);
    expect(game.report.status).toBe('playing');
    expect(repeat(game).report).toMatchObject({ status: 'won', score: goal });
  });
});

test.each([
  ['span', 2],
  ['corsi', 2],
])('%s has two fresh trials a length, until both fail', (mode, first) => {
  const game = play(launch, { mode });
  const trials = [repeat, miss, miss, repeat, miss, miss].map((answer) => {
    const { sequence, status } = game.report;
    expect(status).toBe('playing');
    answer(game);
    return sequence;
  });
  expect(trials.map(({ length }) => length - first)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(new Set(trials.map(String)).size).toBe(6);
  expect(game.report).toMatchObject({ status: 'over', score: first + 1 });
});

test('any keys leave a game that draws in ASCII, saves and loads', () => {
  const key = fc.constantFrom(
    ...'123456789wasd+-?',
    '<space>',
    '<enter>',
    '<wait:1700>',
    '<click:1,0>',
  );
  fc.assert(
    fc.property(fc.constantFrom(...SOLO_MODES), fc.array(key, { maxLength: 40 }), (mode, keys) => {
      const game = play(launch, { mode }, `${keys.join('')}:q`);
      expect(game.screenAt({ width: 80, height: 24 }, true)).toMatch(/^[ -~\n]+$/);
      expect(play(launch, undefined, '', { store: game.store }).report).toEqual(game.report);
    }),
  );
});
