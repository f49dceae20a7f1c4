import type { Reaction, Situation, SlowWork } from '../../core/game/game';
import { isWalled } from '../rules/tray';
import { optimumQuestion, remainingSlides } from '../solver/plan';
import type { Klotski, Plan, Question, SearchProgress, State, Ui } from '../types';

type Now = Situation<Klotski>;

/** Whether the player has asked for help that the solver has not yet given. */
export function isWaiting({ state, ui }: Now): boolean {
  const wanted = ui.hint || ui.counter || ui.autoplay > 0;
  return wanted && !ui.searches.way?.gaveUp && remainingSlides(state, ui) === undefined;
}

function question(now: Now): Question | undefined {
  const { puzzle, board, lastMoved } = now.state;
  const { optimum, way } = now.ui.searches;
  // The optimum is normally found first. On a walled board that can take long, so a hint goes ahead of it.
  if (now.ui.optimum === null && !optimum?.gaveUp && !(isWalled(puzzle) && isWaiting(now)))
    return optimumQuestion(puzzle, optimum);
  const defiesProof = optimum?.gaveUp === true || now.ui.plan?.atLeast !== undefined;
  return isWaiting(now)
    ? {
        puzzle,
        board,
        favoured: lastMoved,
        round: way ? way.round + 1 : 0,
        asked: true,
        defiesProof,
      }
    : undefined;
}

function withAnswer({ state, ui }: Now, asked: boolean, answer: Plan | SearchProgress): Ui {
  if (!('slides' in answer)) {
    const searches = { ...ui.searches, [asked ? 'way' : 'optimum']: answer };
    return { ...ui, searches };
  }
  const isOptimum = answer.layouts[0] === state.puzzle && answer.atLeast === undefined;
  const optimum =
    answer.slides === null ? 'unsolvable' : isOptimum ? answer.slides.length : ui.optimum;
  // A loaded game keeps the plan that the player was following.
  return { ...ui, plan: asked ? answer : (ui.plan ?? answer), optimum };
}

/** Selects a hinted piece, so that a direction key is enough to follow the hint. */
export function applyPlan(state: State, ui: Ui): Reaction<Klotski> {
  const slides = remainingSlides(state, ui);
  if (slides === null || ui.searches.way?.gaveUp) return { ui: { ...ui, autoplay: 0 } };
  return {
    ui: ui.hint && slides?.length ? { ...ui, selected: slides[0].piece, pinned: false } : ui,
  };
}

/** When to ask the solver, and what to do with its answers. */
export const solverWork: Omit<SlowWork<Klotski>, 'answer'> = {
  question,
  isOptional: ({ asked, round }) => !asked && round > 0,
  receive: (now, answer) =>
    applyPlan(now.state, withAnswer(now, question(now)?.asked ?? false, answer)),
};
