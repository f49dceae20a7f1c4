// What the study board can be waiting for, and the answers.
import type { Situation } from '../../../core/game/game';
import { adviceFor, evenMoves, isOpening } from '../../engine/analysis/balance';
import { bestLines } from '../../engine/analysis/best-lines';
import { review } from '../../engine/analysis/review';
import type { Analysis as Found, Engine } from '../../engine/engine';
import { alikeCells } from '../../rules/board';
import { StrongEngine } from '../../engine/strong-engine';
import { winnerOf } from '../../rules/referee';
import type { Position, Verdict } from '../../types';
import { extended, shownPosition } from '../rules/line';
import { positionAlong } from '../rules/path';
import type { Analysis, Answer, Question, Study } from '../types';

/** The first round answers at once, and the last ends after a few minutes, so that an idle board stops using the processor. */
const ROUNDS = { count: 13, firstNodes: 6000 };
const HASH_BITS = { first: 14, later: 22 };
const LONGEST_LINE = 15;

export function isComplete({ round, lines }: Analysis): boolean {
  return round + 1 >= ROUNDS.count || lines.every(({ winIn }) => winIn !== null);
}

export function question(now: Situation<Study>): Question | undefined {
  const { state, ui } = now;
  const { analysis, lineCount, threads } = ui;
  if (ui.collection && !ui.explored) return { type: 'explore', position: shownPosition(now) };
  if (ui.reviewing)
    return { type: 'review', position: positionAlong(state, extended(state, ui.path)) };
  if (!ui.engine || (analysis && isComplete(analysis))) return undefined;
  return {
    type: 'analyse',
    position: shownPosition(now),
    lineCount,
    threads,
    round: analysis ? analysis.round + 1 : 0,
    balance: ui.balance ?? false,
  };
}

export function isOptional(asked: Question): boolean {
  return asked.type === 'analyse' && asked.round > 0;
}

export function answer(asked: Question, unwanted: () => boolean): Answer {
  const { position } = asked;
  if (asked.type === 'review') return { type: 'review', verdicts: review(position, unwanted) };
  if (asked.type !== 'analyse') throw new Error('Only an open collection can answer this.');
  const { round, lineCount, threads, balance } = asked;
  const limits = {
    nodes: ROUNDS.firstNodes * 2 ** round,
    thorough: true,
    threads: round > 0 ? threads : 1,
    unwanted,
  };
  const answerWith = (found: readonly Found[], advice?: Analysis['advice']): Answer => ({
    type: 'analyse',
    analysis: {
      round,
      depth: found[0]?.depth ?? 0,
      lines: found.map(verdictOf),
      ...(advice && { advice }),
    },
  });
  if (winnerOf(position)) return answerWith([]);
  const engine = engineFor(position, round);
  if (!balance) return answerWith(bestLines(engine, lineCount, limits, alikeCells(position)));
  if (!isOpening(position)) return answerWith(evenMoves(engine, position, lineCount, limits));
  const { choice, moves, fifths } = adviceFor(engine, position, lineCount, limits);
  return fifths.length > 0
    ? answerWith(fifths, { choice, even: verdictOf(moves[0]) })
    : answerWith(moves, { choice });
}

function verdictOf({ score, winIn, line }: Found): Verdict {
  return { score, winIn, line: line.slice(0, LONGEST_LINE) };
}

let kept: { readonly board: string; readonly engine: Engine } | undefined;

/**
 * Later rounds reuse this thread's hash table, which holds only facts about positions. The first round does
 * not, so that a key string has one outcome.
 */
function engineFor(position: Position, round: number): Engine {
  const { size, rule } = position;
  if (round === 0) return new StrongEngine(size, rule, HASH_BITS.first).setPosition(position);
  const board = `${size} ${rule}`;
  if (kept?.board !== board)
    kept = { board, engine: new StrongEngine(size, rule, HASH_BITS.later) };
  return kept.engine.setPosition(position);
}
