import fc from 'fast-check';
import { Brain } from '../../src/gomoku/gomocup/brain';
import { thinkingTime, USUAL_INFO } from '../../src/gomoku/gomocup/budget';
import { GAMES, games } from '../support/product';

function replies(...lines) {
  const brain = new Brain('name="test"');
  return ['INFO max_node 500', ...lines].flatMap((line) => brain.hear(line) ?? []);
}

const row = (y, owner, xs) => xs.map((x) => `${x},${y},${owner}`);
const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR /);

describe('the protocol', () => {
  test('starts, moves, takes back and restarts', () => {
    expect(
      replies('START 20', 'BEGIN', 'TAKEBACK 10,10', 'TURN 10,10', 'RESTART', 'TURN 10,10'),
    ).toEqual(['OK', '10,10', 'OK', POINT, 'OK', POINT]);
  });

  test('takes a board in any order, with 0,0 at the top left', () => {
    expect(
      replies('START 15', 'BOARD', ...row(9, 2, [0, 1, 2, 3]), ...row(2, 1, [3, 2, 1, 0]), 'DONE'),
    ).toEqual(['OK', '4,2']);
  });

  test('obeys the rule', () => {
    const board = ['BOARD', ...row(2, 1, [0, 1, 2, 4, 5]), ...row(9, 2, [0, 1, 2, 3, 9]), 'DONE'];
    const under = (rule) => replies('START 15', `INFO rule ${rule}`, ...board)[1];
    expect([0, 1, 4].map(under)).toEqual(['3,2', '4,9', '4,9']);
  });

  test.each([
    [['BEGIN'], [ERROR]],
    [
      ['START 4', 'START 27', 'START x'],
      [ERROR, ERROR, ERROR],
    ],
    [
      ['START 15', 'TURN 15,0', 'TURN', 'TAKEBACK 1,1'],
      ['OK', ERROR, ERROR, ERROR],
    ],
    [
      ['START 15', 'BEGIN', 'TURN 7,7'],
      ['OK', '7,7', ERROR],
    ],
    [
      ['START 15', 'BOARD', '1,1,1', '1,1,2', 'DONE', 'BEGIN'],
      ['OK', ERROR, '7,7'],
    ],
    [
      ['INFO colour blue', 'INFO', '', 'DANCE', 'about'],
      [expect.stringMatching(/^UNKNOWN /), 'name="test"'],
    ],
  ])('answers %j', (lines, expected) => {
    expect(replies(...lines)).toEqual(expected);
  });

  test('any lines get replies of the protocol, or none', () => {
    const word = fc.constantFrom(
      'START',
      'BEGIN',
      'TURN',
      'BOARD',
      'DONE',
      'TAKEBACK',
      'RESTART',
      'RECTSTART',
      'INFO rule',
      '',
    );
    const rest = fc.oneof(
      fc.constantFrom('5', '4', '0,0', '1,1,1', '2,3,2', '-1,9', ''),
      fc.string({ unit: 'binary' }),
    );
    const lines = fc.array(
      fc.tuple(word, rest).map((parts) => parts.join(' ')),
      { size: 'medium' },
    );
    fc.assert(
      fc.property(lines, (said) =>
        replies('START 5', ...said).every((reply) =>
          /^(OK|\d+,\d+|(ERROR|UNKNOWN) [^\r\n]+)$/.test(reply),
        ),
      ),
    );
  });

  test('plans within the turn and within the match', () => {
    expect(thinkingTime({ ...USUAL_INFO, timeout_turn: 200 })).toBeLessThan(190);
    expect(thinkingTime({ ...USUAL_INFO, timeout_match: 60_000, time_left: 900 })).toBeLessThan(90);
    expect(thinkingTime({ ...USUAL_INFO, timeout_turn: 0 })).toBe(0);
  });

  test('a line without end is refused', () => {
    expect(games(['gomoku', 'engine'], { input: 'x'.repeat(17 * 2 ** 20) })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('16 MB'),
    });
  });

  test('is spoken on the standard streams, with CRLF too, until END', () => {
    const input = 'START 15\r\nBEGIN\r\nEND\r\nABOUT\r\n';
    expect(games(['gomoku', 'engine'], { input })).toEqual({
      status: 0,
      stdout: 'OK\n7,7\n',
      stderr: '',
    });
  });
});

describe('analyze', () => {
  test('gives a proven win with its line', () => {
    const { stdout } = games(['gomoku', 'analyze', 'a1h1a2h2a3h3a4o9', '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ best: 'a5', winIn: 1, line: ['a5'] });
  });

  test('answers a batch in order, past a bad line', () => {
    const input = 'h5a1h6c1h7e1h8\nh8h8\nh8\n';
    const { status, stdout } = games(
      ['gomoku', 'analyze', '-', '--batch', '--json', '--time', '20'],
      { input },
    );
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toMatchObject([{ winIn: -2 }, { error: expect.any(String) }, { winIn: null }]);
    expect(status).toBe(2);
  });
});

describe('--engine', () => {
  const against = (command, ...flags) =>
    games([
      'gomoku',
      '--size',
      '15',
      '--engine',
      command,
      '--engine-time',
      '20',
      '--keys',
      '/h8<enter>',
      ...flags,
    ]).stdout;

  test('lets the other program move', () => {
    const { moves } = JSON.parse(
      against(
        `printf 'OK\\n'; while read line; do case $line in DONE*) echo 0,0;; esac; done`,
        '--json',
      ),
    );
    expect(moves).toEqual(['h8', 'a15']);
  });

  test('works with our own engine', () => {
    const screen = against(`"${process.execPath}" "${GAMES}" gomoku engine`);
    expect(screen).toMatch(/1\. h8 +[a-o]\d+/);
    expect(screen).not.toContain('built-in');
  });

  test.each([
    ['exit 3', 'ended unexpectedly'],
    ['no-such-engine', 'was not found'],
    ['sleep 60', 'did not answer'],
    ['echo OK; while read line; do case $line in DONE*) echo 7,7;; esac; done', 'played h8'],
  ])('survives `%s`', (command, cause) => {
    const screen = against(command);
    expect(screen).toContain(`The engine ${cause}`);
    expect(screen).toMatch(/1\. h8 +[a-o]\d+/);
  });
});
