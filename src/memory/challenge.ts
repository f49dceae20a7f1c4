import { type Challenge, restricted } from '../core/challenge';
import type { MemoryParts } from './controller';
import { memory } from './game';
import { itemKeys } from './items';
import { completeOptions } from './options';

const VERDICTS = { playing: undefined, over: 'failed', won: 'solved' } as const;

/** A single sequence. A miss shows the answer, so each attempt gets a new one. */
export const challenge: Challenge<MemoryParts> = {
  game: restricted(
    memory,
    ['item', 'move', 'press', 'pause', 'faster', 'slower'],
    'Watch the pads light up, then press them in the same order.',
  ),
  begin(seed, difficulty, attempt) {
    const length = 4 + (difficulty >> 1);
    return memory.start(
      String(BigInt(seed) + BigInt(attempt)),
      completeOptions({ grow: length, goal: length }),
    );
  },
  verdict: ({ status }) => VERDICTS[status],
  keysOf: ({ options }, move) => (move === 'timeout' ? '' : itemKeys(options.items)[move]),
};
