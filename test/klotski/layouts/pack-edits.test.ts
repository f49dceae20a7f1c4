import { levelNamed, readKeptPack, readPack } from '../../../src/klotski/layouts/pack';
import { withLevelReplaced } from '../../../src/klotski/layouts/pack-edits';

test.each([
  ['AABB/CDEF/.GGF/HGGI/HJ.I', '..../..../.AA./.AA./....'],
  ['######\n# a*.#\n######', '#####/#* .#/#####'],
])('a replaced level keeps its comments, and none of its rows: %j', (old, layout) => {
  const text = `Level: One\n# Made by Ann\n${old}\n\n# The hard ones\nLevel: Two\ndrill-2\n`;
  const replaced = withLevelReplaced(text, 0, levelNamed('One', layout));
  expect(replaced.match(/^# .*/gm)).toEqual(['# Made by Ann', '# The hard ones']);
  for (const read of [readPack, readKeptPack])
    expect(read(replaced, '').levels[0].layout).toBe(layout);
});
