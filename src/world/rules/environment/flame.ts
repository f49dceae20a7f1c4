// The Flame burns a bearer who has too few shards.
import { editionOf } from '../../editions';
import type { Dungeon } from '../../types';
import { hurtPlayer } from '../combat/damage';
import { turnsOnFloor } from '../record/chronicle';
import { tell, type Turn } from '../turn';

/** What the Flame does to its bearer each time that it burns. */
function flameBurn(dungeon: Dungeon): number {
  return Math.max(0, (editionOf(dungeon).escape?.shards ?? 0) - dungeon.player.shards);
}

export function burnBearer(turn: Turn): void {
  const { escape } = editionOf(turn);
  if (!escape || !turn.player.flame || turnsOnFloor(turn) % escape.burnTurns !== 0) return;
  const amount = flameBurn(turn);
  if (amount === 0) return;
  tell(turn, 'flame-burns', { amount });
  hurtPlayer(turn, amount, 'flame');
}
