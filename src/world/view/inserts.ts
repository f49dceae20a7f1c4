// On a small screen, notes and the roster go over the map, wherever they hide least.

import type { Frame } from '../../core/draw/frame';
import { drawLine, type Line, lineWidth, paragraph } from '../../core/draw/lines';
import {
  clamp,
  inset,
  overlapOf,
  type Point,
  pointAt,
  type Rect,
  type Size,
} from '../../core/geometry';
import { TILES } from '../content/tiles';
import { sightOf } from '../rules/perception/field-of-view';
import { heardMonsters } from '../rules/perception/guard-cones';
import { isExplored, knownMonsters } from '../rules/perception/knowledge';
import type { State } from '../types';
import { type Camera, onMap, onScreen } from './camera';
import type { Note } from './news';
import { drawRoster, monstersInSight, rosterWidth } from './roster';

/** Beside a map of 80 columns, this is as wide as is sure to be clear of all that is in sight. */
const NARROW = 27;
const MOST_LISTED = 6;
/** What it costs to cover a cell, by what it is. A line of text costs one too, which favours wide notes. */
const COSTS = { remembered: 1, landmark: 40, inSight: 10_000 };

export function drawInserts(
  frame: Frame,
  field: Rect,
  camera: Camera,
  state: State,
  focus: Point,
  notes: readonly Note[],
): void {
  const monsters = monstersInSight(state).slice(0, MOST_LISTED);
  if (monsters.length === 0 && notes.length === 0) return;
  const taken: Rect[] = [];
  const costOf = coveringCost(camera, state, focus);
  const cheapest = (places: readonly Rect[], extra: (place: Rect) => number = () => 0): Rect => {
    let [best, least] = [places[0], Infinity];
    for (const place of places) {
      if (extra(place) >= least || taken.some((other) => overlap(place, other))) continue;
      const cost = costOf(place) + extra(place);
      if (cost < least) [best, least] = [place, cost];
    }
    return best;
  };
  // The far side comes first, and so wins a tie.
  const farRight = onScreen(camera, focus).x < field.x + field.width / 2;
  const corners = ({ width, height }: Size, fromTop: boolean): Rect[] =>
    [farRight, !farRight].flatMap((right) =>
      [fromTop, !fromTop].map((top) => ({
        x: right ? field.x + field.width - width : field.x,
        y: top ? field.y : field.y + field.height - height,
        width,
        height,
      })),
    );

  const narrow = Math.min(NARROW, field.width);
  if (monsters.length > 0) {
    const width = clamp(rosterWidth(state, monsters) + 2, narrow, field.width);
    taken.push(cheapest(corners({ width, height: monsters.length }, false)));
  }

  if (notes.length > 0) {
    const room = field.height - monsters.length;
    const wrapped = new Map<number, Line[]>();
    for (const width of [field.width, Math.floor(field.width / 2), narrow]) {
      const lines = notes.flatMap(([text, style]) => paragraph(text, width - 2, style));
      // A narrow column may hide less of the map, but never at the price of words.
      if (lines.length <= room || width === field.width) wrapped.set(width, lines.slice(0, room));
    }
    const place = cheapest(
      [...wrapped].flatMap(([width, lines]) => corners({ width, height: lines.length }, true)),
      ({ height }) => height,
    );
    // Covered rather than filled, so that the mouse still finds the map beneath.
    wrapped.get(place.width)?.forEach((line, y) => {
      frame.cover({ ...place, y: place.y + y, height: 1 }, { bg: 'panel' });
      drawLine(frame, { x: place.x + 1, y: place.y + y, width: lineWidth(line) }, line);
    });
  }
  for (const place of taken) {
    frame.fill(place, { bg: 'panel' });
    drawRoster(frame, inset(place, 1, 0), state, monsters, 'panel');
  }
}

function coveringCost(camera: Camera, state: State, focus: Point): (area: Rect) => number {
  const sight = sightOf(state);
  const vital = [focus, ...heardMonsters(state, sight), ...knownMonsters(state, sight)].map(
    pointAt,
  );
  const landmarks = [
    ...state.exits.filter((exit) => isExplored(state, exit)),
    ...state.items.filter(({ seen }) => seen),
  ].map(pointAt);
  const seen: Point[] = [];
  sight.forEachSeen((x, y) => seen.push({ x, y }));
  return (area) => {
    const { x, y } = onMap(camera, area);
    const covered = { x, y, width: area.width, height: area.height };
    return (
      COSTS.remembered * rememberedIn(covered, state) +
      COSTS.inSight * (countIn(covered, seen) + countIn(covered, vital)) +
      COSTS.landmark * countIn(covered, landmarks)
    );
  };
}

function rememberedIn({ x, y, width, height }: Rect, { remembered }: State): number {
  const { symbol } = TILES.nothing;
  let count = 0;
  for (const row of remembered.slice(Math.max(0, y), Math.max(0, y + height)))
    for (let column = Math.max(0, x); column < Math.min(row.length, x + width); column++)
      if (row[column] !== symbol) count++;
  return count;
}

function countIn({ x, y, width, height }: Rect, points: readonly Point[]): number {
  let count = 0;
  for (const at of points)
    if (at.x >= x && at.x < x + width && at.y >= y && at.y < y + height) count++;
  return count;
}

function overlap(a: Rect, b: Rect): boolean {
  const { width, height } = overlapOf(a, b);
  return width > 0 && height > 0;
}
