// A rough sum of what a fight will cost, from the odds on screen. The bot compares it before and after an imagined move.
import { clamp, distance, neighbours, type Point } from '../../../src/core/geometry';
import { GASES } from '../../../src/world/content/gases';
import { tileUnder } from '../../../src/world/content/tiles';
import { editionOf } from '../../../src/world/editions';
import { breedOf, weaponOf } from '../../../src/world/editions/tables';
import { thingAt } from '../../../src/world/grid/points';
import { monsterBlow, playerBlow } from '../../../src/world/rules/combat/odds';
import { subdues } from '../../../src/world/rules/combat/player-attack';
import { copyMonster } from '../../../src/world/rules/copies';
import { flies, isFireproof } from '../../../src/world/rules/creatures';
import { isGasproof } from '../../../src/world/rules/environment/elements';
import { lureOf } from '../../../src/world/rules/monsters/allies';
import { dietOf } from '../../../src/world/rules/monsters/feeding';
import { wayTo } from '../../../src/world/rules/monsters/movement';
import type { Sight } from '../../../src/world/rules/perception/field-of-view';
import { isLanternLit } from '../../../src/world/rules/perception/light';
import { isAware, isExposed, isStone } from '../../../src/world/rules/perception/monster-senses';
import { perkOf } from '../../../src/world/rules/perks';
import { has } from '../../../src/world/rules/state';
import { setCondition } from '../../../src/world/rules/turn';
import type { Dungeon, Monster } from '../../../src/world/types';
import { openSides } from './ways';

type Scene = Dungeon & { readonly sight: Sight };

/** One monster's part in a fight. Times are in turns from now. */
export interface Bout {
  readonly foe: Monster;
  /** When it comes within the weapon's reach, and when it starts to do harm. */
  readonly arrives: number;
  readonly starts: number;
  /** The turns that it takes to kill. */
  readonly work: number;
  readonly harmPerTurn: number;
  /** The harm of killing it, or of letting it burst. */
  readonly parting: number;
}

const LONGEST_BOUT = 30;
const BURN = 7;
const CHOKE = 5;
/** What is left of the threat of a monster that has lost the player, or is running. */
const OUT_OF_THE_FIGHT = 0.5;

function isInPoison({ gases }: Dungeon, at: Point, spread: number): boolean {
  return gases.some(
    (gas) => GASES[gas.kind].poisons && distance(gas, at) <= (gas.amount > 100 ? spread : 0),
  );
}

/** What fire, gas and traps will do to a monster on its way. */
function attrition(scene: Scene, foe: Monster, way: readonly Point[]): number {
  const burns = thingAt(scene.fires, foe) && !isFireproof(scene, foe) && !has(foe, 'wet');
  const spikes = flies(scene, foe)
    ? []
    : [foe, ...way].filter((at) => tileUnder(scene, at).trap === 'spikes');
  return (
    (burns ? BURN : 2 * (foe.conditions.burning ?? 0)) +
    (isInPoison(scene, foe, 2) ? CHOKE : 0) +
    editionOf(scene).elements.damage.spikes * spikes.length
  );
}

function turnsToKill(scene: Scene, foe: Monster, health: number, dazedTurns: number): number {
  const { sight } = scene;
  const {
    regrows = 0,
    splits,
    becomes,
    guardian,
    lightHurts = 0,
    touch,
    fences,
    hurtOnlyWhen,
  } = breedOf(scene, foe);
  if (subdues(scene, foe)) return 1;
  const alert = copyMonster(foe);
  alert.mind = 'hunting';
  alert.conditions = {};
  for (const condition of ['wet', 'burning', 'webbed'] as const)
    setCondition(alert, condition, foe.conditions[condition] ?? 0);
  const plain = playerBlow(scene, sight, alert);
  // One that is hurt only while dazed is so for about a turn in three, after its marked blows.
  const usual =
    hurtOnlyWhen === 'dazed' ? weaponOf(scene).damage / 2 : plain.damage / (fences ? 2 : 1);
  const mostSure = !guardian && perkOf(scene, 'jolting') ? 1 : Infinity;
  const sureBlows = isAware(foe) ? clamp(Math.floor(dazedTurns), 0, mostSure) : 1;
  const sure = sureBlows > 0 ? playerBlow(scene, sight, foe).damage : 1;
  const next = becomes ? breedOf(scene, { kind: becomes }).hp * (guardian ? 0.5 : 1) : 0;
  const more = next / Math.max(4, plain.damage);
  if (health <= sureBlows * sure) return Math.max(0, Math.ceil(health / sure)) + more;
  const left = (health - sureBlows * sure) * (splits ? 1.3 : 1);
  const scorched = sight.isLit(foe) ? lightHurts + perkOf(scene, 'scorch') : 0;
  const healed = (has(foe, 'burning') ? 0 : regrows) + (touch === 'drain' ? 2 : 0);
  const net = Math.max(0.5, usual + 1.2 * (scorched - healed));
  // Half way to whole blows, so that a little damage is worth a little.
  const blows = Math.max(1, (Math.ceil(left / net) + left / net + 0.5) / 2);
  return Math.min(LONGEST_BOUT, sureBlows + (blows * 100) / plain.chance) + more;
}

/** A monster as it will be once it has fed, or starved, in this light. */
function inThisLight(scene: Scene, foe: Monster): Monster {
  const diet = dietOf(scene, foe);
  if (!diet || !isAware(foe)) return foe;
  const hasFood = diet.food === 'light' ? isLanternLit(scene) : !scene.sight.isLit(foe);
  const settled = copyMonster(foe);
  settled.fed = clamp(
    (foe.fed ?? 0) + (hasFood ? 1 : -1) * (distance(foe, scene.player) + 2),
    0,
    diet.most,
  );
  return settled;
}

export function boutWith(scene: Scene, met: Monster, delay = 0): Bout {
  const { player, sight } = scene;
  const foe = inThisLight(scene, met);
  const { ability, moves, bursts, thorns = 0, touch, summons, ripens } = breedOf(scene, foe);
  const { reach = 1 } = weaponOf(scene);
  const beside = distance(foe, player) === 1;
  const way = beside ? [] : wayTo(scene, foe, player)?.slice(0, -1);
  const pace = moves === 'twice' ? 0.5 : moves === 'slowly' ? 2 : 1;
  const steps = way?.length ?? LONGEST_BOUT;
  const { dazed = 0, webbed = 0, afraid = 0 } = foe.conditions;
  const shoots = ability?.type === 'shoot' && isExposed(scene, sight);
  const leaps = ability?.type === 'blink' || ability?.type === 'pull';
  const walks = Math.floor((leaps ? Math.min(1, steps) : steps) * pace);
  const comes = dazed + afraid + (beside ? 0 : webbed + walks);
  const arrives = Math.max(0, steps - reach + 1);
  const { chance, damage } = monsterBlow(scene, sight, foe);
  const fireproof = isFireproof(scene, player);
  // A marked blow is dodged, and leaves its maker dazed.
  const share = ability?.type === 'smash' ? 0.15 : ability?.type === 'mark' ? 0.55 : 1;
  const nuisance = touch === 'burn' && !fireproof ? 2 : touch ? 1 : 0;
  const support = summons || ripens || ability?.type === 'heal' ? 1.5 : 0;
  const health = foe.hp - attrition(scene, foe, way ?? []);
  const work = turnsToKill(scene, foe, health, dazed - Math.max(delay, arrives));
  const spill = bursts === 'fire' && !fireproof ? BURN : bursts === 'poison' ? CHOKE : 0;
  return {
    foe: met,
    arrives,
    starts: shoots ? Math.min(comes, dazed + steps / 2) : comes,
    work,
    harmPerTurn: isStone(scene, sight, foe)
      ? 0
      : (share * chance * (damage + nuisance)) / 100 + support,
    parting: reach > 1 && !beside ? 0 : spill + thorns * work,
  };
}

/** The most pressing first. */
export function boutsWith(scene: Scene, foes: readonly Monster[], delay = 0): Bout[] {
  const urgency = ({ harmPerTurn, work, arrives, starts }: Bout): number =>
    (harmPerTurn + 0.1) / (work + 2 * arrives + 0.3 * starts + 0.1);
  return foes.map((foe) => boutWith(scene, foe, delay)).sort((a, b) => urgency(b) - urgency(a));
}

function harmOfGround(scene: Scene): number {
  const { player, fires } = scene;
  const kindling = [player, ...neighbours(player)].some((at) => tileUnder(scene, at).flammable);
  const scorched = fires.some((fire) => distance(fire, player) <= (kindling ? 3 : 0));
  return (
    (scorched && !isFireproof(scene, player) ? BURN : 0) +
    (isInPoison(scene, player, 4) && !isGasproof(scene, player) ? 2 * CHOKE : 0)
  );
}

/** The health that it will cost to kill these monsters, if the first blow waits so many turns. */
export function forecast(
  scene: Scene,
  foes: readonly Monster[],
  delay = 0,
  bouts = boutsWith(scene, foes, delay),
): number {
  const { player } = scene;
  const total = bouts.reduce((sum, { harmPerTurn }) => sum + harmPerTurn, 0);
  const lured = (lureOf(scene)?.hp ?? 0) / (1 + 1.2 * total);
  const sides = Math.max(1, openSides(scene, player) - 1);
  const light = perkOf(scene, 'chill') / 100;
  const ends: number[] = [];
  let [now, harm, haste] = [delay, 0, player.conditions.hasted ?? 0];
  for (const { foe, arrives, starts, work, harmPerTurn, parting } of bouts) {
    const smells = breedOf(scene, foe).sense === 'scent' && !has(player, 'wet');
    const engaged = player.flame || smells || (foe.mind === 'hunting' && !has(player, 'unseen'));
    const hasted = Math.min(haste, work);
    const begins = Math.max(now, arrives);
    haste -= hasted;
    now = begins + work - hasted / 2;
    const queued = ends.at(-sides) ?? 0;
    const from = Math.max(starts, lured, queued, engaged ? 0 : begins);
    const weight = engaged ? 1 : has(foe, 'out-cold') ? 0.1 : OUT_OF_THE_FIGHT;
    harm += weight * (harmPerTurn * (1 - light) * Math.max(0, now - 1 - from) + parting);
    ends.push(now);
  }
  return harm + harmOfGround(scene);
}
