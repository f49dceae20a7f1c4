import type { ItemType } from '../../content/item-type';

export const ITEMS = {
  knife: { type: 'weapon', damage: 3, accuracy: 90, ambush: 4, noise: 3 },
  sword: { type: 'weapon', damage: 5, accuracy: 85, ambush: 2, noise: 5 },
  spear: { type: 'weapon', damage: 4, accuracy: 85, ambush: 2, noise: 5, reach: 2, pierces: true },
  whip: { type: 'weapon', damage: 3, accuracy: 90, ambush: 2, noise: 6, reach: 3 },
  axe: { type: 'weapon', damage: 5, accuracy: 75, ambush: 2, noise: 6, sweeps: true },
  mace: { type: 'weapon', damage: 5, accuracy: 75, ambush: 2, noise: 8, shoves: true },
  rapier: { type: 'weapon', damage: 4, accuracy: 90, ambush: 3, noise: 4, reach: 2, lunges: true },

  coat: { type: 'armour', guard: 0, noise: 0 },
  'leather-armour': { type: 'armour', guard: 10, noise: 0 },
  'chain-mail': { type: 'armour', guard: 20, noise: 2 },
  'plate-armour': { type: 'armour', guard: 30, noise: 5 },
  'dusk-cloak': { type: 'armour', guard: 5, noise: 0, seenFrom: 3 },
  'drake-hide': { type: 'armour', guard: 15, noise: 0, fireproof: true },

  'healing-potion': {
    type: 'supply',
    form: 'potion',
    key: 'h',
    effect: { type: 'heal', amount: 14 },
  },
  'life-potion': {
    type: 'supply',
    form: 'potion',
    key: 'l',
    effect: { type: 'raise-health', amount: 5 },
  },
  'haste-potion': {
    type: 'supply',
    form: 'potion',
    key: 'e',
    effect: { type: 'condition', condition: 'hasted', turns: 20 },
  },
  'vanishing-potion': {
    type: 'supply',
    form: 'potion',
    key: 'u',
    effect: { type: 'condition', condition: 'unseen', turns: 25 },
  },
  'owl-potion': {
    type: 'supply',
    form: 'potion',
    key: 'o',
    effect: { type: 'condition', condition: 'owl-eyed', turns: 200 },
  },
  'mapping-scroll': { type: 'supply', form: 'scroll', key: 'm', effect: { type: 'map' } },
  'escape-scroll': {
    type: 'supply',
    form: 'scroll',
    key: 'x',
    effect: { type: 'escape', steps: 50 },
  },
  'blink-scroll': {
    type: 'supply',
    form: 'scroll',
    key: 'b',
    aim: 'footing',
    effect: { type: 'blink' },
  },
  'terror-scroll': {
    type: 'supply',
    form: 'scroll',
    key: 't',
    effect: { type: 'terror', turns: 12 },
  },
  'lullaby-scroll': {
    type: 'supply',
    form: 'scroll',
    key: 'y',
    effect: { type: 'sleep', steps: 5 },
  },
  'dawn-scroll': { type: 'supply', form: 'scroll', key: 'n', effect: { type: 'dawn', turns: 3 } },
  javelin: {
    type: 'supply',
    form: 'thrown',
    key: 'v',
    aim: 'away',
    effect: { type: 'missile', damage: 5 },
  },
  pebble: {
    type: 'supply',
    form: 'thrown',
    key: 'p',
    aim: 'away',
    effect: { type: 'missile', damage: 1 },
  },
  'fire-flask': { type: 'supply', form: 'thrown', key: 'f', aim: 'away', effect: { type: 'fire' } },
  'gas-flask': {
    type: 'supply',
    form: 'thrown',
    key: 'g',
    aim: 'away',
    effect: { type: 'cloud', gas: 'poison' },
  },
  'smoke-bomb': {
    type: 'supply',
    form: 'thrown',
    key: 'c',
    aim: 'anywhere',
    effect: { type: 'cloud', gas: 'smoke' },
  },

  key: { type: 'find', symbol: 'k', gives: 'keys', amount: 1 },
  'oil-flask': { type: 'find', symbol: '(', gives: 'oil', amount: 300 },
  whetstone: { type: 'find', symbol: '/', gives: 'edge', amount: 1 },
} as const satisfies Record<string, ItemType>;

export type DescentItem = keyof typeof ITEMS;
