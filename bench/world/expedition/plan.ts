// A fixed plan: a way of playing that is settled before the run starts, and is the same whatever the seed offers.
import { creeper } from './creeping/creep';
import type { Aims } from './creeping/goals';
import { inOrder, type Bot, type Tactic } from './eyes';
import { fetcher, scout, sparkSpender, taker, visitor, wickTaker } from './tactics/errands';
import { lightBeacon, runner } from './tactics/escape';
import { fighter, groundTaker, lieLow, useBest } from './tactics/fighting';
import { bump, craftAlways, masher } from './tactics/habits';
import { dasher, LONGEST_DUEL, robber, traveller, type Pace } from './tactics/journey';
import { dazzleAlways, keepLantern, warmer } from './tactics/lighting';
import { shardSeeker } from './tactics/shards';
import { knifeInPassing, stalker } from './tactics/stalking';
import { dodge, drinkForFlight, drinkInNeed, leaveHarm, mender } from './tactics/survival';
import { leaningsOf, type Leanings, type Taste } from './taste';
import { appraiser } from './worth';

/** Every tactic that any bot has, but for those that weigh when to show a light. To mend or dazzle, a shut lantern opens. */
export const TACTICS = {
  dodge: () => dodge,
  drink: () => drinkInNeed,
  dash: dasher,
  leaveHarm: () => leaveHarm,
  drinkForFlight: () => drinkForFlight,
  run: runner,
  lieLow: () => lieLow,
  rob: () => robber(0),
  robLater: () => robber(LONGEST_DUEL),
  takeGround: groundTaker,
  dazzle: () => dazzleAlways,
  useBest: () => useBest,
  craft: () => craftAlways,
  bump: () => bump,
  mash: masher,
  fight: () => fighter(),
  scout: () => scout,
  ambush: stalker,
  knife: () => knifeInPassing,
  mend: mender,
  warm: warmer,
  fetch: ({ wanted }) => fetcher(wanted),
  visit: visitor,
  wicks: wickTaker,
  shard: shardSeeker,
  creep: creeper,
  slip: (aims) => creeper({ ...aims, frugal: true }),
} satisfies Record<string, (aims: Aims) => Tactic>;

export type TacticName = keyof typeof TACTICS;

export interface Plan {
  /** The first that has something to do decides. If none has, the player explores or heads for the stairs. */
  readonly tactics: readonly TacticName[];
  readonly lantern: 'open' | 'shut';
  readonly pace: Pace;
  /** These two settle the order of picks: by a fighter's or a sneak's reckoning, and then with points added. */
  readonly stealth: number;
  readonly likings: Readonly<Record<string, number>>;
}

export function botOfPlan({ tactics, lantern, pace, stealth, likings }: Plan): Bot {
  const open = lantern === 'open';
  // What suits the origin's own kit is known before the run, but nothing that comes later is heeded.
  let first: Leanings | undefined;
  const taste: Taste = {
    leanings: (dungeon) => (first ??= leaningsOf(dungeon, stealth, Number(open))),
    liking: (name) => likings[name] ?? 0,
  };
  const aims = { taste, pace, wanted: appraiser(taste) };
  const take = taker(aims.wanted, taste);
  return inOrder([
    sparkSpender(taste),
    keepLantern(open),
    lightBeacon,
    (seen) => seen.foes.every(({ mind }) => mind !== 'hunting') && take(seen),
    ...tactics.map((name) => TACTICS[name](aims)),
    take,
    traveller(taste, pace),
  ]);
}

export function planText({ tactics, lantern, pace, stealth, likings }: Plan): string {
  const picks = Object.entries(likings)
    .sort((a, b) => b[1] - a[1])
    .map(([name, points]) => `${name} ${points > 0 ? '+' : ''}${points}`);
  const order = [`stealth ${stealth}`, ...picks].join(', ');
  return `lantern ${lantern}; ${pace}; ${tactics.join(' ')}; picks by ${order}`;
}
