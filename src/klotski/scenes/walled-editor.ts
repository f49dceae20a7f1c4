import type { Frame } from '../../core/draw/frame';
import { drawButtons } from '../../core/draw/hints';
import { drawLines, paragraph } from '../../core/draw/lines';
import { BAD, MUTED } from '../../core/draw/palette';
import { clamp, type Point, samePoint, stepWithin, within } from '../../core/geometry';
import { actionOf, type Binding, directionOf, movement } from '../../core/input/bindings';
import type { Input, PointerInput } from '../../core/input/input';
import { message, t } from '../../core/language';
import type { Manual } from '../../core/scene/help';
import type { Job } from '../../core/scene/scene';
import { LARGEST_SIDE, MARKS } from '../content/pieces';
import {
  withPieceMoved,
  withCell,
  withLineRemoved,
  SMALLEST_SIDE,
  unusedLabel,
  withLineRepeated,
} from '../rules/grid-edits';
import { optionsFor } from '../rules/state';
import {
  type Grid,
  gridOf,
  isPiece,
  missingPart,
  piecesIn,
  trayIn,
  writeGrid,
} from '../rules/tray';
import { drawLayout } from '../view/board-and-panel';
import { ABOUT_DRAFTS, BaseEditor, DESIGN_KEYS } from './base-editor';

const KEYS = [
  movement(message`cursor::move`, message`Move the cursor (or click a cell)`),
  { action: 'new piece', keys: ['1'], help: message`Start a new piece here` },
  { action: 'grow', keys: ['2'], help: message`Add this cell to the piece last touched` },
  { action: 'goal', keys: ['3', '*'], help: message`Add this cell to the goal piece` },
  { action: 'wall', keys: ['4', '#'], help: message`Make it a wall` },
  {
    action: 'gate',
    keys: ['5', '-'],
    help: message`Make it a gate, which only the goal piece may cross`,
  },
  { action: 'target', keys: ['6', '.'], help: message`Make it part of the target` },
  { action: 'free', keys: ['x', 'backspace'], help: message`cell::Clear it` },
  {
    action: 'carry',
    keys: ['space'],
    help: message`Pick the piece up, or put it down (or drag it)`,
  },
  { action: 'add column', keys: [']'], help: message`Repeat this column` },
  { action: 'drop column', keys: ['['], help: message`Remove this column` },
  { action: 'add row', keys: ['}'], help: message`Repeat this row` },
  { action: 'drop row', keys: ['{'], help: message`Remove this row` },
  ...DESIGN_KEYS,
] as const satisfies readonly Binding[];

type Action = (typeof KEYS)[number]['action'];

const buttons = (): (readonly [string, string])[] => [
  ['1', t`new piece`],
  ['2', t`grow it`],
  ['3', t`cell::goal`],
  ['4', t`cell::wall`],
  ['5', t`cell::gate`],
  ['6', t`cell::target`],
  ['x', t`cell::clear`],
  ['space', t`cell::carry`],
  [']', t`cell::wider`],
  ['[', t`cell::narrower`],
  ['}', t`cell::taller`],
  ['{', t`cell::shorter`],
];

const MISSING_PART_WORDS = {
  goal: message`It needs a goal piece.`,
  target: message`It needs a target.`,
};

function nearestCell(grid: Grid, { x, y }: Point): Point {
  return { x: clamp(x, 0, grid[0].length - 1), y: clamp(y, 0, grid.length - 1) };
}

/** Makes walled boards, and solves each as it is made. */
export class WalledEditor extends BaseEditor {
  private grid: Grid = gridOf(this.firstLayout);
  private earlier: Grid[] = [];
  private cursor = nearestCell(this.grid, { x: 1, y: 1 });
  /** The label of the piece to which a cell can be added. */
  private piece: string = MARKS.goal;
  /** What a drag writes on the cells that it crosses, unless it began on a piece. */
  private paint: string = MARKS.wall;
  /** The grid when a piece was picked up or a drag began, and where. */
  private held: { readonly grid: Grid; readonly from: Point } | undefined;

  protected get layout(): string {
    return writeGrid(this.grid);
  }

  override get job(): Job | undefined {
    return missingPart(this.grid) ? undefined : this.solver.job(this.host, this.layout);
  }

  protected react(input: Input): void {
    const direction = directionOf(input);
    const action = actionOf(KEYS, input);
    if (input.type === 'pointer') this.point(input);
    else if (direction) this.moveTo(stepWithin(trayIn(this.grid), this.cursor, direction));
    else if (action) this.act(action);
  }

  private point({ action, at }: PointerInput): void {
    if (action === 'press' || action === 'release') this.held = undefined;
    if (!at || !within(trayIn(this.grid), at) || (action !== 'press' && action !== 'drag')) return;
    // The mouse may move a little during a click. A drag within one cell must paint nothing.
    if (action === 'press' || (this.held && !samePoint(at, this.cursor))) this.moveTo(at);
    if (action === 'press') this.held = { grid: this.grid, from: at };
  }

  /** All that one drag does is one change to undo. */
  private moveTo(cell: Point): void {
    const { held, grid } = this;
    this.cursor = cell;
    if (held) {
      const moved = isPiece(held.grid[held.from.y][held.from.x])
        ? withPieceMoved(held.grid, held.from, cell)
        : withCell(withCell(grid, held.from, this.paint), cell, this.paint);
      if (grid === held.grid) this.change(moved ?? grid);
      else this.grid = moved ?? grid;
    }
    const under = this.grid[cell.y][cell.x];
    if (isPiece(under)) this.piece = under;
  }

  private act(action: Action): void {
    const { grid, cursor, held, host } = this;
    this.held =
      action === 'carry' && !held && isPiece(grid[cursor.y][cursor.x])
        ? { grid, from: cursor }
        : undefined;
    const missing = missingPart(grid);
    switch (action) {
      case 'new piece':
        return this.mark(unusedLabel(grid));
      case 'grow':
        return this.mark(this.piece);
      case 'goal':
      case 'wall':
      case 'gate':
      case 'target':
      case 'free':
        return this.mark(MARKS[action]);
      case 'add column':
        return this.resize(withLineRepeated(grid, 'x', cursor.x));
      case 'drop column':
        return this.resize(withLineRemoved(grid, 'x', cursor.x));
      case 'add row':
        return this.resize(withLineRepeated(grid, 'y', cursor.y));
      case 'drop row':
        return this.resize(withLineRemoved(grid, 'y', cursor.y));
      case 'carry':
        if (!held && !this.held) this.stack.frontend.remark(t`There is no piece here to pick up.`);
        return;
      case 'undo':
        return this.show(this.earlier.pop() ?? grid);
      case 'start again':
        this.leaveDraft();
        this.earlier = [];
        return this.show(gridOf(this.origin));
      case 'play':
      case 'keep':
        if (missing) return this.stack.frontend.say(t(MISSING_PART_WORDS[missing]));
        return action === 'keep' ? this.keep() : void host.start(optionsFor(writeGrid(grid)), '0');
      case 'share':
        return missing ? this.stack.frontend.say(t(MISSING_PART_WORDS[missing])) : this.share();
      case 'back':
        return this.stack.back();
      default:
    }
  }

  private mark(character: string): void {
    this.paint = character;
    if (isPiece(character)) this.piece = character;
    this.change(withCell(this.grid, this.cursor, character));
  }

  private resize(grid: Grid): void {
    if (grid === this.grid)
      this.stack.frontend.remark(
        t`A board has ${SMALLEST_SIDE} to ${LARGEST_SIDE} cells each way.`,
      );
    this.change(grid);
  }

  private change(grid: Grid): void {
    if (grid !== this.grid) this.earlier.push(this.grid);
    this.show(grid);
  }

  private show(grid: Grid): void {
    this.grid = grid;
    this.cursor = nearestCell(grid, this.cursor);
  }

  protected draw(frame: Frame): void {
    const { grid, cursor } = this;
    const tray = trayIn(grid);
    const tiles = piecesIn(grid).map((piece) => ({
      ...piece,
      selected: piece.label === this.piece,
    }));
    const panel = drawLayout(
      frame,
      { tiles, tray, cursor, generals: {}, names: 'auto' },
      t`Editor: ${tray.width}x${tray.height}`,
    );
    const missing = missingPart(grid);
    const tip =
      this.held && isPiece(this.held.grid[this.held.from.y][this.held.from.x])
        ? t`The piece comes with the cursor, wherever it has room.`
        : t`Drag a piece to move it. A drag from elsewhere repeats the last change.`;
    drawLines(frame, panel, [
      [],
      missing ? [[t(MISSING_PART_WORDS[missing]), BAD]] : this.solver.verdict(writeGrid(grid)),
      [],
      ...paragraph(tip, panel.width, MUTED),
    ]);
    drawButtons(frame, { ...panel, y: panel.y + panel.height - buttons().length / 2 }, buttons());
  }

  protected controls(): readonly Binding[] {
    return KEYS;
  }

  protected manual(): Manual {
    return {
      title: message`Klotski editor`,
      about: [message`At the start, no piece can stand on the target or in a gate.`, ABOUT_DRAFTS],
      keys: KEYS,
    };
  }
}
