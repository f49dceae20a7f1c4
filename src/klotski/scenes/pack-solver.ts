import type { Host } from '../../core/game/host';
import type { Job } from '../../core/scene/scene';
import type { Level } from '../content/levels';
import { optimumQuestion } from '../solver/plan';
import type { Klotski, Plan, SearchProgress } from '../types';

/** Only the levels this near the selection are solved, since a pack may have thousands. */
const NEARBY = 32;

/** Finds the optima of the player's own levels while the picker shows them. */
export class PackSolver {
  private readonly answers = new Map<string, Plan | SearchProgress>();

  /** Each level gets one round, nearest first. Only the selected one is then searched to the end. */
  job(host: Host<Klotski>, levels: readonly Level[], selected: number): Job | undefined {
    const nearby = [
      ...levels.slice(selected, selected + NEARBY),
      ...levels.slice(Math.max(0, selected - NEARBY), selected),
    ];
    const level =
      nearby.find(({ moves, layout }) => moves === undefined && !this.answers.has(layout)) ??
      levels.at(selected);
    if (!level || level.moves !== undefined) return undefined;
    const question = optimumQuestion(level.layout, this.answers.get(level.layout));
    return question && host.job(question, (answer) => this.answers.set(level.layout, answer));
  }

  /** Gives the optimum, which is null if there is no solution. Until that is known, it gives a lower bound. */
  known(layout: string): { readonly optimum?: number | null; readonly atLeast?: number } {
    const answer = this.answers.get(layout);
    return answer && 'slides' in answer
      ? { optimum: answer.slides?.length ?? null }
      : { atLeast: answer?.atLeast };
  }
}
