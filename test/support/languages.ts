import * as lines from '../../src/core/draw/lines';
import { ENGLISH, useLanguage } from '../../src/core/language';
import * as text from '../../src/core/text';
import { languageCodes, readLanguage } from '../../src/storage/languages';

export const LANGUAGES = languageCodes();

const SCREEN = { width: 80, height: 24, ascii: false, color: true };
/** The names of keys, which are written as on the keyboard. */
const KEY_NAMES = /^(esc|tab|shift|ctrl|alt|pageup|pagedown|home|end|wasd|hjkl|zqsd)$/i;

/** Has the tests of a describe block run in a language. */
export function speaking(code) {
  beforeEach(() => useLanguage(readLanguage(code)));
  afterEach(() => useLanguage(ENGLISH));
}

/** The words of three or more Latin letters that are neither keys nor `allowed`. */
export function englishIn(shown, allowed = /^$/) {
  const words = shown.match(/[a-z]{3,}/gi) ?? [];
  return [...new Set(words)].filter((word) => !KEY_NAMES.test(word) && !allowed.test(word));
}

/** Draws a scene at 80x24, and lists what was cut short or left out and, in another language, what is still English. */
export function faultsOn(scene, code, allowed) {
  const [cuts, blocks] = [jest.spyOn(text, 'truncate'), jest.spyOn(lines, 'drawLines')];
  try {
    const frame = scene.render({ ...SCREEN, language: code });
    const cut = cuts.mock.calls.filter(([whole, width]) => text.textWidth(whole.trimEnd()) > width);
    const dropped = blocks.mock.calls.flatMap(([, { height }, all]) =>
      all.slice(Math.max(0, height)),
    );
    return [
      ...cut.map(([whole]) => `cut short: ${whole}`),
      ...dropped
        .filter((line) => lines.lineWidth(line) > 0)
        .map((line) => `left out: ${JSON.stringify(line)}`),
      ...(code === 'en' ? [] : englishIn(frame.toText(), allowed)).map(
        (word) => `English: ${word}`,
      ),
    ];
  } finally {
    cuts.mockRestore();
    blocks.mockRestore();
  }
}

/** The same for a scene and each page of its help, which is then closed. */
export function faultsWithHelp(scene, code, allowed) {
  const faults = faultsOn(scene, code, allowed);
  if (scene.typing) return faults;
  for (const key of ['?', 'pagedown', 'pagedown', 'pagedown', 'pagedown', 'pagedown']) {
    scene.send({ type: 'key', key });
    faults.push(...faultsOn(scene, code, allowed));
  }
  scene.send({ type: 'key', key: 'esc' });
  return [...new Set(faults)];
}
