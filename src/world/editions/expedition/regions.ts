import type { SetPieceRegion } from '../../content/region';
import type { ExpeditionMonster } from './characters';

/** A region of plain rooms is smaller than usual, since many rooms that look alike grow dull. */
const SMALL = { width: 66, height: 21 };

const ARENA = {
  doors: 0,
  barrels: 3,
  traps: [],
  rounds: 1,
  bounty: 'supply',
  size: { width: 64, height: 21 },
} as const;

// prettier-ignore
export const REGIONS: readonly SetPieceRegion<ExpeditionMonster>[] = [
  {
    id: 'gatehouse', shape: 'rooms', size: { width: 50, height: 17 }, braziers: 2, lit: 1, bounty: 'tool',
    pieces: [['gate-stairs'], ['armoury', 'lost-and-found']],
    patches: [['grass', 3, 12]], doors: 0.6, barrels: 3, traps: [],
    bands: [['rat', 'rat']], guard: 'watchman', rounds: 0, sleeper: 'rat',
  },

  {
    id: 'cellars', shape: 'rooms', size: SMALL, braziers: 4, lit: 0.4, bounty: 'tool', named: 'rat-queen',
    patches: [['grass', 4, 14], ['shallows', 2, 8]], doors: 0.6, barrels: 12, traps: ['firePlate', 'tripwire'],
    bands: [['keg-beetle', 'rat', 'rat'], ['cutpurse'], ['keg-beetle', 'cutpurse'], ['rat', 'rat', 'keg-beetle']],
    guard: 'lamplighter', rounds: 2, sleeper: 'keg-beetle',
  },
  {
    id: 'cloister', shape: 'rooms', size: SMALL, braziers: 4, lit: 0.6, bounty: 'lens', named: 'old-tusk',
    patches: [['grass', 9, 45], ['brush', 8, 6], ['shallows', 2, 10]], doors: 0.2, barrels: 2, traps: ['snare', 'snare'],
    bands: [['thornling', 'archer'], ['boar'], ['thornling', 'thornling'], ['boar', 'archer']],
    guard: 'archer', rounds: 1, sleeper: 'thornling',
  },
  {
    id: 'barracks', shape: 'rooms', size: SMALL, braziers: 6, lit: 0.8, bounty: 'armour',
    patches: [['gravel', 3, 8], ['grass', 2, 10]], doors: 0.9, barrels: 8, traps: ['tripwire', 'tripwire', 'spikes'],
    bands: [['pikeman', 'hound'], ['pikeman', 'pikeman'], ['hound'], ['crier', 'hound']],
    guard: 'crier', rounds: 2, sleeper: 'pikeman',
  },
  {
    id: 'warrens', shape: 'caves', braziers: 2, lit: 0.5, bounty: 'weapon',
    patches: [['gravel', 5, 8], ['grass', 4, 20], ['brush', 3, 5]], doors: 0, barrels: 3, traps: ['spikes', 'spikes', 'spikes', 'snare', 'snare', 'gasPlate'],
    bands: [['jackal', 'jackal', 'jackal'], ['slinger', 'trapper'], ['jackal', 'jackal', 'slinger'], ['moth', 'moth']],
    guard: 'trapper', rounds: 1, sleeper: 'slinger',
  },

  {
    id: 'caves', shape: 'caves', braziers: 1, lit: 0, bounty: 'lens',
    patches: [['moss', 10, 6], ['gravel', 5, 10], ['shallows', 3, 14], ['brush', 3, 5]], doors: 0, barrels: 0, traps: ['gasPlate', 'spikes'],
    bands: [['bat', 'bat', 'bat'], ['slime', 'bloat'], ['bat', 'bat'], ['slime'], ['bloat', 'bloat']],
    guard: 'bat', rounds: 1, sleeper: 'slime',
  },
  {
    id: 'cistern', shape: 'rooms', lakes: { of: 'deeps', count: 3 }, braziers: 4, lit: 0.5, bounty: 'armour', named: 'mother-mire',
    patches: [['shallows', 6, 20], ['moss', 3, 4]], doors: 0.3, barrels: 5, traps: ['snare'],
    bands: [['eel', 'eel'], ['toad', 'crab'], ['eel'], ['toad', 'toad'], ['crab', 'toad']],
    guard: 'crab', rounds: 1, sleeper: 'toad',
  },
  {
    id: 'library', shape: 'halls', size: SMALL, braziers: 5, lit: 0.6, bounty: 'tool', named: 'censor',
    patches: [['grass', 7, 30]], doors: 0.8, barrels: 6, traps: ['firePlate', 'tripwire', 'tripwire'],
    bands: [['snuffer', 'inkling', 'inkling'], ['scribe', 'inkling'], ['snuffer', 'inkling'], ['inkling']],
    guard: 'scribe', rounds: 2, sleeper: 'inkling',
  },
  {
    id: 'ossuary', shape: 'rooms', size: SMALL, braziers: 5, lit: 0.4, bounty: 'weapon',
    patches: [['gravel', 8, 10], ['ash', 4, 12], ['shallows', 2, 6]], doors: 0.5, barrels: 7, traps: ['spikes', 'firePlate', 'firePlate'],
    bands: [['skeleton', 'skeleton'], ['ghoul'], ['sexton', 'skeleton'], ['ghoul', 'skeleton']],
    guard: 'skeleton', rounds: 2, sleeper: 'ghoul',
  },

  {
    id: 'halls', shape: 'halls', braziers: 8, lit: 0.7, bounty: 'armour', named: 'sir-aldous',
    patches: [['ash', 3, 10], ['grass', 2, 16]], doors: 0.7, barrels: 7, traps: ['spikes', 'tripwire', 'spikes'],
    bands: [['knight', 'acolyte'], ['arbalist', 'knight'], ['arbalist'], ['knight', 'arbalist']],
    guard: 'acolyte', rounds: 2, sleeper: 'knight',
  },
  {
    id: 'fen', shape: 'caves', lakes: { of: 'deeps', count: 2 }, braziers: 2, lit: 0.5, bounty: 'lens',
    patches: [['grass', 8, 50], ['brush', 8, 6], ['shallows', 4, 16], ['vent', 4, 1]], doors: 0, barrels: 0, traps: ['snare', 'snare'],
    bands: [['troll', 'hag'], ['troll'], ['wisp', 'wisp'], ['hag', 'wisp'], ['troll']],
    guard: 'wisp', rounds: 2, sleeper: 'troll',
  },
  {
    id: 'mines', shape: 'rooms', lakes: { of: 'chasm', count: 2 }, braziers: 3, lit: 0.6, bounty: 'tool', named: 'powder-meg',
    patches: [['gravel', 9, 10], ['vent', 2, 1]], doors: 0.3, barrels: 8, traps: ['firePlate', 'spikes', 'spikes'],
    bands: [['ogre', 'sapper'], ['mole', 'mole'], ['ogre'], ['mole'], ['ogre', 'mole']],
    guard: 'sapper', rounds: 2, sleeper: 'ogre',
  },
  {
    id: 'hive', shape: 'caves', braziers: 1, lit: 0, bounty: 'weapon',
    patches: [['grass', 6, 30], ['brush', 6, 6], ['moss', 5, 4]], doors: 0, barrels: 0, traps: ['snare', 'snare', 'snare', 'gasPlate'],
    bands: [['drone', 'drone', 'egg'], ['spider', 'drone', 'drone'], ['egg', 'egg', 'spider'], ['spider'], ['drone', 'egg', 'egg']],
    guard: 'drone', rounds: 2, sleeper: 'spider',
  },

  {
    id: 'forge', shape: 'halls', lakes: { of: 'magma', count: 2 }, braziers: 4, lit: 1, bounty: 'weapon', named: 'anvil',
    patches: [['ash', 8, 20], ['shallows', 5, 5]], doors: 0.4, barrels: 5, traps: ['firePlate', 'firePlate', 'spikes'],
    bands: [['salamander', 'golem'], ['salamander'], ['golem', 'stoker'], ['salamander', 'salamander']],
    guard: 'stoker', rounds: 2, sleeper: 'golem',
  },
  {
    id: 'gallery', shape: 'halls', braziers: 6, lit: 0.3, bounty: 'lens',
    patches: [['ash', 4, 14], ['moss', 3, 3]], doors: 0.8, barrels: 7, traps: ['tripwire', 'spikes', 'gasPlate'],
    bands: [['gargoyle', 'shade'], ['shade', 'shade'], ['watcher', 'gargoyle', 'shade'], ['gargoyle', 'gargoyle'], ['shade', 'shade', 'shade']],
    guard: 'watcher', rounds: 0, sleeper: 'shade',
  },
  {
    id: 'abyss', shape: 'caves', lakes: { of: 'chasm', count: 5 }, braziers: 3, lit: 0.3, bounty: 'tool',
    patches: [['moss', 5, 4], ['gravel', 3, 8], ['brush', 3, 4]], doors: 0, barrels: 0, traps: ['spikes', 'spikes', 'spikes'],
    bands: [['harpy', 'harpy'], ['wraith', 'lurker'], ['wraith'], ['lurker', 'harpy']],
    guard: 'harpy', rounds: 2, sleeper: 'lurker',
  },
  {
    id: 'gaol', shape: 'rooms', braziers: 6, lit: 0.7, bounty: 'armour', named: 'turnkey',
    patches: [['grass', 3, 10], ['shallows', 2, 6], ['gravel', 2, 6]], doors: 1, barrels: 9, traps: ['tripwire', 'snare', 'spikes', 'gasPlate'],
    bands: [['captain', 'bulwark'], ['jailer', 'bulwark'], ['captain', 'jailer'], ['bulwark']],
    guard: 'jailer', rounds: 2, sleeper: 'captain',
  },

  {
    ...ARENA, id: 'throne', shape: 'halls', braziers: 3, lit: 0.3, pieces: [['throne-room']], guardian: 'hollow-king',
    patches: [['ash', 5, 14]], bands: [['shade'], ['shade']], guard: 'shade', sleeper: 'shade',
  },
  {
    ...ARENA, id: 'temple', shape: 'rooms', braziers: 3, lit: 0.6, pieces: [['tide-pool']], guardian: 'tide-mother',
    patches: [['shallows', 7, 20], ['moss', 3, 4]], bands: [['crab', 'crab'], ['crab']], guard: 'crab', sleeper: 'crab',
  },
  {
    ...ARENA, id: 'furnace', shape: 'caves', braziers: 3, lit: 1, pieces: [['wyrm-nest']], guardian: 'cinder-wyrm',
    patches: [['ash', 8, 20], ['shallows', 3, 5]], bands: [['ashling', 'ashling'], ['ashling']], guard: 'ashling', sleeper: 'ashling',
  },

  {
    id: 'chimney', shape: 'caves', size: { width: 70, height: 19 }, lakes: { of: 'magma', count: 2 }, braziers: 0, lit: 0, bounty: 'supply', pieces: [['cave-mouth']],
    patches: [['ash', 8, 20], ['grass', 5, 25], ['shallows', 2, 8]], doors: 0, barrels: 0, traps: ['spikes', 'spikes', 'spikes', 'snare', 'firePlate', 'firePlate'],
    bands: [['ashling', 'spout'], ['spout'], ['ashling', 'ashling'], ['spout']], guard: 'ashling', rounds: 0, sleeper: 'ashling',
    pursuit: { kind: 'ashling', turns: 9, most: 5 },
  },
];
