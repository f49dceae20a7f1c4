// RenLib's .pos: a byte for the number of moves, and then a byte for each, counted along the rows from the top left.
import { PASS } from '../types';
import { RENLIB_SIZE } from './renlib-entry';
import { type Assumed, statedSize } from './stated';
import { type GameRecord, treeOf } from './tree';

/** RenLib's formula for a point gives this byte for a pass. */
const PASS_BYTE = 240;

/** The format has no signature, so the length must fit the count, and the bytes be different points. */
export function isRenLibPosition(bytes: Uint8Array): boolean {
  if (bytes.length < 2 || bytes[0] !== bytes.length - 1) return false;
  const stones = bytes.subarray(1).filter((byte) => byte !== PASS_BYTE);
  return stones.every((cell) => cell < RENLIB_SIZE ** 2) && new Set(stones).size === stones.length;
}

export function readRenLibPosition(bytes: Uint8Array, assumed: Assumed): GameRecord {
  const size = statedSize(RENLIB_SIZE, RENLIB_SIZE, assumed);
  const moves = [...bytes.subarray(1)].map((byte) => (byte === PASS_BYTE ? PASS : byte));
  return { size, rule: assumed.rule ?? 'renju', info: {}, tree: treeOf({ moves }), notes: [] };
}
