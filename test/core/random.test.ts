import { Random } from '../../src/core/random';
import { parseSeed } from '../../src/core/seed';

const draws = (random) => Array.from({ length: 5 }, () => random.int(0, 1e9));

test('a seed is kept exact, without its leading zeros', () => {
  expect(['007', '0', '000', '9223372036854775807'].map(parseSeed)).toEqual([
    '7',
    '0',
    '0',
    '9223372036854775807',
  ]);
});

test.each(['', '-1', '1.5', '1e3', '0x10', '1 2', '9223372036854775808'])(
  '%j is no seed',
  (text) => {
    expect(() => parseSeed(text)).toThrow(/such as 123/);
  },
);

test('each purpose has a stream of its own', () => {
  expect(draws(Random.stream('1', 'terrain', 1))).toEqual(draws(Random.stream('1', 'terrain', 1)));
  expect(draws(Random.stream('1', 'terrain', 1))).not.toEqual(
    draws(Random.stream('1', 'terrain', 2)),
  );
});

test('a stream resumes from its state as JSON', () => {
  const random = Random.stream('1', 'test');
  draws(random);
  const resumed = Random.resume(JSON.parse(JSON.stringify(random.state)));
  expect(draws(resumed)).toEqual(draws(random));
});
