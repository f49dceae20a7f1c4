import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import type { Move, Options, State } from '../types';
import { firstSpanOf, goalOf, measuresSpan } from './options';
import { applyInParty, startParty } from './party';
import { judgeAnswer, dealNewSequence, growSequence, isAnswer } from './recall';
import { applyInTest, startTest } from './span-test';

export function start(seed: Seed, options: Options): State {
  const state: State = {
    seed,
    options,
    status: 'playing',
    sequence: [],
    accepted: 0,
    score: 0,
    trial: 1,
    miss: null,
    random: Random.stream(seed, 'sequence').state,
  };
  if (options.test) return startTest(state);
  if (options.players) return startParty(state, options.players.length);
  return measuresSpan(options) ? dealNewSequence(state, firstSpanOf(options)) : growSequence(state);
}

export function apply(state: State, move: Move): State {
  if (state.status !== 'playing') return state;
  if (state.test) return applyInTest(state, state.test, move);
  if (state.party) return applyInParty(state, state.party, move);
  if (!isAnswer(move)) return state;

  const [verdict, judged] = judgeAnswer(state, move);
  if (verdict === 'right') return judged;
  if (measuresSpan(state.options)) return nextTrial(judged);
  if (verdict === 'wrong') return { ...judged, status: 'over' };
  return judged.score >= goalOf(state.options)
    ? { ...judged, status: 'won' }
    : growSequence(judged);
}

function nextTrial(state: State): State {
  const { length } = state.sequence;
  if (state.trial === 1) return dealNewSequence({ ...state, trial: 2 }, length);
  if (state.score < length) return { ...state, status: 'over' };
  return dealNewSequence({ ...state, trial: 1 }, length + 1);
}

/** Whether a sequence is being shown or answered, rather than waited for. */
export function inTrial({ status, party, test }: State): boolean {
  if (status !== 'playing' || party?.waiting) return false;
  return !test || test.stage === 'practice' || test.stage === 'scored';
}
