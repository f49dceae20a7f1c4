import { editionOf } from '../editions';
import type { Move, State } from '../types';
import { learn, rashlyBroken } from './actions/charms';
import { fight } from './actions/fight';
import { atHand, handle, isOnBrink } from './actions/handle';
import { upgrade } from './actions/pack';
import { choiceUnderfoot, take } from './actions/pick-up';
import { mendWithOil, waitInLight } from './actions/rest';
import { workShutter } from './actions/shutter';
import { use } from './actions/supplies';
import { applyInVault, withPuzzle, type Minigames } from './actions/vaults';
import { leap, walk } from './actions/walk';
import { byDraught, byKeyAndDoor, explore, seekShard, travel } from './navigation/destinations';
import { passTurn, standStill } from './pass-turn';
import { changed, tell, type Turn } from './turn';

const RESTS = { waitInLight, mendWithOil };
const WAYS_ONWARD = { byKeyAndDoor, byDraught };

/** The state after a move, or the very same state if the move changes nothing. */
export function apply(minigames: Minigames, state: State, move: Move): State {
  if (state.status !== 'playing') return state;
  if (state.puzzling) return applyInVault(minigames, state, move);
  const next = changed(state, (turn) =>
    move === 'handle' && isOnBrink(state) ? leap(turn) : perform(turn, move, state),
  );
  // The first move that would break a pact only warns, so that a mistyped key cannot break one.
  const pact = rashlyBroken(state, next);
  if (pact) return changed(state, (turn) => tell(turn, 'vow-warning', { item: pact }));
  if (next.puzzling && next.vault)
    return { ...next, vault: withPuzzle(minigames, next, next.vault) };
  return next.turn === state.turn && next.events.length === 0 ? state : next;
}

function perform(turn: Turn, move: Move, before: State): void {
  if (typeof move === 'object') {
    const item = choiceUnderfoot(turn);
    if (move.type === 'travel') travel(turn, move.to);
    else if (move.type === 'upgrade') (editionOf(turn).talents ? learn : upgrade)(turn, move.item);
    else if (move.type === 'use' && use(turn, move.item, move.at)) passTurn(turn);
    else if (move.type === 'exchange' && item && take(turn, item, move.slot)) passTurn(turn);
    return;
  }
  const { mechanics } = editionOf(turn);
  switch (move) {
    case 'wait':
      return standStill(turn);
    case 'lantern':
      return workShutter(turn);
    case 'handle':
      return handle(turn, atHand(before)) ? passTurn(turn) : undefined;
    case 'explore':
      return explore(turn);
    case 'onward':
      return WAYS_ONWARD[mechanics.goOnward](turn);
    case 'seek':
      return seekShard(turn);
    case 'fight':
      return fight(turn);
    case 'rest':
      return RESTS[mechanics.rest](turn);
    case 'leave':
    case 'reset':
      return;
    default:
      return walk(turn, move);
  }
}
