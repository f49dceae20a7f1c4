/* eslint-disable @typescript-eslint/no-require-imports -- a game is loaded only when it is played */
import type { Launch, Listing } from './core/listing';

type LaunchModule = { launch: Launch };

export const CATALOG: readonly Listing[] = [
  {
    id: 'world',
    title: 'World',
    blurb: 'Find the way out of a seeded dungeon',
    load: () => (require('./world/launch') as LaunchModule).launch,
  },
  {
    id: 'memory',
    title: 'Memory',
    blurb: 'Repeat a sequence that keeps growing',
    load: () => (require('./memory/launch') as LaunchModule).launch,
  },
  {
    id: 'klotski',
    title: 'Klotski',
    blurb: 'Slide the blocks until Cao Cao can escape',
    load: () => (require('./klotski/launch') as LaunchModule).launch,
  },
  {
    id: 'gomoku',
    title: 'Gomoku',
    blurb: 'Five in a row, against an engine or a friend',
    load: () => (require('./gomoku/launch') as LaunchModule).launch,
  },
];
