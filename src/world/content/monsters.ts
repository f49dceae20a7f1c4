/** What a kind of monster is like. Those that do something of their own also have a habit in rules/. */
export interface Breed {
  readonly symbol: string;
  readonly colour: number;
  readonly hp: number;
  readonly damage: number;
  /** What makes fighting it different, as the player is told. */
  readonly rule: string;
  /** How many come together. */
  readonly pack?: number;
  readonly moves?: 'flying' | 'swimming' | 'twice';
  /** Flees when badly hurt. */
  readonly timid?: boolean;
  readonly fireproof?: boolean;
  /** The radius of the light that it sheds. */
  readonly glow?: number;
  readonly bursts?: 'poison' | 'fire';
  /** What a blow of its that lands does besides. */
  readonly touch?: 'burns' | 'drinks oil' | 'steals';
  /** How it finds the player, if not by light. */
  readonly sense?: 'lantern' | 'scent' | 'ripples' | 'darkness';
}

// prettier-ignore
const BREEDS = {
  rat: {
    symbol: 'r', colour: 181, hp: 3, damage: 1,
    rule: 'It squeals when it notices you, which brings others.',
  },
  jackal: {
    symbol: 'j', colour: 179, hp: 3, damage: 2, pack: 3, moves: 'twice',
    rule: 'It runs two steps to your one, and never alone.',
  },
  moth: {
    symbol: 'm', colour: 230, hp: 2, damage: 0, moves: 'flying', sense: 'lantern', touch: 'drinks oil',
    rule: 'It drinks your oil, and sees nothing but an open lantern.',
  },
  bloat: {
    symbol: 'b', colour: 177, hp: 1, damage: 0, moves: 'flying', bursts: 'poison',
    rule: 'It bursts into poison gas beside you, or where it dies.',
  },
  archer: {
    symbol: 'a', colour: 149, hp: 7, damage: 3, timid: true,
    rule: 'It shoots six steps along a row or column, but only if you are lit.',
  },
  toad: {
    symbol: 'f', colour: 78, hp: 9, damage: 3,
    rule: 'Its tongue drags you in from four steps along a row or column.',
  },
  thief: {
    symbol: 't', colour: 213, hp: 7, damage: 1, touch: 'steals',
    rule: 'It snatches something from your pack and runs. Kill it to get that back.',
  },
  slime: {
    symbol: 's', colour: 120, hp: 16, damage: 4,
    rule: 'A blow that does not kill it splits it in two. Fire and poison do not.',
  },
  boar: {
    symbol: 'B', colour: 173, hp: 14, damage: 4,
    rule: 'It marks a line, then charges down it for 7. Step aside, and it is dazed.',
  },
  spider: {
    symbol: 'x', colour: 250, hp: 13, damage: 5,
    rule: 'It webs you from four steps away. Nothing misses you in a web, but webs burn.',
  },
  hound: {
    symbol: 'h', colour: 216, hp: 14, damage: 5, sense: 'scent',
    rule: 'It is blind, and smells you within six steps unless you are wet.',
  },
  eel: {
    symbol: 'e', colour: 87, hp: 10, damage: 5, moves: 'swimming', sense: 'ripples',
    rule: 'It never leaves the water, and comes for whoever wades.',
  },
  wisp: {
    symbol: 'w', colour: 159, hp: 4, damage: 1, moves: 'flying', fireproof: true, glow: 3, bursts: 'fire', touch: 'burns',
    rule: 'It lights you up, sets you alight, and dies in a burst of flame.',
  },
  ogre: {
    symbol: 'O', colour: 143, hp: 26, damage: 9,
    rule: 'It marks where its club will fall. Step away, and it is dazed.',
  },
  shade: {
    symbol: 'S', colour: 105, hp: 11, damage: 3, sense: 'darkness',
    rule: 'It sees in the dark, where its touch does double harm.',
  },
  gargoyle: {
    symbol: 'G', colour: 248, hp: 8, damage: 6, moves: 'twice', fireproof: true, sense: 'darkness',
    rule: 'While you see it lit, it is stone: still, and chipped loudly for 1. Unseen, it is fast.',
  },
  knight: {
    symbol: 'K', colour: 153, hp: 20, damage: 5,
    rule: 'It parries most blows that it can see coming. Fight it from the dark.',
  },
  acolyte: {
    symbol: 'c', colour: 219, hp: 12, damage: 4, timid: true,
    rule: 'It heals any living monster within six steps by 5, every other turn.',
  },
  troll: {
    symbol: 'T', colour: 107, hp: 26, damage: 6,
    rule: 'It regrows 2 health a turn, unless it is burning or in poison.',
  },
  salamander: {
    symbol: 'l', colour: 209, hp: 20, damage: 5, fireproof: true, glow: 1, touch: 'burns',
    rule: 'It leaves fire behind when it hunts, and will not enter water.',
  },
  'Hollow King': {
    symbol: 'H', colour: 231, hp: 55, damage: 5, sense: 'darkness',
    rule: 'Out of firelight, blows do him 1. He snuffs braziers to raise shades, and marks a sweep of 8.',
  },
} as const satisfies Record<string, Breed>;

export type MonsterKind = keyof typeof BREEDS;

export const MONSTERS: Readonly<Record<MonsterKind, Breed>> = BREEDS;
export const MONSTER_KINDS = Object.keys(BREEDS) as MonsterKind[];
export const GUARDIAN = 'Hollow King';
