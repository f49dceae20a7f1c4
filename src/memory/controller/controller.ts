import type { Reaction, Situation } from '../../core/game/game';
import { clamp, samePoint } from '../../core/geometry';
import { actionOf, directionOf } from '../../core/input/bindings';
import { type Input, keyOf, pressedCell } from '../../core/input/input';
import { boardOf, padToward } from '../rules/board';
import { itemKeys } from '../rules/items';
import { apply, inTrial } from '../rules/rules';
import { ECHO_MS } from '../rules/timing';
import { trialEndedBy } from '../rules/trials';
import {
  type MemoryTypes,
  type Move,
  type Phase,
  SPEEDS,
  type State,
  type Ui,
  UNOBSERVED,
} from '../types';
import { ANSWERING, elapse, showing } from './clock';
import { type Action, controls } from './keys';

type Now = Situation<MemoryTypes>;

/** A missed trial's answer stays on screen this long before the next trial is shown. */
const AFTER_MISS_MS = 3000;
const BETWEEN_TEST_TRIALS_MS = 1500;
/** How long an Enter is ignored after an answer that ends the game, and after one that ends a player's turn. */
const GUARD_MS = { end: 2500, wait: 700 };

/**
 * A resumed game shows its sequence again, since nobody keeps one in mind overnight. That counts as a second
 * showing, because the player may have seen it after the last save. A resumed test is paused until its taker is
 * ready.
 */
export function openUi(state: State, saved?: Ui): Ui {
  const fresh = {
    cursor: null,
    paused: false,
    speed: 'normal',
    current: UNOBSERVED,
    observed: [],
  } as const;
  const ui: Ui = { ...fresh, ...saved, echo: null, guardMs: 0, phase: showing() };
  if (!saved || !inTrial(state)) return ui;
  const current = { ...ui.current, speed: ui.current.speed ?? ui.speed };
  return { ...ui, current, paused: ui.paused || state.test !== undefined };
}

export function interpret(now: Now, input: Input): Reaction<MemoryTypes> {
  const reaction = input.type === 'time' ? elapse(now, input.ms) : react(now, input);
  const { ui = now.ui, move } = reaction;
  return move === undefined ? reaction : { ui: observe(now.state, ui, move), move };
}

function react(now: Now, input: Input): Reaction<MemoryTypes> {
  const { state, ui } = now;
  const action = actionOf(controls(now), input);
  if (action === 'back') return { command: { type: 'back' } };
  if (!inTrial(state)) return betweenTrials(now, input, action);
  if (action === 'pause') return { ui: { ...interrupt(now), echo: null, paused: !ui.paused } };
  if (action === 'faster' || action === 'slower') {
    const index = SPEEDS.indexOf(ui.speed) + (action === 'faster' ? 1 : -1);
    return { ui: { ...ui, speed: SPEEDS[clamp(index, 0, SPEEDS.length - 1)] } };
  }
  if (ui.paused) return {};
  // An Enter pressed twice must not cost a trial.
  if (action === 'submit' && state.test?.typed.length === 0) return {};
  if (action === 'erase' || action === 'submit') return { move: action };

  const board = boardOf(state.options);
  const direction = directionOf(input);
  if (action === 'move' && direction) {
    return { ui: { ...withFirstKey(ui), cursor: padToward(board, ui.cursor ?? 0, direction) } };
  }
  let item = board.pads.findIndex((pad) => samePoint(pad, pressedCell(input)));
  if (action === 'item') item = itemKeys(state.options.items).indexOf(keyOf(input) ?? '');
  if (action === 'press') item = ui.cursor ?? -1;
  return item >= 0 && ui.phase.name === 'answering' ? { ui: withFirstKey(ui), move: item } : {};
}

/** Notes when the answer began. For a player who points with the arrows, that is their first arrow. */
function withFirstKey(ui: Ui): Ui {
  const { phase, current } = ui;
  return phase.name === 'answering' && current.firstKeyMs === null
    ? { ...ui, current: { ...current, firstKeyMs: current.ms } }
    : ui;
}

/** After a miss the player may well type the rest of the answer, and then Enter. Only a second Enter means that they want to go on. */
function betweenTrials(
  { state, ui }: Now,
  input: Input,
  action: Action | undefined,
): Reaction<MemoryTypes> {
  const key = keyOf(input) ?? '';
  if (ui.guardMs > 0 && key === 'enter') return { ui: { ...ui, guardMs: 0 } };
  if (action === 'again' && state.test)
    return {
      command: {
        type: 'open',
        scene: { name: 'next test', options: state.options, seed: state.seed },
      },
    };
  if (action === 'again')
    return { command: { type: 'start', options: state.options, preferences: { speed: ui.speed } } };
  if (action === 'begin' || action === 'practise') return { move: action };
  return itemKeys(state.options.items).includes(key)
    ? { ui: { ...ui, guardMs: guardFor(state) } }
    : {};
}

function guardFor(state: State): number {
  // Only a vault in the world has a goal, and a vault closes as soon as it is answered.
  if (inTrial(state) || state.options.goal !== undefined) return 0;
  return state.status === 'playing' ? GUARD_MS.wait : GUARD_MS.end;
}

function observe(state: State, ui: Ui, move: Move): Ui {
  const trial = trialEndedBy(state, move);
  const guarded = { ...ui, guardMs: guardFor(apply(state, move)) };
  if (trial)
    return {
      ...guarded,
      current: UNOBSERVED,
      observed: [...ui.observed, { ...ui.current, seat: trial.seat }],
    };
  return move === 'begin' || move === 'practise' ? { ...guarded, current: UNOBSERVED } : guarded;
}

/** A sequence that was being shown starts again. */
export function interrupt({ ui }: Now): Ui {
  return ui.phase.name === 'showing' ? { ...ui, phase: showing() } : ui;
}

/** Pauses a trial that was not shown as it should be, even if its answer has begun. Going on shows it again, or in a test replaces it. */
export function disturbed({ ui }: Now): Ui {
  return { ...ui, phase: showing(), echo: null, paused: true };
}

export function follow({ state, ui }: Now, move: Move | undefined): Ui {
  const echo = typeof move === 'number' && inTrial(state) ? { item: move, msLeft: ECHO_MS } : null;
  const phase = phaseAfter(state, move);
  // In a test, the cursor must not distract from the showing, and every answer starts from the same place.
  const cursor = state.test && phase.name === 'showing' ? null : ui.cursor;
  return { ...ui, phase, echo, cursor };
}

function phaseAfter(state: State, move: Move | undefined): Phase {
  const { options, accepted, miss, party, test } = state;
  if (!inTrial(state)) return ANSWERING;
  if (test)
    return typeof move === 'number' || move === 'erase'
      ? ANSWERING
      : showing(BETWEEN_TEST_TRIALS_MS);
  // Only a chain's first step is shown. The players saw each other add the rest.
  if (accepted > 0 || (options.mode === 'chain' && party?.round !== 1)) return ANSWERING;
  return showing(miss ? AFTER_MISS_MS : undefined);
}
