// The positions that the search has found. They sit in one array in the order found, which is also the queue.
import { HASH_BITS, NODE_SIZE, OLDER, ORIGIN, SECOND } from './constants';

/** No position can reach more than 964,656 others. Memory that is never touched costs nothing. */
const MOST_NODES = 2 ** 20;

interface NodeTable {
  readonly words: Int32Array;
  clear(): void;
  /** Writes a position at `node`, unless it is already at `oldest` or later. Says whether it was written. */
  add(node: number, oldest: number, first: number, second: number, origin: number): boolean;
}

/** The arrays are in a closure, since V8 treats them as constants there, but not at the top of a bundled module. */
export function createNodeTable(): NodeTable {
  const words = new Int32Array(MOST_NODES * NODE_SIZE);
  const newestByHash = new Int32Array(2 ** HASH_BITS);
  return {
    words,
    clear: () => void newestByHash.fill(0),
    add(node, oldest, first, second, origin) {
      const hash =
        Math.imul(Math.imul(first, 0x9e3779b1) + second, 0x85ebca6b) >>> (32 - HASH_BITS);
      for (let known = newestByHash[hash]; known >= oldest; known = words[known + OLDER]) {
        if (words[known] === first && words[known + SECOND] === second) return false;
      }
      words[node] = first;
      words[node + SECOND] = second;
      words[node + OLDER] = newestByHash[hash];
      words[node + ORIGIN] = origin;
      newestByHash[hash] = node;
      return true;
    },
  };
}
