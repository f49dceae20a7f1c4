import type { Game } from '../core/game';
import { controls, follow, interpret, openUi, timer } from './controller';
import { PLAY_KEYS } from './keys';
import type { World } from './parts';
import { withVaults } from './puzzling';
import { apply } from './rules/apply';
import { start } from './rules/arrival';
import { RULES } from './rules/state';
import type { Challenges } from './rules/vaults';
import { consistent, schemasWith } from './schemas';
import { resultOf } from './score';
import { morgue } from './view/morgue';
import { report } from './view/report';
import { view } from './view/view';
import { ABOUT, summary } from './view/words';

/** The vaults' puzzles are handed in, since a game imports no other. */
export function worldWith(challenges: Challenges): Game<World> {
  const dungeon: Game<World> = {
    id: 'world',
    rules: RULES,
    schemas: schemasWith(challenges),
    consistent,

    start,
    apply: (state, move) => apply(challenges, state, move),
    result: resultOf,

    openUi,
    interpret,
    follow,
    timer,
    controls,

    view,
    manual: () => ({ title: 'World', about: ABOUT, keys: PLAY_KEYS }),
    summary,
    report,
    memorial: (progress) => ({ name: 'morgue', extension: 'txt', text: `${morgue(progress)}\n` }),
  };
  return withVaults(dungeon, challenges);
}
