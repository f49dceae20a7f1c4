import type { Game } from '../core/game';
import { count } from '../core/text';
import { controls, follow, interpret, KEYS, openUi, timer } from './controller';
import type { Gomoku } from './parts';
import { newMatch, perform } from './rules/match';
import { schemas } from './schemas';
import { report } from './view/report';
import { view } from './view/view';
import { about, endingWords } from './view/words';

export const gomoku: Game<Gomoku> = {
  id: 'gomoku',
  rules: 1,
  schemas,
  consistent: ({ state: { match }, ui: { hands, msLeft } }) =>
    hands.cursor < match.size ** 2 &&
    (hands.review === null || (match.ending !== null && hands.review < match.moves.length)) &&
    (msLeft === null) === (match.clock === null),

  start(_seed, options) {
    const match = newMatch(options, options.black, options.moves);
    return { match: { ...match, ending: match.ending ?? options.ending }, names: options.names };
  },
  apply(state, act) {
    const match = perform(state.match, act);
    return match === state.match ? state : { ...state, match };
  },
  result: ({ state: { match } }) =>
    match.ending
      ? { category: 'two players', score: match.moves.length, better: 'higher' }
      : undefined,

  openUi,
  interpret,
  follow,
  timer,
  controls,

  view,
  manual: ({ match }) => ({ title: 'Gomoku', about: about(match), keys: KEYS }),
  summary: ({ match: { size, rule, moves, ending } }) =>
    ending ? endingWords(ending) : `${size}x${size} ${rule}, ${count(moves.length, 'move')}`,
  report: ({ match }) => report(match, match.ending?.winner),
};
