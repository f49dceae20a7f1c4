import { Random } from '../../core/random';
import type { Answer, Item, Move, State } from '../types';
import { goalOf } from './options';
import { drawItems, judge, type Verdict } from './sequence';

/** The sequence in the order in which it must be repeated. */
export function answerTo({ sequence, options, test }: State): readonly Item[] {
  return (test?.parts.at(-1) ?? options).reverse ? sequence.toReversed() : sequence;
}

/** Lengthens the sequence by a round's growth. */
export function growSequence(state: State): State {
  const { sequence, options } = state;
  const random = Random.resume(state.random);
  const count = Math.min(options.grow, goalOf(options) - sequence.length);
  const added = drawItems([...options.items.keys()], count, () => random.fraction());
  return { ...state, sequence: [...sequence, ...added], accepted: 0, random: random.state };
}

/** Deals a sequence in which no item comes again until all have come, and none comes twice running. */
export function dealNewSequence(state: State, length: number): State {
  const random = Random.resume(state.random);
  const sequence: Item[] = [];
  while (sequence.length < length) {
    const batch = random.shuffled([...state.options.items.keys()]);
    if (batch[0] === sequence.at(-1)) batch.reverse();
    sequence.push(...batch.slice(0, length - sequence.length));
  }
  return { ...state, sequence, accepted: 0, random: random.state };
}

/** Judges one more item of the answer. */
export function judgeAnswer(state: State, given: Answer): [Verdict, State] {
  const { sequence, accepted } = state;
  const recall = { sequence: answerTo(state), accepted };
  const verdict = given === 'timeout' ? 'wrong' : judge(recall, given);
  if (verdict === 'wrong') return [verdict, { ...state, miss: { ...recall, given } }];
  const score = verdict === 'complete' ? sequence.length : state.score;
  return [verdict, { ...state, accepted: accepted + 1, miss: null, score }];
}

export function isAnswer(move: Move): move is Answer {
  return typeof move === 'number' || move === 'timeout';
}
