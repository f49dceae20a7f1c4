// What is drawn over the ground to help the player plan: sight, sound and aim.
import type { Style } from '../../core/draw/palette';
import { neighbours, samePoint, type Point } from '../../core/geometry';
import { isFooting, tileAt, tileUnder } from '../content/tiles';
import { editionOf } from '../editions';
import { supplyOf } from '../editions/tables';
import { thingAt } from '../grid/points';
import { lineBetween } from '../grid/shadowcast';
import { burstCells } from '../rules/actions/bursts';
import { obstacleTo } from '../rules/actions/supplies';
import { isPlain } from '../rules/environment/terrain-changes';
import { wayTo } from '../rules/monsters/movement';
import { sightOf, type Sight } from '../rules/perception/field-of-view';
import { heardMonsters, noisySteps, watchedCells } from '../rules/perception/guard-cones';
import { apparentTerrain, isExplored, knownMonsters } from '../rules/perception/knowledge';
import { isAware } from '../rules/perception/monster-senses';
import { blowNoise, earshot, groundNoise, stepNoise } from '../rules/perception/noise';
import type { ItemKind, State } from '../types';

/** Without a glyph, it restyles the one that is there. */
export type Brush = (at: Point, glyph: string | undefined, style: Style) => void;

const WATCHED: Style = { fg: 196, bold: true };
const MAY_WAKE: Style = { fg: 131 };
const EARSHOT: Style = { fg: 117, bg: 24 };
const STRUCK: Style = { fg: 231, bg: 130 };

/** Bare ground gets a dot, so that this reads without colour. */
export function drawWatch(brush: Brush, state: State, sight: Sight): void {
  const watched = watchedCells(state, sight);
  if (watched.size === 0) return;
  const known = { ...state, terrain: apparentTerrain(state) };
  for (const [cell, chance] of watched) {
    const at = { x: cell % state.width, y: Math.floor(cell / state.width) };
    const plain = isPlain(known, at) && groundNoise(known, at) === 0;
    if (!isExplored(state, at) || tileUnder(known, at).trap) continue;
    if (chance === 100)
      brush(at, plain ? '•' : undefined, plain ? WATCHED : { ...WATCHED, bg: 52 });
    else if (plain) brush(at, '·', MAY_WAKE);
  }
}

export function drawSounds(brush: Brush, state: State, sight: Sight): void {
  for (const cell of noisySteps(state, sight))
    if (!tileAt(apparentTerrain(state), cell.x, cell.y).trap)
      brush(cell, '♪', { fg: 117, bold: true });
  for (const monster of heardMonsters(state, sight))
    brush(monster, '?', { fg: monster.mind === 'hunting' ? 203 : 250, bg: 238, bold: true });
}

/** The noise that acting on a cell would make: an item's, a blow's, or a step's. */
export function noiseAt(state: State, at: Point, item?: ItemKind): number {
  if (!editionOf(state).mechanics.audible) return 0;
  const monster = thingAt(knownMonsters(state, sightOf(state)), at);
  if (item === undefined)
    return monster
      ? blowNoise(state)
      : isFooting(tileAt(state.remembered, at.x, at.y))
        ? (stepNoise(state, at) ?? 0)
        : 0;
  const { effect } = supplyOf(state, item);
  return effect.type === 'burst'
    ? (effect.noise ?? 0)
    : effect.type === 'missile' && !monster
      ? editionOf(state).noise.clatter
      : 0;
}

export function drawEarshot(brush: Brush, state: State, at: Point, item?: ItemKind): void {
  const noise = noiseAt(state, at, item);
  for (const cell of noise > 0 ? earshot(state, at, noise) : [])
    if (isExplored(state, cell)) brush(cell, undefined, EARSHOT);
}

export function drawRound(brush: Brush, state: State, sight: Sight, at: Point): void {
  const guard = thingAt(knownMonsters(state, sight), at);
  const [next] = guard?.round ?? [];
  if (!guard || !next || isAware(guard) || guard.side) return;
  for (const cell of wayTo(state, guard, next) ?? [])
    if (isExplored(state, cell)) brush(cell, '·', { fg: 226, bg: 58, bold: true });
}

export function drawAim(brush: Brush, state: State, sight: Sight, item: ItemKind, at: Point): void {
  const { effect, aim } = supplyOf(state, item);
  const fg = obstacleTo(state, sight, item, at) ? 203 : 120;
  const area =
    effect.type === 'burst'
      ? burstCells(state, effect, at)
      : effect.type === 'fire'
        ? neighbours(at)
        : [];
  const aimed = aim !== 'direction' || !samePoint(at, state.player);
  for (const cell of aimed ? area : []) brush(cell, undefined, STRUCK);
  if (aim !== 'direction')
    for (const cell of lineBetween(state.player, at)) brush(cell, '·', { fg, bold: true });
}
