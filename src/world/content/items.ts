export interface Weapon {
  readonly damage: number;
  /** In percent. */
  readonly accuracy: number;
  /** Multiplies the damage to a monster that is not aware of the player. */
  readonly ambush: number;
  readonly noise: number;
  readonly text: string;
}

// prettier-ignore
export const WEAPONS = {
  knife: { damage: 3, accuracy: 90, ambush: 4, noise: 3, text: 'Quiet, and deadly in an ambush.' },
  sword: { damage: 5, accuracy: 85, ambush: 2, noise: 5, text: 'Plain and strong.' },
  spear: { damage: 4, accuracy: 85, ambush: 2, noise: 5, text: 'It reaches two steps, and runs through two in a row.' },
  whip: { damage: 3, accuracy: 90, ambush: 2, noise: 6, text: 'It strikes the first monster within three steps.' },
  axe: { damage: 5, accuracy: 75, ambush: 2, noise: 6, text: 'Each swing also strikes all eight cells round you.' },
  mace: { damage: 5, accuracy: 75, ambush: 2, noise: 8, text: 'It shoves a monster back a step, even into water or fire.' },
  rapier: { damage: 4, accuracy: 90, ambush: 3, noise: 4, text: 'Step up to a monster to lunge: a sure hit, for double.' },
} as const satisfies Record<string, Weapon>;

export interface Armour {
  /** Taken off a monster's chance to hit, in percent. */
  readonly guard: number;
  /** How far each step is heard. */
  readonly noise: number;
  readonly text: string;
}

// prettier-ignore
export const ARMOURS = {
  coat: { guard: 0, noise: 0, text: 'It keeps out the cold.' },
  'leather armour': { guard: 10, noise: 0, text: 'Light and silent.' },
  'chain mail': { guard: 20, noise: 2, text: 'Your steps are heard two steps away.' },
  'plate armour': { guard: 30, noise: 5, text: 'Your steps are heard five steps away.' },
  'dusk cloak': { guard: 5, noise: 0, text: 'Even when lit, you are seen from only three steps.' },
  'drake hide': { guard: 15, noise: 0, text: 'Fire cannot harm you.' },
} as const satisfies Record<string, Armour>;

export const HEALING = 14;
export const LIFE = 5;
export const JAVELIN = 5;
export const FLASK_OF_OIL = 300;

/** What goes in the pack. */
export interface Supply {
  /** Uses it, while the pack is open. It is the same in every game, and no preset moves up or down with it. */
  readonly key: string;
  readonly symbol: '!' | '?' | '*';
  readonly aimed?: boolean;
  readonly text: string;
}

// prettier-ignore
const PACKED = {
  'healing potion': { key: 'h', symbol: '!', text: `Heals ${HEALING}, and stops you burning.` },
  'life potion': { key: 'l', symbol: '!', text: `Raises your health by ${LIFE} for good, and heals you fully.` },
  'haste potion': { key: 'e', symbol: '!', text: 'For your next 20 actions, monsters get one for your two.' },
  'vanishing potion': { key: 'u', symbol: '!', text: 'Nothing sees you for 25 turns, or until you strike.' },
  'owl potion': { key: 'o', symbol: '!', text: 'You see in the dark for 200 turns.' },
  'mapping scroll': { key: 'm', symbol: '?', text: 'Shows the whole floor, and what lies on it.' },
  'escape scroll': { key: 'x', symbol: '?', text: 'Takes you far across the floor.' },
  'blink scroll': { key: 'b', symbol: '?', aimed: true, text: 'Takes you to a spot in sight.' },
  'terror scroll': { key: 't', symbol: '?', text: 'Every monster in sight flees for 12 turns.' },
  'lullaby scroll': { key: 'y', symbol: '?', text: 'Every monster within five steps falls asleep.' },
  'dawn scroll': { key: 'n', symbol: '?', text: 'Lights every brazier, and dazes all in sight for 3 turns.' },
  javelin: { key: 'v', symbol: '*', aimed: true, text: `Hits for ${JAVELIN}, or double in an ambush. Pick it up again.` },
  pebble: { key: 'p', symbol: '*', aimed: true, text: 'Its clatter draws monsters. It spills a lit brazier.' },
  'fire flask': { key: 'f', symbol: '*', aimed: true, text: 'Sets five cells alight.' },
  'gas flask': { key: 'g', symbol: '*', aimed: true, text: 'Lets out a cloud of poison, which also burns.' },
  'smoke bomb': { key: 'c', symbol: '*', aimed: true, text: 'Makes a cloud that nothing sees through.' },
} as const satisfies Record<string, Supply>;

/** What takes effect as it is picked up. */
export const FINDS = {
  key: { symbol: 'k', text: 'It fits the locked door on this floor.' },
  'oil flask': { symbol: '(', text: `It holds ${FLASK_OF_OIL} turns of light.` },
  whetstone: { symbol: '/', text: 'Every weapon you hold does 1 more damage, for good.' },
} as const;

export type WeaponKind = keyof typeof WEAPONS;
export type ArmourKind = keyof typeof ARMOURS;
export type SupplyKind = keyof typeof PACKED;
export type ItemKind = WeaponKind | ArmourKind | SupplyKind | keyof typeof FINDS;

export const SUPPLIES: Readonly<Record<SupplyKind, Supply>> = PACKED;
export const WEAPON_KINDS = Object.keys(WEAPONS) as WeaponKind[];
export const ARMOUR_KINDS = Object.keys(ARMOURS) as ArmourKind[];
export const SUPPLY_KINDS = Object.keys(SUPPLIES) as SupplyKind[];
export const ITEM_KINDS = Object.keys({
  ...WEAPONS,
  ...ARMOURS,
  ...SUPPLIES,
  ...FINDS,
}) as ItemKind[];

export const isWeapon = (kind: ItemKind): kind is WeaponKind => kind in WEAPONS;
export const isArmour = (kind: ItemKind): kind is ArmourKind => kind in ARMOURS;
export const isSupply = (kind: ItemKind): kind is SupplyKind => kind in SUPPLIES;
export const isGear = (kind: ItemKind): kind is WeaponKind | ArmourKind =>
  isWeapon(kind) || isArmour(kind);

export function symbolOf(kind: ItemKind): string {
  if (isGear(kind)) return isWeapon(kind) ? ')' : '[';
  return isSupply(kind) ? SUPPLIES[kind].symbol : FINDS[kind].symbol;
}
