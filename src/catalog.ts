/* eslint-disable @typescript-eslint/no-require-imports -- a game is loaded only when it is played */
import type { Launch, MainLaunch } from './core/game/launch';
import type { Listing } from './core/game/listing';
import type { Minigame } from './core/game/minigame';
import type { ScoreView } from './core/game/score';
import { message } from './core/language';
import type { VaultKind, World } from './world/types';

type LaunchModule = { launch: MainLaunch };
type CompanionModule = { launch: Launch };
type WorldModule = typeof import('./world/launch');
type MinigameModule = { minigame: Minigame };

const MINIGAMES: Readonly<Record<VaultKind, () => MinigameModule>> = {
  memory: () => require('./memory/minigame') as MinigameModule,
  klotski: () => require('./klotski/minigame') as MinigameModule,
  gomoku: () => require('./gomoku/play/minigame') as MinigameModule,
};

export function minigameOf(kind: VaultKind): Minigame {
  return MINIGAMES[kind]().minigame;
}

/** The world, with the other games' puzzles for its vaults. */
export function loadWorld(): MainLaunch<World> {
  return (require('./world/launch') as WorldModule).launchWith(minigameOf);
}

/** A game that is played in one way only. */
function withOneVariant(game: Omit<Listing, 'variants'>): Listing {
  const { id, title } = game;
  return { ...game, variants: [{ id, game: id, title, load: () => game.load() }] };
}

export const CATALOG: readonly Listing[] = [
  {
    id: 'world',
    title: message`World`,
    blurb: message`A roguelike: the Expedition, or the short Descent`,
    load: loadWorld,
    loadScoreView: () => require('./world/view/score-words') as ScoreView,
    variants: [
      {
        id: 'expedition',
        game: 'world',
        title: message`Expedition`,
        load: () => (require('./world/launch') as WorldModule).expeditionWith(minigameOf),
      },
      { id: 'world', game: 'world', title: message`Descent`, rules: [1], load: loadWorld },
    ],
  },
  withOneVariant({
    id: 'memory',
    title: message`Memory`,
    blurb: message`Repeat a sequence that keeps growing`,
    load: () => (require('./memory/launch') as LaunchModule).launch,
    loadScoreView: () => require('./memory/view/score-words') as ScoreView,
  }),
  withOneVariant({
    id: 'klotski',
    title: message`Klotski`,
    blurb: message`Slide the blocks until Cao Cao can escape`,
    load: () => (require('./klotski/launch') as LaunchModule).launch,
    loadScoreView: () => require('./klotski/view/score-words') as ScoreView,
    followUp: { hint: message`puzzle::continue`, detail: message`The next unsolved level` },
  }),
  withOneVariant({
    id: 'gomoku',
    title: message`Gomoku`,
    blurb: message`Five in a row, against an engine or a friend`,
    load: () => (require('./gomoku/launch') as LaunchModule).launch,
    loadScoreView: () => require('./gomoku/play/view/score-words') as ScoreView,
    followUp: { hint: message`study`, detail: message`Open it on the study board` },
    companions: [
      {
        id: 'gomoku-study',
        title: message`title::Study`,
        load: () => (require('./gomoku/study-launch') as CompanionModule).launch,
      },
      {
        id: 'gomoku-train',
        title: message`title::Training`,
        load: () => (require('./gomoku/training/launch') as CompanionModule).launch,
      },
    ],
  }),
];
