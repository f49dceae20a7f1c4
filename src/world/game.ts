import type { Game } from '../core/game/game';
import { controls, follow, interpret, openUi, timer } from './controller/controller';
import { withVaults } from './controller/vault';
import { editionOf, listedRevisions } from './editions';
import { visitOf, type Minigames } from './rules/actions/vaults';
import { apply } from './rules/apply';
import { resultOf } from './rules/record/score';
import { start } from './rules/start';
import { migrationsWith } from './save/migrations';
import { schemasOf } from './save/schemas';
import type { World } from './types';
import { morgue } from './view/morgue';
import { report } from './view/report';
import { drawVault, vaultManual } from './view/vault';
import { view } from './view/view';
import { aboutOf } from './view/words/names';
import { summary } from './view/words/story';

/** The vaults' puzzles are handed in, since a game imports no other. */
export function worldWith(minigames: Minigames): Game<World> {
  const editions = listedRevisions().map(
    (listed) => [listed.rules, { schemas: () => schemasOf(editionOf(listed), minigames) }] as const,
  );
  return {
    id: 'world',
    save: {
      editions: Object.fromEntries(editions),
      migrations: migrationsWith(minigames),
      summary,
    },

    start,
    apply: (state, move) => apply(minigames, state, move),
    result: resultOf,

    ...withVaults({ openUi, interpret, follow, timer, controls }, minigames),

    view(frame, now, bests) {
      const visit = visitOf(minigames, now.state, now.ui.puzzle);
      return visit ? drawVault(frame, now.state, visit) : view(frame, now, bests);
    },
    manual(state) {
      const visit = visitOf(minigames, state, null);
      if (visit) return vaultManual(state, visit);
      const { words, keys } = editionOf(state);
      return { title: words.title, about: aboutOf(state), keys };
    },
    report: (state) => report(state),
    exporter: {
      automatic: true,
      file: (progress) => ({ name: 'morgue', extension: 'txt', text: `${morgue(progress)}\n` }),
    },
  };
}
