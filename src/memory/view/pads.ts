import type { Frame } from '../../core/draw/frame';
import { drawLettering, lettering } from '../../core/draw/lettering';
import { drawLine, rowOf } from '../../core/draw/lines';
import type { Style } from '../../core/draw/palette';
import { drawBorder } from '../../core/draw/panel';
import { brighten, mix } from '../../core/draw/rgb';
import { centred, inset, type Rect } from '../../core/geometry';
import { drawFace, type Face } from './face';
import { CONSOLE, drawHalo, fillGround, fillRadially, WHITE } from './glow';
import { unlit } from './hues';
import { consoleRound } from './pad-layout';

export interface Pad extends Face {
  readonly area: Rect;
  readonly hue: number;
  /** A slab of colour even when it is off, as Simon's are. Otherwise it is an outline. */
  readonly solid: boolean;
  /** Written into the bottom edge, as the key is into the top. */
  readonly caption?: string;
  readonly lit: boolean;
  readonly pointedAt: boolean;
}

const ROWS_FOR_LARGE_NAME = 10;

export function drawPads(frame: Frame, table: Rect, pads: readonly Pad[]): void {
  if (!frame.color) return pads.forEach((pad) => drawColourless(frame, pad));
  const areas = pads.map(({ area }) => area);
  const bounds = consoleRound(areas, table);
  fillGround(frame, bounds, CONSOLE);
  for (const pad of pads) if (!pad.lit) (pad.solid ? drawSlab : drawOutline)(frame, pad);
  for (const pad of pads.filter(({ lit }) => lit)) {
    drawHalo(frame, pad.area, pad.hue, bounds);
    (pad.solid ? drawSlab : drawLamp)(frame, pad);
  }
}

function drawColourless(frame: Frame, pad: Pad): void {
  const style: Style = { inverse: pad.lit };
  frame.fill(pad.area, style);
  drawBorder(frame, pad.area, style, pad.lit ? 'double' : 'single');
  drawWords(frame, pad.area, pad, { ...style, bold: pad.lit }, { ...style, bold: true });
}

function drawOutline(frame: Frame, pad: Pad): void {
  const { area, hue } = pad;
  drawBorder(frame, area, { fg: brighten(hue, 0.6) });
  drawWords(frame, area, pad, { fg: brighten(hue, 0.72) }, { fg: hue, bold: true });
}

function drawLamp(frame: Frame, pad: Pad): void {
  const { area, hue } = pad;
  fillRadially(frame, area, mix(hue, WHITE, 0.8), hue);
  drawBorder(frame, area, { fg: mix(hue, WHITE, 0.85) }, 'double');
  drawWords(frame, area, pad, inkOnLight(hue));
}

function drawSlab(frame: Frame, pad: Pad): void {
  const { area, hue, lit } = pad;
  const edge = lit ? hue : unlit(hue);
  const slab = inset(area, 0, 1);
  if (lit) fillRadially(frame, slab, mix(hue, WHITE, 0.8), hue);
  else fillGround(frame, slab, edge);
  if (!frame.ascii) {
    // Half rows round the corners, and leave a gap between one pad and the next.
    const lip = { ...inset(area, 1, 0), height: 1 };
    frame.fill(lip, { fg: edge }, '▄');
    frame.fill({ ...lip, y: area.y + area.height - 1 }, { fg: edge }, '▀');
  }
  const label: Style = lit ? inkOnLight(hue) : { fg: mix(hue, WHITE, 0.7), bold: true };
  const name = frame.ascii || slab.height < ROWS_FOR_LARGE_NAME ? undefined : lettering(pad.face);
  if (!name || name.width > slab.width - 2) return drawWords(frame, slab, pad, label);
  drawWords(frame, slab, { ...pad, face: '', shape: undefined }, label);
  drawLettering(frame, centred(slab, name), name, lit ? label : { fg: brighten(hue, 0.8) });
}

function inkOnLight(hue: number): Style {
  return { fg: brighten(hue, 0.16), bold: true };
}

function drawWords(frame: Frame, area: Rect, pad: Pad, face: Style, label: Style = face): void {
  drawFace(frame, inset(area, 1), pad, face);
  const edge = inset(area, 1, 0);
  if (pad.key) drawLine(frame, rowOf(edge, 0), [[` ${pad.key} `, label]]);
  const caption = pad.caption ?? (pad.pointedAt ? '▲' : undefined);
  if (caption) drawLine(frame, rowOf(edge, area.height - 1), [[` ${caption} `, label]], 'centre');
}
