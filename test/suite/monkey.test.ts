import { CATALOG } from '../../src/catalog';
import { ExpectedError } from '../../src/core/errors';
import { keyInput, NAMED_KEYS } from '../../src/core/input/input';
import { ENGLISH, useLanguage } from '../../src/core/language';
import { Random } from '../../src/core/random';
import { SceneStack } from '../../src/core/scene/scene-stack';
import { readLanguage } from '../../src/storage/languages';
import { openStore } from '../../src/storage/store';
import { Launcher } from '../../src/suite/launcher';
import { mouseInputs } from '../../src/terminal/mouse';
import { liveFrontend } from '../support/play';
import { scratchFolder } from '../support/product';

const KEYS = [
  ...'abcdefghijklmnoprstuvwxyz0123456789wasdwasd?/.:+-[]{}界é',
  ...NAMED_KEYS,
  'enter',
  'enter',
];
const MOUSE = ['press', 'press', 'drag', 'release', 'hover', 'wheel-down'];
const SIZES = [
  [60, 20],
  [80, 24],
  [61, 45],
  [130, 20],
  [150, 50],
];

afterEach(() => {
  jest.restoreAllMocks();
  useLanguage(ENGLISH);
});

/** Opens each of the launcher's entries in turn, and does anything at all there. Returns the scenes it saw. */
function rampage(seed, visits) {
  const random = Random.stream(seed, 'monkey');
  jest.spyOn(Math, 'random').mockImplementation(() => random.fraction());
  const stack = new SceneStack(liveFrontend());
  const launcher = new Launcher(
    stack,
    openStore({ saveDir: scratchFolder() }, 'terminal'),
    CATALOG,
  );
  const seen = new Set();

  const poke = () => {
    const { front } = stack;
    const [width, height] = random.pick(SIZES);
    const frame = front.render({
      width,
      height,
      ascii: random.chance(0.5),
      color: true,
      keys: random.pick(['wasd', 'vi']),
    });
    if (!frame.cursor) throw new Error(`The cursor has no place on:\n${frame.toText()}`);
    const mouse = { action: random.pick(MOUSE), x: random.int(0, width), y: random.int(0, height) };
    const { job } = front;
    seen.add(job?.game ?? front.constructor.name);
    if (job && random.chance(0.7)) job.receive(job.answer(() => true));
    else if (random.chance(0.15)) stack.elapse(random.int(1, 4000));
    else if (random.chance(0.25))
      mouseInputs(mouse, frame, front.scrolls).forEach((input) => front.send(input));
    else
      front.send(
        random.chance(0.02) ? { type: 'paste', text: '\x1b[2J12' } : keyInput(random.pick(KEYS)),
      );
  };

  for (const keys of visits) {
    while (stack.front) stack.quit();
    stack.setHome(launcher);
    launcher.send(keyInput('esc'));
    for (const key of keys) stack.front.send(keyInput(key));
    for (let pokes = 0; pokes < 120 && stack.scenes.length > 0; pokes++) {
      try {
        poke();
      } catch (error) {
        // A save that this program wrote must never be refused.
        if (!(error instanceof ExpectedError) || /damaged/.test(error.message)) throw error;
      }
    }
  }
  return seen;
}

test.each([
  ['1', 'en'],
  ['2', 'zh'],
])('random keys, clicks, time and sizes crash no screen (seed %s, in %s)', (seed, language) => {
  useLanguage(readLanguage(language));
  const games = [
    [...'1ns'],
    [...'1ets'],
    ['2', 'enter'],
    [...'255a,b,c', 'enter'],
    [...'252'],
    [...'261', 'enter'],
    [...'262', 'enter'],
    ['3', 'enter'],
    ['3', 'enter', 'e'],
    ['3', 'tab', 'enter'],
    ['3', 'tab', 'e'],
    [...'4c'],
    [...'4t'],
    [...'4p'],
    [...'4x'],
    [...'4r'],
    [...'4h'],
  ];
  const seen = rampage(seed, [
    ...games,
    ...'1234trvpo',
    [...'vv'],
    ['r', 'enter'],
    [...'t3'],
    [...'1l'],
  ]);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'Runner',
      'Editor',
      'DailyMenu',
      'ScoresScene',
      'SavesScene',
      'SettingsMenu',
      'PlayersMenu',
      'PlaybackScene',
    ]),
  );
});
