import { InputError } from '../core/errors';
import { type FlagValues, given, onlyGiven } from '../core/game/flags';
import type { MainLaunch } from '../core/game/launch';
import { rulesOf } from '../core/game/save';
import { message, t } from '../core/language';
import { parseChoice, parseWhole } from '../core/parse';
import { memory } from './game';
import { parseItems } from './rules/items';
import { completeOptions, editionsFor, MOST_GROWTH, SIMON_GOALS } from './rules/options';
import { parsePlayers } from './rules/players';
import { MemoryMenu } from './scenes/menu';
import { nextTakerPrompt } from './scenes/test-taker';
import { type MemoryTypes, MODES, NEWEST_RULES, type Options, SOLO_RULES, SPEEDS } from './types';

export const launch: MainLaunch<MemoryTypes> = {
  game: memory,
  flags: [
    {
      syntax: '--mode <mode>',
      help: message`classic (default), simon, span, corsi or, for several, chain`,
    },
    { syntax: '--test', help: message`span or corsi: take it as a test, with a practice trial` },
    { syntax: '--players <names>', help: message`two to eight who take turns, as in Ann,Bo` },
    { syntax: '--items <list>', help: message`a,b,c or one of: digits, colours, shapes, letters` },
    { syntax: '--grow <k>', help: message`add this many items a round (default: 1)` },
    { syntax: '--reverse', help: message`repeat the sequence backwards` },
    { syntax: '--skill <1..4>', help: message`simon: win at 8, 14, 20, 31 (default: 1)` },
    { syntax: '--speed <speed>', help: message`slow, normal (default) or fast` },
    { syntax: '--rules <n>', help: message`span or a test: choose older or newer rules` },
  ],
  examples: [
    ['games memory', message`play on nine pads`],
    ['games memory --mode simon --skill 2', message`play Simon up to 14`],
    ['games memory --items cat,dog,fox --reverse', message`use your own words, backwards`],
    ['games memory --players Ann,Bo --mode chain', message`each adds a step in turn`],
    ['games memory --mode span --test --player Ann', message`take the digit span test`],
    ['games memory --seed 5 --keys "" --json', message`print the first round`],
  ],
  read(flags) {
    if (flags.test && flags.speed !== undefined)
      throw new InputError(t`A test shows one item a second. Leave out --speed.`);
    if (flags.players !== undefined && flags.player !== undefined)
      throw new InputError(t`Each of --players gets a score of their own. Leave out --player.`);
    const chosen = readOptions(flags);
    const rules = given(flags.rules, parseRules);
    // A key string must always lead to the same game, so it has the first rules unless it names others.
    const usualRules =
      flags.keys !== undefined && !chosen.test ? editionsFor(chosen)[0] : undefined;
    return {
      chosen: flags.load ? chosen : onlyGiven({ ...chosen, rules: rules ?? usualRules }),
      checkSaved(saved) {
        if (rules !== undefined && rules !== rulesOf(saved))
          throw new InputError(
            t`That game is played under rules ${rulesOf(saved)}, not ${rules}. Leave out --rules.`,
          );
      },
      preferences: onlyGiven({
        speed: given(flags.speed, (text) => parseChoice(text, '--speed', SPEEDS)),
      }),
    };
  },
  complete: completeOptions,
  scene: (host, request) =>
    request.name === 'menu' ? new MemoryMenu(host) : nextTakerPrompt(host, request),
  daily: () => ({
    options: completeOptions({}),
    args: [],
    goal: t`Repeat as long a sequence as you can`,
  }),
};

function readOptions(flags: FlagValues): Partial<Options> {
  return onlyGiven({
    mode: given(flags.mode, (text) => parseChoice(text, '--mode', MODES)),
    test: flags.test ? (true as const) : undefined,
    players: given(flags.players, parsePlayers),
    items: given(flags.items, parseItems),
    grow: given(flags.grow, (text) => parseWhole(text, '--grow', 1, MOST_GROWTH)),
    reverse: flags.reverse ? true : undefined,
    skill: given(flags.skill, (text) => parseWhole(text, '--skill', 1, SIMON_GOALS.length)),
  });
}

function parseRules(text: string): Options['rules'] {
  return parseWhole(text, '--rules', SOLO_RULES, NEWEST_RULES) as Options['rules'];
}
