import type { Breed } from '../../content/breed';

const CELL = { shape: 'cell' } as const;
const BAR = { shape: 'bar' } as const;
const RING = { shape: 'around', radius: 1 } as const;

/** The ordinary monsters, grouped by the tier in which they live. Two may share a letter if they live far apart. */
// prettier-ignore
export const DWELLERS = {
  rat: { symbol: 'r', colour: 181, hp: 3, damage: 1, cry: 8, beast: true },
  watchman: { symbol: 'w', colour: 222, hp: 9, damage: 3, glow: 3, cry: 6 },

  moth: { symbol: 'm', colour: 230, hp: 2, damage: 0, moves: 'flying', sense: 'lantern', touch: 'drink-oil', beast: true },
  cutpurse: { symbol: 't', colour: 213, hp: 9, damage: 2, touch: 'steal' },
  'keg-beetle': { symbol: 'b', colour: 208, hp: 7, damage: 3, bursts: 'fire', beast: true },
  lamplighter: { symbol: 'l', colour: 228, hp: 12, damage: 3, glow: 3, kindles: true },
  archer: { symbol: 'a', colour: 149, hp: 8, damage: 3, timid: true, ability: { type: 'shoot', reach: 6 } },
  boar: { symbol: 'B', colour: 173, hp: 16, damage: 3, beast: true, ability: { type: 'charge', reach: 7, damage: 7 } },
  thornling: { symbol: 'p', colour: 113, hp: 10, damage: 2, thorns: 1, beast: true },
  hound: { symbol: 'h', colour: 216, hp: 10, damage: 3, sense: 'scent', beast: true },
  crier: { symbol: 'c', colour: 220, hp: 8, damage: 1, cry: 18, glow: 2 },
  pikeman: { symbol: 'P', colour: 153, hp: 13, damage: 3, ability: { type: 'mark', area: { shape: 'line', reach: 3 }, reach: 3, damage: 6, cooldown: 3 } },
  jackal: { symbol: 'j', colour: 179, hp: 7, damage: 3, moves: 'twice', beast: true },
  slinger: { symbol: 's', colour: 186, hp: 10, damage: 3, aloof: true, ability: { type: 'mark', area: CELL, reach: 6, damage: 5, cooldown: 3 } },
  trapper: { symbol: 'u', colour: 144, hp: 13, damage: 4, ability: { type: 'trap', tile: 'snare', cooldown: 12 } },

  bloat: { symbol: 'b', colour: 177, hp: 1, damage: 0, moves: 'flying', bursts: 'poison', beast: true, ability: { type: 'burst' } },
  bat: { symbol: 'v', colour: 139, hp: 13, damage: 5, moves: 'flying', sense: 'hearing', mobs: 1, beast: true },
  slime: { symbol: 's', colour: 120, hp: 22, damage: 5, splits: true, beast: true },
  eel: { symbol: 'e', colour: 87, hp: 12, damage: 5, moves: 'swimming', sense: 'ripples', beast: true },
  toad: { symbol: 'f', colour: 78, hp: 16, damage: 4, beast: true, ability: { type: 'pull', reach: 4, cooldown: 4 } },
  crab: { symbol: 'C', colour: 210, hp: 16, damage: 6, shell: 3, moves: 'slowly', beast: true },
  scribe: { symbol: 'i', colour: 189, hp: 18, damage: 4, glow: 2, ability: { type: 'swap', reach: 6, cooldown: 8 } },
  snuffer: { symbol: 'n', colour: 146, hp: 22, damage: 7, touch: 'shutter', sense: 'darkness' },
  inkling: { symbol: 'q', colour: 69, hp: 14, damage: 4, darkDamage: 2, bursts: 'smoke', beast: true },
  skeleton: { symbol: 'd', colour: 255, hp: 15, damage: 6, becomes: 'bones' },
  bones: { symbol: 'd', colour: 243, hp: 3, damage: 0, moves: 'never', ripens: { kind: 'skeleton', turns: 6 } },
  ghoul: { symbol: 'g', colour: 108, hp: 18, damage: 5, touch: 'drain', sense: 'scent' },
  sexton: { symbol: 'N', colour: 183, hp: 18, damage: 5, glow: 2, timid: true, summons: { kind: 'skeleton', turns: 8, most: 2 } },

  knight: { symbol: 'K', colour: 153, hp: 28, damage: 8, parry: 50 },
  acolyte: { symbol: 'c', colour: 219, hp: 22, damage: 6, glow: 3, timid: true, ability: { type: 'heal', reach: 6, amount: 5, cooldown: 2 } },
  arbalist: { symbol: 'A', colour: 187, hp: 24, damage: 7, aloof: true, ability: { type: 'mark', area: { shape: 'line', reach: 9 }, reach: 9, damage: 9, cooldown: 3 } },
  wisp: { symbol: 'w', colour: 159, hp: 7, damage: 3, moves: 'flying', fireproof: true, glow: 3, bursts: 'fire', touch: 'burn', beast: true },
  troll: { symbol: 'T', colour: 107, hp: 32, damage: 7, regrows: 2 },
  hag: { symbol: 'H', colour: 142, hp: 18, damage: 5, aloof: true, ability: { type: 'mark', area: CELL, reach: 6, damage: 4, leaves: 'poison', cooldown: 7 } },
  ogre: { symbol: 'O', colour: 143, hp: 36, damage: 12, ability: { type: 'smash' } },
  sapper: { symbol: 'u', colour: 215, hp: 18, damage: 5, glow: 2, bursts: 'fire', ability: { type: 'mark', area: BAR, reach: 6, damage: 7, leaves: 'fire', cooldown: 5 } },
  mole: { symbol: 'M', colour: 138, hp: 26, damage: 6, sense: 'hearing', rages: 3, beast: true },
  drone: { symbol: 'd', colour: 226, hp: 17, damage: 6, moves: 'flying', mobs: 2, beast: true },
  egg: { symbol: 'e', colour: 230, hp: 4, damage: 0, moves: 'never', sense: 'hearing', ripens: { kind: 'drone', turns: 4 } },
  spider: { symbol: 'x', colour: 250, hp: 30, damage: 8, beast: true, ability: { type: 'web', reach: 4, turns: 3, cooldown: 12 } },

  salamander: { symbol: 'l', colour: 209, hp: 34, damage: 8, fireproof: true, glow: 1, touch: 'burn', firePrints: true, shunsWater: true, beast: true },
  golem: { symbol: 'I', colour: 245, hp: 44, damage: 9, shell: 3, moves: 'slowly', fireproof: true, ability: { type: 'mark', area: RING, reach: 2, damage: 11, cooldown: 3 } },
  stoker: { symbol: 'F', colour: 203, hp: 32, damage: 9, glow: 3, fireproof: true, ability: { type: 'mark', area: { shape: 'line', reach: 5 }, reach: 5, damage: 6, leaves: 'fire', cooldown: 4 } },
  gargoyle: { symbol: 'G', colour: 248, hp: 26, damage: 11, moves: 'twice', fireproof: true, sense: 'darkness', statue: true },
  shade: { symbol: 'S', colour: 105, hp: 13, damage: 3, sense: 'darkness', darkDamage: 2 },
  watcher: { symbol: 'E', colour: 201, hp: 28, damage: 8, moves: 'never', cry: 12, glow: 3, ability: { type: 'shoot', reach: 7 } },
  harpy: { symbol: 'h', colour: 217, hp: 28, damage: 9, moves: 'flying', touch: 'shove', beast: true },
  wraith: { symbol: 'W', colour: 147, hp: 30, damage: 6, moves: 'flying', sense: 'darkness', touch: 'drain', lightHurts: 2 },
  lurker: { symbol: 'L', colour: 99, hp: 28, damage: 9, sense: 'darkness', ability: { type: 'blink', reach: 7, cooldown: 6 } },
  jailer: { symbol: 'J', colour: 180, hp: 32, damage: 8, glow: 3, touch: 'snare' },
  captain: { symbol: 'C', colour: 221, hp: 34, damage: 8, cry: 9, aura: { damage: 2 } },
  bulwark: { symbol: 'D', colour: 117, hp: 30, damage: 7, aura: { shell: 3 } },

  ashling: { symbol: 'a', colour: 202, hp: 10, damage: 3, fireproof: true, glow: 1, sense: 'darkness', ability: { type: 'shoot', reach: 2 } },
  spout: { symbol: 'y', colour: 214, hp: 14, damage: 0, moves: 'never', fireproof: true, glow: 2, sense: 'darkness', ability: { type: 'mark', area: { shape: 'splash' }, reach: 5, damage: 9, cooldown: 4 } },
  stalker: { symbol: 'Q', colour: 231, hp: 45, damage: 8, sense: 'scent', moves: 'slowly', regrows: 1 },
} as const satisfies Record<string, Breed>;
