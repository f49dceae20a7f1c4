import { given, onlyGiven } from '../../core/game/flags';
import type { Host } from '../../core/game/host';
import type { Launch } from '../../core/game/launch';
import { message, sentences } from '../../core/language';
import { parseChoice, parseWhole } from '../../core/parse';
import type { Seed } from '../../core/seed';
import { studyScene } from '../study/open';
import { RULES } from '../types';
import { training } from './game';
import { resultOf } from './rules/attempt';
import { nextDeal } from './rules/dealer';
import { History } from './rules/history';
import { NEWCOMER, RATINGS } from './rules/standing';
import { addToLog, readTrainingRecord } from './save/documents';
import { KINDS, type Options, type Training } from './types';
import { damageWords } from './view/words';

export const launch: Launch<Training> = {
  game: training,
  flags: [
    { syntax: '--rule <rule>', help: message`freestyle, standard or renju (default: any)` },
    { syntax: '--kind <kind>', help: message`fours, threats or defence (default: any)` },
    { syntax: '--rating <n>', help: message`set puzzles of about this rating (default: your own)` },
  ],
  examples: [
    ['games gomoku train', message`puzzles that follow your rating`],
    ['games gomoku train --rule renju --kind fours', message`wins by fours alone, in renju`],
  ],
  read: ({ rule, kind, rating }) => ({
    chosen: onlyGiven({
      rule: given(rule, (text) => parseChoice(text, '--rule', RULES)),
      kind: given(kind, (text) => parseChoice(text, '--kind', KINDS)),
      rating: given(rating, (text) => parseWhole(text, '--rating', RATINGS.least, RATINGS.most)),
    }),
  }),
  complete: (chosen) => ({
    rule: null,
    kind: null,
    rating: null,
    standing: NEWCOMER,
    deal: null,
    ...chosen,
  }),
  // The training log holds every result, so the earlier puzzle's save is never worth keeping.
  begin: (host, options, seed) =>
    host.newGame(dealPuzzle(host, options, seed), seed, { mayReplace: () => true }),
  // A result is logged with the very move that shows it, so that leaving cannot avoid it.
  changed({ store }, before, { state: { deal, ending } }) {
    if (ending && !before.state.ending) addToLog(store, { id: deal.id, result: resultOf(ending) });
  },
  scene: (host, request) =>
    request.name === 'menu'
      ? host.begin(request.options)
      : studyScene(host, { position: request.position, shown: request.shown }),
};

/** Puts the next puzzle in the options, so that a replay needs no log. It is logged before it is seen. */
function dealPuzzle(host: Host<Training>, options: Options, seed: Seed): Options {
  const { entries, missedWins, damage } = readTrainingRecord(host.store);
  if (damage.length > 0) host.stack.frontend.warn(sentences(...damage.map(damageWords)));
  const history = new History(entries, missedWins);
  // A key string has no log, so its rating is handed from one puzzle to the next.
  const standing = entries.length + missedWins.length > 0 ? history.standing : options.standing;
  const deal = nextDeal(history, options, standing.rating, seed);
  addToLog(host.store, { deal });
  return { ...options, standing, deal };
}
