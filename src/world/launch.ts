import { given, onlyGiven, type FlagValues } from '../core/game/flags';
import type { MainLaunch } from '../core/game/launch';
import { message, t } from '../core/language';
import { parseChoice } from '../core/parse';
import { Random } from '../core/random';
import { hasOwnSizes, type Choice } from './content/edition';
import { byDate, editionOf, newest } from './editions';
import { worldWith } from './game';
import type { Minigames } from './rules/actions/vaults';
import {
  chooseEdition,
  expeditionOptions,
  fixedSize,
  parseSize,
  USUAL_OPTIONS,
} from './rules/options';
import { triedIn } from './rules/record/ladder';
import type { Options, World } from './types';
import { expeditionsIn } from './view/score-words';
import { nameOf } from './view/words/nouns';

export const launchWith = (minigames: Minigames): MainLaunch<World> => ({
  game: worldWith(minigames),
  flags: [
    {
      syntax: '--expedition',
      help: message`play the Expedition, the full game, rather than the short Descent`,
    },
    {
      syntax: '--origin <id>',
      get help() {
        return t`who goes on it: ${idsOf(newest('expedition').origins).join(', ')}`;
      },
    },
    {
      syntax: '--ordeals <ids>',
      get help() {
        return t`harder rules for it, with commas between: ${idsOf(newest('expedition').ordeals).join(', ')}`;
      },
    },
    { syntax: '--rules <n>', help: message`play under older rules (default: the newest)` },
    {
      syntax: '--size <WxH>',
      help: message`the Descent's, from 30x15 to 1000x1000 (default: 80x21)`,
    },
    { syntax: '--no-fog', help: message`show the whole floor` },
  ],
  examples: [
    ['games world --expedition', message`choose an origin, and set out`],
    ['games world --origin thief --seed 123', message`go straight into an Expedition`],
    ['games world --seed 123 --size 200x60', message`go straight into a large Descent`],
    ['games world --load --slot evening', message`resume a named save`],
    ['games world --seed 123 --keys ddw', message`print the screen after three steps`],
  ],
  read: (flags) => ({
    chosen: readOptions(flags),
    preferences: { fog: flags.fog !== false },
    atMenu: flags.seed === undefined && flags.origin === undefined,
  }),
  complete: (chosen) =>
    chosen.rules !== undefined && editionOf({ rules: chosen.rules }).origins.length > 0
      ? expeditionOptions(chosen)
      : { ...USUAL_OPTIONS, ...chosen },
  begin(host, options, seed) {
    const { ladder } = editionOf(options).mechanics;
    const preferences = ladder
      ? { tried: triedIn(expeditionsIn(host.results(), options.rules)) }
      : {};
    return host.preferring(preferences).newGame(options, seed);
  },
  scene(host, { options }) {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- a seed or a save goes straight into the game
    const { menuFor } = require('./scenes/menu') as typeof import('./scenes/menu');
    return menuFor(host, options);
  },
  daily: () => ({ options: USUAL_OPTIONS, args: [], goal: t`Go as deep as you can` }),
});

/** The same game, as the launcher and the daily challenge lead with it. */
export const expeditionWith = (minigames: Minigames): MainLaunch<World> => ({
  ...launchWith(minigames),
  complete: expeditionOptions,
  daily(seed, day) {
    const { rules, origins, words } = byDate('expedition', day);
    const { id } = Random.stream(seed, 'origin').pick(origins);
    return {
      options: expeditionOptions({ rules, origin: id }),
      args: ['--expedition', '--origin', id, '--rules', String(rules)],
      goal: t`Bring the Flame out, as a ${nameOf(words.origins[id])}`,
      facts: { origin: id, rules },
    };
  },
});

function idsOf(choices: readonly Choice[]): string[] {
  return choices.map(({ id }) => id);
}

export function readOptions({
  expedition,
  origin,
  ordeals,
  size,
  rules,
}: FlagValues): Partial<Options> {
  const asksForExpedition = Boolean(expedition) || origin !== undefined || ordeals !== undefined;
  const edition = chooseEdition(given(rules, String), asksForExpedition);
  if (size !== undefined && hasOwnSizes(edition)) throw fixedSize();
  return onlyGiven({
    rules: asksForExpedition || rules !== undefined ? edition.rules : undefined,
    size: given(size, parseSize),
    origin: given(origin, (text) => parseChoice(text, '--origin', idsOf(edition.origins))),
    ordeals: given(ordeals, (text) => {
      const offered = idsOf(edition.ordeals);
      const chosen = text
        .split(/[\s,]+/)
        .filter(Boolean)
        .map((id) => parseChoice(id, t`Each of --ordeals`, offered));
      return offered.filter((id) => chosen.includes(id));
    }),
  });
}
