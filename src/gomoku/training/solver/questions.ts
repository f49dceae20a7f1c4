// The slow work that a puzzle can be waiting for, and its answers.
import type { Situation } from '../../../core/game/game';
import { Engine } from '../../engine/engine';
import { winningLine } from '../../rules/referee';
import { positionAfter, taskLeft } from '../rules/attempt';
import type { Answer, Question, Training } from '../types';
import { judge } from './judge';
import { savingMoves, playedOut } from './lines';
import { proveMissedWin } from './missed-win';
import { SearchAborted, Prover } from './prover';

export function question({ state, ui }: Situation<Training>): Question | undefined {
  const { start, task, played, ending } = state;
  if (!task) return ending ? undefined : { type: 'prove', position: start };
  if (!ending && played.length % 2 === 1)
    return { type: 'judge', position: positionAfter(start, played), task: taskLeft(task, played) };
  // The solution is looked for while the player thinks, which also builds the engine's tables before the first move.
  return ui.solution ? undefined : { type: 'solve', position: start, task };
}

export function answer(asked: Question, unwanted: () => boolean): Answer {
  try {
    return workOut(asked, unwanted);
  } catch (error) {
    if (error instanceof SearchAborted) return null;
    throw error;
  }
}

function workOut(asked: Question, unwanted: () => boolean): Answer {
  const { position } = asked;
  if (asked.type === 'prove') {
    const proof = proveMissedWin(position, unwanted);
    return proof ? { type: 'proven', ...proof } : { type: 'dropped' };
  }
  const engine = new Engine(position.size, position.rule).setPosition(position);
  const prover = new Prover(engine.grid, unwanted);
  if (asked.type === 'judge')
    return winningLine(position).length > 0
      ? { type: 'solved' }
      : judge(engine, prover, position, asked.task);
  if (asked.task.kind !== 'defence')
    return { type: 'solution', line: playedOut(prover, asked.task) };
  const [defence] = savingMoves(prover);
  return { type: 'solution', line: defence === undefined ? [] : [engine.grid.cellOf(defence)] };
}
