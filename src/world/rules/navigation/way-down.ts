// The way to the stairs, as a shard shows it.
import { distance, type Point, ring } from '../../../core/geometry';
import { isKey } from '../../content/item-type';
import { isSafeFooting, tileAt, tileUnder, withSymbol } from '../../content/tiles';
import { itemTypeOf } from '../../editions/tables';
import { type CellTest, pathTo } from '../../grid/pathfinding';
import { copyItem } from '../copies';
import { mainExits } from '../state';
import { tell, type Turn } from '../turn';

/** Puts the shortest safe walk to the stairs on the player's map, by way of their key if they are locked, and all that is on offer. */
export function showWayDown(turn: Turn): void {
  const { terrain, player } = turn;
  const key = turn.items.find(({ kind }) => isKey(itemTypeOf(turn, kind)));
  const exits = mainExits(turn);
  const open: CellTest = (x, y) =>
    isSafeFooting(tileAt(terrain, x, y)) || tileAt(terrain, x, y).opens === 'key';
  const walkTo = (from: Point, to: Point): Point[] =>
    pathTo(turn, from, open, (x, y) => distance({ x, y }, to) <= 1) ?? [];
  const way = [
    ...(key ? [...walkTo(player, key), key] : []),
    ...exits.flatMap((exit) => walkTo(key ?? player, exit)),
  ];
  for (const cell of [...way, ...way.flatMap(ring), ...exits]) {
    const tile = tileUnder(turn, cell);
    // Only light shows a trap, so the ground that has one stays unknown.
    if (!tile.trap) turn.remembered = withSymbol(turn.remembered, cell, tile.symbol);
  }
  turn.items = turn.items.map((item) =>
    item === key || item.offer !== undefined ? copyItem(item, true) : item,
  );
  tell(turn, 'way-shown');
}
