/**
 * The board, which keeps every empty point's shapes and threats up to date as stones come and go.
 *
 * A stone changes only the points within reach along its four lines. Those changes go on a stack, to be undone,
 * and for a model to catch up with.
 */
import { BLACK, NO_POINT, POINT_COUNT, RuleCode, Shape, Threat, THREAT_COUNT } from './codes';
import { MARGIN, prepareShapes, reach, shapesAt } from './shapes';
import { prepareThreats, threatsOf } from './threats';

const LINES_PER_AXIS = 64;
export const MOST_STONES = 26 * 26 + 1;
const MOST_CHANGES = 41 * MOST_STONES + 1;
const COUNTS_BYTES = 2 * 2 * THREAT_COUNT;

@unmanaged
export class Change {
  point: i32 = 0;
  oldCodes: i32 = 0;
  newCodes: i32 = 0;
  oldThreats: u16 = 0;
  newThreats: u16 = 0;
}

const CHANGES = memory.data(16 * MOST_CHANGES, 16);
/** Where each stone's changes start. The first of them is its own point. */
export const CHANGES_BEFORE = changetype<StaticArray<i32>>(memory.data(4 * (MOST_STONES + 1)));
/** The stones in the order in which they came. */
export const STONES = changetype<StaticArray<i32>>(memory.data(4 * MOST_STONES));
export const COLOURS = changetype<StaticArray<u8>>(memory.data(MOST_STONES));
/** By stone and axis: black's and white's masks before it came. */
export const LINES_BEFORE = changetype<StaticArray<i32>>(memory.data(4 * 8 * MOST_STONES));

/** By point: black's code in the low 16 bits, and white's in the high 16. */
export const CODES = changetype<StaticArray<i32>>(memory.data(4 * POINT_COUNT));
/** By colour and point. Four rows of zeros come first, so that a look past the board's edge finds no threat. */
export const THREATS = changetype<StaticArray<u8>>(memory.data(128 + 2 * POINT_COUNT, 16) + 128);
/** By point and colour: the two halves of a hash. The host fills it. */
export const ZOBRIST = changetype<StaticArray<i32>>(memory.data(4 * 4 * POINT_COUNT));

/** Black's mask of each line, with white's after it. A line's points start at bit `MARGIN`. */
export const LINES = changetype<StaticArray<i32>>(memory.data(4 * 2 * 4 * LINES_PER_AXIS));
const LINE_OF = changetype<StaticArray<u16>>(memory.data(2 * 4 * POINT_COUNT));
/** The latest stone's lines, like `LINES`, but with the stone at bit `2 * MARGIN`. */
const CENTRED = changetype<StaticArray<i32>>(memory.data(4 * 2 * 4));
const STRIDES = changetype<StaticArray<i32>>(memory.data<i32>([1, 32, 33, -31]));

/** By colour and threat: how many empty points hold it, and the last that came to, which mostly still does. */
const COUNTS = changetype<StaticArray<i16>>(memory.data(COUNTS_BYTES, 16));
const LATEST = changetype<StaticArray<i32>>(memory.data(4 * 2 * THREAT_COUNT));
/** A 1 with fifteen zeros on either side. */
const LONE_ONE = memory.data(32, 32);
const COUNTS_BEFORE = memory.data(COUNTS_BYTES * MOST_STONES, 16);

export let size = 0;
export let rule: RuleCode = RuleCode.Freestyle;
export let turn = BLACK;
export let stoneCount = 0;
export let hashLow = 0;
export let hashHigh = 0;
/** How many stones have stayed put since the model last caught up. */
export let untouched = 0;

export function prepareGrid(boardSize: i32, boardRule: RuleCode): void {
  size = boardSize;
  rule = boardRule;
  prepareShapes(rule);
  prepareThreats(rule);
  store<u8>(LONE_ONE + 15, 1);
  for (let point = 0; point < 32 * size; point++) {
    const x = point & 31;
    const y = point >> 5;
    for (let axis = 0; axis < 4 && x < size; axis++) {
      const line =
        2 *
        (axis * LINES_PER_AXIS +
          (axis === 0 ? y : axis === 1 ? x : axis === 2 ? x - y + 31 : x + y));
      LINE_OF[4 * point + axis] = u16(line);
      LINES[line] |= 1 << bitOf(point, axis);
      LINES[line + 1] = LINES[line];
    }
  }
  // No shape on an empty board is a threat or has a value, so the counts and sums start at nothing.
  for (let point = 0; point < 32 * size; point++) {
    for (let axis = 0; axis < 4 && (point & 31) < size; axis++) {
      const line = lineOf(point, axis);
      CODES[point] |= shapesAt(LINES[line], LINES[line + 1], bitOf(point, axis)) << (4 * axis);
    }
  }
}

export function lineOf(point: i32, axis: i32): i32 {
  return LINE_OF[4 * point + axis];
}

export function bitOf(point: i32, axis: i32): i32 {
  return MARGIN + (axis === 1 ? point >> 5 : point & 31);
}

export function along(point: i32, axis: i32, steps: i32): i32 {
  return point + steps * STRIDES[axis];
}

export function changeAt(index: i32): Change {
  return changetype<Change>(CHANGES + 16 * index);
}

export function markCaughtUp(): void {
  untouched = stoneCount;
}

/** The point played so many moves ago, from 1. */
export function recent(ago: i32): i32 {
  return stoneCount < ago ? 33 * (size >> 1) : STONES[stoneCount - ago];
}

export function emptyInRow(y: i32): i32 {
  return (LINES[2 * y] & LINES[2 * y + 1]) >> MARGIN;
}

/** The empty points within four steps along an axis. Bit `4 + n` is `n` steps away. */
export function emptyAround(point: i32, axis: i32): i32 {
  const line = lineOf(point, axis);
  return ((LINES[line] & LINES[line + 1]) >> (bitOf(point, axis) - 4)) & 0x1ef;
}

/** The same for one colour's stones. */
export function stonesAround(point: i32, axis: i32, colour: i32): i32 {
  const line = lineOf(point, axis);
  return ((LINES[line + colour] & ~LINES[line + 1 - colour]) >> (bitOf(point, axis) - 4)) & 0x1ef;
}

export function code(point: i32, colour: i32): i32 {
  return (CODES[point] >>> (16 * colour)) & 0xffff;
}

export function shape(point: i32, colour: i32, axis: i32): Shape {
  return (CODES[point] >>> (16 * colour + 4 * axis)) & 15;
}

/** The shape `steps` along an axis, were `colour` to play `point` first. */
export function shapeAfter(point: i32, colour: i32, axis: i32, steps: i32): Shape {
  const line = lineOf(point, axis);
  const bit = bitOf(point, axis);
  const black = LINES[line] ^ (colour << bit);
  const white = LINES[line + 1] ^ ((1 - colour) << bit);
  return (shapesAt(black, white, bit + steps) >> (16 * colour)) & 15;
}

export function threat(point: i32, colour: i32): Threat {
  return THREATS[colour * POINT_COUNT + point];
}

/** How many empty points hold a threat. `Threat.None` is not counted truly. */
export function count(colour: i32, wanted: Threat): i32 {
  return COUNTS[colour * THREAT_COUNT + wanted];
}

/** The empty points of a row whose threat is in a range. */
export function threatsInRow(y: i32, colour: i32, least: Threat, most: Threat): i32 {
  const row = changetype<usize>(THREATS) + colour * POINT_COUNT + 32 * y;
  const low = i8x16.splat(i8(least));
  const span = i8x16.splat(i8(most - least));
  const left = i8x16.bitmask(i8x16.le_u(i8x16.sub(v128.load(row), low), span));
  const right = i8x16.bitmask(i8x16.le_u(i8x16.sub(v128.load(row, 16), low), span));
  return (left | (right << 16)) & emptyInRow(y);
}

/** A point that holds a threat, given that one does. */
export function find(colour: i32, wanted: Threat): i32 {
  const latest = LATEST[colour * THREAT_COUNT + wanted];
  if (threat(latest, colour) === wanted && ((emptyInRow(latest >> 5) >> (latest & 31)) & 1) === 1)
    return latest;
  for (let y = 0; y < size; y++) {
    const row = threatsInRow(y, colour, wanted, wanted);
    if (row !== 0) return (LATEST[colour * THREAT_COUNT + wanted] = 32 * y + ctz(row));
  }
  return NO_POINT;
}

export function play(point: i32): void {
  const stone = stoneCount++;
  const first = CHANGES_BEFORE[stone];
  STONES[stone] = point;
  COLOURS[stone] = u8(turn);
  copyCounts(COUNTS_BEFORE + COUNTS_BYTES * stone, changetype<usize>(COUNTS));
  listChange(first, point, 0);
  const end = listChanges(first + 1, point, markLines(stone, point));
  CHANGES_BEFORE[stone + 1] = end;
  makeChanges(first, end);
  toggleHash(point, turn);
  turn = 1 - turn;
}

/** Puts a stone in its four lines. Returns the empty points within reach, with 16 bits for each axis. */
function markLines(stone: i32, point: i32): u64 {
  const window = ((2 << (2 * reach)) - 1) << (MARGIN - reach);
  let near: u64 = 0;
  for (let axis = 0; axis < 4; axis++) {
    const line = lineOf(point, axis);
    const bit = bitOf(point, axis);
    const black = (LINES_BEFORE[8 * stone + 2 * axis] = LINES[line]) ^ (turn << bit);
    const white = (LINES_BEFORE[8 * stone + 2 * axis + 1] = LINES[line + 1]) ^ ((1 - turn) << bit);
    LINES[line] = black;
    LINES[line + 1] = white;
    CENTRED[2 * axis] = i32((i64(black) << (2 * MARGIN)) >> bit);
    CENTRED[2 * axis + 1] = i32((i64(white) << (2 * MARGIN)) >> bit);
    near |= u64(((black & white) >> (bit - MARGIN)) & window) << (16 * axis);
  }
  return near;
}

/**
 * Lists the points among `near` whose codes change, and returns the end of the list. One loop serves all four axes,
 * and has no branch inside, since the processor could predict neither.
 */
function listChanges(first: i32, point: i32, near: u64): i32 {
  let end = first;
  for (; near !== 0; near &= near - 1) {
    const index = i32(ctz(near));
    const axis = index >> 4;
    const steps = (index & 15) - MARGIN;
    const neighbour = along(point, axis, steps);
    const black = CENTRED[2 * axis];
    const white = CENTRED[2 * axis + 1];
    const shapes = inline.always(shapesAt(black, white, 2 * MARGIN + steps));
    const old = CODES[neighbour];
    const updated = (old & ~(0x000f000f << (4 * axis))) | (shapes << (4 * axis));
    inline.always(listChange(end, neighbour, updated));
    end += i32(updated !== old);
  }
  return end;
}

function listChange(index: i32, point: i32, codes: i32): void {
  const change = changeAt(index);
  change.point = point;
  change.oldCodes = CODES[point];
  change.newCodes = codes;
}

export function undo(): void {
  const stone = --stoneCount;
  const point = STONES[stone];
  turn = 1 - turn;
  for (let index = CHANGES_BEFORE[stone], end = CHANGES_BEFORE[stone + 1]; index < end; index++) {
    const change = changeAt(index);
    setPoint(change.point, change.oldCodes, change.oldThreats);
  }
  copyCounts(changetype<usize>(COUNTS), COUNTS_BEFORE + COUNTS_BYTES * stone);
  for (let axis = 0; axis < 4; axis++)
    LINES[lineOf(point, axis) + 1 - turn] ^= 1 << bitOf(point, axis);
  untouched = min(untouched, stone);
  toggleHash(point, turn);
}

/** Gives the move to the other side. Doing so again takes it back. */
export function pass(): void {
  turn = 1 - turn;
  hashLow = ~hashLow;
}

function makeChanges(first: i32, end: i32): void {
  // A byte for each threat: how many more points hold it.
  let blackGains = i8x16.splat(0);
  let whiteGains = i8x16.splat(0);
  for (let index = first; index < end; index++) {
    const change = changeAt(index);
    const point = change.point;
    const codes = change.newCodes;
    const black = threat(point, BLACK);
    const white = threat(point, 1 - BLACK);
    const threats = inline.always(threatsOf(codes));
    change.oldThreats = u16(black | (white << 8));
    change.newThreats = u16(threats);
    blackGains = i8x16.add(blackGains, i8x16.sub(oneAt(threats & 255), oneAt(black)));
    whiteGains = i8x16.add(whiteGains, i8x16.sub(oneAt(threats >> 8), oneAt(white)));
    inline.always(setPoint(point, codes, threats));
  }
  addCounts(changetype<usize>(COUNTS), blackGains);
  addCounts(changetype<usize>(COUNTS) + 2 * THREAT_COUNT, whiteGains);
}

/** Sixteen bytes, of which one is 1. */
function oneAt(lane: i32): v128 {
  return v128.load(LONE_ONE + 15 - lane);
}

function addCounts(counts: usize, gains: v128): void {
  v128.store(counts, i16x8.add(v128.load(counts), i16x8.extend_low_i8x16_s(gains)));
  v128.store(counts, i16x8.add(v128.load(counts, 16), i16x8.extend_high_i8x16_s(gains)), 16);
}

function setPoint(point: i32, codes: i32, threats: i32): void {
  CODES[point] = codes;
  THREATS[point] = u8(threats);
  THREATS[POINT_COUNT + point] = u8(threats >> 8);
  LATEST[threats & 255] = point;
  LATEST[THREAT_COUNT + (threats >> 8)] = point;
}

function copyCounts(to: usize, from: usize): void {
  for (let offset: usize = 0; offset < usize(COUNTS_BYTES); offset += 16)
    v128.store(to + offset, v128.load(from + offset));
}

function toggleHash(point: i32, colour: i32): void {
  // The complement makes the side to move part of the hash.
  hashLow = ~hashLow ^ ZOBRIST[4 * point + 2 * colour];
  hashHigh ^= ZOBRIST[4 * point + 2 * colour + 1];
}
