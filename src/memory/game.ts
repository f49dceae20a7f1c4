import type { Game } from '../core/game/game';
import { t } from '../core/language';
import { timer } from './controller/clock';
import { follow, interpret, interrupt, openUi } from './controller/controller';
import { controls, keysInHelp } from './controller/keys';
import { result } from './rules/result';
import { apply, start } from './rules/rules';
import { schemasFor } from './save/schemas';
import { type MemoryTypes, NEWEST_RULES, PARTY_RULES, SOLO_RULES } from './types';
import { report } from './view/report';
import { view } from './view/view';
import { aboutOf, summary, titleOf } from './view/words';

export const memory: Game<MemoryTypes> = {
  id: 'memory',
  save: {
    editions: {
      [SOLO_RULES]: { schemas: () => schemasFor(undefined) },
      [PARTY_RULES]: { schemas: () => schemasFor(PARTY_RULES) },
      [NEWEST_RULES]: { schemas: () => schemasFor(NEWEST_RULES) },
    },
    summary,
  },

  start,
  apply,
  result,

  openUi,
  interpret,
  follow,
  timer,
  interrupt,
  controls,

  view,
  manual: ({ options }) => ({
    title: t`Memory, ${titleOf(options)}`,
    about: aboutOf(options),
    keys: keysInHelp(options),
  }),
  report,
};
