// The picture over the world's menus: someone on a stair, with a lantern. Each cell is two square pixels.

import type { Frame } from '../../core/draw/frame';
import { lettering } from '../../core/draw/lettering';
import { channelsOf, fromChannels, mix, rgb } from '../../core/draw/rgb';
import type { Rect } from '../../core/geometry';

/** The lantern is at L. The other letters are keys of INKS. */
// prettier-ignore
const BEARER = [
  '..hhh....',
  '.hhhfh...',
  '.hhfff...',
  '..ccc....',
  '.cccccfk.',
  '.cccc..k.',
  'ccccc.gLg',
  'cccdc.gLg',
  'ccddc..k.',
  '.d..d....',
  '.k..kk...',
];
const INKS: Readonly<Record<string, number | undefined>> = {
  h: rgb(0x381410),
  c: rgb(0x4c1810),
  d: rgb(0x240c08),
  f: rgb(0xffd0a0),
  k: rgb(0x100808),
  g: rgb(0xffd860),
  L: rgb(0xffffe8),
};
const BRICKS = [0xa08468, 0x907860, 0xb09070, 0x887058].map(rgb);
const [MORTAR, TREAD, STAIR] = [0x483828, 0xf0d8b0, 0x282020].map(rgb);
const [LAMP, DEEP] = [0xffb860, 0x3048b0].map(rgb).map(channelsOf);
const EYES = rgb(0xff2818);
const [GOLD, EMBER] = [0xfff0b0, 0xff9830].map(rgb);
const STEP = { width: 11, height: 2 };

export function drawTitlePicture(frame: Frame, area: Rect, title: string): void {
  const [width, height] = [area.width, 2 * area.height];
  const treadAt = (x: number): number =>
    height - 9 + STEP.height * Math.floor((x + 3) / STEP.width);
  const bearer = { x: 8, y: treadAt(10) - BEARER.length };
  const lantern = { x: bearer.x + 7, y: bearer.y + 6.5 };
  const letters = lettering(title);
  const corner = { x: width - 2 - Math.max(letters?.width ?? 0, Math.floor(width / 2)), y: 2 };

  const pixel = (x: number, y: number): number => {
    const block =
      x >= corner.x && y >= corner.y && letters?.rows[(y - corner.y) >> 1]?.[x - corner.x];
    if (block === '█' || block === '▀▄'[y % 2]) return mix(GOLD, EMBER, (y - corner.y) / 6);
    const ink =
      y >= bearer.y && x >= bearer.x && x < bearer.x + BEARER[0].length
        ? INKS[BEARER[y - bearer.y]?.[x - bearer.x]]
        : undefined;
    if (ink !== undefined) return ink;
    if (y === height - 5 && (x === width - 9 || x === width - 6)) return EYES;

    const course = Math.floor(y / 3);
    const along = x + 3 * (course % 2);
    const brick =
      y % 3 === 2 || along % 7 === 6
        ? MORTAR
        : BRICKS[(course * 5 + Math.floor(along / 7) * 3) % BRICKS.length];
    const tread = treadAt(x);
    const stone = channelsOf(y < tread ? brick : y === tread ? TREAD : STAIR);
    const warm = 1.9 / (1 + (Math.hypot(x - lantern.x, y - lantern.y) / 8) ** 2.2);
    const cold = 0.5 / (1 + (Math.hypot(x - width + 8, y - height) / 14) ** 2);
    const lit = (channel: number): number =>
      stone[channel] * ((LAMP[channel] * warm + DEEP[channel] * cold) / 255);
    return fromChannels(lit(0), lit(1), lit(2));
  };

  for (let row = 0; row < area.height; row++)
    for (let x = 0; x < width; x++)
      frame.put(area.x + x, area.y + row, '▀', {
        fg: pixel(x, 2 * row),
        bg: pixel(x, 2 * row + 1),
      });
}
