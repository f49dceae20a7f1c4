// Moves that take many turns. Each stops for danger, and says why.
import { contains, directionTo, distance, type Point, pointAt } from '../../../core/geometry';
import type { EventType } from '../../content/events';
import { tileAt } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { cellsWithin } from '../../grid/points';
import type { Monster, MonsterKind } from '../../types';
import { walk } from '../actions/walk';
import { targetsOf } from '../combat/player-attack';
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

/** One that can do no harm, as an egg or a moth cannot. */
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

/** A hunter that is worth stopping for. One that cannot reach the player is ignored until it shoots. */
function hunter(turn: Turn): Monster | undefined {
  const { monsters, sight, player } = turn;
  return monsters.find(
    (monster) =>
      monster.mind === 'hunting' &&
      breedOf(turn, monster).moves !== 'never' &&
      sight.sees(monster) &&
      !isHarmless(turn, monster.kind) &&
      (!player.flame || distance(monster, player) <= editionOf(turn).travel.flightMargin) &&
      !isStone(turn, sight, monster) &&
      wayTo(turn, monster, player),
  );
}

/** Says whether the player is in danger, and if so why. Whoever has the Flame knows that they are hunted. */
export function warnOfDanger(turn: Turn, quiet = turn.player.flame): boolean {
  const { player } = turn;
  const who = hunter(turn)?.kind;
  // Where the player can brace, a mark is a choice to be made, so the walk stops for it.
  if (editionOf(turn).mechanics.bracing && isOnMark(turn)) tell(turn, 'on-mark');
  else if (who) {
    if (!quiet) tell(turn, 'hunted', { who });
  } else if (has(player, 'burning') || isHarmful(turn, player, player)) tell(turn, 'in-harm');
  else return false;
  return true;
}

/** Repeats an action until it takes no turn, or something happens. */
export function repeatUntilEvent(turn: Turn, action: () => void): void {
  const { depth } = turn;
  const trail: Point[] = [];
  while (trail.length < editionOf(turn).travel.mostTurns) {
    const [before, told, from] = [turn.turn, turn.events.length, pointAt(turn.player)];
    action();
    if (turn.turn === before) break;
    trail.push(from);
    if (!isUneventful(turn, told) || warnOfDanger(turn)) break;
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

/** Walks until there is no goal left, but never into a fight or harm. Says whether there was a way. */
export function followRoute(
  turn: Turn,
  plan: () => Route | undefined,
  persistent = false,
): boolean {
  let route = plan();
  const found = route !== undefined && route.path.length > 0;
  const started = turn.turn;
  repeatUntilEvent(turn, () => {
    const goal = route?.path.at(-1);
    if (goal ? !route?.isGoal(goal.x, goal.y) : persistent) route = plan();
    const next = route?.path.shift();
    const direction = next && directionTo(turn.player, next);
    if (!direction) return;
    const who = targetsOf<Monster>(turn, turn.sight, direction).at(0)?.kind;
    if (who) tell(turn, 'in-the-way', { who });
    else if (isHarmful(turn, turn.player, next)) tell(turn, 'harm-ahead');
    // Only the first step may go into view: a second press means that the player accepts being seen.
    else if (turn.turn > started && isWatched(turn, turn.sight, next)) tell(turn, 'watched-ahead');
    else if (turn.turn > started && isLoud(turn, next)) tell(turn, 'noise-ahead');
    else if (turn.turn > started && entersTrappedRoom(turn, next)) tell(turn, 'traps-ahead');
    else walk(turn, direction);
  });
  return found;
}
