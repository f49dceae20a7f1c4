import type { Cell, Frame } from '../../core/draw/frame';
import type { Style } from '../../core/draw/palette';
import { brighten, mix, rgb } from '../../core/draw/rgb';
import { drawScrollMarks } from '../../core/draw/scroll-marks';
import type { Situation } from '../../core/game/game';
import { contains, samePoint, type Point, type Rect } from '../../core/geometry';
import type { GasKind } from '../content/gases';
import { isKey, symbolOf } from '../content/item-type';
import { kindAt, PLAYER_SYMBOL, type Terrain } from '../content/tiles';
import type { Ruled } from '../editions';
import { breedOf, itemTypeOf } from '../editions/tables';
import { sightOf, type Sight } from '../rules/perception/field-of-view';
import { apparentTerrain, isExplored, knownMonsters } from '../rules/perception/knowledge';
import type { Gas, ItemKind, State, World } from '../types';
import { sparksOf } from './animation';
import { onMap, onScreen, type Camera } from './camera';
import { Lighting, ripple } from './lighting';
import { drawAim, drawEarshot, drawRound, drawSounds, drawWatch, type Brush } from './overlays';
import { itemStyle, monsterStyle, NIGHT, playerStyle } from './styles';
import { GLOOM, painterOf } from './terrain';
import { drawVaultParts } from './vault-parts';

/** Each has a glyph of its own, for when there is no colour. */
const GAS_LOOKS: Readonly<Record<GasKind, { glyphs: string; color: number }>> = {
  poison: { glyphs: '▒4', color: rgb(0xc040f0) },
  'marsh-gas': { glyphs: '░`', color: rgb(0xa0b038) },
  smoke: { glyphs: '▓5', color: rgb(0x9098a0) },
};

const MARKED: Style = { fg: 196, bg: 231, bold: true, inverse: true };
const FLAMES = { hot: rgb(0xfff070), cool: rgb(0xff9820), heart: rgb(0xf03800) };

export function drawMap(
  frame: Frame,
  field: Rect,
  camera: Camera,
  { state, ui }: Situation<World>,
): void {
  const sight = sightOf(state);
  const sees = (at: Point): boolean => !ui.fog || sight.sees(at);
  const brush = brushFor(frame, camera);
  frame.fill(field, { bg: painterOf(state, frame).field });
  drawTerrain(frame, camera, state, sight, ui.fog);

  if (state.status === 'playing') drawWatch(brush, state, sight);
  drawVaultParts(brush, state, sees);
  const pointed = ui.hover ?? ('at' in ui.mode ? ui.mode.at : undefined);
  if (pointed) {
    drawEarshot(brush, state, pointed, ui.mode.name === 'aim' ? ui.mode.item : undefined);
    drawRound(brush, state, sight, pointed);
  }
  drawSounds(brush, state, sight);

  for (const gas of state.gases.filter(sees)) drawGas(frame, camera, brush, gas, state.turn);
  for (const brazier of state.braziers.filter((hung) => sees(hung) || isExplored(state, hung))) {
    brush(
      brazier,
      brazier.lit ? 'Ψ' : 'ψ',
      !brazier.lit
        ? brazier.beacon
          ? { fg: 231, bg: 54, bold: true }
          : { fg: 138 }
        : sees(brazier)
          ? { fg: 229, bg: 166, bold: true }
          : { fg: 214, bold: true },
    );
  }
  for (const fire of state.fires.filter(sees)) {
    brush(fire, '▲', {
      fg: mix(FLAMES.cool, FLAMES.hot, 0.5 + ripple(fire.x, fire.y, 3 * state.turn) / 2),
      bg: brighten(
        FLAMES.heart,
        (fire.turns > 2 ? 0.85 : 0.55) + 0.15 * ripple(fire.y, fire.x, 2 * state.turn),
      ),
      bold: true,
    });
  }
  const items = state.items.filter(({ seen }) => seen || !ui.fog);
  for (const item of keyOnTop(state, items)) {
    const type = itemTypeOf(state, item.kind);
    brush(
      item,
      symbolOf(type),
      item.offer === undefined ? itemStyle(type) : { ...itemStyle(type), bg: 54 },
    );
  }

  for (const { marks } of state.monsters)
    for (const cell of marks) if (sight.inLine(cell)) brush(cell, '×', MARKED);
  if (ui.mode.name === 'aim') drawAim(brush, state, sight, ui.mode.item, ui.mode.at);
  for (const monster of ui.fog ? knownMonsters(state, sight) : state.monsters)
    brush(monster, breedOf(state, monster).symbol, monsterStyle(state, monster));
  brush(state.player, PLAYER_SYMBOL, playerStyle(state, sight));

  for (const spark of ui.animated === null ? [] : sparksOf(state, ui.animated)) {
    const covering = spark.glyph !== undefined && samePoint(spark, state.player);
    if (!covering && isExplored(state, spark)) brush(spark, spark.glyph, spark.style);
  }
  drawScrollMarks(
    frame,
    camera.window,
    camera.shown,
    state,
    (at) => !sight.sees(onMap(camera, at)),
  );
  if ('at' in ui.mode) frame.highlight(onScreen(camera, ui.mode.at));
  frame.moveCursor(onScreen(camera, 'at' in ui.mode ? ui.mode.at : state.player));
}

function brushFor(frame: Frame, camera: Camera): Brush {
  return (at, glyph, style) => {
    if (!contains(camera.shown, at)) return;
    const { x, y } = onScreen(camera, at);
    frame.put(x, y, glyph ?? frame.rows[y][x].glyph, style);
    if (camera.scale > 1) frame.put(x + 1, y, ' ', style);
  };
}

function drawTerrain(frame: Frame, camera: Camera, state: State, sight: Sight, fog: boolean): void {
  const { shown, window, scale } = camera;
  const painter = painterOf(state, frame);
  const place = (terrain: Terrain, x: number, y: number, cell: Cell): void => {
    const column = window.x + (x - shown.x) * scale;
    const row = window.y + y - shown.y;
    frame.place(column, row, cell);
    if (scale > 1)
      frame.place(column + 1, row, { ...cell, glyph: painter.filler(kindAt(terrain, x, y), x, y) });
  };

  const known = fog ? state.remembered : state.terrain;
  for (let y = shown.y; y < shown.y + shown.height; y++) {
    const cells = painter.unseenRow(known, y, fog);
    for (let x = shown.x; x < shown.x + shown.width; x++) {
      const cell = cells[x];
      if (cell) place(known, x, y, cell);
    }
  }

  const lighting = new Lighting(state, sight);
  const apparent = fog ? apparentTerrain(state) : state.terrain;
  sight.forEachSeen((x, y) => {
    const [at, kind] = [{ x, y }, kindAt(apparent, x, y)];
    if (kind === 'nothing' || !contains(shown, at)) return;
    place(
      apparent,
      x,
      y,
      painter.lit(kind, x, y, sight.isLit(at) ? lighting.at(x, y) : GLOOM, state.turn),
    );
  });
}

/** Gas veils what is under it, and drifts from turn to turn. */
function drawGas(frame: Frame, camera: Camera, brush: Brush, gas: Gas, turn: number): void {
  if (!contains(camera.shown, gas)) return;
  const { glyphs, color } = GAS_LOOKS[gas.kind];
  const { x, y } = onScreen(camera, gas);
  const { bg } = frame.rows[y][x];
  const thickness = 0.45 + 0.2 * ripple(gas.x, gas.y, turn);
  brush(gas, glyphs[Number(frame.ascii)], {
    fg: brighten(color, thickness + 0.25),
    bg: mix(typeof bg === 'number' ? bg : NIGHT, color, thickness / 2),
  });
}

/** In the order of drawing, so that no pile hides the key. */
export function keyOnTop<T extends { readonly kind: ItemKind }>(
  game: Ruled,
  items: readonly T[],
): T[] {
  return [...items, ...items.filter(({ kind }) => isKey(itemTypeOf(game, kind)))];
}
