import type { Reaction, Situation } from '../../core/game/game';
import { actionOf, directionOf } from '../../core/input/bindings';
import { type Input, keyOf } from '../../core/input/input';
import { EXIT_FRAMES, FRAME_MS } from '../content/animation';
import { levelOf } from '../content/packs';
import { isSolved } from '../rules/board';
import { letterPages, pieceKeys } from '../rules/piece-keys';
import { isWalled } from '../rules/tray';
import { type Klotski, NAME_STYLES, type Slide, type State, type Ui } from '../types';
import { applyPlan } from './hints';
import { handlePointer, push, select, selectNext } from './board-input';
import { controls } from './keys';
import { elapse } from './playback';

type Now = Situation<Klotski>;

/** This is more moves than any solution has, so playback goes on to the end. */
const WHOLE_SOLUTION = 1_000_000;

export function openUi(state: State, saved?: Ui, last?: Ui): Ui {
  return {
    selected: null,
    pinned: false,
    names: last?.names ?? 'auto',
    hint: false,
    counter: false,
    helped: false,
    plan: null,
    elapsed: 0,
    ...saved,
    idle: 0,
    searches: { optimum: null, way: null },
    grip: null,
    // A loaded game asks for its optimum again, which also starts the solver's thread before the first hint.
    optimum:
      last?.optimum ?? (isWalled(state.puzzle) ? levelOf(state.puzzle)?.moves : null) ?? null,
    autoplay: 0,
    glide: null,
    exit: isSolved(state) ? EXIT_FRAMES : 0,
    msLeft: FRAME_MS,
  };
}

export function interpret(before: Now, input: Input): Reaction<Klotski> {
  if (input.type === 'time') return elapse(before, input.ms);
  const now = { state: before.state, ui: { ...before.ui, idle: 0 } };

  const { state } = now;
  // Whatever the player does stops the playback, and hides the pieces' letters.
  const ui: Ui = { ...now.ui, autoplay: 0, glide: null, letterPage: undefined };
  const solved = isSolved(state);
  if (input.type === 'pointer') {
    return solved
      ? {}
      : handlePointer({ state, ui: input.action === 'press' ? ui : now.ui }, input);
  }

  const action = actionOf(controls(now), input);
  const askForHelp = (asked: Partial<Ui>): Reaction<Klotski> =>
    solved ? {} : applyPlan(state, { ...ui, ...asked, helped: true, msLeft: 1 });
  switch (action) {
    case 'move': {
      const direction = directionOf(input);
      return direction && !solved ? push({ state, ui }, direction) : {};
    }
    case 'next piece':
      return selectNext({ state, ui });
    case 'piece':
    case 'letter':
      return select(ui, pieceKeys(state, now.ui).get(keyOf(input) ?? ''));
    case 'show letters':
      return { ui: { ...ui, hint: false, letterPage: 0 } };
    case 'more letters':
      return { ui: { ...ui, letterPage: ((now.ui.letterPage ?? 0) + 1) % letterPages(state) } };
    case 'hide letters':
      return { ui };
    case 'undo':
      return { ui, rewind: 'undo' };
    case 'redo':
      return { ui, rewind: 'redo' };
    case 'restart':
      return { ui: restarted(ui), rewind: 'undoAll' };
    case 'hint':
      return askForHelp({ hint: true });
    case 'counter':
      return ui.counter ? { ui: { ...ui, counter: false } } : askForHelp({ counter: true });
    case 'play':
      return now.ui.autoplay > 0 ? { ui } : askForHelp({ autoplay: WHOLE_SOLUTION });
    case 'step':
      return askForHelp({
        autoplay: now.ui.autoplay > WHOLE_SOLUTION / 2 ? 1 : now.ui.autoplay + 1,
      });
    case 'stop':
      return {
        ui: { ...ui, hint: false, counter: false, searches: { ...ui.searches, way: null } },
      };
    case 'names':
      return {
        ui: { ...ui, names: NAME_STYLES[(NAME_STYLES.indexOf(ui.names) + 1) % NAME_STYLES.length] },
      };
    case 'edit':
      return {
        ui,
        command: {
          type: 'open',
          scene: { name: 'editor', position: { puzzle: state.puzzle, board: state.board } },
          preferences: { names: ui.names },
        },
      };
    case 'levels':
    case 'next level': {
      const scene = {
        name: action === 'levels' ? 'picker' : 'next',
        puzzle: state.puzzle,
      } as const;
      return { ui, command: { type: 'open', scene, preferences: { names: ui.names } } };
    }
    case 'back':
      return { command: { type: 'back' } };
    default:
      return input.type === 'key' && now.ui.letterPage !== undefined ? { ui } : {};
  }
}

function restarted(ui: Ui): Ui {
  return { ...ui, selected: null, pinned: false, hint: false, elapsed: 0 };
}

export function follow({ state, ui }: Now, slide: Slide | undefined): Ui {
  return {
    ...ui,
    selected: slide?.piece ?? ui.selected,
    pinned: ui.pinned && (slide?.piece ?? ui.selected) === ui.selected,
    hint: false,
    searches: { ...ui.searches, way: null },
    autoplay: isSolved(state) ? 0 : ui.autoplay,
    exit: 0,
  };
}
