import { type Point, pointAt, type Rect } from '../../../core/geometry';
import { TILES, tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { setPieceRegionOf } from '../../editions/tables';
import { cellsWithin } from '../../grid/points';
import type { Dungeon } from '../../types';
import { gainShards } from '../actions/shards';
import { daze } from '../combat/damage';
import { addMonster, newMonster } from '../creatures';
import { raiseAlarm } from '../perception/alarm';
import { recordFeat } from '../record/chronicle';
import { tell, type Turn } from '../turn';
import { pieceAt } from './mechanisms';
import { setTile } from './terrain-changes';

/** The statues that keep the prizes of a room, which makes it a vault. */
export function statuesIn(dungeon: Dungeon, room: Rect): Point[] {
  return cellsWithin(room).filter((cell) => tileUnder(dungeon, cell) === TILES.statue);
}

/** Taking a prize gives the shard that lies under it, and wakes its room's statues. The runes go dead, so that the thief can run. */
export function answerTheft(turn: Turn, prize: Point): void {
  const piece = pieceAt(turn, prize);
  const cells = piece ? cellsWithin(piece) : [];
  const statues = piece ? statuesIn(turn, piece) : [];
  const kind = setPieceRegionOf(turn)?.keepers?.[0];
  if (!kind || statues.length === 0) return;
  for (const cell of cells.filter((one) => tileUnder(turn, one) === TILES.rune)) {
    setTile(turn, cell, TILES.floor);
    turn.runePath = [];
  }
  for (const statue of statues) {
    const monster = {
      ...newMonster(turn, kind, statue, 'hunting'),
      goal: pointAt(turn.player),
      wary: true,
    };
    setTile(turn, statue, TILES.floor);
    daze(monster, editionOf(turn).mechanisms?.statueTurns ?? 0);
    addMonster(turn, monster);
  }
  // A vault with a puzzle was counted when that was solved.
  if (!turn.vault) {
    turn.tally.vaults++;
    recordFeat(turn, 'opened');
  }
  const { shards } = editionOf(turn);
  if (shards) gainShards(turn, shards.inVault, shards.health);
  tell(turn, 'statues-wake', { who: kind });
  raiseAlarm(turn, 'theft');
}
