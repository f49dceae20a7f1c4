import type { SetPieceRegion } from '../../../content/region';
import { EXPEDITION_2 } from '../rules-2';

/** Under these rules the dark hides traps, so a region is given enough of them for that to matter. */
function trapped(id: string): Pick<SetPieceRegion, 'traps'> {
  const { traps } = EXPEDITION_2.regions[id] as SetPieceRegion;
  return { traps: [...traps, ...traps, 'snare', 'tripwire', 'spikes'] };
}

/** From the fourth floor on, each has a law. The keepers of the shard take the place of one band. */
// prettier-ignore
export const REGION_CHANGES: Readonly<Record<string, Partial<SetPieceRegion>>> = {
  cellars: { ...trapped('cellars'), keepers: ['keg-beetle', 'lamplighter'], bands: [['keg-beetle', 'rat', 'rat'], ['cutpurse'], ['rat', 'rat', 'cutpurse'], ['moth', 'moth']] },
  cloister: { ...trapped('cloister'), bounty: 'relic', keepers: ['thornling', 'archer'], bands: [['boar'], ['thornling', 'thornling'], ['boar', 'archer']] },
  barracks: { ...trapped('barracks'), keepers: ['pikeman', 'hound'], bands: [['pikeman', 'pikeman'], ['hound'], ['crier', 'hound']] },
  warrens: { keepers: ['jackal', 'slinger'], bands: [['jackal', 'jackal', 'jackal'], ['slinger', 'trapper'], ['moth', 'moth']] },

  caves: {
    ...trapped('caves'), law: { echo: 6 }, defeats: ['melee'], favours: ['light', 'tools'],
    keepers: ['bat', 'bat', 'slime'], bands: [['bat', 'bat', 'bat'], ['slime', 'bloat'], ['bat', 'bat'], ['bloat', 'bloat']],
  },
  cistern: {
    ...trapped('cistern'), law: { damp: 1 }, defeats: ['ambush', 'fire'], favours: ['tools', 'light'],
    keepers: ['toad', 'crab'], bands: [['eel', 'eel'], ['eel'], ['toad', 'toad'], ['crab', 'toad']],
  },
  library: {
    ...trapped('library'), bounty: 'relic', law: { thirst: 100 }, defeats: ['light'], favours: ['dark', 'fire'],
    keepers: ['snuffer', 'scribe'], bands: [['snuffer', 'inkling', 'inkling'], ['snuffer', 'inkling'], ['inkling']],
  },
  ossuary: {
    ...trapped('ossuary'), law: { darkRate: 100 }, defeats: ['dark'], favours: ['light', 'fire'],
    keepers: ['ghoul', 'sexton'], bands: [['skeleton', 'skeleton'], ['ghoul'], ['ghoul', 'skeleton']],
  },

  halls: {
    ...trapped('halls'), law: { uproar: 1 }, defeats: ['ambush', 'melee'], favours: ['tools', 'fire'],
    keepers: ['knight', 'arbalist'], bands: [['knight', 'acolyte'], ['hawk-moth', 'hawk-moth'], ['knight', 'arbalist']],
  },
  fen: {
    ...trapped('fen'), bounty: 'relic', law: { mending: -5 }, defeats: ['light', 'melee'], favours: ['fire', 'dark'],
    keepers: ['troll', 'hag'], bands: [['troll'], ['wisp', 'wisp'], ['hag', 'wisp'], ['hawk-moth']],
  },
  mines: {
    ...trapped('mines'), law: { thrift: -50 }, defeats: ['tools', 'ambush'], favours: ['melee', 'light'],
    keepers: ['mole', 'ogre'], bands: [['ogre', 'sapper'], ['mole', 'mole'], ['ogre']],
  },
  hive: {
    ...trapped('hive'), law: { deathCry: 1 }, defeats: ['dark'], favours: ['fire', 'light'],
    keepers: ['drone', 'spider'], bands: [['drone', 'drone', 'egg'], ['egg', 'egg', 'spider'], ['drone', 'egg', 'egg']],
  },

  forge: {
    ...trapped('forge'), law: { glare: 1 }, defeats: ['dark', 'fire'], favours: ['melee', 'tools'],
    keepers: ['salamander', 'golem'], bands: [['salamander'], ['hawk-moth', 'hawk-moth'], ['golem', 'stoker'], ['salamander', 'salamander']],
  },
  gallery: {
    ...trapped('gallery'), bounty: 'relic', law: { darkRate: 100 }, defeats: ['dark', 'ambush'], favours: ['light'],
    keepers: ['shade', 'gargoyle', 'shade'], bands: [['shade', 'shade'], ['watcher', 'gargoyle', 'shade'], ['gargoyle', 'gargoyle'], ['night-terror', 'shade']],
  },
  abyss: {
    ...trapped('abyss'), law: { conspicuous: 1, thirst: 50 }, defeats: ['light'], favours: ['dark', 'ambush'],
    keepers: ['harpy', 'wraith'], bands: [['harpy', 'harpy'], ['wraith'], ['lurker', 'harpy']],
  },
  gaol: {
    ...trapped('gaol'), law: { guard: -20 }, defeats: ['melee', 'ambush'], favours: ['tools', 'fire'],
    keepers: ['captain', 'bulwark'], bands: [['jailer', 'bulwark'], ['captain', 'jailer'], ['bulwark'], ['hawk-moth', 'hawk-moth']],
  },

  'black-well': {
    id: 'black-well', shape: 'caves', braziers: 5, lit: 0, bounty: 'relic', named: 'well-dweller', trophy: 'night-pearl',
    patches: [['moss', 4, 3], ['shallows', 4, 12], ['gravel', 4, 8]], doors: 0, barrels: 0,
    traps: ['spikes', 'spikes', 'spikes', 'snare', 'snare', 'gasPlate', 'gasPlate'],
    law: { darkRate: 100, thirst: 100 }, defeats: ['light', 'dark'], favours: [],
    keepers: ['night-terror', 'wraith'], bands: [['night-terror', 'wraith'], ['lurker', 'wraith'], ['night-terror'], ['lurker']],
    guard: 'wraith', rounds: 2, sleeper: 'lurker',
  },

  chimney: {
    size: { width: 76, height: 21 }, beacons: 5, bands: [['ashling', 'spout'], ['spout'], ['spout']],
    pursuit: { kind: 'ashling', turns: 14, most: 3 },
  },
};
