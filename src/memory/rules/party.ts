// Several players at one keyboard. A miss puts a player out.
import { Random } from '../../core/random';
import type { Move, Party, State } from '../types';
import { firstSpanOf, goalOf, measuresSpan } from './options';
import { judgeAnswer, dealNewSequence, growSequence, isAnswer } from './recall';
import { drawItems } from './sequence';

export function startParty(state: State, seats: number): State {
  const players = Array.from({ length: seats }, () => ({ score: 0, outIn: null }));
  const party: Party = { seat: 0, waiting: true, round: 1, previous: null, players };
  return state.options.mode === 'chain' ? growSequence({ ...state, party }) : deal(state, party);
}

export function applyInParty(state: State, party: Party, move: Move): State {
  if (party.waiting)
    return move === 'begin' ? { ...state, miss: null, party: { ...party, waiting: false } } : state;
  if (!isAnswer(move)) return state;
  if (isAdding(state))
    return move === 'timeout'
      ? state
      : passChain({ ...state, sequence: [...state.sequence, move] }, party);

  const [verdict, judged] = judgeAnswer(state, move);
  if (verdict === 'right') return judged;
  const { seat, round, players } = party;
  const player =
    verdict === 'wrong'
      ? { ...players[seat], outIn: round }
      : { score: state.sequence.length, outIn: null };
  const updated = { ...party, players: players.with(seat, player) };
  if (state.options.mode !== 'chain') return passTurn(judged, updated);
  return verdict === 'wrong' ? passChain(judged, updated) : { ...judged, party: updated };
}

/** Whether the player has repeated a chain, and must now add a step to it. */
export function isAdding({ options, sequence, accepted }: State): boolean {
  return options.mode === 'chain' && accepted === sequence.length;
}

/** Each seat's place in the ranking, from 1. Those who went out in the same round share a place. */
export function placesOf({ players }: Party): number[] {
  const lasted = players.map(({ outIn }) => outIn ?? Infinity);
  return lasted.map((own) => 1 + lasted.filter((other) => other > own).length);
}

function seatsLeft({ players }: Party): number[] {
  return [...players.keys()].filter((seat) => players[seat].outIn === null);
}

function handedTo(seat: number, party: Party, round: number): Party {
  return { ...party, seat, round, waiting: true, previous: party.seat };
}

/** A round is always played out, so that going first is no handicap. */
function passTurn(state: State, party: Party): State {
  const left = seatsLeft(party);
  const next = left.find((seat) => seat > party.seat);
  if (next !== undefined) return deal(state, handedTo(next, party, party.round));
  if (left.length < 2 || state.sequence.length >= goalOf(state.options))
    return { ...state, party, status: 'over' };
  return deal(state, handedTo(left[0], party, party.round + 1));
}

function passChain(state: State, party: Party): State {
  const left = seatsLeft(party);
  if (left.length < 2) return { ...state, party, status: 'over' };
  const next = left.find((seat) => seat > party.seat) ?? left[0];
  return { ...state, accepted: 0, party: handedTo(next, party, party.round + 1) };
}

/** Each player has sequences of their own, so watching the others is no help. */
function deal(state: State, party: Party): State {
  const { options, seed } = state;
  if (measuresSpan(options))
    return dealNewSequence({ ...state, party }, firstSpanOf(options) + party.round - 1);
  const random = Random.stream(seed, 'sequence', String(party.seat));
  const length = Math.min(goalOf(options), party.round * options.grow);
  const sequence = drawItems([...options.items.keys()], length, () => random.fraction());
  return { ...state, party, sequence, accepted: 0 };
}
