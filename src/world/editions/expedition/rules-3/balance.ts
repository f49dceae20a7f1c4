// The numbers of the mechanics that rules 3 adds. content/tuning.ts says what the numbers mean.
import type { FloorRecipe, Origin } from '../../../content/edition';
import type { Tuning } from '../../../content/tuning';
import type { Revision } from '../../revise';

// prettier-ignore
export const BALANCE = {
  darkness: {
    turns: 80, relief: 5, warning: 80, afterwards: 75, most: 3,
    brings: [null, 'creeper', 'creeper', 'creeper', 'shade', 'shade', 'night-terror', 'night-terror', 'night-terror', 'night-terror', null],
  },
  dazzle: { shutTurns: 6, reach: 2, turns: 2, oil: 10 },
  alarm: {
    rousedAt: 12,
    causes: { noticed: 1, cry: 2, body: 2, brazier: 1, trap: 2, shard: 2, theft: 3 },
    wary: { ambush: 2, sight: 1 }, bodySight: 4, watchReach: 7,
    reinforcements: { turns: 60, most: 2 }, followers: { reach: 3, turns: 2 },
  },
  feeding: { reach: 6, most: 6 },
  habits: {
    from: 5, to: 10, least: 5, percent: 70, mostTimes: 3,
    lessons: {
      light: { lightFeeders: 2, thirst: 25 },
      dark: { darkFeeders: 2, darkRate: 50 },
      blows: { shields: 2 },
      ambush: { wariness: 1, noSleepers: 1 },
      daze: { jolting: 1 },
      tools: { thrift: -50 },
    },
  },
  shards: { health: 1, quiet: { alarm: 3, health: 3 }, noise: 8, inVault: 1, doubleFrom: 7, bondReach: 4, prisingTurns: 3 },
  travel: { mostTurns: 80, caution: { percent: 34, turns: 2 } },
  escape: { shards: 10, burnTurns: 10, beacons: 3, beaconHeals: 6, garrison: 2, lastStandFrom: 9, blaze: 'blaze' },
  pacts: { forfeit: 5 },
  mechanisms: { slabNoise: 4, runeDamage: 4, pathOil: 15, statueTurns: 3 },
  lantern: { healingTurns: 20, whenDry: { kind: 'creeper', turns: 60, most: 2 } },
  combat: { leastChance: 35 },
  upgrades: { offeredFrom: [3, 7] },
  points: { feats: { shard: 40, trophy: 500 }, par: 5000 },
} as const satisfies Partial<Revision> & Required<Pick<Tuning, 'darkness' | 'dazzle' | 'alarm' | 'feeding' | 'habits' | 'shards' | 'escape' | 'pacts' | 'mechanisms'>>;

/** Wary monsters hinder the thief and the conjurer most, so those two are made stronger and the others weaker. */
export const ORIGIN_CHANGES: Readonly<Partial<Record<string, Partial<Origin>>>> = {
  thief: { hp: 28, armour: 'jerkin', perks: { hearing: 3, silentSteps: 1, darkDamage: 2 } },
  paladin: { hp: 28 },
  firebrand: { hp: 22 },
  miner: { hp: 24 },
  conjurer: { hp: 24, armour: 'jerkin', perks: { thrift: 35 } },
};

/** What lies about at each depth. Health and sparks are with the shards, where the risk is. */
export const STREWN: FloorRecipe['strewn'] = [
  ['oil', 'supply'],
  ['oil', 'oil', 'oil', 'supply', 'cure'],
  ['oil', 'oil', 'oil', 'supply', 'cure'],
  ['oil', 'oil', 'oil', 'supply'],
  ['oil', 'oil', 'oil', 'supply', 'cure'],
  ['oil', 'oil', 'oil', 'supply'],
  ['oil', 'oil', 'oil', 'supply', 'cure'],
  ['oil', 'oil', 'oil', 'supply'],
  ['oil', 'oil', 'oil', 'supply', 'cure'],
  ['oil', 'oil', 'cure'],
  [],
];
