import type { Armour, Charm, ItemType, Lens, Supply, Vow } from '../../../content/item-type';
import type { Perks } from '../../../content/perks';
import { CRAFTS } from '../supplies';

const talent = (perks: Perks): Charm => ({ type: 'charm', form: 'talent', perks });
const relic = (perks: Perks, price: Perks): Charm => ({
  type: 'charm',
  form: 'relic',
  perks,
  price,
});
const pact = (vow: Vow, perks: Perks): Charm => ({ type: 'charm', form: 'pact', perks, vow });
const curse = (price: Perks): Charm => ({ type: 'charm', form: 'curse', perks: {}, price });

const SHARD = { type: 'find', symbol: '◆', gives: 'shards', amount: 1 } as const;

// prettier-ignore
export const NEW_ITEMS = {
  counter: talent({ counter: 50 }),
  stalwart: talent({ stalwart: 1 }),
  momentum: talent({ momentum: 4 }),
  undertaker: talent({ tidy: 1 }),
  'cat-eyes': talent({ catEyes: 1 }),
  dazzler: talent({ dazzleReach: 3 }),
  'quick-shutter': talent({ quickShutter: 1 }),
  hearthkeeper: talent({ hearthMending: 60 }),
  'wick-thief': talent({ wickOil: 40 }),
  'light-foot': talent({ lightFoot: 1 }),
  wildfire: talent({ wildfire: 1, burningDamage: 2 }),
  bowler: talent({ bowling: 4 }),
  'second-wind': talent({ secondWind: 6 }),
  reclaimer: talent({ refund: 1 }),
  opportunist: talent({ opportunist: 1 }),
  fleet: talent({ fleet: 1 }),
  'wind-up': talent({ windUp: 1 }),
  anatomist: talent({ anatomist: 1 }),
  scrounger: talent({ scrounging: 40 }),
  scholar: talent({ scholar: 1, hearing: 4 }),
  calm: talent({ darkRate: -50 }),
  'beast-friend': talent({ beastFriend: 1 }),
  herbalist: talent({ herbalist: 75 }),
  'long-arm': talent({ reach: 1 }),

  'glass-heart': relic({ damage: 3 }, { ward: -1 }),
  'leech-tooth': relic({ leech: 2 }, { mending: -4 }),
  'owl-skull': relic({ darkDamage: 4 }, { darkRate: 50 }),
  'sun-disc': relic({ litDamage: 2, radius: 2 }, { thirst: 50 }),
  'iron-idol': relic({ ward: 1 }, { echo: 4, thrift: -20 }),
  'live-coal': relic({ brand: 1 }, { glare: 1 }),
  'drowned-bell': relic({ soaked: 1, wetDamage: 5 }, { uproar: 1 }),
  'misers-purse': relic({ thrift: 35 }, { radius: -2, mending: -2 }),
  'thorn-crown': relic({ thorns: 3 }, { guard: -10 }),
  'black-candle': relic({ ambush: 2 }, { darkRate: 50 }),
  'war-horn': relic({ rousedDamage: 4 }, { uproar: 1 }),
  'moth-wing': relic({ siphon: 20 }, { conspicuous: 1 }),
  'stone-fist': relic({ knockback: 1, slam: 3 }, { accuracy: -10 }),
  'hangmans-knot': relic({ helplessDamage: 5 }, { deathCry: 1 }),
  'hawk-feather': relic({ accuracy: 20, throwDamage: 3 }, { guard: -10 }),
  'saints-finger': relic({ balm: 2, mending: 2 }, { ambush: -1 }),

  'pact-of-scars': pact('mend', { leech: 3, balm: 1 }),
  'pact-of-hands': pact('craft', { damage: 4 }),
  'pact-of-honour': pact('ambush', { guard: 20, ward: 1 }),
  'pact-of-thirst': pact('potion', { mending: 4, thrift: 25 }),
  'pact-of-noon': pact('shutter', { litDamage: 2, thirst: -25 }),
  'pact-of-silence': pact('rouse', { silentBlows: 1, silentSteps: 1, ambush: 1 }),

  'grave-chill': curse({ darkRate: 50, mending: -2 }),
  'cracked-bell': curse({ echo: 4, uproar: 1 }),
  'night-pearl': { type: 'charm', form: 'trophy', perks: { darkRate: -100, catEyes: 1 } },

  'sealed-casket': { type: 'casket', of: ['glass-heart', 'iron-idol', 'spark', 'heartstone', 'grave-chill', 'cracked-bell'] },
  'wrapped-blade': { type: 'casket', of: ['glass-heart', 'hawk-feather', 'stone-fist', 'cracked-bell'] },
  'murky-potion': { type: 'supply', form: 'potion', effect: { type: 'gamble', of: ['healing-potion', 'fury-potion', 'granite-potion', 'gas-flask'] } },
  'smudged-scroll': { type: 'supply', form: 'scroll', effect: { type: 'gamble', of: ['terror-scroll', 'lullaby-scroll', 'quake-scroll', 'escape-scroll'] } },

  'storm-lens': { type: 'lens', perks: { helplessDamage: 4, stun: 15 }, growth: { helplessDamage: 1 } },
  shard: SHARD,
  'sun-shard': { ...SHARD, bond: 'light' },
  'moon-shard': { ...SHARD, bond: 'dark' },
  'bound-shard': { ...SHARD, bond: 'keepers' },
  'rooted-shard': { ...SHARD, bond: 'rock' },
  blaze: { type: 'supply', form: 'tool', shards: 1, effect: { type: 'burst', area: { shape: 'around', radius: 4 }, damage: 16, daze: 4 } },
} as const satisfies Record<string, ItemType>;

/** A lens must be worth being seen for, and neither the best armour nor a craft that kills may be the answer to everything. */
export const ITEM_CHANGES = {
  'burning-lens': { perks: { scorch: 2, thirst: 50 } },
  'frost-lens': { perks: { chill: 30 }, growth: { chill: 5 } },
  'green-lens': { perks: { balm: 2, mending: 2, radius: -2 } },
  'ghost-lens': { perks: { hearing: 12, scholar: 1, anatomist: 1 }, growth: { litDamage: 1 } },
  'noon-lens': { perks: { radius: 3, litDamage: 3, thirst: 25 } },
  'mirror-lens': { perks: { guard: 20 }, growth: { guard: 5 } },
  'plate-armour': { guard: 25 },
  flare: { oil: 35, effect: { ...CRAFTS.flare.effect, damage: 1 } },
  blast: { oil: 35 },
  gloom: { gathers: 20, oil: 40 },
} as const satisfies Record<string, Partial<Armour | Lens | Supply>>;
