/**
 * The course of a test: two trials at each length, until both fail or the longest has been given. It is modelled
 * on Wechsler's digit span, as Woods and others (2011) describe it, and on the Corsi blocks of Kessels and others
 * (2000).
 */
import {
  type Move,
  type Options,
  type PartResult,
  PARTY_RULES,
  type State,
  type Test,
} from '../types';
import { firstSpanOf } from './options';
import { answerTo, dealNewSequence } from './recall';
import { testSequence } from './test-sequences';

/** No scored trial is shorter than this. */
export const PRACTICE_LENGTH = 2;
const LONGEST_FORWARDS = 9;
const BACKWARDS = { least: 2, most: 8 };
/** An answer may have a few more items than the longest sequence. */
export const LONGEST_ANSWER = 12;

/** Whether each of a test's parts goes backwards. */
export function directionsOf({ mode, reverse }: Options): readonly boolean[] {
  return mode === 'span' ? [false, true] : [reverse];
}

export function productOf({ span, right }: PartResult): number {
  return span * right;
}

export function isRight(state: State, { typed }: Test): boolean {
  return typed.join() === answerTo(state).join();
}

export function startTest(state: State): State {
  return startPart(state, {
    stage: 'instructions',
    parts: [],
    typed: [],
    practiceRight: false,
    replaced: 0,
  });
}

export function applyInTest(state: State, test: Test, move: Move): State {
  const { stage, typed } = test;
  const changed = (change: Partial<Test>): State => ({ ...state, test: { ...test, ...change } });
  const redealt = (change: Partial<Test>): State =>
    deal(state, { ...test, ...change, typed: [] }, state.sequence.length, true);

  if (stage === 'instructions') return move === 'begin' ? changed({ stage: 'practice' }) : state;
  if (stage === 'practised') {
    if (move === 'practise') return redealt({ stage: 'practice' });
    return move === 'begin'
      ? deal(state, { ...test, stage: 'scored' }, lengthsIn(state, test).least)
      : state;
  }
  switch (move) {
    case 'erase':
      return typed.length > 0 ? changed({ typed: typed.slice(0, -1) }) : state;
    case 'replace':
      return redealt({ replaced: test.replaced + Number(stage === 'scored') });
    case 'submit':
      return stage === 'scored'
        ? scoreTrial(state, test)
        : changed({ stage: 'practised', practiceRight: isRight(state, test), typed: [] });
    default:
      return typeof move === 'number' && typed.length < LONGEST_ANSWER
        ? changed({ typed: [...typed, move] })
        : state;
  }
}

/** Deals the sequence of the trial that `test` has reached. With `again`, that trial has had one already. */
function deal(state: State, test: Test, length: number, again = false): State {
  // The first tests dealt from one stream, as a span game does.
  if (state.options.rules === PARTY_RULES) return dealNewSequence({ ...state, test }, length);
  const redeals = again ? (test.redeals ?? 0) + 1 : 0;
  const sequence = testSequence(state.seed, state.options, {
    reverse: test.parts[test.parts.length - 1].reverse,
    length,
    number: test.stage === 'scored' ? state.trial : 0,
    redeals,
  });
  return { ...state, sequence, test: { ...test, redeals } };
}

function lengthsIn({ options }: State, { parts }: Test): { least: number; most: number } {
  if (parts[parts.length - 1].reverse) return BACKWARDS;
  return { least: firstSpanOf(options), most: LONGEST_FORWARDS };
}

function startPart(state: State, test: Test): State {
  const reverse = directionsOf(state.options)[test.parts.length];
  const parts = [...test.parts, { reverse, span: 0, right: 0 }];
  return deal({ ...state, trial: 1 }, { ...test, stage: 'instructions', parts }, PRACTICE_LENGTH);
}

function scoreTrial(before: State, test: Test): State {
  const { length } = before.sequence;
  const last = test.parts[test.parts.length - 1];
  const part = isRight(before, test) ? { ...last, span: length, right: last.right + 1 } : last;
  const scored: Test = { ...test, typed: [], parts: test.parts.with(-1, part) };
  const state = {
    ...before,
    test: scored,
    score: scored.parts.reduce((sum, each) => sum + productOf(each), 0),
  };

  if (state.trial === 1) return deal({ ...state, trial: 2 }, scored, length);
  if (part.span === length && length < lengthsIn(state, test).most)
    return deal({ ...state, trial: 1 }, scored, length + 1);
  return scored.parts.length < directionsOf(state.options).length
    ? startPart(state, scored)
    : { ...state, status: 'over' };
}
