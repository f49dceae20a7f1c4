/** Numbers that an origin, an ordeal, gear or an open lens adds to the player. Those of several sources add up. */
export interface PerkValues {
  // Added to a blow's damage: always; from the dark; and at a target that is lit, wet, burning, or dazed or snared.
  damage: number;
  darkDamage: number;
  litDamage: number;
  wetDamage: number;
  burningDamage: number;
  helplessDamage: number;
  /** Added to an ambush's multiplier. */
  ambush: number;
  throwDamage: number;
  /** Done to a monster that is shoved into something. */
  slam: number;
  /** In percent, for a blow to daze. */
  stun: number;
  brand: number;
  silentBlows: number;
  /** Health and oil for each kill. */
  leech: number;
  siphon: number;

  /** Taken off a monster's chance to hit, in percent. */
  guard: number;
  thorns: number;
  fireproof: number;
  gasproof: number;
  silentSteps: number;
  /** Steps added to how far monsters are heard. */
  hearing: number;
  /** Oil saved on each point of health that resting mends. */
  mending: number;
  /** In percent, off the oil that a tool takes. */
  thrift: number;

  // The lantern's light.
  radius: number;
  /** In percent, added to the oil that it burns. */
  thirst: number;
  /** It lights the way, but not its bearer. */
  veiled: number;
  /** Times as often as usual, beyond the first, that it heals. */
  balm: number;
  // What it does each turn to monsters close by: damage, and chances in percent.
  scorch: number;
  chill: number;
  lull: number;
  dread: number;

  // Ordeals.
  noShutter: number;
  noSleepers: number;
  noMending: number;
  slots: number;
  stalked: number;
}

export type Perk = keyof PerkValues;
export type Perks = Readonly<Partial<PerkValues>>;

/** `perks`, and `added` so many `times`. */
export function summed(perks: Perks | undefined, added: Perks | undefined, times = 1): Perks {
  const sums: Partial<PerkValues> = Object.assign({}, perks);
  for (const perk in added)
    sums[perk as Perk] = (sums[perk as Perk] ?? 0) + times * (added[perk as Perk] ?? 0);
  return sums;
}
