// A search during play goes a round at a time, so that the screen can show its progress and stop it.
import { positionText } from '../../rules/board';
import type { Plan, Question, SearchProgress } from '../../types';
import { Improver } from './improver';
import { WalledSearch } from './search';

/** The limits are counts rather than times, so that a key string leads to the same outcome on any computer. */
const LIMITS = { positions: 6_000_000, bytes: 200 * 2 ** 20 };
/** Where a proof has already failed, another gets only this many positions. That is enough near the end of a game. */
const BRIEF_PROOF_POSITIONS = 150_000;
const ROUND = { positions: 150_000, batches: 500, batchSize: 200 };
/**
 * The improver has `finding` rounds to find a solution, and goes on until `stalled` in a row have not shortened it.
 * Rounds are slower on boards with many pieces, so those for shortening are at most `shortening` divided by the pieces.
 */
const IMPROVING = { finding: 200, stalled: 4, shortening: 500 };

type Solution = Omit<Plan, 'layouts'>;
type Known = Pick<SearchProgress, 'positions' | 'atLeast'>;

let running:
  { readonly id: string; readonly rounds: Generator<Known, Solution | Known> } | undefined;
let isUnwanted = (): boolean => false;

/**
 * Runs one more round. If no optimum is found within the limits and a player is waiting, later rounds look for any
 * solution, and shorten it.
 */
export function continueSearch(
  question: Question,
  unwanted: () => boolean,
): Solution | SearchProgress {
  const { puzzle, round, asked } = question;
  const id = JSON.stringify([puzzle, positionText(question), asked]);
  if (round === 0 || running?.id !== id) running = { id, rounds: roundsOf(question) };
  isUnwanted = unwanted;
  const { done = false, value } = running.rounds.next();
  if (done) running = undefined;
  return 'slides' in value ? value : { round, ...value, gaveUp: done };
}

function* roundsOf(question: Question): Generator<Known, Solution | Known> {
  const proven = yield* proofRounds(question);
  if ('slides' in proven || !question.asked) return proven;
  const { atLeast } = proven;
  const improver = new Improver(question, 'moves', LIMITS.bytes);
  const known = (): Known => ({ atLeast, positions: proven.positions + improver.positions });
  for (
    let [left, stalled] = [IMPROVING.finding, 0];
    left > 0 && stalled < IMPROVING.stalled && !improver.finished && improver.length > atLeast;
    left--
  ) {
    yield known();
    const before = improver.length;
    for (let batch = 0; batch < ROUND.batches && !improver.finished && !isUnwanted(); batch++)
      improver.advance();
    if (improver.length === Infinity) continue;
    stalled = improver.length < before ? 0 : stalled + 1;
    left = Math.min(left, Math.ceil(IMPROVING.shortening / question.board.length));
  }
  const slides = improver.solution;
  if (!slides) return known();
  return slides.length > atLeast ? { slides, atLeast } : { slides };
}

function* proofRounds(question: Question): Generator<Known, Solution | Known> {
  const search = new WalledSearch(question, 'moves');
  for (;;) {
    const enough = search.positions + ROUND.positions;
    for (
      let left = ROUND.batches;
      left > 0 && search.solution === undefined && search.positions < enough && !isUnwanted();
      left--
    )
      search.advance(ROUND.batchSize);
    const { solution, positions, atLeast, bytes, exhausted } = search;
    if (solution !== undefined) return { slides: solution };
    if (
      exhausted ||
      positions > (question.defiesProof ? BRIEF_PROOF_POSITIONS : LIMITS.positions) ||
      bytes > LIMITS.bytes
    )
      return { positions, atLeast };
    yield { positions, atLeast };
  }
}
