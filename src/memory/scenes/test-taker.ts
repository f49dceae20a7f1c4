// A test measures one person, so the menus ask who that is before they start one.
import type { Host } from '../../core/game/host';
import { t } from '../../core/language';
import { DEFAULT_PLAYER, parsePlayer } from '../../core/player';
import { freshSeed, nextSeed } from '../../core/random';
import type { Seed } from '../../core/seed';
import { TextPrompt } from '../../core/widgets/text-prompt';
import { categoryOf } from '../rules/options';
import { type MemoryTypes, type Options, NEWEST_RULES } from '../types';

/** Suggests whoever is playing. */
export function firstTakerPrompt(
  host: Host<MemoryTypes>,
  options: Options,
): TextPrompt | undefined {
  const { player = DEFAULT_PLAYER } = host.store;
  const suggested = player === DEFAULT_PLAYER ? '' : player;
  return askName(host, t`Who takes the test?`, suggested, (name) =>
    host.forPlayer(name).start(options, freshSeed()),
  );
}

/** Everyone in a class gets the same seed, except that a pupil who has already had it gets the next. */
export function nextTakerPrompt(
  host: Host<MemoryTypes>,
  { options, seed }: MemoryTypes['scene'],
): TextPrompt | undefined {
  // The test that has just ended may have been saved under older rules.
  const newest: Options = { ...options, rules: NEWEST_RULES };
  return askName(host, t`Who takes the test next?`, '', (name) =>
    host.forPlayer(name).start(newest, unusedSeed(host, name, newest, seed)),
  );
}

/** Where only one player is possible, it starts their test at once, and gives no prompt. */
function askName(
  { stack, store }: Host<MemoryTypes>,
  question: string,
  suggested: string,
  start: (name: string) => unknown,
): TextPrompt | undefined {
  if (store.isOnePlayer) return void start(store.player ?? DEFAULT_PLAYER);
  let name = DEFAULT_PLAYER;
  const accept = (text: string): void => {
    name = text === '' ? DEFAULT_PLAYER : parsePlayer(text);
  };
  return new TextPrompt(stack, question, suggested, accept, () => start(name));
}

function unusedSeed(host: Host<MemoryTypes>, name: string, options: Options, first: Seed): Seed {
  const taken = host
    .results(name)
    .filter(({ category, rules }) => category === categoryOf(options) && rules === options.rules);
  const used = new Set(taken.map(({ seed }) => seed));
  let seed = first;
  while (used.has(seed)) seed = nextSeed(seed);
  return seed;
}
