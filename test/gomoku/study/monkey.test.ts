import { copyFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { NO_ACCESS } from '../../../src/core/access';
import { NAMED_KEYS } from '../../../src/core/input/input';
import { ENGLISH, useLanguage } from '../../../src/core/language';
import { Random } from '../../../src/core/random';
import { DISK } from '../../../src/storage/disk';
import { readLanguage } from '../../../src/storage/languages';
import { pokeAtRandom } from '../../support/monkey';
import { scratchFolder } from '../../support/product';
import { Sitting, useTestClock } from '../../support/sitting';
import { fixturePath } from '../records/read-record';

const FILES = ['two-moves.lib', 'two-games.sgf', 'renju-setup.sgf', 'cp1252.sgf', 'note.psq'];
const KEYS = [...'xxxfnmiruoeycl!wasd1?界', ...NAMED_KEYS, 'enter', 'enter', 'down', 'down'];

afterEach(() => {
  jest.useRealTimers();
  jest.restoreAllMocks();
  useLanguage(ENGLISH);
});

/** Whatever path is typed, it names a file in one scratch folder. */
function confinedAccess() {
  const folder = scratchFolder();
  FILES.forEach((name) => copyFileSync(fixturePath(name), join(folder, name)));
  const inside = (name) => join(folder, basename(name).replace(/^\.*/, ''));
  const disk = {
    locate: inside,
    isFile: (path) => DISK.isFile(inside(path)),
    read: (path, limit) => DISK.read(inside(path), limit),
    write: (path, bytes) => DISK.write(inside(path), bytes),
    list: () => DISK.list(folder),
  };
  return { ...NO_ACCESS, files: { ...NO_ACCESS.files, disk } };
}

test.each(['en', 'zh'])(
  "random keys, clicks and sizes crash none of a study's menus and prompts (%s)",
  (language) => {
    useTestClock();
    useLanguage(readLanguage(language));
    const random = Random.stream('1', 'monkey', language);
    const [saves, access, seen] = [scratchFolder(), confinedAccess(), new Set()];
    for (const menuKey of ['', ...'nmiroe']) {
      const sitting = new Sitting(saves, { access });
      sitting.type(`4of${random.pick(FILES)}<enter>/a1<enter>x${menuKey}`);
      const { stack } = sitting.loop;
      for (let pokes = 0; pokes < 30 && stack.scenes.length > 0; pokes++) {
        seen.add(stack.front.constructor.name);
        pokeAtRandom(stack.front, random, KEYS);
      }
      expect(sitting.close().errors).toEqual([]);
    }
    expect([...seen]).toEqual(
      expect.arrayContaining(['FileMenu', 'FilePrompt', 'StudyList', 'TextPrompt']),
    );
  },
);
