import type { Reaction, Situation, SlowWork } from '../../core/game/game';
import { startOf } from '../rules/state';
import { isWalled } from '../rules/tray';
import { wayOut } from '../solver/plan';
import type { Klotski, Plan, Question, Searching, State, Ui } from '../types';

type Now = Situation<Klotski>;

/** Whether the player is waiting for a way out of this position. */
export function isWaiting({ state, ui }: Now): boolean {
  const wanted = ui.hint || ui.counter || ui.autoplay > 0;
  return wanted && !ui.searches.way?.gaveUp && wayOut(state, ui) === undefined;
}

function question(now: Now): Question | undefined {
  const { puzzle, board, lastMoved } = now.state;
  const { optimum, way } = now.ui.searches;
  const roundAfter = (search: Searching | null): number => (search ? search.round + 1 : 0);
  // A walled board's optimum can take too long to come before a hint.
  if (now.ui.optimum === null && !optimum?.gaveUp && !(isWalled(puzzle) && isWaiting(now)))
    return { ...startOf(puzzle), favoured: null, round: roundAfter(optimum), asked: false };
  return isWaiting(now)
    ? { puzzle, board, favoured: lastMoved, round: roundAfter(way), asked: true }
    : undefined;
}

function withAnswer({ state, ui }: Now, asked: boolean, answer: Plan | Searching): Ui {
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
export function advised(state: State, ui: Ui): Reaction<Klotski> {
  const slides = wayOut(state, ui);
  if (slides === null || ui.searches.way?.gaveUp) return { ui: { ...ui, autoplay: 0 } };
  return {
    ui: ui.hint && slides?.length ? { ...ui, selected: slides[0].piece, pinned: false } : ui,
  };
}

/** When to ask the solver, and what to do with its answers. */
export const assistance: Omit<SlowWork<Klotski>, 'answer'> = {
  question,
  isOptional: ({ asked, round }) => !asked && round > 0,
  receive: (now, answer) =>
    advised(now.state, withAnswer(now, question(now)?.asked ?? false, answer)),
};
