import type { Frame } from '../../core/draw/frame';
import { drawButtons } from '../../core/draw/hints';
import { drawLines } from '../../core/draw/lines';
import { type Point, samePoint, stepWithin, within } from '../../core/geometry';
import { actionOf, type Binding, directionOf, movement } from '../../core/input/bindings';
import type { Input, PointerInput } from '../../core/input/input';
import { message, t } from '../../core/language';
import type { Manual } from '../../core/scene/help';
import type { Job } from '../../core/scene/scene';
import { carShape, carsIn, LETTER, SIDE } from '../rules/rush-hour';
import {
  withCar,
  withCarMoved,
  withCellCleared,
  withOnlyGoal,
  withWall,
} from '../rules/rush-hour-edits';
import { optionsFor } from '../rules/state';
import { trayOf } from '../rules/tray';
import { drawLayout } from '../view/board-and-panel';
import { ABOUT_DRAFTS, BaseEditor, DESIGN_KEYS } from './base-editor';

const KEYS = [
  movement(message`cursor::move`, message`Move the cursor (or click a cell, or drag a piece)`),
  { action: 'car across', keys: ['1'], help: message`Place a car that lies across` },
  { action: 'car down', keys: ['2'], help: message`Place an upright car` },
  { action: 'truck across', keys: ['3'], help: message`Place a truck that lies across` },
  { action: 'truck down', keys: ['4'], help: message`Place an upright truck` },
  { action: 'goal', keys: ['5'], help: message`Move the red car here` },
  { action: 'wall', keys: ['6', '#'], help: message`Make it a wall` },
  { action: 'erase', keys: ['x', 'backspace'], help: message`Remove the piece here` },
  { action: 'clear', keys: ['c'], help: message`Remove all but the red car` },
  ...DESIGN_KEYS,
] as const satisfies readonly Binding[];

type Action = (typeof KEYS)[number]['action'];

const SHAPES = {
  'car across': carShape(2, 'across'),
  'car down': carShape(2, 'down'),
  'truck across': carShape(3, 'across'),
  'truck down': carShape(3, 'down'),
  goal: carShape(2, 'goal'),
};

const buttons = (): (readonly [string, string])[] => [
  ['1', `${t`editor::car`} ↔`],
  ['2', `${t`editor::car`} ↕`],
  ['3', `${t`editor::truck`} ↔`],
  ['4', `${t`editor::truck`} ↕`],
  ['5', t`editor::red car`],
  ['6', t`cell::wall`],
  ['x', t`editor::remove`],
  ['c', t`editor::clear`],
];

const SIZE = { width: SIDE, height: SIDE };

/** Makes Rush Hour boards, and solves each as it is made. */
export class RushHourEditor extends BaseEditor {
  protected layout = this.firstLayout;
  private earlier: string[] = [];
  private cursor: Point = { x: 0, y: 0 };
  /** The layout before a drag, and where it began. */
  private drag: { readonly layout: string; readonly from: Point } | undefined;

  override get job(): Job | undefined {
    return this.solver.job(this.host, this.layout);
  }

  protected react(input: Input): void {
    const direction = directionOf(input);
    const action = actionOf(KEYS, input);
    if (input.type === 'pointer') return this.point(input);
    this.drag = undefined;
    if (direction) this.cursor = stepWithin(SIZE, this.cursor, direction);
    else if (action) this.act(action);
  }

  private act(action: Action): void {
    const { layout, cursor } = this;
    switch (action) {
      case 'wall':
        return this.change(withWall(layout, cursor));
      case 'erase':
        return this.change(withCellCleared(layout, cursor));
      case 'clear':
        return this.change(withOnlyGoal(layout));
      case 'undo':
        this.layout = this.earlier.pop() ?? layout;
        return;
      case 'start again':
        this.leaveDraft();
        [this.layout, this.earlier] = [this.origin, []];
        return;
      case 'play':
        return void this.host.start(optionsFor(layout), '0');
      case 'keep':
        return this.keep();
      case 'share':
        return this.share();
      case 'back':
        return this.stack.back();
      case 'move':
        return;
      default:
        return this.change(withCar(layout, SHAPES[action], cursor));
    }
  }

  /** A dragged car jumps over others, to wherever it has room. All that one drag does is one change to undo. */
  private point({ action, at }: PointerInput): void {
    const { drag, layout } = this;
    const cell = at && within(SIZE, at) ? at : undefined;
    if (action !== 'drag')
      this.drag = action === 'press' && cell ? { layout, from: cell } : undefined;
    if (action === 'press' && cell) this.cursor = cell;
    if (action !== 'drag' || !cell || !drag || samePoint(cell, this.cursor)) return;
    const moved = withCarMoved(drag.layout, drag.from, cell);
    if (!moved) return;
    if (layout === drag.layout) this.earlier.push(layout);
    [this.layout, this.cursor] = [moved, cell];
  }

  private change(layout: string): void {
    if (!layout.includes(LETTER.goal))
      return this.stack.frontend.remark(
        t`The red car must stay on the board. 5 moves it to the cursor.`,
      );
    if (layout !== this.layout) this.earlier.push(this.layout);
    this.layout = layout;
  }

  protected draw(frame: Frame): void {
    const { layout, cursor } = this;
    const picture = {
      tiles: carsIn(layout),
      tray: trayOf(layout),
      cursor,
      generals: {},
      names: 'auto',
    } as const;
    const panel = drawLayout(frame, picture, t`Editor`);
    drawLines(frame, panel, [[], this.solver.verdict(layout)]);
    drawButtons(frame, { ...panel, y: panel.y + panel.height - buttons().length / 2 }, buttons());
  }

  protected controls(): readonly Binding[] {
    return KEYS;
  }

  protected manual(): Manual {
    return { title: message`Klotski editor`, about: [ABOUT_DRAFTS], keys: KEYS };
  }
}
