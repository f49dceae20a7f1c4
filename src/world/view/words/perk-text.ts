import { t } from '../../../core/language';
import type { Perk, Perks } from '../../content/perks';
import type { Tuning } from '../../content/tuning';
import { editionOf, type Ruled } from '../../editions';

const signed = (amount: number): string => (amount > 0 ? `+${amount}` : String(amount));

// prettier-ignore
const PERK_WORDS: Readonly<Partial<Record<Perk, (amount: number, tuning: Tuning) => string>>> = {
  damage: (n) => t`+${n} damage.`,
  darkDamage: (n) => t`+${n} damage from the dark.`,
  litDamage: (n) => t`+${n} damage to what is lit.`,
  wetDamage: (n) => t`+${n} damage to what is wet.`,
  burningDamage: (n) => t`+${n} damage to what is burning.`,
  helplessDamage: (n) => t`+${n} damage to what is dazed or snared.`,
  ambush: (n) => t`${signed(n)} to your ambush multiplier.`,
  throwDamage: (n) => t`+${n} damage from what you throw.`,
  slam: (n) => t`What you shove into something takes ${n}, and is dazed.`,
  stun: (n) => t`${n}% of blows daze.`,
  brand: () => t`Your blows set alight.`,
  silentBlows: () => t`Your blows make no sound.`,
  leech: (n) => t`A killing blow heals you ${n}.`,
  siphon: (n) => t`A killing blow gives ${n} oil.`,
  guard: (n) => (n > 0 ? t`Blows are ${n}% less likely to land.` : t`Blows at you are ${-n}% likelier to land.`),
  thorns: (n) => t`Whatever hits you from beside you takes ${n}.`,
  fireproof: () => t`Fire cannot harm you.`,
  gasproof: () => t`Poison cannot harm you.`,
  silentSteps: () => t`Your steps are silent, and half as loud on gravel or in water.`,
  hearing: (n) => t`You hear ${n} steps farther.`,
  mending: (n) => (n > 0 ? t`Mending takes ${n} less oil a point.` : t`Mending takes ${-n} more oil a point.`),
  thrift: (n) => (n > 0 ? t`Tools and craft take ${n}% less oil.` : t`Tools and craft take ${-n}% more oil.`),
  radius: (n) => t`Light radius ${signed(n)}.`,
  thirst: (n) => (n > 0 ? t`The open lantern burns ${n}% more oil.` : t`The open lantern burns ${-n}% less oil.`),
  veiled: () => t`Your own light does not show you.`,
  balm: (n) => t`Your lantern's light heals you ${100 * n}% faster.`,
  scorch: (n, { light }) => t`Hunters within ${light.lensReach} steps take ${n} a turn.`,
  chill: (n, { light }) => t`Hunters within ${light.lensReach} steps lose ${n}% of their turns.`,
  lull: (n, { light }) => t`Each turn, ${n}% of unaware monsters within ${light.lensReach} steps fall asleep.`,
  dread: (n, { light }) => t`Each turn, ${n}% of hunters within ${light.lensReach} steps at half health flee.`,

  darkRate: (n) => (n > 0 ? t`The dark gathers ${n}% faster.` : t`The dark gathers ${-n}% slower.`),
  echo: (n) => t`Your blows are heard ${n} steps farther.`,
  damp: () => t`Nobody catches fire.`,
  glare: () => t`You are lit wherever you stand.`,
  conspicuous: () => t`An open lantern is seen from behind, too.`,
  deathCry: (n) => t`Each kill raises the alarm by ${n}.`,
  uproar: (n) => t`The alarm rises by ${n} more each time.`,
  ward: (n) => (n > 0 ? t`Each blow does you ${n} less.` : t`Each blow does you ${-n} more.`),
  accuracy: (n) => t`${signed(n)}% to hit.`,
  rousedDamage: (n) => t`+${n} damage on a roused floor.`,
  soaked: () => t`You are always wet: nothing smells you, and you never catch fire.`,
  knockback: () => t`Your blows shove a monster back a step.`,

  lightFeeders: (n) => t`Monsters feed on your lantern's light, for up to ${n} more damage and armour.`,
  darkFeeders: (n) => t`Unlit monsters feed on the dark, for up to ${n} more damage and armour.`,
  shields: (n) => t`Shields are up: a hunter that is not dazed loses at most 1/${n + 1} of its health to a blow.`,
  wariness: () => t`Monsters are awake and wary, so an ambush does less.`,
  jolting: () => t`Your blow ends a daze, except a guardian's.`,

  counter: (n) => t`When a monster beside you misses, you hit it for ${n}% of your damage.`,
  stalwart: () => t`A monster that hits you while you stand still is dazed for a turn.`,
  momentum: (n) => t`A killing blow hastes you for ${n} turns.`,
  tidy: () => t`You leave no bodies, and nobody misses those you kill.`,
  catEyes: () => t`You see traps in the dark, and your blows lose nothing by it.`,
  dazzleReach: (n, { dazzle }) => t`Opening the lantern dazzles within ${(dazzle?.reach ?? 0) + n} steps.`,
  quickShutter: () => t`Opening the lantern takes no time, even to dazzle.`,
  hearthMending: (n) => t`By the light of a brazier or fire, mending takes ${n}% less oil.`,
  wickOil: (n) => t`Putting a brazier out by hand gives ${n} oil, once for each.`,
  lightFoot: () => t`Your steps make no sound, and spring no trap or rune.`,
  wildfire: () => t`A monster that dies burning sets the cells beside it alight.`,
  bowling: (n) => t`What you shove into something takes ${n} and is dazed, and so is any monster that it hits.`,
  secondWind: (n) => t`Once on each floor, what would kill you leaves you with ${n} health.`,
  refund: () => t`A tool or craft that kills gives back its oil.`,
  opportunist: (_, { combat }) => t`A dazed monster is open to an ambush, for at least ${combat.lunge} times the damage.`,
  fleet: () => t`Hunters never strike at your heels, nor follow you downstairs.`,
  windUp: (_, { combat }) => t`After standing still, your next blow is sure, and does ${combat.lunge} times the damage.`,
  anatomist: () => t`In your lantern's light, plate, shell, shields and parries count for nothing.`,
  scrounging: (n) => t`${n}% of the time, a supply is not used up.`,
  scholar: () => t`You see the safe path through runes, and a ghost sets you an easier game.`,
  beastFriend: () => t`A beast that is not wary notices you only from beside it.`,
  herbalist: (n) => t`Potions heal ${n}% more, and last ${n}% longer.`,
  reach: (n) => t`Your weapon reaches ${n} {step|steps} farther, unless it lunges or sweeps.`,
};

export function perkWords(game: Ruled, perks: Perks): string[] {
  return Object.entries(perks).flatMap(([perk, amount]) =>
    amount ? (PERK_WORDS[perk as Perk]?.(amount, editionOf(game)) ?? []) : [],
  );
}
