import type { Game } from '../../core/game/game';
import { message } from '../../core/language';
import { follow, interpret, openUi, receive } from './controller/controller';
import { controls, KEYS } from './controller/keys';
import { apply, start } from './rules/attempt';
import { schemas } from './save/schemas';
import { answer, question } from './solver/questions';
import type { Training } from './types';
import { report } from './view/report';
import { view } from './view/view';
import { ABOUT, summary } from './view/words';

/** Training is a `Game` in which each game is one puzzle. */
export const training: Game<Training> = {
  id: 'gomoku-train',
  save: { editions: { 1: { schemas } }, summary },

  start,
  apply,
  result: () => undefined,

  openUi,
  interpret,
  follow,
  timer: () => undefined,
  controls,
  typing: ({ ui }) => ui.hands.typed !== null,
  work: { question, answer, receive },

  view,
  manual: () => ({ title: message`Training`, about: ABOUT, keys: KEYS }),
  report,
};
