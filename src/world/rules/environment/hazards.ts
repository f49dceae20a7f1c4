// Fire, gas and water, which treat monsters and the player alike.
import {
  DIRECTIONS,
  distance,
  neighbours,
  pointAt,
  step,
  type Point,
} from '../../../core/geometry';
import { GAS_KINDS, GASES } from '../../content/gases';
import { TILES, tileAt, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { breedOf, itemTypeOf } from '../../editions/tables';
import { reachable } from '../../grid/pathfinding';
import { thingAt } from '../../grid/points';
import type { Creature, Gas, Monster } from '../../types';
import { hurtMonster, hurtPlayer } from '../combat/damage';
import { flies, isFireproof } from '../creatures';
import { provoke } from '../perception/monster-senses';
import { makeNoise } from '../perception/noise';
import { perkOf } from '../perks';
import { has, isPlayer } from '../state';
import { setCondition, tell, type Turn } from '../turn';
import { hasPoison, ignite, isGasproof, releaseGas, setAlight, setBrazier } from './elements';
import { setTile, shatter } from './terrain-changes';
import { springTraps } from './traps';

const HAZARD_EVENTS = { fire: 'burnt', poison: 'poisoned', blast: 'blasted' } as const;

export function moveHazards(turn: Turn): void {
  const { vents } = editionOf(turn).elements;
  springTraps(turn);
  for (const vent of turn.vents) {
    const stirring = distance(vent, turn.player) <= vents.reach;
    const { leaks } = tileUnder(turn, vent);
    if (leaks && stirring && turn.fires.every((fire) => distance(fire, vent) > vents.fireGap))
      releaseGas(turn, vent, leaks);
  }
  if (turn.gases.length > 0) drift(turn);
  if (turn.fires.length > 0) explode(turn);
  // With no fire or gas about, only water and its own flames can do anything to a monster.
  const isAffected = (monster: Monster): boolean =>
    turn.gases.length + turn.fires.length > 0 ||
    has(monster, 'burning') ||
    tileAt(turn.terrain, monster.x, monster.y).wet;
  if (turn.monsters.some(isAffected))
    for (const monster of turn.monsters.slice()) if (isAffected(monster)) expose(turn, monster);
  expose(turn, turn.player);
  if (turn.fires.length > 0) burn(turn);
}

/** Each cell of gas shares with its neighbours, most with the one downwind, and thins by one. */
function drift(turn: Turn): void {
  const draught = DIRECTIONS[turn.depth % DIRECTIONS.length];
  const { downwind, aside } = editionOf(turn).elements.drift;
  const clouds = new Map<number, { -readonly [Key in keyof Gas]: Gas[Key] }>();
  const add = ({ x, y }: Point, kind: Gas['kind'], amount: number): void => {
    if (amount <= 0) return;
    const key = (y * turn.width + x) * GAS_KINDS.length + GAS_KINDS.indexOf(kind);
    const cloud = clouds.get(key);
    if (cloud) cloud.amount += amount;
    else clouds.set(key, { x, y, kind, amount });
  };
  for (const gas of turn.gases) {
    let left = gas.amount - 1;
    for (const direction of DIRECTIONS) {
      const share = Math.floor(gas.amount / (direction === draught ? downwind : aside));
      if (share === 0) continue;
      const to = step(gas, direction);
      const { solid, door } = tileAt(turn.terrain, to.x, to.y);
      if (solid || door) continue;
      add(to, gas.kind, share);
      left -= share;
    }
    add(gas, gas.kind, left);
  }
  turn.gases = [...clouds.values()];
}

/** A flame takes a whole cloud at once. */
function explode(turn: Turn): void {
  const isFuel = ({ kind }: Gas): boolean => GASES[kind].explodes === true;
  const spark = turn.gases.find((gas) => isFuel(gas) && thingAt(turn.fires, gas));
  if (!spark) return;
  const fuel = turn.gases.filter(isFuel);
  const cells = reachable(
    turn,
    spark,
    (x, y) => thingAt(fuel, { x, y }) !== undefined,
    Infinity,
  ).map(pointAt);
  turn.gases = turn.gases.filter((gas) => !isFuel(gas) || !thingAt(cells, gas));
  tell(turn, 'exploded', { cells });
  for (const cell of cells) ignite(turn, cell);
  for (const cell of cells.flatMap(neighbours)) shatter(turn, cell);
  for (const creature of [...turn.monsters, turn.player])
    if (thingAt(cells, creature)) suffer(turn, creature, 'blast');
  makeNoise(turn, spark, editionOf(turn).noise.explosion);
}

function expose(turn: Turn, creature: Creature): void {
  const tile = tileUnder(turn, creature);
  if ((tile.wet && !flies(turn, creature)) || (isPlayer(creature) && perkOf(turn, 'soaked'))) {
    if (isPlayer(creature) && has(creature, 'burning')) tell(turn, 'quenched');
    setCondition(creature, 'burning', 0);
    setCondition(creature, 'wet', editionOf(turn).elements.wadingWetTurns);
  }
  if (thingAt(turn.fires, creature)) setAlight(turn, creature);
  if (has(creature, 'burning')) {
    if (tile.flammable) ignite(turn, creature);
    suffer(turn, creature, 'fire');
  }
  if (hasPoison(turn, creature) && !isGasproof(turn, creature)) suffer(turn, creature, 'poison');
}

function suffer(turn: Turn, creature: Creature, hazard: keyof typeof HAZARD_EVENTS): void {
  if (creature.hp <= 0 || (hazard !== 'poison' && isFireproof(turn, creature))) return;
  const { elements, mechanics } = editionOf(turn);
  const amount = elements.damage[hazard];
  if (isPlayer(creature)) {
    tell(turn, HAZARD_EVENTS[hazard], { amount });
    return hurtPlayer(turn, amount, hazard);
  }
  const monster = creature as Monster;
  if (monster.mind === 'asleep') monster.mind = 'wandering';
  if (mechanics.hazardsRouseGuardians && breedOf(turn, monster).guardian) provoke(turn, monster);
  hurtMonster(turn, monster, amount);
}

/** Fire only ever turns walkable ground to walkable ash, and of items it takes only scrolls. */
function burn(turn: Turn): void {
  const { spreadChance } = editionOf(turn).elements;
  const burning = turn.fires;
  if (turn.bodies.length > 0) turn.bodies = turn.bodies.filter((body) => !thingAt(burning, body));
  turn.fires = burning
    .filter(({ turns }) => turns > 1)
    .map(({ x, y, turns }) => ({ x, y, turns: turns - 1 }));
  for (const fire of burning) {
    if (tileUnder(turn, fire).flammable) setTile(turn, fire, TILES.ash);
  }
  for (const fire of burning) {
    for (const cell of neighbours(fire))
      if (tileUnder(turn, cell).flammable && turn.dice.chance(spreadChance)) ignite(turn, cell);
    const brazier = thingAt(turn.braziers, fire);
    if (brazier && !brazier.lit && fire.turns === 1) setBrazier(turn, brazier, true);
  }
  for (const item of turn.items) {
    const type = itemTypeOf(turn, item.kind);
    if (type.type !== 'supply' || type.form !== 'scroll' || !thingAt(burning, item)) continue;
    turn.items = turn.items.filter((other) => other !== item);
    if (turn.sight.sees(item)) tell(turn, 'scroll-burnt', { item: item.kind });
  }
}
