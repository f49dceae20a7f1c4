import { BLAZE, FIGHT, SEEK, TALENTS } from '../../../content/keys';
import { revise } from '../../revise';
import { EXPEDITION_2 } from '../rules-2';
import { BALANCE, ORIGIN_CHANGES, STREWN } from './balance';
import { ITEM_CHANGES, NEW_ITEMS } from './items';
import { MONSTER_CHANGES } from './monsters';
import { ARENAS, NEW_PIECES } from './pieces';
import { REGION_CHANGES } from './regions';
import { DUNGEON_VAULTS } from './vaults';
import { WORDS_3 } from './words';

/** Rules 3: the dark has dangers, being seen lasts, and each deep region defeats some way of playing. */
// prettier-ignore
export const EXPEDITION_3 = revise(EXPEDITION_2, {
  ...BALANCE,
  rules: 3,
  since: '2027-01-01',
  mechanics: {
    targeting: 'canBeHit', darkHidesTraps: true, mendingNeedsLight: true, alliesStrikeBack: true, quietTravel: true,
    splittingKeepsOneLoot: true, guidedTravel: true,
    onwardPastHunters: true,
    struggleOn: true, alliesShunHarm: true, leversNeedAnswers: true, craftGrows: true, ladder: true,
  },
  keys: EXPEDITION_2.keys.toSpliced(-1, 0, TALENTS, BLAZE).toSpliced(2, 0, SEEK, FIGHT),
  words: WORDS_3,
  tiles: [
    ...EXPEDITION_2.tiles, 'plate', 'slab', 'slabOnPlate', 'weightGate', 'sunShaft', 'risingMirror', 'fallingMirror', 'eye',
    'beamGate', 'crackedWall', 'rune', 'lectern', 'ghost', 'statue',
  ],
  origins: EXPEDITION_2.origins.map((origin) => ({ ...origin, ...ORIGIN_CHANGES[origin.id] })),
  monsters: MONSTER_CHANGES,
  items: { ...ITEM_CHANGES, ...NEW_ITEMS },
  regions: REGION_CHANGES,
  ordeals: [
    { id: 'vigil', key: 'v', perks: { noSleepers: 1 } },
    { id: 'nightfall', key: 'n', perks: { darkRate: 50 } },
    { id: 'outcry', key: 'o', perks: { uproar: 1 } },
    { id: 'quarry', key: 'u', perks: { stalked: 1 } },
    { id: 'pilgrim', key: 'p', perks: { slots: -3 } },
    { id: 'famine', key: 'f', perks: { noMending: 1 } },
    { id: 'beacon', key: 'b', perks: { noShutter: 1 } },
  ],
  talents: {
    choices: 3,
    deck: [
      'counter', 'stalwart', 'momentum', 'undertaker', 'cat-eyes', 'dazzler', 'quick-shutter', 'hearthkeeper', 'wick-thief',
      'light-foot', 'wildfire', 'bowler', 'second-wind', 'reclaimer', 'opportunist', 'fleet', 'wind-up', 'anatomist',
      'scrounger', 'scholar', 'calm', 'beast-friend', 'herbalist', 'long-arm',
    ],
  },
  recipe: {
    pieces: { ...DUNGEON_VAULTS, ...NEW_PIECES, ...ARENAS },
    decks: {
      shrines: [
        'guarded-shrine', 'flooded-treasury', 'overgrown-reliquary', 'sun-chapel', 'moon-chapel', 'ember-walk', 'oil-scales',
        'wired-cabinet', 'hoard', 'winch-house', 'ledge', 'gas-crypt', 'hedge-maze', 'relic-niche', 'oath-stone', 'gaming-table',
      ],
      sights: [
        'prison-cell', 'gibbet', 'sacrifice', 'hidden-cache', 'walled-up-tomb', 'oil-store', 'mess-hall', 'apothecary',
        'wishing-well', 'fallen-expedition', 'hermitage', 'pedlar',
      ],
      vaults: [
        'weighing-room', 'sleepers-pen', 'mirror-hall', 'sun-well', 'magazine', 'fire-moat', 'quarry-maze', 'masons-yard',
        'path-of-lights', 'ghost-parlour',
      ],
    },
    loot: {
      lens: [
        'burning-lens', 'frost-lens', 'green-lens', 'ghost-lens', 'noon-lens', 'miser-lens', 'poppy-lens', 'blood-lens',
        'mirror-lens', 'storm-lens',
      ],
      supply: [
        'haste-potion', 'vanishing-potion', 'owl-potion', 'granite-potion', 'fury-potion', 'mapping-scroll', 'escape-scroll',
        'terror-scroll', 'lullaby-scroll', 'dawn-scroll', 'eclipse-scroll', 'oath-scroll', 'quake-scroll', 'javelin',
        'sleep-dart', 'fire-flask', 'gas-flask', 'smoke-bomb', 'waterskin', 'thunderstone', 'caltrops', 'briar-seed',
        'murky-potion', 'smudged-scroll',
      ],
      relic: [
        'glass-heart', 'leech-tooth', 'owl-skull', 'sun-disc', 'iron-idol', 'live-coal', 'drowned-bell', 'misers-purse',
        'thorn-crown', 'black-candle', 'war-horn', 'moth-wing', 'stone-fist', 'hangmans-knot', 'hawk-feather', 'saints-finger',
      ],
      pact: ['pact-of-scars', 'pact-of-hands', 'pact-of-honour', 'pact-of-thirst', 'pact-of-noon', 'pact-of-silence'],
      gamble: ['sealed-casket', 'wrapped-blade'],
    },
    strewn: STREWN,
    hoard: { first: { item: 'shard', depth: 2 }, others: ['sun-shard', 'moon-shard', 'bound-shard', 'rooted-shard'], sparkDepths: [2, 4, 6, 9] },
    strays: { depths: [6], chance: 0.5 },
    namedLoot: 'relic',
    branch: { depth: 8, region: 'black-well', piece: 'well-head' },
    landingsInARun: undefined,
    vaultEvery: 2,
  },
});
