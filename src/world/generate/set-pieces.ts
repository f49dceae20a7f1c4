// Choosing a floor's set pieces, and fitting them into it.
import { contains, neighbours, type Point, type Rect } from '../../core/geometry';
import { Random } from '../../core/random';
import { range } from '../../core/range';
import type { FloorRecipe } from '../content/edition';
import type { SetPieceRegion } from '../content/region';
import { SLAB_MARKS, type SetPiece } from '../content/set-piece';
import { tileOfCode, TILES, type Tile } from '../content/tiles';
import { editionOf } from '../editions';
import { deepestOf, setPieceRegionOf } from '../editions/tables';
import { reachable, type CellTest } from '../grid/pathfinding';
import { isPassage, type Canvas } from './canvas';
import { HALLWAY, type Plan } from './plan';
import { regionsAt } from './region-choice';
import type { Site } from './types';

/** A set piece as it lies on a floor. */
export interface Fitted extends Rect {
  readonly kind: string;
  readonly piece: SetPiece;
  /** Each character of its map, in the map's own reading order. */
  readonly cells: readonly (Point & { readonly mark: string })[];
}

/** Room for a passage between a piece and the floor's edge. */
const MARGIN = 2;

/** Chooses the kinds of a floor's set pieces. The first is the one that holds the way out. */
export function choosePieces(
  site: Site,
  region: SetPieceRegion,
  recipe: FloorRecipe,
  random: Random,
): string[] {
  if (region.pieces) return region.pieces.map((list) => random.pick(list));
  const { seed, depth } = site;
  const { decks, landingsInARun, vaultEvery, branch } = recipe;
  const way = regionsAt(site, seed, depth).indexOf(region.id);
  const deckOf = (name: keyof typeof decks): string[] =>
    Random.stream(seed, 'pieces', name).shuffled(decks[name]);
  const hasVault = depth % vaultEvery === 0;
  if (landingsInARun !== undefined) {
    const card = (deck: readonly string[], index: number): string =>
      deck[(index + way * (deck.length >> 1)) % deck.length];
    return [
      card(deckOf('landings').slice(0, landingsInARun), depth),
      card(deckOf('shrines'), depth),
      hasVault
        ? card(deckOf('vaults').slice(1), depth / vaultEvery)
        : card(deckOf('sights'), depth),
    ];
  }
  // Each depth has its own cards of a deck, so no run meets a piece twice. The regions at one depth get the same
  // piece only where the deck is too short for them to differ.
  const depths = dealtDepths(site);
  const card = (name: keyof typeof decks, among: readonly number[]): string => {
    const [deck, turn] = [deckOf(name), among.indexOf(depth)];
    return deck.at(turn + way * among.length) ?? deck[turn];
  };
  const alike = depths.filter((other) => (other % vaultEvery === 0) === hasVault);
  const third =
    branch?.depth === depth + 1 ? branch.piece : card(hasVault ? 'vaults' : 'sights', alike);
  return [card('landings', depths), card('shrines', depths), third];
}

/** The depths whose pieces come from the decks. */
function dealtDepths(site: Site): number[] {
  return range(1, deepestOf(editionOf(site))).filter(
    (depth) => !setPieceRegionOf({ ...site, region: regionsAt(site, site.seed, depth)[0] })?.pieces,
  );
}

/** Gives each piece a band of the floor's width, the first at one end and the others in any order beyond it. */
export function placePieces(
  plan: Plan,
  kinds: readonly string[],
  recipe: FloorRecipe,
  random: Random,
): Fitted[] {
  const [first, ...others] = kinds;
  const reversed = random.chance(0.5);
  const holdsStart = kinds.some((kind) => recipe.pieces[kind].map.some((row) => row.includes('@')));
  // Without a piece to start in, the last band is left for the start.
  const bands = Math.max(2, kinds.length + (holdsStart ? 0 : 1));
  const bandWidth = Math.floor((plan.width - 2 * MARGIN) / bands);
  return [first, ...random.shuffled(others)].map((kind, band) => {
    const piece = recipe.pieces[kind];
    const [width, height] = [piece.map[0].length, piece.map.length];
    const slack = Math.max(0, bandWidth - width - MARGIN);
    const near =
      MARGIN +
      band * bandWidth +
      (holdsStart && band > 0 ? slack : random.int(0, band === 0 ? slack >> 1 : slack));
    const x = reversed ? plan.width - near - width : near;
    const y = random.int(MARGIN, plan.height - MARGIN - height);
    const [across, down] = [random.chance(0.5), random.chance(0.5)];
    const cells = piece.map.flatMap((row, dy) =>
      [...row].map((mark, dx) => ({
        x: x + (across ? width - 1 - dx : dx),
        y: y + (down ? height - 1 - dy : dy),
        mark: across === down ? mark : flipped(mark),
      })),
    );
    plan.reserve({ x, y, width, height });
    return { kind, piece, cells, x, y, width, height };
  });
}

function tileOfMark(mark: string): Tile {
  if (SLAB_MARKS.includes(mark)) return TILES.slab;
  const tile = tileOfCode(mark.charCodeAt(0));
  return tile === TILES.nothing ? TILES.floor : tile;
}

/** A mirror leans the other way in a piece that is flipped once. */
function flipped(mark: string): string {
  const [rising, falling] = [TILES.risingMirror.symbol, TILES.fallingMirror.symbol];
  return mark === rising ? falling : mark === falling ? rising : mark;
}

/** For each opening in a piece's edge, the cell just outside it. */
export function entrancesOf(
  fitted: Fitted,
): { readonly outside: Point; readonly secret: boolean }[] {
  return fitted.cells.flatMap((cell) => {
    const { walkable, secret } = tileOfMark(cell.mark);
    const outside =
      (walkable || secret) && neighbours(cell).find((next) => !contains(fitted, next));
    return outside ? [{ outside, secret }] : [];
  });
}

/** Digs the shortest passage from each entrance to what has been dug already. Says whether all had a way. */
export function connectPieces(plan: Plan, pieces: readonly Fitted[]): boolean {
  return pieces.flatMap(entrancesOf).every(({ outside }) => {
    if (!plan.isInland(plan.cellOf(outside))) return false;
    if (plan.isOpen(plan.cellOf(outside))) return true;
    const cells = straightPath(plan, plan.cellOf(outside));
    cells?.forEach((cell) => plan.setRun(cell, cell, HALLWAY));
    return cells !== undefined;
  });
}

/** Breadth-first, trying straight on before any turn, so that a passage has few corners. */
function straightPath(plan: Plan, from: number): number[] | undefined {
  const cameFrom = new Map([[from, from]]);
  for (const [cell, before] of cameFrom) {
    for (const stride of [cell - before, ...plan.strides]) {
      const next = cell + stride;
      if (cameFrom.has(next) || !plan.isInland(next)) continue;
      cameFrom.set(next, cell);
      if (!plan.isOpen(next)) continue;
      const path = [cell];
      while (path[0] !== from) path.unshift(cameFrom.get(path[0]) ?? from);
      return path;
    }
  }
  return undefined;
}

/** Also leaves footprints outside each secret door, as a clue to it. */
export function paintPieces(canvas: Canvas, pieces: readonly Fitted[]): void {
  const { plan } = canvas;
  for (const cell of pieces.flatMap(({ cells }) => cells))
    canvas.paint(plan.cellOf(cell), tileOfMark(cell.mark));
  for (const { outside } of pieces.flatMap(entrancesOf).filter(({ secret }) => secret)) {
    const open: CellTest = (x, y) => isPassage(canvas.tileAt(plan.cellOf({ x, y })));
    for (const cell of reachable(plan, outside, open, 2).slice(0, 3))
      canvas.paint(plan.cellOf(cell), TILES.tracks);
  }
}
