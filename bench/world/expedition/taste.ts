// What a player looks for, in things and in stairs.
import { clamp } from '../../../src/core/geometry';
import { Random } from '../../../src/core/random';
import type { Habit } from '../../../src/world/content/habits';
import { type Burst, isTool } from '../../../src/world/content/item-type';
import type { Perk } from '../../../src/world/content/perks';
import type { PlayStyle, SetPieceRegion } from '../../../src/world/content/region';
import { breedOf, setPieceRegionOf, supplyOf, weaponOf } from '../../../src/world/editions/tables';
import { carried } from '../../../src/world/rules/actions/pack';
import { lessonsBelow } from '../../../src/world/rules/perception/habits';
import { innateTools, perkOf, rankOf } from '../../../src/world/rules/perks';
import type { Dungeon, Exit } from '../../../src/world/types';

/** How much a build relies on each way of playing, from 0 to 1. */
export type Leanings = Readonly<Record<PlayStyle | 'stealth' | 'daze' | 'shove', number>>;

export interface Taste {
  leanings(dungeon: Dungeon): Leanings;
  /** Whether it chooses stairs by what the next floor will have heard of the player, too. */
  readonly heedsLessons?: boolean;
  /** Points that it adds to a kind of item, a region, or an upgrade such as `weapon+`. */
  liking(name: string): number;
}

const WIDEST_WHIM = 12;

/** Likings that follow from a name, so that builds vary as people's do. */
export function whimsOf(name: string): Taste['liking'] {
  const likings = new Map<string, number>();
  return (thing) => {
    const liking =
      likings.get(thing) ?? Random.stream(name, 'taste', thing).int(-WIDEST_WHIM, WIDEST_WHIM);
    likings.set(thing, liking);
    return liking;
  };
}

/**
 * `stealth` runs from 0, for one who fights whatever comes, to 1, for one who means never to be seen. `light` is the
 * share of the time that the lantern is expected to be open.
 */
export function leaningsOf(dungeon: Dungeon, stealth: number, light: number): Leanings {
  const weapon = weaponOf(dungeon);
  const perk = (name: Perk): number => perkOf(dungeon, name);
  const tools = [...innateTools(dungeon), ...carried(dungeon)]
    .map((kind) => supplyOf(dungeon, kind))
    .filter(isTool);
  const bursts = tools.flatMap(({ effect }) => (effect.type === 'burst' ? effect : []));
  const any = (holds: unknown, test: (burst: Burst) => unknown): number =>
    Number(!!holds || bursts.some(test));
  const damage = weapon.damage + 2 * rankOf(dungeon, dungeon.player.weapon) + perk('damage');
  return {
    stealth,
    light,
    dark: 1 - light,
    ambush: clamp((weapon.ambush + perk('ambush') - 2) / 3 + stealth / 2, 0, 1),
    melee: (1 - stealth) * clamp(damage / (5 + dungeon.depth), 0, 1),
    tools: clamp(
      bursts.filter((one) => one.damage ?? one.daze).length / 2 + tools.length / 6,
      0,
      1,
    ),
    fire: any(perk('brand'), ({ spills }) => spills === 'fire'),
    daze: any(perk('stun') + perk('dazzleReach') + perk('stalwart'), ({ daze }) => daze),
    shove: any(weapon.shoves ?? perk('knockback'), ({ shove }) => shove),
  };
}

/** The share of the time that a lantern is worth opening, given what the player has and how much oil is left. */
export function lightSuiting(dungeon: Dungeon, usual: number): number {
  const { lens, oil } = dungeon.player;
  const boons = perkOf(dungeon, 'litDamage') - perkOf(dungeon, 'darkDamage');
  const scarcity = oil < 250 ? 0.3 : 0;
  return clamp(usual + (lens ? 0.15 : 0) + boons / 20 - scarcity, 0, 1);
}

/** The points for a region that wholly defeats, or wholly favours, a build. */
const DEFEAT = 30;
const FAVOUR = 12;
/** A branch is for those who have set their hearts on it. */
const BRANCH = 100;

/** Darkness is no help against a nose, a torch or eyes that need no light, and legs are none against the quick. */
function menaceToSneaks(dungeon: Dungeon, { bands, guard, sleeper }: SetPieceRegion): number {
  return [...bands.flat(), guard, guard, sleeper]
    .map((kind) => breedOf(dungeon, { kind }))
    .reduce(
      (sum, { sense, moves, glow }) =>
        sum +
        (sense === 'scent' ? 3 : sense === 'darkness' ? 2 : 0) +
        (moves === 'twice' ? 2 : 0) +
        (glow ? 1 : 0),
      0,
    );
}

/** A floor that is ready for one setting of the lantern leaves the player with the other. */
function underLessons(leanings: Leanings, lessons: readonly Habit[]): Leanings {
  if (lessons.includes('light')) return { ...leanings, light: 0, dark: 1 };
  return lessons.includes('dark') ? { ...leanings, light: 1, dark: 0 } : leanings;
}

/** The stairs name their region and say what it defeats and favours, and a practised player knows what lives there. */
export function stairsLiked(dungeon: Dungeon, { region, optional }: Exit, taste: Taste): number {
  const below = region && setPieceRegionOf({ rules: dungeon.rules, region });
  if (!below) return 0;
  const own = taste.leanings(dungeon);
  const leanings = taste.heedsLessons ? underLessons(own, lessonsBelow(dungeon)) : own;
  const reliance = (styles: readonly PlayStyle[] = []): number =>
    styles.reduce((sum, style) => sum + leanings[style], 0);
  return (
    taste.liking(region) +
    FAVOUR * reliance(below.favours) -
    DEFEAT * reliance(below.defeats) -
    (below.defeats ? 1 : 3) * leanings.stealth * menaceToSneaks(dungeon, below) -
    (optional ? BRANCH : 0)
  );
}
