import { challengesOn, parseDay, resultOf, seedOf, streakOn } from '../../src/suite/daily';
import { games, scratchFolder } from '../support/product';
import { Pty } from '../support/pty';

afterEach(Pty.killAll);

const challenges = (date, env) =>
  JSON.parse(games(['daily', '--date', date, '--json'], { env }).stdout).challenges;

test('a day has the same challenges everywhere, and the next has others', () => {
  const day = challenges('2026-03-01');
  expect(day.map(({ game, seed }) => `${game} ${seed}`).join()).toBe(
    'world 153898222,memory 370666024,klotski 80731669,gomoku 197878231',
  );
  expect(challenges('2026/3/1', { TZ: 'Pacific/Kiritimati' })).toEqual(day);
  expect(challenges('2026-03-02').filter(({ seed }, index) => seed === day[index].seed)).toEqual(
    [],
  );
});

test("a challenge's command plays that challenge", () => {
  const [, , klotski, gomoku] = challenges('2026-03-01');
  const opening = ({ command }) =>
    JSON.parse(games([...command.split(' ').slice(1), '--keys', '', '--json']).stdout);
  expect([opening(klotski).layout, opening(gomoku).moves.join('')]).toEqual([
    klotski.layout,
    gomoku.position,
  ]);
});

test.each(['2026-02-30', '2026-13-01', '01/02/2026', 'today', ''])('%j is not a date', (text) => {
  expect(() => parseDay(text)).toThrow(/year, month and day/);
});

test("a game chooses its rules by the day, and only a score under them is that day's result", () => {
  const daily = (_, day) => ({ options: { rules: day < '2026-03-02' ? 2 : 3 } });
  const catalog = [{ variants: [{ id: 'game', game: 'game', load: () => ({ daily }) }] }];
  const rulesOfResult = (day) => {
    const [challenge] = challengesOn(day, catalog);
    const scores = [1, 2, 3].map((rules) => ({ game: 'game', seed: challenge.seed, rules }));
    return resultOf(challenge, scores).rules;
  };
  expect(['2026-03-01', '2026-03-02'].map(rulesOfResult)).toEqual([2, 3]);
});

test('a streak counts days running, and cannot be filled in later', () => {
  const done = (day, at = day) => ({
    game: 'memory',
    seed: seedOf(day, 'memory'),
    at: `${at}T00:10:00.000Z`,
  });
  const scores = [
    done('2026-02-26', '2026-03-01'),
    done('2026-02-27'),
    done('2026-02-28', '2026-03-01'),
    done('2026-03-01'),
    { ...done('2026-03-02'), helped: true },
  ];
  expect(['2026-03-01', '2026-03-02', '2026-03-03'].map((day) => streakOn(day, scores))).toEqual([
    3, 3, 0,
  ]);
});

test('a finished challenge is marked, scored, kept to watch, and printed on leaving', async () => {
  const saves = scratchFolder();
  const [first] = JSON.parse(
    games(['memory', '--seed', seedOf('2026-03-01', 'memory'), '--keys', '', '--json']).stdout,
  ).sequence;
  const pty = await Pty.games(['daily', '--date', '2026-03-01'], { saves }).ready();
  await pty.type('2').shows('Your turn');
  await pty.type(first).shows('length 2');
  await pty.shows('Your turn');
  await pty.type(first === '1' ? '2' : '1').shows('Game over');
  await pty.type(':q').shows('★ A sequence of 1');
  await pty.type(':q').exited;
  expect(pty.text).toMatch(/games daily 2026-03-01.*Descent +-.*Memory +a sequence of 1/s);

  expect(JSON.parse(games(['scores', '--json'], { saves }).stdout).games[1]).toMatchObject({
    played: 1,
    trend: [1],
    bests: [{ score: 1 }],
  });
  expect(JSON.parse(games(['saves', '--json'], { saves }).stdout)).toMatchObject([
    { game: 'memory', slot: 'daily', finished: true },
  ]);
  const launcher = await Pty.games([], { saves }).ready();
  await launcher.type('r').shows(/Best +classic +a sequence of 1/);
  await launcher.type('\re').shows('again (2/2');
  expect(launcher.text).toContain('Game over');
});
