// Moves that take many turns. Each stops for danger, and says why.
import { contains, directionTo, distance, type Point, pointAt } from '../../../core/geometry';
import type { EventType } from '../../content/events';
import { tileAt } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { cellsWithin, thingAt } from '../../grid/points';
import type { Monster, MonsterKind } from '../../types';
import { walk } from '../actions/walk';
import { targetsOf } from '../combat/player-attack';
import { givesWay } from '../creatures';
import { isHarmful } from '../environment/elements';
import { pieceAt } from '../environment/mechanisms';
import { wayTo } from '../monsters/movement';
import { isWatched } from '../perception/guard-cones';
import { isHiddenByDark } from '../perception/knowledge';
import { isLanternLit } from '../perception/light';
import { isStone } from '../perception/monster-senses';
import { has, isOnMark } from '../state';
import { tell, type Turn } from '../turn';
import { isLoud, type Route } from './route';

/** Any other event is worth stopping for. */
const UNREMARKABLE: ReadonlySet<EventType> = new Set([
  'trail',
  'brazier-seen',
  'door-unlocked',
  'swept',
  'oil-left',
  'trap-seen',
  'cover-seen',
  'noisy-step',
  'hid',
  'pack-full',
  'alarm-raised',
  'fetching-key',
  'found-unseen',
  'shard-dims',
  'flame-burns',
]);

/** Whether a long walk may ignore a kind of monster because it can do no harm, like an egg or a moth. */
function isHarmless(turn: Turn, kind: MonsterKind): boolean {
  const { damage, ability } = breedOf(turn, { kind });
  return !!editionOf(turn).mechanics.quietTravel && damage === 0 && !ability;
}

/** Whether nothing has happened, from the event with this index on, that is worth stopping for. */
export function isUneventful(turn: Turn, from = 0): boolean {
  return turn.events.every(
    ({ type, who }, index) =>
      index < from ||
      UNREMARKABLE.has(type) ||
      ((type === 'met' || type === 'noticed') && !!who && isHarmless(turn, who)),
  );
}

/** Whether a monster is a hunter that is worth stopping for. One that cannot reach the player is ignored until it shoots. */
function isThreat(turn: Turn, monster: Monster): boolean {
  const { sight, player } = turn;
  return (
    monster.mind === 'hunting' &&
    breedOf(turn, monster).moves !== 'never' &&
    sight.sees(monster) &&
    !isHarmless(turn, monster.kind) &&
    (!player.flame || distance(monster, player) <= editionOf(turn).travel.flightMargin) &&
    !isStone(turn, sight, monster) &&
    wayTo(turn, monster, player) !== undefined
  );
}

/** How far off each hunter is as a walk begins. The player has seen these, and has chosen to walk on. */
type Leads = ReadonlyMap<Monster, number>;

function leadsOver(turn: Turn): Leads | undefined {
  if (!editionOf(turn).mechanics.onwardPastHunters) return undefined;
  const threats = turn.monsters.filter((monster) => isThreat(turn, monster));
  return new Map(threats.map((monster) => [monster, distance(monster, turn.player)]));
}

/**
 * Says whether the player is in danger, and if so why. Whoever has the Flame knows that they are hunted, so by default
 * they get no `warning`. A hunter that is among the `leads` counts only once it has come nearer.
 */
export function warnOfDanger(
  turn: Turn,
  warning: EventType | null = turn.player.flame ? null : 'hunted',
  leads?: Leads,
): boolean {
  const { player } = turn;
  const who = turn.monsters.find(
    (monster) =>
      isThreat(turn, monster) && distance(monster, player) < (leads?.get(monster) ?? Infinity),
  )?.kind;
  // Where the player can brace, a mark is a choice to be made, so the walk stops for it.
  if (editionOf(turn).mechanics.bracing && isOnMark(turn)) tell(turn, 'on-mark');
  else if (who) {
    if (warning) tell(turn, warning, { who });
  } else if (has(player, 'burning') || isHarmful(turn, player, player)) tell(turn, 'in-harm');
  else return false;
  return true;
}

/** Repeats an action until it takes no turn, or something happens. */
export function repeatUntilEvent(turn: Turn, action: () => void): void {
  const { depth } = turn;
  const leads = leadsOver(turn);
  const trail: Point[] = [];
  while (trail.length < editionOf(turn).travel.mostTurns) {
    const [before, told, from] = [turn.turn, turn.events.length, pointAt(turn.player)];
    action();
    if (turn.turn === before) break;
    trail.push(from);
    if (!isUneventful(turn, told) || warnOfDanger(turn, undefined, leads)) break;
  }
  const { x, y } = turn.player;
  const cells = trail.filter((cell) => cell.x !== x || cell.y !== y);
  if (cells.length > 1 && turn.depth === depth) tell(turn, 'trail', { cells });
}

/** Whether a step leads, unlit, into a set piece that the player has been told of and that is built round traps. */
function entersTrappedRoom(turn: Turn, to: Point): boolean {
  if (!editionOf(turn).mechanics.darkHidesTraps || isLanternLit(turn)) return false;
  const room = pieceAt(turn, to);
  return (
    !!room?.seen &&
    !contains(room, turn.player) &&
    cellsWithin(room).some(
      (cell) =>
        isHiddenByDark(turn, turn.sight, cell) && !tileAt(turn.remembered, cell.x, cell.y).trap,
    )
  );
}

/** Why a walk should ask before a step. */
function riskOf(turn: Turn, to: Point): EventType | undefined {
  if (isWatched(turn, turn.sight, to)) return 'watched-ahead';
  if (isLoud(turn, to)) return 'noise-ahead';
  return entersTrappedRoom(turn, to) ? 'traps-ahead' : undefined;
}

/** Walks until there is no goal left, but never into a fight or harm. Says whether there was a way. */
export function followRoute(
  turn: Turn,
  plan: () => Route | undefined,
  persistent = false,
): boolean {
  let route = plan();
  const found = route !== undefined && route.path.length > 0;
  const started = turn.turn;
  const { guidedTravel } = editionOf(turn).mechanics;
  const isBlocked = (cell?: Point): boolean => {
    const monster = cell && thingAt(turn.monsters, cell);
    return !!monster && !givesWay(monster) && turn.sight.sees(monster);
  };

  repeatUntilEvent(turn, () => {
    const goal = route?.path.at(-1);
    if (goal ? !route?.isGoal(goal.x, goal.y) : persistent) route = plan();
    else if (guidedTravel && isBlocked(route?.path.at(0))) route = plan();
    const next = route?.path.shift();
    const direction = next && directionTo(turn.player, next);
    if (!direction) return;
    const who = targetsOf<Monster>(turn, turn.sight, direction).at(0)?.kind;
    if (who) return tell(turn, 'in-the-way', { who });
    if (isHarmful(turn, turn.player, next)) return tell(turn, 'harm-ahead');
    // Only the first step may run a risk: a second press means that the player accepts it.
    const risk = turn.turn > started && riskOf(turn, next);
    if (risk) tell(turn, risk);
    else walk(turn, direction);
  });
  return found;
}
