import { ExpectedError } from '../../../src/core/errors';
import { keyInput, NAMED_KEYS } from '../../../src/core/input/input';
import { Random } from '../../../src/core/random';
import { mouseInputs } from '../../../src/terminal/mouse';
import { speaking } from '../../support/languages';
import { atTerminal } from '../terminal';

const KEYS = [...'wasdwasd123456xbcekluy[]{}/界', ...NAMED_KEYS.filter((key) => key !== 'esc')];
const MOUSE = ['press', 'press', 'drag', 'drag', 'release', 'wheel-down'];
const RUSH_HOUR = 'ooooooooooBoAAooBooooooooooooooooooo';
const PASTES = ['1A9BF0C00', '#####/#*a.#/#####', 'Level: a\ndrill-1\nLevel: b\ngates-1', 'Pack:'];
const SIZES = [
  [60, 20],
  [80, 24],
  [61, 40],
  [120, 20],
];

speaking('zh');

test.each([
  ["a friend's pack", '3', 'Picker'],
  ['the editor', '3e', 'Editor'],
  ['the walled editor', '3eb', 'WalledEditor'],
  ['the Rush Hour editor', '3<paste>e', 'RushHourEditor'],
  ['the line for sharing', '3l', 'ShareScene'],
  ['the largest board', `3eb${']}'.repeat(20)}`, 'WalledEditor'],
])('random keys, clicks, pastes and sizes do not crash %s', (name, keys, kind) => {
  const random = Random.stream('1', name);
  const { stack } = atTerminal();
  // Sent one by one, so that no search is waited for.
  for (const key of keys.match(/<paste>|./g))
    stack.front.send(key === '<paste>' ? { type: 'paste', text: RUSH_HOUR } : keyInput(key));
  const home = stack.front;
  expect(home.constructor.name).toBe(kind);

  for (let pokes = 0; pokes < 120; pokes++) {
    // A click on Quit leaves no scene at all.
    if (!stack.front || (stack.front !== home && random.chance(0.3))) stack.switchTo(home);
    const { front } = stack;
    const [width, height] = random.pick(SIZES);
    const frame = front.render({ width, height, color: random.chance(0.5) });
    const mouse = { action: random.pick(MOUSE), x: random.int(0, width), y: random.int(0, height) };
    const inputs = random.chance(0.4)
      ? mouseInputs(mouse, frame, front.scrolls)
      : [
          random.chance(0.1)
            ? { type: 'paste', text: random.pick(PASTES) }
            : keyInput(random.pick(KEYS)),
        ];
    try {
      inputs.forEach((input) => front.send(input));
    } catch (error) {
      if (!(error instanceof ExpectedError) || /damaged/.test(error.message)) throw error;
    }
  }
});
