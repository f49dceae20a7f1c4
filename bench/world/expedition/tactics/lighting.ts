// When to show a light. A fixed plan can have all of this but `fightLighter`, `lampTender` and `answerForChain`.
import { clamp, distance, neighbours, type Point } from '../../../../src/core/geometry';
import { tileUnder } from '../../../../src/world/content/tiles';
import { editionOf } from '../../../../src/world/editions';
import { breedOf } from '../../../../src/world/editions/tables';
import { thingAt } from '../../../../src/world/grid/points';
import { guardianOf } from '../../../../src/world/rules/environment/chains';
import {
  darknessPercent,
  dazzle,
  dazzleTargets,
} from '../../../../src/world/rules/environment/darkness';
import { dietOf } from '../../../../src/world/rules/monsters/feeding';
import { Sight } from '../../../../src/world/rules/perception/field-of-view';
import { timesShown } from '../../../../src/world/rules/perception/habits';
import { canShutter } from '../../../../src/world/rules/perception/light';
import { isBlind } from '../../../../src/world/rules/perception/monster-senses';
import { perkOf } from '../../../../src/world/rules/perks';
import { has, shardOf } from '../../../../src/world/rules/state';
import type { Monster } from '../../../../src/world/types';
import { imagine, type Seen, type Tactic, WAIT } from '../eyes';
import { forecast } from '../forecast';
import { hasVowed } from '../perk-worth';
import { brazierAtHand, firstStep, strikeAny, strikeAt, wayToPoint, wayToUnknown } from '../ways';
import { persistence } from './errands';
import { harmOf, threatsOf } from './fighting';
import { unaware } from './stalking';

function mayWork(seen: Seen): boolean {
  const { player } = seen;
  return canShutter(seen) && player.oil > 0 && (player.shuttered || !hasVowed(seen, 'shutter'));
}

/** Opening takes a turn, so it waits until no hunter is beside the player. */
export function keepLantern(open: boolean): Tactic {
  return (seen) => {
    const { player } = seen;
    if (player.shuttered !== open || !mayWork(seen)) return undefined;
    return (!open || threatsOf(seen).every((foe) => distance(foe, player) > 1)) && 'f';
  };
}

/** Opens the lantern whenever that would daze a hunter which is within reach. */
export const dazzleAlways: Tactic = (seen) =>
  seen.player.shuttered &&
  dazzleTargets<Monster>(seen, seen.sight).some(
    (foe) => foe.mind === 'hunting' && !has(foe, 'dazed') && strikeAt(seen, foe),
  ) &&
  'f';

/** The harm of this fight if the shutter were worked now. */
function harmOtherwise(seen: Seen, foes: readonly Monster[]): number {
  const { shuttered } = seen.player;
  const turn = imagine(seen);
  const fought = turn.monsters.filter((one) => thingAt(foes, one));
  if (shuttered) dazzle(turn);
  turn.player.shuttered = !shuttered;
  turn.sight = new Sight(turn);
  return forecast(turn, fought, shuttered && !perkOf(seen, 'quickShutter') ? 1 : 0);
}

/** In points of health. */
const DAZZLE_PRICE = 1;

/** In points of health: what each kill by which the lantern's present setting leads the other is thought to cost. */
const HABIT_PRICE = { perKill: 0.3, most: 3 };

/** What it is worth to work the shutter, so that the next floor learns no habit. It is negative if that would feed one. */
function varietyWorth(seen: Seen): number {
  const lead = timesShown(seen, 'light') - timesShown(seen, 'dark');
  const { perKill, most } = HABIT_PRICE;
  return clamp(perKill * (seen.player.shuttered ? -lead : lead), -most, most);
}

/** Works the shutter in a fight, when the odds are better for it. A dazzle is kept until it can be followed by blows. */
export function fightLighter(): Tactic {
  let lastTurn = -Infinity;
  return (seen) => {
    const { player, sight, turn } = seen;
    const foes = threatsOf(seen);
    if (foes.length === 0 || turn === lastTurn || !mayWork(seen) || has(player, 'unseen'))
      return undefined;
    // What is drawn by the lantern alone loses the player when it is shut.
    if (!player.shuttered && foes.every((foe) => breedOf(seen, foe).sense === 'lantern'))
      return 'f';
    const near = strikeAny(seen, foes) !== undefined;
    const charged = player.shutTurns >= (editionOf(seen).dazzle?.shutTurns ?? Infinity);
    const isAwaited = (foe: Monster): boolean => !isBlind(seen, foe) && !breedOf(seen, foe).aloof;
    if (!near && (!player.shuttered || (charged && foes.some(isAwaited)))) {
      if (player.shuttered || !foes.some((foe) => dietOf(seen, foe)?.food === 'light'))
        return undefined;
    }
    const harm = harmOf(seen);
    const dazzles = dazzleTargets<Monster>(seen, sight).length > 0;
    const margin = !player.shuttered ? 0.5 + 0.1 * harm : dazzles ? DAZZLE_PRICE : 0.2;
    if (harm - harmOtherwise(seen, foes) + varietyWorth(seen) <= margin) return undefined;
    lastTurn = turn;
    return 'f';
  };
}

/** In steps. */
const WARY_STEPS = 8;
/** How long the lantern stays shut after the last sign of a monster. */
const DARK_TURNS = 4;
/** The percentages of gathered dark at which the lantern is opened: with oil to spare, without, and even near monsters. */
const DARKNESS = { rich: 50, poor: 80, shy: 94 };

/** Whether a light would give the player away to something that has not noticed them. */
function isShy(seen: Seen): boolean {
  const { player, sight } = seen;
  const near = (at: Point, steps: number): boolean =>
    distance(at, player) <= steps && sight.inLine(at);
  return (
    unaware(seen).some(
      (foe) =>
        near(foe, WARY_STEPS + (foe.mind === 'asleep' ? -1 : 1)) && !breedOf(seen, foe).statue,
    ) || seen.heard().some((sound) => !sound.hunting && near(sound, WARY_STEPS + 1))
  );
}

/** In steps. With unknown ground so near, a long walk may soon be on it. */
const UNKNOWN_STEPS = 14;

function couldMissTraps(seen: Seen): boolean {
  const seesThem =
    has(seen.player, 'owl-eyed') || perkOf(seen, 'catEyes') + perkOf(seen, 'lightFoot') > 0;
  return !seesThem && wayToUnknown(seen, { limit: UNKNOWN_STEPS }) !== undefined;
}

/**
 * Dark near monsters, to stay unseen, but lit before the dark can breed. Elsewhere it is lit on new ground, for the sake
 * of traps, and to heal, while there is more oil than `spare`.
 */
export function lampTender(spare: number): Tactic {
  let darkUntil = 0;
  return (seen) => {
    const { player, turn, foes } = seen;

    if (!mayWork(seen) || threatsOf(seen).length > 0) return undefined;
    const ready = !!strikeAny(seen, unaware(seen));
    if ((isShy(seen) && !perkOf(seen, 'lull')) || seen.said('shot')) darkUntil = turn + DARK_TURNS;
    // Where the dark feeds them, a monster that is crept up on cannot be ambushed.
    const exposed = perkOf(seen, 'glare') + perkOf(seen, 'darkFeeders') > 0;
    const shy = turn < darkUntil && !exposed && !hasVowed(seen, 'ambush');
    const rich =
      player.oil > (spare + (player.shuttered ? 60 : 0)) * (1 + perkOf(seen, 'thirst') / 100);
    const hurt = player.hp < player.maxHp - 2;
    const pressing =
      darknessPercent(seen) >= DARKNESS[shy ? 'shy' : rich ? 'rich' : 'poor'] &&
      !seen.sight.isFirelit(player);
    const wanted =
      (pressing && !ready) ||
      hasVowed(seen, 'shutter') ||
      foes.some((foe) => breedOf(seen, foe).statue) ||
      ((!shy || !!perkOf(seen, 'veiled')) &&
        rich &&
        (hurt || player.oil > 850 || couldMissTraps(seen)));
    return player.shuttered === wanted && 'f';
  };
}

/** The percentage of gathered dark that is worth each step to a brazier, beyond the least that is worth any. */
const WARMING = { least: 30, perStep: 3, enough: 5 };

/** Goes to stand in firelight, which alone drives the dark back. */
export function warmer(): Tactic {
  const mayTry = persistence(60);
  let warming = false;
  return (seen) => {
    const { player, sight, braziers } = seen;
    const darkness = darknessPercent(seen);
    warming &&= darkness > WARMING.enough;
    if ((!warming && darkness < WARMING.least) || isShy(seen) || threatsOf(seen).length > 0)
      return undefined;
    if (sight.isFirelit(player)) return ((warming = true), WAIT);
    const shard = shardOf(seen);
    const limit = (darkness - WARMING.least) / WARMING.perStep + 2;
    for (const brazier of braziers) {
      if (distance(brazier, player) > limit || (shard && distance(brazier, shard) === 1)) continue;
      const keys =
        brazierAtHand(seen) === brazier && !brazier.lit
          ? 'e'
          : firstStep(seen, wayToPoint(seen, brazier, { limit }));
      if (keys && mayTry(seen, brazier)) return keys;
    }
    return undefined;
  };
}

/** Before a lever, sets the lantern as the guardian's present form asks, so that the chain may be slack. */
export const answerForChain: Tactic = (seen) => {
  const guardian = guardianOf<Monster>(seen);
  const atLever = guardian && neighbours(seen.player).some((at) => tileUnder(seen, at).lever);
  if (!atLever || !mayWork(seen)) return undefined;
  const { hurtOnlyWhen, feeds } = breedOf(seen, guardian);
  const open = hurtOnlyWhen === 'inLanternLight' || feeds === 'dark';
  const shut = hurtOnlyWhen === 'unlit' || feeds === 'light';
  return (seen.player.shuttered ? open : shut) && 'f';
};
