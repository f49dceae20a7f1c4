import { NO_ACCESS } from '../../src/core/access';
import { launch } from '../../src/memory/launch';
import { play } from '../support/play';

const chosenBy = (flags) => launch.read(flags, undefined, NO_ACCESS).chosen;

test.each([
  [{ mode: 'span' }, 2],
  [{ mode: 'span', players: 'Ann,Bo' }, 2],
  [{ mode: 'span', rules: '1' }, 3],
  [{ mode: 'span', keys: '' }, 3],
  [{ mode: 'span', keys: '', players: 'Ann,Bo' }, 3],
  [{ mode: 'span', keys: '', rules: '3' }, 2],
  [{ mode: 'corsi' }, 2],
])('with %j, the first sequence has length %i', (flags, length) => {
  expect(play(launch, chosenBy(flags)).report.sequence).toHaveLength(length);
});

test('a child who holds two digits scores 2, in a game that is saved and resumed', () => {
  const first = play(launch, { mode: 'span' });
  first.type(`${first.report.sequence.join('')}:q`);
  const game = play(launch, undefined, '', { store: first.store });
  while (game.report.status === 'playing') game.type(game.report.sequence[0] === '1' ? '2' : '1');
  expect(game.report.score).toBe(2);
});

test.each([
  [{ rules: '3' }, 'must be 1.'],
  [{ mode: 'span', rules: '2' }, 'must be 1 or 3.'],
  [{ test: true, rules: '1' }, 'must be 2 or 3.'],
])('%j names rules that the game does not have', (flags, message) => {
  expect(() => launch.complete(chosenBy(flags))).toThrow(message);
});

test('--load refuses rules other than those of the save', () => {
  const { checkSaved } = launch.read({ load: true, rules: '3' }, undefined, NO_ACCESS);
  expect(() => checkSaved(launch.complete({}))).toThrow('under rules 1, not 3');
});
