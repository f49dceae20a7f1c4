import { findLevel } from '../../../../../src/klotski/content/levels';
import { PACK_LEVELS } from '../../../../../src/klotski/content/packs';
import { startOf } from '../../../../../src/klotski/rules/state';
import { trayOf } from '../../../../../src/klotski/rules/tray';
import { GuidedSearch } from '../../../../../src/klotski/solver/walled/guided/search';
import { LowerBound } from '../../../../../src/klotski/solver/walled/lower-bound';
import { slidesOf } from '../../../../../src/klotski/solver/walled/route';
import { WalledSearch } from '../../../../../src/klotski/solver/walled/search';
import { StateSpace } from '../../../../../src/klotski/solver/walled/state-space';
import { randomRows } from '../../../boards';

/** `slidesOf` throws unless the rules allow every move and the last one solves the board. */
function guided(layout, metric = 'moves', mostPositions = Infinity) {
  const [start, tray] = [startOf(layout), trayOf(layout)];
  const space = new StateSpace(tray, start.board, metric === 'steps');
  const bound = new LowerBound(tray, space);
  if (bound.distances[0] < 0) return undefined;
  const search = new GuidedSearch(tray, space, bound, 0, 18);
  while (!search.route && !search.exhausted && search.positions < mostPositions) search.advance();
  return search.route && slidesOf(search.route, space, start);
}

test.each(['moves', 'steps'])(
  'in %s, it solves just the scattered boards that A* solves',
  (metric) => {
    const layouts = Array.from({ length: 150 }, (_, seed) => randomRows(seed).join('/'));
    const solvable = layouts.filter((layout) => {
      const search = new WalledSearch(startOf(layout), metric);
      search.advance(Infinity);
      return search.solution;
    });
    expect(solvable.length).toBeGreaterThan(10);
    expect(layouts.filter((layout) => guided(layout, metric))).toEqual(solvable);
  },
);

test.each(['postern', 'tea-room', 'masters-3'])('it solves %s', (id) => {
  expect(guided(findLevel(id, PACK_LEVELS).layout)).toBeDefined();
});

test('a sea of singles, and a broad block that must give way, take it few positions', () => {
  const rows = [
    '   ....   ',
    '   ....   ',
    '   ....   ',
    '   ....   ',
    '###----###',
    '#abcdefgh#',
    '#ijklmnop#',
    '#qr0000st#',
    '#uv0000wx#',
    '#yz0000AB#',
    '#CD0000EF#',
    '#GH****IJ#',
    '#KL****MN#',
    '#OP****QR#',
    '#  ****  #',
    '##########',
  ];
  expect(guided(rows.join('/'), 'moves', 20_000)).toBeDefined();
});
