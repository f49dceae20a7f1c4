import type { Breed } from '../../../content/breed';
import type { MonsterKind } from '../../../types';

// prettier-ignore
export const NEW_MONSTERS = {
  creeper: { symbol: 'z', colour: 103, hp: 6, damage: 2, sense: 'darkness', feeds: 'dark', appetite: 2, lightHurts: 1, beast: true },
  'hawk-moth': { symbol: 'm', colour: 222, hp: 16, damage: 4, moves: 'flying', sense: 'lantern', feeds: 'light', beast: true },
  'night-terror': { symbol: 'V', colour: 61, hp: 22, damage: 6, sense: 'darkness', feeds: 'dark', lightHurts: 3 },
  'well-dweller': {
    symbol: 'Y', colour: 141, named: true, hp: 48, damage: 9, sense: 'darkness', feeds: 'light', plated: true, touch: 'drain',
    ability: { type: 'mark', area: { shape: 'chequer', radius: 3 }, reach: 3, damage: 12, cooldown: 4 },
  },
} as const satisfies Record<string, Breed>;

/** No guardian can be killed so fast that its form does not matter, and none can be escaped for long enough to mend. */
const GUARDIAN = { leastBlows: 4, relentless: true } as const;

// prettier-ignore
export const MONSTER_CHANGES: Readonly<Record<MonsterKind, Partial<Breed>>> = {
  ...NEW_MONSTERS,

  bat: { mobs: 2, damage: 3, hp: 10 },
  slime: { hp: 16, damage: 4 },
  crab: { plated: true, shell: 2, damage: 5, hp: 14 },
  toad: { plated: true, hp: 14 },
  snuffer: { feeds: 'light', appetite: 3, touch: undefined, damage: 4, hp: 16 },
  inkling: { feeds: 'light', appetite: 2, darkDamage: undefined, damage: 3, hp: 12 },
  scribe: { watchful: true },
  ghoul: { feeds: 'dark', appetite: 2, damage: 3, hp: 14 },
  sexton: { watchful: true },
  skeleton: { damage: 5, hp: 13 },

  knight: { plated: true, fences: true, parry: undefined, hp: 20, damage: 7 },
  acolyte: { watchful: true, hp: 18 },
  arbalist: { watchful: true, hp: 18 },
  wisp: { feeds: 'light' },
  troll: { hp: 26, damage: 6, regrows: 1 },
  hag: { feeds: 'light', watchful: true },
  ogre: { warded: true, plated: true, hp: 30 },
  sapper: { watchful: true },
  mole: { warded: true, hp: 22 },
  drone: { sense: 'scent', hp: 14, damage: 5 },
  spider: { feeds: 'dark', sense: 'darkness', hp: 24, damage: 6 },

  golem: { plated: true, hp: 36 },
  stoker: { watchful: true, hp: 28 },
  salamander: { sense: 'scent', hp: 28, damage: 7 },
  gargoyle: { plated: true, hp: 22, damage: 9 },
  shade: { feeds: 'dark', appetite: 3, darkDamage: undefined, damage: 4, lightHurts: 1 },
  watcher: { watchful: true, warded: true },
  harpy: { feeds: 'light', hp: 24, damage: 7 },
  wraith: { feeds: 'light', lightHurts: undefined, hp: 24, damage: 5 },
  lurker: { warded: true, hp: 26, damage: 8 },
  jailer: { watchful: true, hp: 28, damage: 7 },
  captain: { watchful: true, fences: true, hp: 26, damage: 7 },
  bulwark: { plated: true, hp: 26 },

  censor: { feeds: 'light', touch: undefined },
  'sir-aldous': { plated: true, fences: true, parry: undefined, hp: 28 },
  anvil: { plated: true },

  // Each form of a guardian asks for another answer.
  'hollow-king': { ...GUARDIAN, hp: 48, damage: 9 },
  'unthroned-king': { ...GUARDIAN, hp: 48, damage: 8, hurtOnlyWhen: 'unlit', touch: undefined, darkDamage: undefined },
  'empty-crown': { ...GUARDIAN, hp: 44, damage: 9, hurtOnlyWhen: 'dazed', glow: undefined, feeds: 'dark' },
  'tide-mother': { ...GUARDIAN, hp: 48, damage: 9, shell: undefined, hurtOnlyWhen: 'dazed', plated: true },
  'unshelled-mother': { ...GUARDIAN, hp: 64, damage: 9, hurtOnlyWhen: 'inLanternLight', warded: true },
  undertow: { ...GUARDIAN, hp: 52, damage: 8, hurtOnlyWhen: 'dry', feeds: 'light' },
  'cinder-wyrm': { ...GUARDIAN, hp: 44, damage: 10, hurtOnlyWhen: 'wet' },
  'writhing-wyrm': {
    ...GUARDIAN, hp: 48, damage: 9, hurtOnlyWhen: 'dazed', firePrints: undefined,
    ability: { type: 'mark', area: { shape: 'line', reach: 4 }, reach: 4, damage: 12, cooldown: 3 },
  },
  'wyrm-heart': { ...GUARDIAN, hp: 56, damage: 8, feeds: 'light', fences: true },
};
