import type { Edition } from '../../content/edition';
import { PLAY_KEYS } from '../../content/keys';
import { byId } from '../../content/region';
import { SHARED_TUNING } from '../shared-tuning';
import { ARMOUR, FLOORS, WEAPON } from './floors';
import { ITEMS, type DescentItem } from './items';
import { MONSTERS, type DescentMonster } from './monsters';
import { DESCENT_WORDS } from './words';

/** The short first game: eight floors, each with a key and a locked door. */
// prettier-ignore
export const DESCENT: Edition<DescentMonster, DescentItem> = {
  rules: 1,
  id: 'descent',
  since: '2026-01-01',
  mechanics: {
    rest: 'waitInLight', goOnward: 'byKeyAndDoor', monsterSight: 'allRound', targeting: 'nearest',
    freeShutter: false, bracing: false, audible: false, oilScent: false, hazardsRouseGuardians: false,
    burningIsFirelit: false, barsStopJumps: false, travelIntoUnknown: false, chronicle: false,
  },
  keys: PLAY_KEYS,
  words: DESCENT_WORDS,
  tiles: [
    'nothing', 'wall', 'pillar', 'floor', 'grass', 'brush', 'ash', 'moss', 'shallows', 'deeps', 'magma', 'vent',
    'lockedDoor', 'openDoor', 'seal', 'stairs', 'altar',
  ],
  monsters: MONSTERS,
  items: ITEMS,
  properties: { weapon: {}, armour: {} },
  regions: byId(FLOORS),
  tiers: FLOORS.map(({ id }) => ({ floors: 1, regions: [id] })),

  origins: [], ordeals: [], slots: 0,
  kit: { hp: 20, oil: 600, weapon: 'knife', armour: 'coat', pack: { 'healing-potion': 1, pebble: 2 } },
  drops: {
    key: 'key',
    staples: ['oil-flask', 'oil-flask'],
    lucky: {
      count: 3,
      from: [
        'healing-potion', 'haste-potion', 'vanishing-potion', 'owl-potion', 'mapping-scroll', 'escape-scroll',
        'blink-scroll', 'terror-scroll', 'lullaby-scroll', 'dawn-scroll', 'javelin', 'pebble', 'fire-flask',
        'gas-flask', 'smoke-bomb', 'healing-potion', 'javelin', 'fire-flask',
      ],
    },
    vault: [['life-potion', 'whetstone'], [...WEAPON, ...ARMOUR], ['oil-flask', 'healing-potion']],
  },

  ...SHARED_TUNING,
  lantern: {
    capacity: 1200, radius: 7, leastRadius: 3, low: { oil: 150, radius: 4 }, shutteredTurns: 3, healingTurns: 12,
    whenDry: { kind: 'shade', turns: 40, most: 3 }, mending: { oil: 0, reserve: 0 },
  },
  hearing: { walking: 0, still: 0, glint: 0 },
  vaults: { alarm: { noise: 16, oil: 40 } },
  points: { floor: 100, vault: 30, win: 1000, oilPerPoint: 5, feats: {}, ordeal: 0, par: 0, turnsPerPoint: 1 },
};
