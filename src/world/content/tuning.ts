// The numbers that decide an outcome and belong to no single monster or item.
// Distances are in steps, times in turns and chances in percent, unless a comment says otherwise.
import type { Feat, ItemKind, MonsterKind } from '../types';
import type { GasKind } from './gases';
import type { Habit } from './habits';
import type { Perks } from './perks';
import type { Spawner } from './region';
import type { TileKind } from './tiles';

export interface Tuning {
  readonly lantern: {
    readonly capacity: number;
    readonly radius: number;
    readonly leastRadius: number;
    /** With this much oil or less, the lantern has this radius. */
    readonly low: { readonly oil: number; readonly radius: number };
    /** Shuttered, it burns one oil in this many turns. */
    readonly shutteredTurns: number;
    /** Open, it heals a point in this many turns. */
    readonly healingTurns: number;
    /** What comes for a player whose lantern is dry. */
    readonly whenDry: Spawner;
    /** Mending heals a point a turn for `oil`, and stops at the `reserve`. */
    readonly mending: { readonly oil: number; readonly reserve: number };
  };
  readonly light: {
    /** How far the player sees what is lit, up to `SIGHT_RADIUS`, and what is not. */
    readonly sight: number;
    readonly darkSight: number;
    readonly brazierRadius: number;
    readonly fireRadius: number;
    readonly flameRadius: number;
    /** The oil that the Flame adds each turn. */
    readonly flameOil: number;
    /** How far a lens acts on monsters, and how far light hurts those that fear it. */
    readonly lensReach: number;
    readonly hurtsWithin: number;
    readonly lullTurns: number;
    readonly dreadTurns: number;
    /** How long a monster's own light stays out. */
    readonly dousedTurns: number;
  };
  /** How far monsters perceive the player. */
  readonly senses: {
    readonly lit: number;
    readonly dark: number;
    readonly scent: number;
    readonly ripples: number;
    readonly nightEyes: number;
    /** For a blind hunter that goes by ear. */
    readonly heard: number;
    /** For a player who carries the Flame. */
    readonly flame: number;
    /** A sleeper this near, that would notice the player if it were awake, has this chance to wake. */
    readonly waking: { readonly within: number; readonly chance: number };
    /** With all-round sight, the chance that a monster notices a player beside it in the dark. */
    readonly gropingChance: number;
  };
  /** How far the player hears monsters, walking and standing still, and how far off their eyes glint. */
  readonly hearing: { readonly walking: number; readonly still: number; readonly glint: number };
  /** How far each sound carries. */
  readonly noise: {
    readonly ground: Readonly<Partial<Record<TileKind, number>>>;
    readonly chipping: number;
    readonly clatter: number;
    readonly explosion: number;
    readonly tripwire: number;
    readonly lever: number;
    readonly chain: number;
    /** Added to any sound, even a silent footstep, for a monster that goes by ear. */
    readonly keenEars: number;
  };
  readonly combat: {
    readonly monsterAccuracy: number;
    readonly leastChance: number;
    /** Taken off the chance to hit someone who is in the dark. */
    readonly darkPenalty: number;
    /** Each multiplies damage. */
    readonly lunge: number;
    readonly fury: number;
    readonly thrownAmbush: number;
    /** Each divides damage: for a player who braces under a marked blow, and for one who is hardened. */
    readonly bracing: number;
    readonly hardening: number;
    /** A hunter strikes as it follows, each time that it has closed in this often. With 0 it never does. */
    readonly heels: number;
    readonly auraReach: number;
    readonly throwingRange: number;
    readonly stunTurns: number;
    /** How long a monster is dazed after its marked blow finds nobody. */
    readonly overreachTurns: number;
    /** A named monster's daze and knockout are divided by these. */
    readonly namedResistance: { readonly daze: number; readonly knockOut: number };
  };
  readonly behaviour: {
    /** The chance, from 0 to 1, that a monster starts asleep, and that a wanderer changes its heading. */
    readonly asleep: number;
    readonly whim: number;
    /** Monsters farther from the player than this do not act. */
    readonly activeWithin: number;
    readonly longestChase: number;
    /** How much longer a way round other monsters may be than the direct one. */
    readonly longestDetour: number;
    readonly flightPlan: number;
    /** A timid monster flees once its health times this is no more than its full health. */
    readonly timidity: number;
    readonly frightTurns: number;
    readonly getawayTurns: number;
    /** How long a sentry looks each way. */
    readonly watchTurns: number;
    readonly kindlingReach: number;
    readonly trappingReach: number;
    readonly leastSwap: number;
    /** Within `retinueReach` of a summoner, its followers count against its limit. */
    readonly retinueReach: number;
    readonly summoningReach: number;
    /** The chance, from 0 to 1, that one which snuffs braziers sweeps at a neighbour instead. */
    readonly sweepChance: number;
    readonly sipOfOil: number;
    readonly shackleTurns: number;
    /** How far from the player a monster appears out of nowhere. */
    readonly spawnDistance: number;
    /** How long a guardian that was robbed takes to follow. */
    readonly headStart: number;
  };
  readonly allies: {
    /** How far from the player an ally goes to fight, trails behind, and still follows down the stairs. */
    readonly leash: number;
    readonly trailing: number;
    readonly following: number;
    readonly enemyAccuracy: number;
    readonly lureReach: number;
  };
  readonly elements: {
    readonly damage: Readonly<Record<'fire' | 'poison' | 'blast' | 'spikes' | 'fall', number>>;
    readonly fireTurns: { readonly bare: number; readonly fuelled: number };
    readonly burningTurns: number;
    /** From 0 to 1, for each neighbour of a fire, each turn. */
    readonly spreadChance: number;
    readonly wadingWetTurns: number;
    readonly splashWetTurns: number;
    /** How much gas one flask, burst or vent lets out. */
    readonly clouds: Readonly<Record<GasKind, number>>;
    /** A cell's gas is divided by these for the share that goes downwind, and to each other side. */
    readonly drift: { readonly downwind: number; readonly aside: number };
    /** A vent leaks while the player is within `reach`, and no fire is within `fireGap`. */
    readonly vents: { readonly reach: number; readonly fireGap: number };
    readonly snareTurns: number;
    /** How long one of the Flame's chains holds whoever looses it. */
    readonly haulingTurns: number;
  };
  readonly upgrades: {
    readonly mostRanks: number;
    /** From each of these depths on, what is offered has one more rank. */
    readonly offeredFrom: readonly number[];
    /** What each rank adds to a tool. */
    readonly perRank: Readonly<
      Record<'damage' | 'turns' | 'daze' | 'thrift' | 'lureHealth', number>
    >;
    readonly mostThrift: number;
  };
  readonly travel: {
    readonly mostTurns: number;
    /** With the Flame there is always a hunter behind, so only one this close stops the run. */
    readonly flightMargin: number;
    /** How much a step nearer the stairs counts against a step of walking, when the way is unknown. */
    readonly pull: number;
    /** How far out of its way a walk goes to pick something up. */
    readonly detour: number;
    /** The player must fight by hand at this share of their health or less, and if so many turns of blows could kill. */
    readonly caution?: { readonly percent: number; readonly turns: number };
  };
  readonly vaults: {
    /** What a failed try costs. */
    readonly alarm: { readonly noise: number; readonly oil: number };
    /** The moves allowed beyond the fewest. Left out, there is no limit. */
    readonly slack?: number;
    /** The oil that a second look at a sequence costs. Left out, it is free. */
    readonly reminder?: number;
  };
  // Each of the groups below is a mechanic of its own. An edition that leaves one out does not have it.

  /** The dark gathers round a player who is not lit, until something steps out of it. */
  readonly darkness?: {
    readonly turns: number;
    /** How many turns of it one turn in firelight undoes. Any other light only holds it. */
    readonly relief: number;
    /** The percentage at which the player is warned, and to which it falls once something has come. */
    readonly warning: number;
    readonly afterwards: number;
    /** What comes at each depth, and the most of them at once. With null, nothing does. */
    readonly brings: readonly (MonsterKind | null)[];
    readonly most: number;
  };
  /** A lantern that is opened after `shutTurns` dazes whatever can see it from within `reach`. */
  readonly dazzle?: {
    readonly shutTurns: number;
    readonly reach: number;
    readonly turns: number;
    readonly oil: number;
  };
  /** Monsters remember the player, and a floor that learns enough is roused. */
  readonly alarm?: {
    readonly rousedAt: number;
    /** What each of these adds. */
    readonly causes: Readonly<
      Record<'noticed' | 'cry' | 'body' | 'brazier' | 'trap' | 'shard' | 'theft', number>
    >;
    /** A wary monster divides an ambush's multiplier by `ambush`, and sees `sight` steps farther in the dark. */
    readonly wary: { readonly ambush: number; readonly sight: number };
    /** How far a guard sees a body, and a watchful monster misses a comrade. */
    readonly bodySight: number;
    readonly watchReach: number;
    /** How often a roused floor sends a hunter, and the most at once. */
    readonly reinforcements: { readonly turns: number; readonly most: number };
    /** Hunters this close follow the player downstairs, and take so many turns to come down. */
    readonly followers: { readonly reach: number; readonly turns: number };
  };
  /** A monster that feeds on light or dark gains a point a turn within `reach`, up to `most`. */
  readonly feeding?: { readonly reach: number; readonly most: number };
  /** A floor learns how the player fights, and the next one is ready for it. */
  readonly habits?: {
    /** The first and the last depth that can be ready. */
    readonly from: number;
    readonly to: number;
    /** A habit shows in at least so many deeds, which are at least this share of those among its rivals. */
    readonly least: number;
    readonly percent: number;
    /** What holds on a floor that is ready for each. A habit that is kept up adds it again, up to `mostTimes`. */
    readonly lessons: Readonly<Record<Habit, Perks>>;
    readonly mostTimes: number;
  };
  readonly shards?: {
    /** What one adds to the player's health, and how far its taking is heard. */
    readonly health: number;
    readonly noise: number;
    /** A floor's own shard adds this health instead, if it is taken while the alarm is no higher than this. */
    readonly quiet: { readonly alarm: number; readonly health: number };
    /** How many come with a vault's prize. */
    readonly inVault: number;
    /** The depth from which each counts as two. */
    readonly doubleFrom: number;
    /** How near a keeper must be to hold one, and how long one in the rock holds its taker. */
    readonly bondReach: number;
    readonly prisingTurns: number;
  };
  /** What it takes to carry the Flame out. */
  readonly escape?: {
    /** Every `burnTurns`, the Flame burns its bearer by 1 for each shard short of `shards`. */
    readonly shards: number;
    readonly burnTurns: number;
    /** How many beacons must be lit, what each heals, and how many monsters a roused floor sends to one. */
    readonly beacons: number;
    readonly beaconHeals: number;
    readonly garrison: number;
    /** The depth whose keepers bar the way out once the last beacon is lit. */
    readonly lastStandFrom: number;
    /** The tool that spends a shard. */
    readonly blaze: ItemKind;
  };
  /** A spark buys one of the next `choices` talents in the seed's order, and not an upgrade. */
  readonly talents?: { readonly choices: number; readonly deck: readonly ItemKind[] };
  /** The greatest health that a broken pact takes. */
  readonly pacts?: { readonly forfeit: number };
  /** The parts of vaults. */
  readonly mechanisms?: {
    readonly slabNoise: number;
    readonly runeDamage: number;
    /** The oil that it costs to be shown the runes' path. */
    readonly pathOil: number;
    /** How long statues take to step down after a theft. */
    readonly statueTurns: number;
  };
  readonly points: {
    readonly floor: number;
    readonly vault: number;
    readonly win: number;
    readonly oilPerPoint: number;
    readonly feats: Readonly<Partial<Record<Feat['type'], number>>>;
    /** Each ordeal adds this percentage. */
    readonly ordeal: number;
    /** A win gains a point for each `turnsPerPoint` under `par`. */
    readonly par: number;
    readonly turnsPerPoint: number;
  };
}
