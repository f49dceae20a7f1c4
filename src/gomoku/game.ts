import type { Game, Situation } from '../core/game';
import type { Result } from '../core/store';
import { count } from '../core/text';
import { answer, question } from './computer/questions';
import { controls, follow, interpret, KEYS, openUi, timer } from './controller';
import { type Gomoku, HUMAN, type State } from './parts';
import { colourAt, perform } from './rules/match';
import { consistent, schemas } from './schemas';
import { start } from './setup';
import { report } from './view/report';
import { view } from './view/view';
import { about, endingWords, OVERLAY_WORDS } from './view/words';

export const gomoku: Game<Gomoku> = {
  id: 'gomoku',
  rules: 1,
  schemas,
  consistent,

  start,
  apply(state, act) {
    const match = perform(state.match, act);
    return match === state.match ? state : { ...state, match };
  },
  result,

  openUi,
  interpret,
  follow,
  timer,
  question,
  answer,
  controls,

  view: (frame, now) => view(frame, now),
  manual: ({ match }) => ({ title: 'Gomoku', about: [...about(match), OVERLAY_WORDS], keys: KEYS }),
  summary,
  report: ({ match }) => report(match, match.ending?.winner),
};

/** Against the computer the score is the level beaten, and in a puzzle its length. */
function result({
  state: { match, level, puzzle, borrowed },
  ui,
}: Situation<Gomoku>): Result | undefined {
  if (!match.ending) return undefined;
  if (level === null)
    return { category: 'two players', score: match.moves.length, better: 'higher' };
  const won = match.ending.winner === colourAt(match, HUMAN);
  return {
    category: puzzle ? 'longest puzzle solved' : 'highest level beaten',
    score: won ? (puzzle ?? level) : 0,
    better: 'higher',
    helped: ui.helped || borrowed,
  };
}

function summary({ match, level, puzzle }: State): string {
  const { size, rule, moves, ending } = match;
  const kind = puzzle ? `win in ${puzzle}` : level ? `level ${level}` : 'two players';
  return `${kind}, ${ending ? endingWords(ending).toLowerCase().slice(0, -1) : `${size}x${size} ${rule}, ${count(moves.length, 'move')}`}`;
}
