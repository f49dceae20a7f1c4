import type { Reaction, Situation } from '../../../core/game/game';
import { clamp, stepWithin } from '../../../core/geometry';
import { actionOf, directionOf } from '../../../core/input/bindings';
import { type Input, keyOf } from '../../../core/input/input';
import { jumpedRow } from '../../../core/input/jump';
import { wrap } from '../../../core/text';
import { cellAt, pointOf, turnedCell } from '../../rules/board';
import { correctionsOf } from '../computer/corrections';
import { SYMMETRY_OF } from '../rules/edit';
import { edited } from '../rules/field';
import {
  departures,
  extended,
  shownId,
  shownKnowledge,
  shownPosition,
  surviving,
  toEndOfBranch,
} from '../rules/line';
import { pathTo } from '../rules/path';
import { lineFrom, listedMoves, panesOf } from '../rules/numbered-moves';
import { labelAt } from '../rules/positions';
import { headingOf } from '../rules/tree';
import { type Answer, BRUSHES, MOST_LINES, type State, type Study, type Ui } from '../types';
import { type Action, keysIn } from './keys';
import { atNextFork, backOnMainLine, branched, stepped } from './navigation';
import { comment, judge, label } from './notes';
import { giveTurn, place, placeNamed, play } from './stones';

type Now = Situation<Study>;

const USUAL_LINES = 3;
const THREAD_COUNTS = [2, 4, 8, 16];

export function openUi(state: State, saved?: Ui): Ui {
  const unknown = { hover: null, analysis: null, collection: false, explored: null };
  if (saved) return { ...saved, ...unknown, pane: saved.pane === 'games' ? 'moves' : saved.pane };
  const { size, start } = headingOf(state);
  const toStart = start === undefined ? undefined : surviving(state, pathTo(state, start));
  const path = toEndOfBranch(state, toStart);
  return {
    ...unknown,
    path,
    depth: (toStart ?? path).length - 1,
    cursor: (size >> 1) * (size + 1),
    field: null,
    brush: null,
    numbers: false,
    pane: 'moves',
    scroll: 0,
    remark: null,
    engine: true,
    lineCount: USUAL_LINES,
    threads: 1,
    reviewing: false,
  };
}

export function interpret({ state, ui: before }: Now, input: Input): Reaction<Study> {
  if (input.type === 'time') return {};
  if (input.type === 'pointer') {
    const hover = (input.at && cellAt(input.at, headingOf(state).size)) ?? null;
    if (input.action !== 'press' || hover === null || before.field)
      return { ui: { ...before, hover } };
    return place({ state, ui: { ...before, hover: null, remark: null } }, hover);
  }

  const now = { state, ui: { ...before, hover: null, remark: null } };
  const action = actionOf(keysIn(before), input);
  if (before.field) return type(now, before.field, action, input);
  if (action) return act(now, action, input);
  const jumped = jumpedRow(input, before.depth, Infinity);
  return { ui: jumped === undefined ? now.ui : stepped(now, jumped - before.depth) };
}

function type(
  now: Now,
  field: NonNullable<Ui['field']>,
  action: Action | undefined,
  input: Input,
): Reaction<Study> {
  if (action !== 'accept' && action !== 'cancel') {
    const after = edited(field, input);
    return { ui: { ...now.ui, field: after ?? field, remark: after ? null : 'too-long' } };
  }
  const ui = { ...now.ui, field: null };
  if (action === 'cancel') return { ui };
  if (field.kind === 'moves') return placeNamed({ ...now, ui }, field.text);
  return (field.kind === 'label' ? label : comment)({ ...now, ui }, field.text.trim());
}

function act(now: Now, action: Action, input: Input): Reaction<Study> {
  const { state, ui } = now;
  const { size } = headingOf(state);
  const direction = directionOf(input);
  const by = direction === 'left' || direction === 'up' || keyOf(input) === '-' ? -1 : 1;
  const digit = (Number(keyOf(input)) || 10) - 1;
  const set = (changes: Partial<Ui>): Reaction<Study> => ({ ui: { ...ui, ...changes } });
  switch (action) {
    case 'step':
      return { ui: stepped(now, by) };
    case 'branch':
      return ui.pane === 'comment' ? set({ scroll: scrolled(now, by) }) : { ui: branched(now, by) };
    case 'main line':
      return { ui: backOnMainLine(now) };
    case 'next fork':
      return { ui: atNextFork(now) };
    case 'cursor': {
      const to = stepWithin(
        { width: size, height: size },
        pointOf(ui.cursor, size),
        direction ?? 'up',
      );
      return set({ cursor: cellAt(to, size) ?? ui.cursor });
    }
    case 'place':
      return place(now, ui.cursor);
    case 'listed':
      return play(now, listedMoves(ui).slice(digit, digit + 1));
    case 'insert': {
      const chosen = lineFrom(ui, ui.cursor) ?? ui.analysis?.lines.at(0);
      return chosen ? play(now, chosen.line) : set({ remark: 'no-line' });
    }
    case 'type':
      return set({ field: { kind: 'moves', text: '' } });
    case 'comment':
      return set({ field: { kind: 'comment', text: shownKnowledge(now).comment ?? '' } });
    case 'label':
      return set({ field: { kind: 'label', text: labelAt(shownKnowledge(now), ui.cursor) } });
    case 'judge':
      return judge(now);
    case 'balance':
      return set({ engine: true, balance: !ui.balance, analysis: null });
    case 'file':
      return { ui, command: { type: 'open', scene: { name: 'file' } } };
    case 'set up':
      return set({ brush: ui.brush ? null : 'black' });
    case 'brush':
      return set({ brush: BRUSHES[digit] });
    case 'turn':
      return giveTurn(now);
    case 'delete':
      return ui.depth > 0
        ? { ui, move: { type: 'delete', node: shownId(now) } }
        : set({ remark: 'nothing-to-delete' });
    case 'promote': {
      const fork = departures(state, ui.path.slice(0, ui.depth + 1)).at(-1);
      return fork === undefined
        ? set({ remark: 'already-main' })
        : { ui, move: { type: 'promote', node: ui.path[fork] } };
    }
    case 'rotate':
    case 'mirror':
      return {
        ...set({ cursor: turnedCell(ui.cursor, size, SYMMETRY_OF[action]) }),
        move: { type: action },
      };
    case 'undo':
    case 'redo':
      return { ui, rewind: action };
    case 'numbers':
      return set({ numbers: !ui.numbers });
    case 'pane': {
      const panes = panesOf(ui);
      return set({ pane: panes[(panes.indexOf(ui.pane) + 1) % panes.length] });
    }
    case 'engine':
      return set({ engine: !ui.engine, analysis: null });
    case 'line count':
      return set({
        engine: true,
        lineCount: clamp(ui.lineCount + by, 1, MOST_LINES),
        analysis: null,
      });
    case 'threads':
      return set({ threads: THREAD_COUNTS.find((count) => count > ui.threads) ?? 1 });
    case 'review':
      return set({ reviewing: !ui.reviewing });
    case 'games': {
      if (!ui.collection) return set({ remark: 'no-collection' });
      const { engine, lineCount, threads, numbers } = ui;
      // The figures are dropped, since the player may change the filter while the list is open.
      const scene = { name: 'games', position: shownPosition(now) } as const;
      return {
        ...set({ explored: null }),
        command: { type: 'open', scene, preferences: { engine, lineCount, threads, numbers } },
      };
    }
    case 'export':
    case 'back':
      return { ui, command: { type: action } };
    default:
      return { ui };
  }
}

/** The controller does not know the panel's width, so it limits scrolling as if the panel were at its narrowest. */
const NARROWEST_COMMENT = 22;

function scrolled(now: Now, by: number): number {
  const rows = (shownKnowledge(now).comment ?? '')
    .split('\n')
    .flatMap((line) => wrap(line, NARROWEST_COMMENT));
  return clamp(now.ui.scroll + by, 0, rows.length - 1);
}

export function receive({ state, ui }: Now, answer: Answer): Reaction<Study> {
  switch (answer.type) {
    case 'analyse':
      return { ui: { ...ui, analysis: answer.analysis } };
    case 'explore':
      return { ui: { ...ui, explored: answer.explored } };
    case 'review': {
      const corrections = correctionsOf(state, extended(state, ui.path), answer.verdicts);
      const remark = corrections.length > 0 ? 'reviewed' : 'no-mistakes';
      return { ui: { ...ui, reviewing: false, remark }, move: { type: 'correct', corrections } };
    }
  }
}
