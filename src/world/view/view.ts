import type { Frame } from '../../core/draw/frame';
import { ACCENT, GOOD, MUTED, STRONG, type Style } from '../../core/draw/palette';
import { drawLine, drawPanel, type Line, rowOf } from '../../core/draw/widgets';
import type { Situation } from '../../core/game';
import { centred, contains, type Point } from '../../core/geometry';
import { count } from '../../core/text';
import { kindAt, TILES } from '../content/terrain';
import type { World } from '../controller';
import { fieldOfView } from '../rules/sight';
import type { State } from '../rules/state';
import { aimCamera, type Camera, forEachInView } from './camera';
import { type Light, shader } from './shading';
import { describe, KEY_SYMBOL, message, PLAYER_SYMBOL } from './words';

const NEAR_RADIUS = 6;

export function view(frame: Frame, { state, ui }: Situation<World>): void {
  const camera = aimCamera(frame, state, ui.look ?? state.player);
  const lightAt = lighting(state, ui.fog);
  drawMap(frame, camera, state, lightAt, ui.look);

  const pointed = ui.hover ?? ui.look;
  if (pointed) {
    const light = lightAt(pointed.x, pointed.y);
    const knowledge = light === undefined ? 'none' : light === 'remembered' ? light : 'seen';
    drawLine(frame, camera.messageRow, [[describe(state, pointed, knowledge), { fg: 'info' }]]);
  } else {
    drawLine(frame, camera.messageRow, [message(state)]);
  }
  drawStatus(frame, camera, state);
  if (state.status === 'won') drawVictory(frame, state);
}

/** How a cell is lit, or nothing where the player has never seen. */
type Lighting = (x: number, y: number) => Light | undefined;

function lighting({ terrain, remembered, player }: State, fog: boolean): Lighting {
  const inView = fieldOfView(terrain, player);
  return (x, y) => {
    if (inView(x, y)) {
      return (x - player.x) ** 2 + (y - player.y) ** 2 <= NEAR_RADIUS ** 2 ? 'near' : 'far';
    }
    if (!fog) return 'far';
    return remembered[y][x] === TILES.nothing.symbol ? undefined : 'remembered';
  };
}

function drawMap(
  frame: Frame,
  camera: Camera,
  state: State,
  lightAt: Lighting,
  cursor: Point | null,
): void {
  const shade = shader(state.seed, state.depth);
  forEachInView(camera, (x, y, screenX, screenY) => {
    const light = lightAt(x, y);
    if (light === undefined) return;
    const kind = kindAt(light === 'remembered' ? state.remembered : state.terrain, x, y);
    frame.put(screenX, screenY, TILES[kind].symbol, shade(kind, light, x, y));
  });
  frame.setGrid(camera.window, camera.origin);

  const toScreen = ({ x, y }: Point): Point => ({
    x: x - camera.origin.x + camera.window.x,
    y: y - camera.origin.y + camera.window.y,
  });
  const place = (at: Point, symbol: string, style: Style): void => {
    const { x, y } = toScreen(at);
    if (lightAt(at.x, at.y) && contains(camera.window, { x, y })) frame.put(x, y, symbol, style);
  };
  state.keys.forEach((key) => place(key, KEY_SYMBOL, { fg: 226, bold: true }));
  place(state.player, PLAYER_SYMBOL, STRONG);
  if (cursor) frame.highlight(toScreen(cursor));
}

function drawStatus(
  frame: Frame,
  { statusRow }: Camera,
  { seed, depth, turn, player }: State,
): void {
  const field = (name: string, value: number): Line => [[`${name} `, MUTED], `${value}  `];
  const carried: Line = player.keys > 0 ? [['Key', ACCENT]] : [];
  const line = [
    ...field('Depth', depth),
    ...field('HP', player.hp),
    ...field('Turn', turn),
    ...carried,
  ];
  drawLine(frame, statusRow, line);
  drawLine(frame, statusRow, [['Seed ', MUTED], seed], 'right');
}

function drawVictory(frame: Frame, { turn }: State): void {
  const area = drawPanel(frame, centred(frame.body, { width: 40, height: 6 }), 'You won');
  drawLine(frame, rowOf(area, 1), [[`You got out in ${count(turn, 'turn')}.`, GOOD]], 'centre');
  drawLine(frame, rowOf(area, 2), [['Type :q to leave.', MUTED]], 'centre');
}
