// What the player knows. The screen, auto-explore and the bot all go by this.
import { contains, inset, pointAt, type Point, type Rect } from '../../../core/geometry';
import { isGear, isKey, isTool } from '../../content/item-type';
import { tileAt, TILES, tileUnder, withSymbol, type Terrain, type Tile } from '../../content/tiles';
import { editionOf } from '../../editions';
import { itemTypeOf } from '../../editions/tables';
import { cellsWithin, thingAt } from '../../grid/points';
import type { Dungeon, Monster } from '../../types';
import { copyItem, copyPiece } from '../copies';
import { perkOf } from '../perks';
import { has, mainExits } from '../state';
import { tell, type Turn } from '../turn';
import { sightOf, type Sight } from './field-of-view';

const SIGHTINGS = { key: 'door-seen', puzzle: 'vault-seen' } as const;

/**
 * The last sight whose cells were all copied from `terrain` into `remembered`. While neither of those changes, the next
 * look need only copy the cells that have come into view since. This saves time and changes no result.
 */
let lastCopy: { sight: Sight; terrain: Terrain; remembered: Terrain } | undefined;

/** Brings sight and memory up to date. */
export function look(turn: Turn): void {
  const sight = (turn.sight = sightOf(turn));
  const isCurrent = lastCopy?.terrain === turn.terrain && lastCopy.remembered === turn.remembered;
  const earlier = isCurrent ? lastCopy?.sight : undefined;
  if (earlier !== sight) rememberGround(turn, earlier);
  noticeItems(turn);
  noticeMonsters(turn);
}

function noticeMonsters(turn: Turn): void {
  for (const monster of turn.monsters) {
    if (monster.met || !turn.sight.seesAt(monster.x, monster.y)) continue;
    monster.met = true;
    tell(turn, 'met', { who: monster.kind, cells: [pointAt(monster)] });
    if (monster.round) tell(turn, 'guard-seen');
  }
}

function noticeItems(turn: Turn): void {
  const { sight, items } = turn;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (item.seen || !sight.seesAt(item.x, item.y)) continue;
    turn.items = turn.items.with(index, copyItem(item, true));
    const type = itemTypeOf(turn, item.kind);
    if (
      isKey(type) ||
      ((type.type === 'charm' || type.type === 'casket' || isGear(type) || isTool(type)) &&
        item.offer === undefined)
    )
      tell(turn, 'item-seen', { item: item.kind });
  }
}

/** Copies the ground in sight into the player's memory, leaving out the cells that an `earlier` sight has copied. */
function rememberGround(turn: Turn, earlier: Sight | undefined): void {
  const { sight, terrain, remembered, width, height } = turn;
  const landmarks: Point[] = [];
  let isAllCopied = true as boolean;
  // Plain ground is copied a stretch of a row at a time.
  const stretch = { x: 0, y: 0, end: 0 };
  const copyStretch = (): void => {
    const { x, y, end } = stretch;
    if (end > x) turn.remembered = withSymbol(turn.remembered, { x, y }, terrain[y].slice(x, end));
  };
  sight.forEachSeen((x, y) => {
    if (y < 0 || y >= height || x < 0 || x >= width) return;
    const tile = tileAt(terrain, x, y);
    if (tile === tileAt(remembered, x, y)) return;
    const at = { x, y };
    if (tile.trap && isHiddenByDark(turn, sight, at)) {
      isAllCopied = false;
      if (!isExplored(turn, at))
        turn.remembered = withSymbol(turn.remembered, at, TILES.floor.symbol);
    } else if (isLandmark(turn, at, tile)) landmarks.push(at);
    else {
      if (y !== stretch.y || x !== stretch.end) {
        copyStretch();
        stretch.x = x;
        stretch.y = y;
      }
      stretch.end = x + 1;
    }
  }, earlier);
  copyStretch();

  for (const at of landmarks.length > 1 ? sight.inSightOrder(landmarks) : landmarks) {
    const tile = tileUnder(turn, at);
    const sighting = tile.opens
      ? SIGHTINGS[tile.opens]
      : thingAt(turn.braziers, at) && 'brazier-seen';
    if (sighting) tell(turn, sighting);
    if (turn.chronicle) announceLandmark(turn, at, tile);
    turn.remembered = withSymbol(turn.remembered, at, terrain[at.y][at.x]);
  }
  lastCopy = isAllCopied ? { sight, terrain, remembered: turn.remembered } : undefined;
}

/** Whether the first sight of a cell may need an event. */
function isLandmark({ braziers, setPieces }: Dungeon, at: Point, tile: Tile): boolean {
  if (tile.opens || tile.trap || tile.leads || tile.hides) return true;
  const { x, y } = at;
  for (const brazier of braziers) if (brazier.x === x && brazier.y === y) return true;
  for (const piece of setPieces) if (!piece.seen && contains(piece, at)) return true;
  return false;
}

/** Whether a cell holds a trap that the player cannot see for lack of light. Runes and embers shine by themselves. */
export function isHiddenByDark(dungeon: Dungeon, sight: Sight, at: Point): boolean {
  const { trap } = tileUnder(dungeon, at);
  const seesInDark = has(dungeon.player, 'owl-eyed') || perkOf(dungeon, 'catEyes') > 0;
  return (
    !!editionOf(dungeon).mechanics.darkHidesTraps &&
    trap !== undefined &&
    trap !== 'rune' &&
    trap !== 'embers' &&
    !sight.isLit(at) &&
    !seesInDark
  );
}

/** The ground in sight, as the player takes it to be. */
export function apparentTerrain(dungeon: Dungeon): Terrain {
  return editionOf(dungeon).mechanics.darkHidesTraps ? dungeon.remembered : dungeon.terrain;
}

/** A set piece is announced when its inside is first seen, and the stairs when the first of them is. */
function announceLandmark(turn: Turn, at: Point, tile: Tile): void {
  const piece = turn.setPieces.find((one) => !one.seen && contains(inset(one, 1), at));
  if (piece) {
    turn.setPieces = turn.setPieces.map((one) => (one === piece ? copyPiece(one, true) : one));
    tell(turn, 'piece-seen', { place: piece.kind });
    if (editionOf(turn).recipe?.pieces[piece.kind].shownWhole) reveal(turn, piece);
  }
  if (tile.trap) tell(turn, 'trap-seen');
  if (tile.hides) tell(turn, 'cover-seen');
  const exits = tile.leads ? mainExits(turn) : [];
  if (thingAt(exits, at) && !turn.player.flame && exits.every((exit) => !isExplored(turn, exit)))
    tell(turn, turn.exits.length > 1 ? 'stairs-seen' : 'flame-seen');
}

function reveal(turn: Turn, area: Rect): void {
  for (const cell of cellsWithin(area))
    turn.remembered = withSymbol(turn.remembered, cell, tileUnder(turn, cell).symbol);
  turn.items = turn.items.map((item) => (contains(area, item) ? copyItem(item, true) : item));
}

export function isExplored({ remembered }: Dungeon, { x, y }: Point): boolean {
  return (remembered[y]?.[x] ?? TILES.nothing.symbol) !== TILES.nothing.symbol;
}

/** The monsters in sight, and any sleepers and captives that the player has met, since those have not moved. */
export function knownMonsters({ monsters }: Dungeon, sight: Sight): Readonly<Monster>[] {
  return monsters.filter(
    (monster) =>
      sight.seesAt(monster.x, monster.y) ||
      (monster.met && (monster.mind === 'asleep' || monster.side === 'captive')),
  );
}
