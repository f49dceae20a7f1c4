import fc from 'fast-check';
import { loadWorld } from '../../../src/catalog';
import { Frame } from '../../../src/core/draw/frame';
import { channelsOf, lumaOf } from '../../../src/core/draw/rgb';
import { revisionsOf } from '../../../src/world/editions';
import { expeditionOptions } from '../../../src/world/rules/options';
import { sightOf } from '../../../src/world/rules/perception/field-of-view';
import { SCENERY } from '../../../src/world/view/scenery';
import { play } from '../../support/play';
import { winOf } from '../../support/wins';
import { inExpedition } from '../expedition-scene';

const launch = loadWorld();
const ROOM = Array.from({ length: 7 }, (_, y) => (y === 3 ? '@' : '.').padEnd(20, '.'));

function draw({ state, ui }, display = {}) {
  const frame = new Frame({
    width: 80,
    height: 24,
    ascii: false,
    color: true,
    trueColor: true,
    ...display,
  });
  launch.game.view(frame, { state, ui }, new Map());
  return frame;
}

/** The screen cells that a click would take for a cell of the map. */
const cellsAt = (frame, at) =>
  frame.rows.flatMap((row, y) =>
    row.filter((_, x) => {
      const { cell } = frame.targetAt({ x, y }) ?? {};
      return cell?.x === at.x && cell.y === at.y;
    }),
  );
const groundAt = (game, x, y = 4) => cellsAt(draw(game), { x, y })[0].bg;
const redness = (colour) => channelsOf(colour)[0] / channelsOf(colour)[2];

describe('light', () => {
  test('fades with distance, and reddens as the oil runs low', () => {
    const [full, low] = [500, 20].map((oil) => inExpedition(ROOM, '', { player: { oil } }));
    const [near, middle, far] = [2, 5, 8].map((x) => lumaOf(groundAt(full, x)));
    expect([near > middle, middle > far]).toEqual([true, true]);
    expect(redness(groundAt(low, 2))).toBeGreaterThan(1.3 * redness(groundAt(full, 2)));
  });

  test('of two sources adds up', () => {
    const [one, two] = [ROOM, ROOM.with(3, '@....Y')].map((rows) =>
      groundAt(inExpedition(rows), 4),
    );
    expect(lumaOf(two)).toBeGreaterThan(lumaOf(one));
  });

  test('shows whether the player is lit, with colour and without', () => {
    const [lit, hidden] = ['', 'f'].map((keys) => inExpedition(ROOM, keys));
    expect(lumaOf(groundAt(lit, 1))).toBeGreaterThan(lumaOf(groundAt(hidden, 1)) + 150);
    const boldBeside = (game) => cellsAt(draw(game, { color: false }), { x: 2, y: 4 })[0].bold;
    expect([boldBeside(lit), boldBeside(hidden)]).toEqual([true, false]);
  });

  test('moves on water with the turns, and not between them', () => {
    const game = inExpedition(['@.~~~']);
    const before = groundAt(game, 4, 1);
    expect(groundAt(game, 4, 1)).toBe(before);
    expect(groundAt(game.type('.'), 4, 1)).not.toBe(before);
  });
});

test('every region has scenery of its own', () => {
  const ids = new Set(revisionsOf().flatMap(({ regions }) => Object.keys(regions)));
  expect(Object.keys(SCENERY).sort()).toEqual([...ids].sort());
  expect(new Set(Object.values(SCENERY).map(({ wall }) => wall)).size).toBe(ids.size);
  expect(new Set(Object.values(SCENERY).map(({ faded }) => faded.join())).size).toBe(ids.size);
});

test.each([false, true])('each gas has its own glyph, in ASCII: %s', (ascii) => {
  const { state, ui } = inExpedition(ROOM);
  const glyphs = ['poison', 'marsh-gas', 'smoke'].map((kind) => {
    const gases = [{ x: 2, y: 4, kind, amount: 9 }];
    return cellsAt(draw({ state: { ...state, gases }, ui }, { ascii, color: false }), gases[0])[0]
      .glyph;
  });
  expect(new Set([...glyphs, '.']).size).toBe(4);
});

test('at 80x24 no note or roster covers a cell in sight, all through a run', () => {
  const { seed, keys } = winOf('paladin');
  const game = play(launch, expeditionOptions({ rules: 2, origin: 'paladin' }), '', { seed });
  const covered = [];
  let inserts = 0;
  for (const key of keys) {
    const { state, ui } = game.type(key);
    if (state.status !== 'playing' || state.puzzling || 'row' in ui.mode) continue;
    const frame = draw(game);
    const corner = { x: (80 - state.width) >> 1, y: 1 + ((21 - state.height) >> 1) };
    inserts += Number(frame.rows.some((row) => row.some(({ bg }) => bg === 'panel')));
    sightOf(state).forEachSeen((x, y) => {
      if (frame.rows[corner.y + y]?.[corner.x + x]?.bg === 'panel')
        covered.push([state.turn, x, y]);
    });
  }
  expect(inserts).toBeGreaterThan(100);
  expect(covered).toEqual([]);
});

test('a mark takes the top line before news, and before what is pointed at', () => {
  const game = inExpedition(['@.m.....r'], 'f.', { cast: { m: 'boar', r: 'rat' } });
  expect(game.screen).toMatch(/^ The boar takes aim/);
  expect(game.type('l').screen).toMatch(/^ No step gets you off the mark/);
});

describe('a larger terminal', () => {
  const game = inExpedition(['@...m'], '.', { cast: { m: 'crab' } });

  test('has the player, gear, monsters and log beside the map', () => {
    const screen = draw(game, { width: 140, height: 45 }).toText();
    for (const part of ['Paladin', 'HP 30/30', 'short sword', 'crab 16/16', 'Messages', 'Seed 1'])
      expect(screen).toContain(part);
  });

  test('has square cells when it is wide enough, and the mouse finds both halves', () => {
    const glyphs = (width) =>
      cellsAt(draw(game, { width, height: 50 }), game.state.player).map(({ glyph }) => glyph);
    expect([glyphs(140), glyphs(210)]).toEqual([['@'], ['@', ' ']]);
  });
});

test('a cropped map points to the rest, and a whole one does not', () => {
  const arrows = (size) => /[←→↑↓]/.test(play(launch, { size }).screen);
  expect([arrows({ width: 200, height: 60 }), arrows({ width: 80, height: 21 })]).toEqual([
    true,
    false,
  ]);
});

describe('moments', () => {
  const press = (now, key) => launch.game.interpret(now, { type: 'key', key });
  const playing = ({ state, ui }) => ({ state, ui: launch.game.follow({ state, ui }) });

  test('a descent names the region, and a key both skips it and acts', () => {
    const now = playing(inExpedition(['@>'], 'd'));
    expect(draw(now).toText()).toMatch(/█[^]*Floor 3: the/);
    expect(press(now, 'd')).toMatchObject({ ui: { animated: null }, move: 'right' });
  });

  test('a death holds the ending back, and the key that skips it does nothing else', () => {
    const now = playing(inExpedition(['@m'], '....', { player: { hp: 1 }, cast: { m: 'knight' } }));
    expect(draw(now).toText()).not.toContain('Score');
    const reaction = press(now, 'esc');
    expect(reaction.command).toBeUndefined();
    expect(draw({ ...now, ui: reaction.ui }).toText()).toContain('Score');
  });
});

test('the player is on the screen at any size, in play and through a moment', () => {
  const games = [
    inExpedition(['@>'], 'd'),
    inExpedition(['@...m'], 'l', { cast: { m: 'crab' } }),
    play(launch, { size: { width: 200, height: 60 } }, 'xx'),
  ];
  const size = fc.record({
    width: fc.integer({ min: 60, max: 260 }),
    height: fc.integer({ min: 20, max: 70 }),
    ascii: fc.boolean(),
    color: fc.boolean(),
    trueColor: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.constantFrom(...games),
      size,
      fc.constantFrom(null, 0, 200),
      ({ state, ui }, display, animated) => {
        const frame = draw({ state, ui: { ...ui, animated } }, display);
        expect(cellsAt(frame, state.player)[0].glyph).toBe('@');
        if (display.ascii) expect(frame.toText()).toMatch(/^[ -~\n]*$/);
      },
    ),
    { seed: 1, numRuns: 50 },
  );
});
