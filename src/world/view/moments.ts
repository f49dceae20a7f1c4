// A descent, a death and a win, each played over the map by regrading its colours.

import type { Frame } from '../../core/draw/frame';
import { drawLettering, lettering } from '../../core/draw/lettering';
import { drawLine, rowOf } from '../../core/draw/lines';
import type { Color, Style } from '../../core/draw/palette';
import { brighten, lumaOf, mix, rgb } from '../../core/draw/rgb';
import type { Situation } from '../../core/game/game';
import { centred, clamp, type Rect } from '../../core/geometry';
import { inEnglish, t } from '../../core/language';
import { animationMs, type Moment, momentOf } from '../content/animation';
import type { State, World } from '../types';
import { type Camera, onScreen } from './camera';
import { regionName } from './words/names';
import { fate } from './words/story';

const BLOOD = rgb(0xff3018);
const GOLD = rgb(0xffd870);
const BLACK = rgb(0);

/** Takes a colour, its distance from the player in cells, and how far the moment has gone, from 0 to 1. */
type Grade = (color: number, distance: number, progress: number) => number;

const GRADES: Readonly<Record<Moment, Grade>> = {
  // The light opens out from the foot of the stairs.
  descent: (color, distance, progress) =>
    brighten(color, clamp((30 * progress ** 3 - distance) / 4 + 0.3, 0, 1)),
  // The lantern gutters, and leaves everything the colour of its last ember.
  death(color, distance, progress) {
    const ember = brighten(BLOOD, lumaOf(color) / 330);
    return mix(
      color,
      ember,
      clamp((distance - 14 * (1 - 1.5 * progress)) / 5, 0, 1) * Math.min(1, 4 * progress),
    );
  },
  // A wave of daylight runs out to the edges.
  win(color, distance, progress) {
    const behind = 90 * progress - distance;
    const crest = Math.max(0, 1 - Math.abs(behind - 3) / 6);
    return mix(behind > 3 ? mix(brighten(color, 1.5), GOLD, 0.16) : color, GOLD, 0.8 * crest);
  },
};

const CAPTIONS: Readonly<Record<Moment, Style>> = {
  descent: { fg: GOLD, bold: true },
  death: { fg: BLOOD, bold: true },
  win: { fg: rgb(0xfff8e0), bold: true },
};

/** Returns whether a moment is still playing. A death or a win keeps its last grade afterwards. */
export function drawMoment(
  frame: Frame,
  field: Rect,
  camera: Camera,
  { state, ui }: Situation<World>,
): boolean {
  const moment = momentOf(state);
  if (!moment || (ui.animated === null && moment === 'descent')) return false;
  const progress = ui.animated === null ? 1 : ui.animated / animationMs(state);
  const player = onScreen(camera, state.player);

  if (frame.color) {
    for (let y = field.y; y < field.y + field.height; y++)
      for (let x = field.x; x < field.x + field.width; x++) {
        const { fg, bg } = frame.rows[y][x];
        // Whole steps of distance give runs of one colour, which are cheap to send.
        const distance = Math.round(Math.hypot((x - player.x) / camera.scale, y - player.y));
        const graded = (color: Color): Color =>
          typeof color === 'number' ? GRADES[moment](color, distance, progress) : color;
        frame.tint(x, y, graded(bg), graded(fg));
      }
  }
  if (ui.animated === null) return false;

  const above = player.y > field.y + field.height / 2;
  drawCaption(frame, field, above, captionOf(state, moment), CAPTIONS[moment]);
  return true;
}

/** A word to set large, and a line to go with it. The word is English, like a logo: the lettering has no other script. */
function captionOf(state: State, moment: Moment): readonly [word: string, line: string] {
  if (moment !== 'descent') return [moment === 'win' ? 'Victory' : 'Darkness', fate(state)];
  const english = inEnglish(() => regionName(state));
  return [
    english.slice(english.lastIndexOf(' ') + 1),
    t`Floor ${state.depth}: ${regionName(state)}`,
  ];
}

/** It goes in the half of the field where the player is not. */
function drawCaption(
  frame: Frame,
  field: Rect,
  above: boolean,
  [word, line]: readonly [string, string],
  style: Style,
): void {
  const large = (frame.ascii ? [true] : [true, false])
    .map((size) => lettering(word, size))
    .find((set) => set && set.width <= field.width - 2);
  const height = (large?.height ?? 0) + 4;
  const band = { ...field, y: above ? field.y : field.y + field.height - height, height };
  frame.fill(band, { bg: BLACK });
  if (large) drawLettering(frame, { x: centred(band, large).x, y: band.y + 1 }, large, style);
  drawLine(frame, rowOf(band, height - 2), [[line, { fg: 252 }]], 'centre');
}
