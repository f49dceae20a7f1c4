import { type Point, pointAt } from '../../core/geometry';
import { Random } from '../../core/random';
import type { EventType } from '../content/events';
import type {
  Condition,
  Creature,
  Dungeon,
  Monster,
  Player,
  State,
  Tally,
  WorldEvent,
} from '../types';
import { copyDungeon, copyMonster, copyPlayer } from './copies';
import { type Sight, sightOf } from './perception/field-of-view';
import { has, NO_CONDITIONS } from './state';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/**
 * A working copy of the state, which the rules change in place for the length of one move.
 * Creatures are copied; lists of anything else are replaced, never edited.
 */
export interface Turn extends Writable<Dungeon> {
  player: Player;
  monsters: Monster[];
  tally: Tally;
  events: WorldEvent[];
  dice: Random;
  /** As of the last `look`. */
  sight: Sight;
}

/** Gives the state after a change. */
export function changed(state: State, change: (turn: Turn) => void): State {
  const turn = copyDungeon(state) as Turn;
  turn.player = copyPlayer(state.player);
  turn.monsters = state.monsters.map(copyMonster);
  turn.tally = { ...state.tally };
  turn.events = [];
  turn.dice = Random.resume(state.random);
  turn.sight = sightOf(state);
  change(turn);
  const next = copyDungeon(turn) as Writable<State>;
  next.random = turn.dice.state;
  return next;
}

/** Every event has every field, for the reason that copies.ts gives. */
export function tell(
  turn: Turn,
  type: EventType,
  { who, item, amount, place, condition, cells }: Omit<WorldEvent, 'type'> = {},
): void {
  turn.events.push({ type, who, item, amount, place, condition, cells });
}

/** Reports what a monster does or suffers, if the player sees it. */
export function witness(
  turn: Turn,
  type: EventType,
  monster: Monster,
  details?: Omit<WorldEvent, 'type'>,
): void {
  if (turn.sight.sees(monster))
    tell(turn, type, { who: monster.kind, cells: [pointAt(monster)], ...details });
}

export function place(creature: Creature, { x, y }: Point): void {
  creature.x = x;
  creature.y = y;
}

/** Gives a creature a condition for so many turns. With 0 turns, it ends the condition. */
export function setCondition(creature: Creature, condition: Condition, turns: number): void {
  if (turns <= 0 && !has(creature, condition)) return;
  let conditions: Partial<Record<Condition, number>> | undefined;
  for (const other in creature.conditions)
    if (other !== condition)
      (conditions ??= {})[other as Condition] = creature.conditions[other as Condition];
  if (turns > 0) (conditions ??= {})[condition] = turns;
  creature.conditions = conditions ?? NO_CONDITIONS;
}

/** Rolls a chance that is given in percent. A chance of 0 or 100 draws nothing from the dice. */
export function percent(turn: Turn, chance: number): boolean {
  return chance >= 100 || (chance > 0 && turn.dice.int(0, 99) < chance);
}
