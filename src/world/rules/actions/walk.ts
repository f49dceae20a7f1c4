import { type Direction, type Point, samePoint, step } from '../../../core/geometry';
import { TILES, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { regionOf } from '../../editions/tables';
import { thingAt } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { hurtPlayer } from '../combat/damage';
import { attack } from '../combat/player-attack';
import { turnMirror } from '../environment/beams';
import { guardianOf } from '../environment/chains';
import { isFlameGuarded, pullLever } from '../environment/mechanisms';
import { pushSlab } from '../environment/slabs';
import { setTile } from '../environment/terrain-changes';
import { befriend } from '../monsters/allies';
import { huntersAtHeel } from '../monsters/followers';
import { passTurn } from '../pass-turn';
import { knownMonsters } from '../perception/knowledge';
import { isShownByOwnLight } from '../perception/light';
import { isAware } from '../perception/monster-senses';
import { groundNoise, makeNoise, stepNoise } from '../perception/noise';
import { recordFeat } from '../record/chronicle';
import { descend } from '../start';
import { beaconsLeft, has, mainExits } from '../state';
import { place, tell, type Turn } from '../turn';
import { choiceUnderfoot, pickUp } from './pick-up';

/** A step succeeds, fails without costing a turn, or turns into something else. */
export function walk(turn: Turn, direction: Direction): void {
  const { player } = turn;
  const to = step(player, direction);
  const tile = tileUnder(turn, to);
  // A lunge is a step too.
  if (attack(turn, direction)) return samePoint(player, to) ? enter(turn, to) : passTurn(turn);
  const other = thingAt(turn.monsters, to);
  if (other?.side === 'captive') {
    befriend(turn, other);
    return passTurn(turn);
  }
  // The same key takes and leaps, so no leap is offered while something lies underfoot.
  if (tile.drops && canLeap(turn) && !choiceUnderfoot(turn))
    return tell(turn, 'brink', { amount: editionOf(turn).elements.damage.fall });
  if (tile.slab && !has(player, 'webbed'))
    return pushSlab(turn, direction) ? enter(turn, to) : undefined;
  if (turnMirror(turn, to)) return passTurn(turn);
  if (!tile.walkable) return tile.solid ? undefined : tell(turn, 'no-footing');
  if (has(player, 'webbed')) return struggle(turn);
  if (tile.opens === 'puzzle') return void (turn.puzzling = true);
  if (tile.opens === 'key') {
    if (player.keys === 0) return tell(turn, 'door-locked');
    player.keys--;
    setTile(turn, to, TILES.openDoor);
    tell(turn, 'door-unlocked');
  }
  if (other) place(other, player);
  enter(turn, to);
}

function struggle(turn: Turn): void {
  tell(turn, 'stuck');
  const told = turn.events.length;
  const isCalm = (): boolean =>
    turn.events.length === told &&
    !turn.monsters.some((monster) => isAware(monster) && turn.sight.sees(monster));
  do passTurn(turn);
  while (editionOf(turn).mechanics.struggleOn && has(turn.player, 'webbed') && isCalm());
}

/** There is no leaping past a guardian, or out of the last floor. */
export function canLeap({ exits }: Dungeon): boolean {
  return exits.length > 1;
}

/** Drops the player to the next floor, in a region that is chosen at random. */
export function leap(turn: Turn): void {
  turn.turn++;
  tell(turn, 'fell', { amount: editionOf(turn).elements.damage.fall });
  recordFeat(turn, 'leapt');
  hurtPlayer(turn, editionOf(turn).elements.damage.fall, 'fall');
  if (turn.status === 'playing') descend(turn, turn.dice.pick(mainExits(turn)).region);
}

function enter(turn: Turn, to: Point): void {
  const { player } = turn;
  const tile = tileUnder(turn, to);
  const holdsFlame = tile.leads !== undefined && regionOf(turn).guardian !== undefined;
  const guarded = holdsFlame && isFlameGuarded(turn);
  const beacons = tile.leads === 'victory' ? beaconsLeft(turn) : 0;
  place(player, to);
  pickUp(turn);
  if (!tile.leads || guarded || beacons > 0) {
    if (beacons > 0) tell(turn, 'way-dark', { amount: beacons });
    const noise = stepNoise(turn, to);
    if (guarded) tell(turn, 'altar-guarded');
    if (tile.lever) pullLever(turn, to);
    if (tile.hides && !isShownByOwnLight(turn) && knownMonsters(turn, turn.sight).length > 0)
      tell(turn, 'hid');
    if (groundNoise(turn, to) > 0 && editionOf(turn).mechanics.audible) tell(turn, 'noisy-step');
    if (noise !== undefined) makeNoise(turn, to, noise);
    return passTurn(turn);
  }
  turn.turn++;
  if (tile.leads === 'victory') {
    turn.status = 'won';
    return tell(turn, 'won');
  }
  if (holdsFlame) takeFlame(turn);
  descend(turn, thingAt(turn.exits, to)?.region ?? null, huntersAtHeel<Monster>(turn));
}

function takeFlame(turn: Turn): void {
  const { player } = turn;
  const who = guardianOf(turn)?.kind;
  player.flame = true;
  // The Flame heals, so that a player who barely beat the guardian can still get out.
  player.hp = Math.max(player.hp, Math.ceil(player.maxHp / 2));
  player.shuttered = false;
  tell(turn, 'flame-taken');
  if (!who) return;
  turn.pursuer = who;
  recordFeat(turn, 'stole', { who });
}
