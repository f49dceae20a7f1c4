import { ExpectedError } from '../../src/core/errors';
import { keyInput } from '../../src/core/input/input';
import { mouseInputs } from '../../src/terminal/mouse';

const MOUSE = ['press', 'press', 'drag', 'release', 'hover', 'wheel-down'];

/** Draws a scene at a random size, and then gives it a random key, paste or mouse event. It may refuse, but not crash. */
export function pokeAtRandom(scene, random, keys) {
  const [width, height] = [random.int(60, 130), random.int(20, 40)];
  const frame = scene.render({ width, height, ascii: random.chance(0.3), color: true });
  if (!frame.cursor) throw new Error(`The cursor has no place on:\n${frame.toText()}`);
  const mouse = {
    action: random.pick(MOUSE),
    x: random.int(0, width),
    y: random.int(0, height - 2),
  };
  const typed = random.chance(0.03)
    ? { type: 'paste', text: '\x1b[2J界\n12' }
    : keyInput(random.pick(keys));
  try {
    const inputs = random.chance(0.25) ? mouseInputs(mouse, frame, scene.scrolls) : [typed];
    inputs.forEach((input) => scene.send(input));
  } catch (error) {
    // A save that this program wrote must never be refused.
    if (!(error instanceof ExpectedError) || /damaged/.test(error.message)) throw error;
  }
}
