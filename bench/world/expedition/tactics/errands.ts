// Fetching things, freeing captives, and the simple puzzles that stand before offers.
import { contains, distance, type Point, ring, samePoint } from '../../../../src/core/geometry';
import { isGear, type Lens } from '../../../../src/world/content/item-type';
import { SLOT_KEYS, TALENTS, UPGRADE } from '../../../../src/world/content/keys';
import { TILES, tileUnder } from '../../../../src/world/content/tiles';
import { itemTypeOf, regionOf, supplyOf } from '../../../../src/world/editions/tables';
import { thingAt } from '../../../../src/world/grid/points';
import { charmOf, talentChoices } from '../../../../src/world/rules/actions/charms';
import { packRows } from '../../../../src/world/rules/actions/pack';
import { choiceUnderfoot, needsRoom } from '../../../../src/world/rules/actions/pick-up';
import { canAfford, obstacleTo } from '../../../../src/world/rules/actions/supplies';
import { isExplored } from '../../../../src/world/rules/perception/knowledge';
import { isLanternLit } from '../../../../src/world/rules/perception/light';
import { canUpgrade, craftOf, perkOf, rankOf } from '../../../../src/world/rules/perks';
import { shardOf } from '../../../../src/world/rules/state';
import type { Item, ItemKind } from '../../../../src/world/types';
import type { Seen, Tactic } from '../eyes';
import { cellOf, groundOf } from '../ground';
import { keysToUse, usables } from '../kit';
import { charmWorth } from '../perk-worth';
import type { Taste } from '../taste';
import { brazierAtHand, firstStep, walkTo, wayTo, wayToPoint } from '../ways';
import { type Appraisal, gearWorth, poorestInPack } from '../worth';
import { isFitForKeepers, shardPriser } from './shards';

/** Decisions spent on one errand, before it is given up. */
const MOST_TRIES = 70;
/** How far from an offer the parts of its puzzle are looked for. */
const PUZZLE_STEPS = 12;

const placeName = (seen: Seen, at: Point): number => seen.depth * 2 ** 16 + cellOf(seen, at);

/** Counts tries at each place, and says whether another is allowed. */
export function persistence(most = MOST_TRIES): (seen: Seen, at: Point) => boolean {
  const tries = new Map<number, number>();
  return (seen, at) => {
    const count = (tries.get(placeName(seen, at)) ?? 0) + 1;
    tries.set(placeName(seen, at), count);
    return count <= most;
  };
}

function burnThicket(seen: Seen, thicket: Point | undefined): string | undefined {
  const torch = usables(seen).find((kind) => {
    const { effect } = supplyOf(seen, kind);
    const opens = effect.type === 'burst' && (effect.spills === 'fire' || effect.digs);
    return opens && supplyOf(seen, kind).aim && canAfford(seen, kind);
  });
  if (!thicket || !torch || seen.fires.length > 0) return undefined;
  const inLine = (at: Point): boolean => at.y === thicket.y && distance(at, thicket) === 3;
  if (!inLine(seen.player)) return firstStep(seen, wayTo(seen, inLine));
  return obstacleTo(seen, seen.sight, torch, thicket) ? undefined : keysToUse(seen, torch, thicket);
}

/** A step towards opening whatever shuts an offer in. */
function solve(seen: Seen, offer: Point): string | undefined {
  const near = (at: Point): boolean => distance(at, offer) <= PUZZLE_STEPS;
  const [lever, sun, moon] = [TILES.lever, TILES.sunGate, TILES.moonGate].map((tile) =>
    groundOf(seen).cellsOf(tile).find(near),
  );
  const gate = sun ?? moon;
  if (lever) return walkTo(seen, lever);
  if (!gate) {
    const thickets = groundOf(seen).cellsOf(TILES.thicket);
    return burnThicket(
      seen,
      thickets.find((at) => near(at) && at.y === offer.y),
    );
  }
  const wrong = seen.braziers.filter((one) => one.lit === !sun && distance(one, gate) <= 8);
  if (wrong.some((brazier) => brazier === brazierAtHand(seen))) return 'e';
  if (wrong.length === 0) return moon && isLanternLit(seen) ? 'f.' : undefined;
  const tends = (at: Point): boolean => wrong.some((brazier) => !!thingAt(ring(brazier), at));
  return firstStep(seen, wayTo(seen, tends));
}

/** Takes what it stands on, if that is the best of its offer. */
export function taker(wanted: Appraisal, taste: Taste): Tactic {
  const mayTry = persistence(6);
  const prise = shardPriser();
  return (seen) => {
    const prising = prise(seen);
    if (prising) return prising;
    const item = choiceUnderfoot(seen);
    if (
      !item ||
      item === shardOf(seen) ||
      !wanted(seen).some((one) => one.item === item) ||
      !mayTry(seen, item)
    )
      return undefined;
    const slot = needsRoom(seen) ? seen.player.slots.indexOf(poorestInPack(seen, taste)) : -1;
    return `e${SLOT_KEYS[slot] ?? ''}`;
  };
}

/** Sets out for a flask that has been smelt but not seen. */
function towardsScent(seen: Seen, item: Item): string | undefined {
  const type = itemTypeOf(seen, item.kind);
  if (type.type !== 'find' || type.gives !== 'oil' || isExplored(seen, item)) return undefined;
  const [ground, steps] = [groundOf(seen), distance(seen.player, item)];
  const nearer = (at: Point): boolean =>
    distance(at, item) < steps && ground.isEdge(cellOf(seen, at)) && !tileUnder(seen, at).leads;
  return firstStep(seen, wayTo(seen, nearer, { limit: 40 }));
}

/** Goes for the nearest thing that is worth the walk. */
export function fetcher(wanted: Appraisal): Tactic {
  const mayTry = persistence();
  return (seen) => {
    const { player } = seen;
    const errands = wanted(seen).toSorted(
      (a, b) => distance(a.item, player) - distance(b.item, player),
    );
    for (const { item, gain } of errands) {
      if (item === shardOf(seen) && !isFitForKeepers(seen)) continue;
      const keys =
        !samePoint(item, player) &&
        (walkTo(seen, item, { limit: 10 + 6 * gain }) ??
          towardsScent(seen, item) ??
          (item.offer !== undefined && solve(seen, item)));
      if (keys && mayTry(seen, item)) return keys;
    }
    return undefined;
  };
}

/** Frees captives, and looks at the wall where tracks end. */
export function visitor(): Tactic {
  const mayTry = persistence(30);
  const visited = new Set<number>();
  return (seen) => {
    visited.add(placeName(seen, seen.player));
    const captives = seen.monsters.filter(({ side }) => side === 'captive');
    const tracks = groundOf(seen)
      .cellsOf(TILES.tracks)
      .filter((at) => !visited.has(placeName(seen, at)));
    for (const place of [...captives, ...tracks]) {
      const way = wayToPoint(seen, place, { limit: 25 });
      if (way && mayTry(seen, place)) return firstStep(seen, way);
    }
    return undefined;
  };
}

/** Learns the best talent. Where a spark upgrades a thing instead, it is not spent early on what will soon be left behind. */
export function sparkSpender(taste: Taste): Tactic {
  let starting: readonly ItemKind[] | undefined;
  return (seen) => {
    const { player, depth } = seen;
    starting ??= [player.weapon, player.armour];
    if (player.sparks === 0) return undefined;
    const leanings = taste.leanings(seen);
    const talents = talentChoices(seen).map(
      (kind) => charmWorth(charmOf(seen, kind), leanings) + taste.liking(kind),
    );
    if (talents.length > 0)
      return TALENTS.keys[0] + SLOT_KEYS[talents.indexOf(Math.max(...talents))];

    const gains = packRows(seen).map((kind) => {
      const [type, rank] = [itemTypeOf(seen, kind), rankOf(seen, kind)];
      if (!canUpgrade(seen, kind)) return -Infinity;
      const gain = isGear(type)
        ? gearWorth(type as Lens, rank + 1, leanings) - gearWorth(type as Lens, rank, leanings)
        : kind === craftOf(seen)
          ? 15
          : 8;
      return (
        gain * (depth < 4 && starting?.includes(kind) ? 0.45 : 1) +
        taste.liking(`${kind === craftOf(seen) ? 'craft' : type.type}+`) / 3
      );
    });
    const best = Math.max(...gains);
    return best > 0 && `i${'s'.repeat(gains.indexOf(best))}${UPGRADE.keys[0]}`;
  };
}

/** What only shows the way is best used on arriving. */
export const scout: Tactic = (seen) => {
  const guide =
    seen.said('arrived') &&
    usables(seen).find((kind) => {
      const { effect } = supplyOf(seen, kind);
      return effect.type === 'map' || (effect.type === 'condition' && effect.turns >= 100);
    });
  return guide && !seen.player.flame && keysToUse(seen, guide);
};

/** With the talent for it, a brazier is worth its oil. */
export function wickTaker(): Tactic {
  const mayTry = persistence(20);
  return (seen) => {
    if (!perkOf(seen, 'wickOil') || seen.player.flame || regionOf(seen).guardian) return undefined;
    const inPuzzle = (at: Point): boolean => seen.setPieces.some((piece) => contains(piece, at));
    for (const brazier of seen.braziers) {
      if (!brazier.lit || brazier.snuffed !== undefined || inPuzzle(brazier)) continue;
      const keys = brazierAtHand(seen) === brazier ? 'e' : walkTo(seen, brazier, { limit: 12 });
      if (keys && mayTry(seen, brazier)) return keys;
    }
    return undefined;
  };
}
