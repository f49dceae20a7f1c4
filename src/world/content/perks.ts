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

  // Mostly the laws of regions, and the prices of relics.
  /** In percent, added to how fast the dark gathers. */
  darkRate: number;
  /** Steps added to the noise of each blow. */
  echo: number;
  /** Nothing catches fire. */
  damp: number;
  /** The player is lit wherever they stand. */
  glare: number;
  /** An open lantern is noticed from behind, too. */
  conspicuous: number;
  /** Added to the alarm for each kill, and each time that it rises. */
  deathCry: number;
  uproar: number;
  /** Taken off each blow that the player suffers. */
  ward: number;
  /** In percent, added to the weapon's chance to hit. */
  accuracy: number;
  /** Added to a blow's damage on a roused floor. */
  rousedDamage: number;
  /** The player is always wet. */
  soaked: number;
  knockback: number;

  // Talents. view/words/perk-text.ts says what each does.
  counter: number;
  stalwart: number;
  momentum: number;
  tidy: number;
  catEyes: number;
  dazzleReach: number;
  quickShutter: number;
  hearthMending: number;
  wickOil: number;
  lightFoot: number;
  wildfire: number;
  bowling: number;
  secondWind: number;
  refund: number;
  opportunist: number;
  fleet: number;
  windUp: number;
  anatomist: number;
  scrounging: number;
  scholar: number;
  beastFriend: number;
  herbalist: number;
  reach: number;

  // What a floor has learnt from the player's habits.
  /** The most that a monster with no diet of its own feeds, on the lantern's light or on the dark. */
  lightFeeders: number;
  darkFeeders: number;
  /** A monster that sees blows coming takes at least this many more than one to fell. */
  shields: number;
  /** Every monster is wary from the start. */
  wariness: number;
  /** A blow ends a daze. */
  jolting: number;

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
