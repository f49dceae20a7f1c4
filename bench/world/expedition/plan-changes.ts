// Where the search for a plan starts, and the steps that it takes.
import type { Random } from '../../../src/core/random';
import { editionOf } from '../../../src/world/editions';
import { TACTICS, type Plan, type TacticName } from './plan';
import type { Run } from './run';

// prettier-ignore
const STYLES: readonly Pick<Plan, 'tactics' | 'stealth'>[] = [
  { stealth: 0, tactics: ['dodge', 'drink', 'dash', 'leaveHarm', 'run', 'lieLow', 'robLater', 'takeGround', 'dazzle', 'useBest', 'fight', 'scout', 'ambush', 'mend', 'warm', 'fetch', 'visit', 'wicks', 'shard'] },
  { stealth: 0.5, tactics: ['dodge', 'drink', 'dash', 'leaveHarm', 'drinkForFlight', 'run', 'rob', 'dazzle', 'craft', 'bump', 'fight', 'ambush', 'mend', 'warm', 'fetch', 'shard'] },
  { stealth: 1, tactics: ['drink', 'mend', 'knife', 'drinkForFlight', 'creep'] },
  { stealth: 1, tactics: ['drink', 'mend', 'knife', 'drinkForFlight', 'slip'] },
  { stealth: 0.5, tactics: ['dodge', 'drink', 'leaveHarm', 'drinkForFlight', 'run', 'lieLow', 'rob', 'takeGround', 'dazzle', 'useBest', 'fight', 'scout', 'knife', 'mend', 'warm', 'creep'] },
];

/** Whatever adds damage, as a model that won at its first try chose. */
// prettier-ignore
const DAMAGE = ['sun-disc', 'glass-heart', 'counter', 'war-horn', 'noon-lens', 'pact-of-noon', 'pact-of-hands', 'axe', 'sword'];

/** Each style with each lantern and each pace, and then that model's way. */
export const FIRST_PLANS: readonly Plan[] = [
  ...STYLES.flatMap((style) =>
    (['shut', 'open'] as const).flatMap((lantern) =>
      (['dive', 'explore'] as const).map((pace) => ({ ...style, lantern, pace, likings: {} })),
    ),
  ),
  {
    stealth: 0,
    tactics: [
      'drink',
      'dash',
      'leaveHarm',
      'run',
      'rob',
      'mash',
      'fight',
      'mend',
      'fetch',
      'shard',
    ],
    lantern: 'open',
    pace: 'dive',
    likings: Object.fromEntries(DAMAGE.map((kind) => [kind, 30])),
  },
];

const NAMES = Object.keys(TACTICS) as TacticName[];
const UPGRADES = ['weapon+', 'armour+', 'lens+', 'craft+'];
/** In the points of worth.ts. */
const LIKING_STEP = 20;

type Change = (plan: Plan, runs: readonly Run[], random: Random) => Plan;

/** Turns a tactic off, or on. It mostly goes where the table of tactics has it. */
const switchTactic: Change = (plan, _, random) => {
  const { tactics } = plan;
  const name = random.pick(NAMES);
  if (tactics.includes(name)) return { ...plan, tactics: tactics.filter((one) => one !== name) };
  const usual = tactics.filter((one) => NAMES.indexOf(one) < NAMES.indexOf(name)).length;
  return { ...plan, tactics: tactics.toSpliced(usual, 0, name) };
};

const moveTactic: Change = (plan, _, random) => {
  const from = random.int(0, plan.tactics.length - 1);
  const others = plan.tactics.toSpliced(from, 1);
  const moved = plan.tactics.slice(from, from + 1);
  return { ...plan, tactics: others.toSpliced(random.int(0, others.length), 0, ...moved) };
};

function liking(plan: Plan, changes: readonly (readonly [string, number])[]): Plan {
  const likings = { ...plan.likings };
  for (const [name, points] of changes) likings[name] = (likings[name] ?? 0) + points;
  return { ...plan, likings };
}

/** Moves up the order some of what has been held in wins. */
const copyWinners: Change = (plan, runs, random) => {
  const held = runs.flatMap(({ status, build }) => (status === 'won' ? build : []));
  return liking(
    plan,
    random
      .shuffled(held)
      .slice(0, 4)
      .map((name) => [name, LIKING_STEP]),
  );
};

/** The points that a region loses if it ends every run that enters it. */
const GRAVE_POINTS = 250;

/** Moves each region down the order by the share of runs with this lantern that ended there. */
export function shunGraves(plan: Plan, runs: readonly Run[]): Plan {
  const alike = runs.filter(
    ({ player }) => typeof player !== 'string' && player.lantern === plan.lantern,
  );
  const likings = { ...plan.likings };
  for (const region of new Set(alike.flatMap(({ regions }) => regions))) {
    const visits = alike.filter(({ regions }) => regions.includes(region));
    const graves = visits.filter((run) => run.status !== 'won' && run.region === region);
    likings[region] = -Math.round((GRAVE_POINTS * graves.length) / (visits.length + 5));
  }
  return { ...plan, likings };
}

const CHANGES: readonly Change[] = [
  switchTactic,
  switchTactic,
  switchTactic,
  moveTactic,
  copyWinners,
  copyWinners,
  shunGraves,
  (plan, [{ rules }], random) =>
    liking(plan, [[random.pick(editionOf({ rules }).talents?.deck ?? UPGRADES), 2 * LIKING_STEP]]),
  (plan, _, random) => ({ ...plan, stealth: (plan.stealth + random.pick([0.5, 1])) % 1.5 }),
  (plan, _, random) =>
    random.chance(0.5)
      ? { ...plan, lantern: plan.lantern === 'open' ? 'shut' : 'open' }
      : { ...plan, pace: plan.pace === 'dive' ? 'explore' : 'dive' },
];

/** A plan with a change or two, guided by the runs that have been played so far. */
export function varied(plan: Plan, runs: readonly Run[], random: Random): Plan {
  const once = random.pick(CHANGES)(plan, runs, random);
  return random.chance(0.4) ? random.pick(CHANGES)(once, runs, random) : once;
}
