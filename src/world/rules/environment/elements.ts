// Starting fires and clouds. hazards.ts moves them on.
import { neighbours, samePoint, type Point } from '../../../core/geometry';
import type { Spill } from '../../content/breed';
import { GASES, type GasKind } from '../../content/gases';
import { TILES, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { thingAt } from '../../grid/points';
import type { Brazier, Creature, Dungeon, Monster } from '../../types';
import { isFireproof } from '../creatures';
import { makeLastStand } from '../monsters/garrisons';
import { perkOf } from '../perks';
import { beaconsLeft, has, isPlayer } from '../state';
import { setCondition, tell, witness, type Turn } from '../turn';
import { isPlain, setTile } from './terrain-changes';

export function ignite(turn: Turn, at: Point): void {
  const { solid, wet, flammable } = tileUnder(turn, at);
  if ((solid && !flammable) || wet || thingAt(turn.fires, at)) return;
  if (solid) setTile(turn, at, TILES.grass);
  turn.fires = [
    ...turn.fires,
    { x: at.x, y: at.y, turns: editionOf(turn).elements.fireTurns[flammable ? 'fuelled' : 'bare'] },
  ];
}

export function splashFire(turn: Turn, at: Point): void {
  for (const cell of [at, ...neighbours(at)]) ignite(turn, cell);
}

export function spill(turn: Turn, at: Point, what: Spill): void {
  if (what === 'fire') return ignite(turn, at);
  if (what !== 'water') return releaseGas(turn, at, what);
  turn.fires = turn.fires.filter((fire) => !samePoint(fire, at));
  const brazier = thingAt(turn.braziers, at);
  if (brazier?.lit) setBrazier(turn, brazier, false);
  if (isPlain(turn, at) || tileUnder(turn, at).trap === 'embers') setTile(turn, at, TILES.shallows);
  const creature = thingAt<Creature>([turn.player, ...turn.monsters], at);
  if (!creature) return;
  setCondition(creature, 'burning', 0);
  setCondition(creature, 'wet', editionOf(turn).elements.splashWetTurns);
}

export function setAlight(turn: Turn, creature: Creature): void {
  if (isFireproof(turn, creature) || has(creature, 'wet') || perkOf(turn, 'damp')) return;
  if (!has(creature, 'burning')) {
    if (isPlayer(creature)) tell(turn, 'caught-fire');
    else witness(turn, 'caught-fire', creature as Monster);
  }
  setCondition(creature, 'burning', editionOf(turn).elements.burningTurns);
  setCondition(creature, 'webbed', 0);
}

export function releaseGas(turn: Turn, at: Point, kind: GasKind): void {
  const amount = editionOf(turn).elements.clouds[kind];
  turn.gases = turn.gases.concat({ x: at.x, y: at.y, kind, amount });
}

export function hasPoison({ gases }: Dungeon, at: Point): boolean {
  if (gases.length === 0) return false;
  const { x, y } = at;
  for (const gas of gases) if (gas.x === x && gas.y === y && GASES[gas.kind].poisons) return true;
  return false;
}

export function isHarmful(dungeon: Dungeon, creature: Readonly<Creature>, at: Point): boolean {
  return (
    (thingAt(dungeon.fires, at) !== undefined && !isFireproof(dungeon, creature)) ||
    (hasPoison(dungeon, at) && !isGasproof(dungeon, creature))
  );
}

export function isGasproof(dungeon: Dungeon, creature: Readonly<Creature>): boolean {
  return isPlayer(creature) && perkOf(dungeon, 'gasproof') > 0;
}

export function setBrazier(turn: Turn, brazier: Brazier, lit: boolean): void {
  if (brazier.beacon && !lit) return;
  const wasWayOutShut = !!brazier.beacon && beaconsLeft(turn) > 0;
  // `snuffed` is for guards who look for signs of the player, so only an edition with an alarm records it.
  const remembers = editionOf(turn).alarm && (!lit || brazier.snuffed);
  const changed = remembers ? { ...brazier, lit, snuffed: !lit } : { ...brazier, lit };
  turn.braziers = turn.braziers.map((other) => (other === brazier ? changed : other));
  if (brazier.beacon && !brazier.lit) rewardBeacon(turn, wasWayOutShut);
}

function rewardBeacon(turn: Turn, wasWayOutShut: boolean): void {
  const { player } = turn;
  const left = beaconsLeft(turn);
  player.hp = Math.min(player.maxHp, player.hp + (editionOf(turn).escape?.beaconHeals ?? 0));
  tell(turn, left > 0 ? 'beacon-lit' : 'way-opened', { amount: left });
  if (left === 0 && wasWayOutShut) makeLastStand(turn);
}
