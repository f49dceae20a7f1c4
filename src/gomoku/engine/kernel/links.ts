/**
 * Links between empty points. A forcing move gains a free stone, which can also serve another line through it. So a
 * point where a colour would make an open three or a four is linked to the colour's promising points on its other lines.
 *
 * Most wins are chains of such moves, and no pattern shows one, since a pattern sees only a single line.
 */
import { addMask, listBits } from './bit-list';
import { POINT_BITS, POINT_COUNT, SHAPE_COUNT, Threat } from './codes';
import { along, code, shape, shapeAfter, size, THREATS } from './grid';
import { threatFor } from './threats';

/** A link spans at most this many steps, so that the square round a point fits a mask of 64 bits, with a byte a row. */
const SPAN = 3;
export const MOST_LINKS = 2 * 8 * SPAN * 26 * 26;

/** By link: the point that it leads to, and its kind, which is the forcing threat, the shape gained and the colour. */
export const LINKED = changetype<StaticArray<i32>>(memory.data(4 * (MOST_LINKS + 1)));
export const LINK_KINDS = changetype<StaticArray<i32>>(memory.data(4 * (MOST_LINKS + 1)));

/** By axis: its bits in the square. */
const AXIS_BITS = changetype<StaticArray<u64>>(memory.data(8 * 4, 8));
/** By bit of the square: four times its steps from the centre, plus its axis. */
const WAYS = changetype<StaticArray<i8>>(memory.data(64));
/** Each is a point, plus `POINT_COUNT` if it is white's. */
const FORCING = changetype<StaticArray<i32>>(memory.data(4 * 2 * POINT_COUNT));

export function prepareLinks(): void {
  for (let axis = 0; axis < 4; axis++) {
    for (let steps = -SPAN; steps <= SPAN; steps++) {
      if (steps === 0) continue;
      const point = along(33 * SPAN, axis, steps);
      const bit = 8 * (point >> 5) + (point & 31);
      AXIS_BITS[axis] |= u64(1) << bit;
      WAYS[bit] = i8(4 * steps + axis);
    }
  }
}

/** Lists the links of the grid's position, and returns their number. */
export function listLinks(): i32 {
  let count = 0;
  for (let index = 0, end = listCandidates(); index < end; index++) {
    const candidate = LINKED[index];
    const from = (candidate >> 6) & (POINT_COUNT - 1);
    const colour = candidate >> (6 + POINT_BITS);
    const way = i32(WAYS[candidate & 63]);
    const axis = way & 3;
    const to = along(from, axis, way >> 2);
    const gained = inline.always(shapeAfter(from, colour, axis, way >> 2));
    const forcing = threatBeside(code(from, colour), colour, axis);
    LINKED[count] = to;
    LINK_KINDS[count] = 2 * (SHAPE_COUNT * forcing + gained) + colour;
    count += i32(gained > shape(to, colour, axis));
  }
  return count;
}

/** Fills `LINKED` with the pairs of points that may be linked: 64 times the forcing point, plus a bit of its square. */
function listCandidates(): i32 {
  let masks = 0;
  for (let index = 0, end = listForcing(); index < end; index++) {
    const from = FORCING[index];
    const colour = from >> POINT_BITS;
    const shapes = code(from & (POINT_COUNT - 1), colour);
    const usable =
      inline.always(bitsIfForcing(shapes, colour, 0)) |
      inline.always(bitsIfForcing(shapes, colour, 1)) |
      inline.always(bitsIfForcing(shapes, colour, 2)) |
      inline.always(bitsIfForcing(shapes, colour, 3));
    masks = addMask(masks, usable & promisingAround(from), 64 * from);
  }
  return listBits(masks, LINKED);
}

/** What a point threatens without its shape along one axis. */
function threatBeside(shapes: i32, colour: i32, axis: i32): Threat {
  return threatFor(shapes & ~(15 << (4 * axis)), colour);
}

function bitsIfForcing(shapes: i32, colour: i32, axis: i32): u64 {
  return AXIS_BITS[axis] & -u64(threatBeside(shapes, colour, axis) >= Threat.OpenThree);
}

function listForcing(): i32 {
  let masks = 0;
  for (let colour = 0; colour < 2; colour++) {
    for (let first = POINT_COUNT * colour, end = first + 32 * size; first < end; first += 64)
      masks = addMask(masks, forcingInTwoRows(first), first);
  }
  return listBits(masks, FORCING);
}

function forcingInTwoRows(first: i32): u64 {
  const at = changetype<usize>(THREATS) + first;
  return inline.always(
    atLeast(
      Threat.OpenThree,
      v128.load(at),
      v128.load(at, 16),
      v128.load(at, 32),
      v128.load(at, 48),
    ),
  );
}

/** The points of a square where the colour would make two open twos, or more. */
function promisingAround(centre: i32): u64 {
  const corner = changetype<usize>(THREATS) + centre - 33 * SPAN;
  return inline.always(
    atLeast(
      Threat.TwoTwos,
      twoRows(corner),
      twoRows(corner + 64),
      twoRows(corner + 128),
      twoRows(corner + 192),
    ),
  );
}

function twoRows(at: usize): v128 {
  return v128.load64_lane(at + 32, v128.load64_zero(at), 1);
}

/** A bit for each of 64 threats. */
function atLeast(least: Threat, a: v128, b: v128, c: v128, d: v128): u64 {
  const below = i8x16.splat(i8(least - 1));
  return (
    u64(i8x16.bitmask(i8x16.gt_s(a, below))) |
    (u64(i8x16.bitmask(i8x16.gt_s(b, below))) << 16) |
    (u64(i8x16.bitmask(i8x16.gt_s(c, below))) << 32) |
    (u64(i8x16.bitmask(i8x16.gt_s(d, below))) << 48)
  );
}
