import type { Game } from '../core/game/game';
import { message } from '../core/language';
import { solverWork } from './controller/hints';
import { follow, interpret, openUi } from './controller/controller';
import { controls, keysFor } from './controller/keys';
import { timer } from './controller/playback';
import { isSolved, positionText } from './rules/board';
import { resultOf } from './rules/result';
import { apply, start, undo } from './rules/state';
import { schemas } from './save/schemas';
import type { Klotski } from './types';
import { view } from './view/view';
import { ABOUT, summary } from './view/words';

export const klotski: Game<Klotski> = {
  id: 'klotski',
  save: {
    editions: { 1: { schemas }, 2: { schemas }, 3: { schemas } },
    summary,
  },

  start,
  apply,
  result: resultOf,
  undo,

  openUi,
  interpret,
  follow,
  timer,
  controls,
  work: {
    ...solverWork,
    answer(question, unwanted) {
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- at a terminal, only the worker solves
      const { planFor } = require('./solver/answer') as typeof import('./solver/answer');
      return planFor(question, unwanted);
    },
  },

  view,
  manual: (state) => ({ title: message`Klotski`, about: ABOUT, keys: keysFor(state) }),
  report: (state) => ({
    layout: positionText(state),
    moves: state.moves,
    status: isSolved(state) ? 'won' : 'playing',
  }),
};
