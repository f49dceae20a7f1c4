// The flags that say how long an engine searches, and on how many threads.
import { type Flag, type FlagValues, given } from '../core/game/flags';
import { message } from '../core/language';
import { parseWhole } from '../core/parse';
import { MOST_THREADS } from './types';

const LONGEST_THINKING_MS = 3_600_000;

export function parseTime(text: string, flag: string): number {
  return parseWhole(text, flag, 1, LONGEST_THINKING_MS);
}

export const THREADS_FLAG: Flag = {
  syntax: '--threads <n>',
  help: message`how many the engine searches on (default: 1)`,
};

export function readThreads({ threads }: FlagValues): number | undefined {
  return given(threads, (text) => parseWhole(text, '--threads', 1, MOST_THREADS));
}
