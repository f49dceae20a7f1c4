import { Scheduler } from '../../src/serve/scheduler';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

/** A piece of work that takes some milliseconds, on a clock that nothing else moves while pieces run. */
function crowd() {
  const scheduler = new Scheduler(0.25);
  const ran = [];
  let spent = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => spent + jest.now());
  const ask = (key, ms, address = key) =>
    scheduler.add({ key, address }, () => (ran.push(key), (spent += ms)));
  return { ask, ran };
}

test('somebody who presses a key goes before one who has been busy', () => {
  const { ask, ran } = crowd();
  for (let piece = 0; piece < 3; piece++) ask('busy', 80);
  ask('light', 1);
  ask('light', 1);
  jest.runAllTimers();
  expect(ran).toEqual(['busy', 'light', 'light', 'busy', 'busy']);
});

test('those who only press keys are served in the order in which they came', () => {
  const { ask, ran } = crowd();
  for (const player of ['first', 'first', 'second']) ask(player, 1);
  jest.runAllTimers();
  expect(ran).toEqual(['first', 'first', 'second']);
});

test('a garbage collection during a key does not send its picture to the back', () => {
  const { ask, ran } = crowd();
  ask('unlucky', 30);
  ask('unlucky', 1);
  ask('other', 1);
  jest.runAllTimers();
  expect(ran).toEqual(['unlucky', 'unlucky', 'other']);
});

test('new keys from a busy address do not go first', () => {
  const { ask, ran } = crowd();
  for (const tab of ['a', 'b', 'c']) ask(tab, 80, '192.0.2.1');
  ask('light', 1, '192.0.2.2');
  jest.runAllTimers();
  expect(ran).toEqual(['a', 'light', 'b', 'c']);
});

test('one visitor gets about a quarter of the time, even of an idle thread', () => {
  const { ask } = crowd();
  const start = performance.now();
  for (let piece = 0; piece < 500; piece++) ask('busy', 20);
  jest.runAllTimers();
  expect((500 * 20) / (performance.now() - start)).toBeCloseTo(0.25, 1);
});

test('a piece that throws does not stop the others', () => {
  const scheduler = new Scheduler(0.25);
  const [user, next] = [{ key: 'a', address: '' }, jest.fn()];
  scheduler.add(user, () => JSON.parse(''));
  scheduler.add(user, next);
  expect(() => jest.runAllTimers()).toThrow();
  jest.runAllTimers();
  expect(next).toHaveBeenCalled();
});
