import type { Game } from '../core/game';
import { within } from '../core/geometry';
import { controls, interpret, PLAY_KEYS, type World } from './controller';
import { start } from './rules/start';
import { RULES } from './rules/state';
import { walk } from './rules/walk';
import { schemas } from './schemas';
import { report } from './view/report';
import { view } from './view/view';
import { ABOUT, summary } from './view/words';

export const world: Game<World> = {
  id: 'world',
  rules: RULES,
  schemas,
  consistent: ({ state, ui }) => ui.look === null || within(state, ui.look),

  start,
  apply: walk,
  result: ({ state: { status, width, height, turn } }) =>
    status === 'playing'
      ? undefined
      : { category: `${width}x${height}`, score: turn, better: 'lower' },

  openUi: (_state, saved) => ({ look: saved?.look ?? null, hover: null, fog: true }),
  interpret,
  controls,

  view,
  manual: () => ({ title: 'World', about: ABOUT, keys: PLAY_KEYS }),
  summary,
  report,
};
