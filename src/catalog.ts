/* eslint-disable @typescript-eslint/no-require-imports -- a game is loaded only when it is played */
import type { Challenge } from './core/challenge';
import { type Launch, type Listing, listingOf } from './core/listing';
import type { World } from './world/parts';

type LaunchModule = { launch: Launch };

function challengeOf(id: string): Challenge {
  const challenge = listingOf(CATALOG, id).load().challenge;
  if (!challenge) throw new RangeError(`${id} offers no challenge.`);
  return challenge;
}

/** The world, with the other games' puzzles for its vaults. */
export function loadWorld(): Launch<World> {
  return (require('./world/launch') as typeof import('./world/launch')).launchWith(challengeOf);
}

export const CATALOG: readonly Listing[] = [
  {
    id: 'world',
    title: 'World',
    blurb: 'A roguelike of light, fire and stealth',
    load: loadWorld,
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
