// The moving parts of set pieces: gates, levers and secret doors.
import {
  contains,
  neighbours,
  ring,
  samePoint,
  type Point,
  type Rect,
} from '../../../core/geometry';
import { isGear } from '../../content/item-type';
import { tileAt, TILES, tileUnder, type Terrain, type Tile } from '../../content/tiles';
import { editionOf } from '../../editions';
import { itemTypeOf, regionOf } from '../../editions/tables';
import { cellsWithin, thingAt } from '../../grid/points';
import type { Creature, Dungeon, PlacedPiece } from '../../types';
import { flies } from '../creatures';
import { isLanternLit } from '../perception/light';
import { makeNoise } from '../perception/noise';
import { tell, type Turn } from '../turn';
import { beamIn } from './beams';
import { guardianOf, looseChain } from './chains';
import { setTile } from './terrain-changes';

export function pieceAt({ setPieces }: Dungeon, at: Point): PlacedPiece | undefined {
  return setPieces.find((piece) => contains(piece, at));
}

function openGates(turn: Turn, piece: PlacedPiece, gate: Tile['gate']): void {
  for (const cell of cellsWithin(piece)) {
    if (tileUnder(turn, cell).gate !== gate) continue;
    setTile(turn, cell, TILES.openDoor);
    tell(turn, 'gate-opened');
  }
}

/** The set piece that was last found to have no gate. Until the terrain changes, it need not be searched again. */
let lastWithoutGate: { piece: PlacedPiece; terrain: Terrain } | undefined;

/** Opens each gate whose condition is met, but only in the room where the player is. An open gate stays open. */
export function workGates(turn: Turn): void {
  const piece = pieceAt(turn, turn.player);
  if (!piece || (lastWithoutGate?.piece === piece && lastWithoutGate.terrain === turn.terrain))
    return;
  const gates = gatesIn(turn, piece);
  if (gates.size === 0) lastWithoutGate = { piece, terrain: turn.terrain };
  for (const gate of gates) if (isSatisfied(turn, piece, gate)) openGates(turn, piece, gate);
}

function gatesIn({ terrain }: Dungeon, { x, y, width, height }: Rect): Set<Tile['gate']> {
  const gates = new Set<Tile['gate']>();
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) {
      const { gate } = tileAt(terrain, column, row);
      if (gate) gates.add(gate);
    }
  return gates;
}

function isSatisfied(turn: Turn, piece: PlacedPiece, gate: Tile['gate']): boolean {
  const braziers = turn.braziers.filter((brazier) => contains(piece, brazier));
  switch (gate) {
    case 'light':
      return braziers.length > 0 && braziers.every(({ lit }) => lit);
    case 'dark':
      return braziers.length > 0 && braziers.every(({ lit }) => !lit) && !isLanternLit(turn);
    case 'weight':
      return cellsWithin(piece).every(
        (cell) => !tileUnder(turn, cell).plate || isWeighedDown(turn, cell),
      );
    case 'beam':
      return (
        beamIn(turn, piece).lightsEye ||
        turn.fires.some((fire) => ring(fire).some((cell) => tileUnder(turn, cell) === TILES.eye))
      );
    default:
      return false;
  }
}

/** A slab is heavy enough, and so is anyone on foot, a body, or a weapon or armour left lying. */
function isWeighedDown(dungeon: Dungeon, at: Point): boolean {
  const creature = thingAt<Creature>([dungeon.player, ...dungeon.monsters], at);
  return (
    tileUnder(dungeon, at).slab ||
    (!!creature && !flies(dungeon, creature)) ||
    !!thingAt(dungeon.bodies, at) ||
    dungeon.items.some((item) => samePoint(item, at) && isGear(itemTypeOf(dungeon, item.kind)))
  );
}

export function leversLeft(dungeon: Dungeon): Point[] {
  return dungeon.setPieces.flatMap(cellsWithin).filter((cell) => tileUnder(dungeon, cell).lever);
}

/** The Flame is free once its guardian is dead or, in an arena with levers, once all are pulled. */
export function isFlameGuarded(dungeon: Dungeon): boolean {
  const guarded = guardianOf(dungeon) !== undefined;
  return guarded && (dungeon.setPieces.length === 0 || leversLeft(dungeon).length > 0);
}

/** A lever raises its room's portcullis, drains its deep water and floods its embers or, in an arena, looses one of the Flame's chains. */
export function pullLever(turn: Turn, at: Point): void {
  const piece = pieceAt(turn, at);
  const guarded = isFlameGuarded(turn);
  setTile(turn, at, TILES.floor);
  tell(turn, 'lever-pulled', { amount: guarded ? leversLeft(turn).length : 0 });
  makeNoise(turn, at, editionOf(turn).noise[guarded ? 'chain' : 'lever']);
  if (guarded && !isFlameGuarded(turn)) tell(turn, 'flame-freed');
  if (guarded) looseChain(turn, piece);
  if (!piece || regionOf(turn).guardian) return;
  openGates(turn, piece, 'lever');
  for (const cell of cellsWithin(piece))
    if ([TILES.deeps, TILES.embers].includes(tileUnder(turn, cell)))
      setTile(turn, cell, TILES.shallows);
}

const SIDES = neighbours({ x: 0, y: 0 });

export function findSecrets(turn: Turn): void {
  const { x, y } = turn.player;
  for (const side of SIDES) {
    if (!tileAt(turn.terrain, x + side.x, y + side.y).secret) continue;
    setTile(turn, { x: x + side.x, y: y + side.y }, TILES.door);
    tell(turn, 'secret-found');
  }
}
