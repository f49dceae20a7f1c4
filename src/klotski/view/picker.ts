import type { Frame } from '../../core/draw/frame';
import { drawLine, type Line, rowOf } from '../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../core/draw/palette';
import { drawPanel } from '../../core/draw/panel';
import type { Bests } from '../../core/game/score';
import { centred, clamp, type Rect } from '../../core/geometry';
import { t } from '../../core/language';
import { pad, textWidth, truncate } from '../../core/text';
import type { List } from '../../core/widgets/list';
import type { Level } from '../content/levels';
import { DRAFTS_ID, type Pack } from '../content/packs';
import { assignGenerals } from '../rules/generals';
import { stars, startOf } from '../rules/state';
import { isWalled, walledTray } from '../rules/tray';
import type { NameStyle } from '../types';
import { boardSize, drawBoard, scriptFor } from './board';
import { bestLine } from './panel';
import { optimumIn } from './score-words';
import { drawWalledBoard, sizeWithin } from './walled/board';
import { scaleWithin } from './walled/scale';
import { levelName, optimumWords, packName, type Script, starsText } from './words';

/** How far the player has got with a level. */
export interface LevelProgress {
  readonly best: ReturnType<Bests['get']>;
  readonly underWay: boolean;
  /** What the solver has found so far for a level of the player's own. */
  readonly optimum?: number | null;
  readonly atLeast?: number;
}

interface PickerView {
  readonly list: List;
  readonly packs: readonly Pack[];
  readonly tab: number;
  readonly query: string | undefined;
  readonly levels: readonly Level[];
  readonly names: NameStyle;
  progressOf(level: Level): LevelProgress;
}

const PREVIEW_CELL = { width: 6, height: 3 };
const PREVIEW = boardSize(PREVIEW_CELL);
/** A walled board needs a wider preview to be painted, and gets it as far as the list can spare the room. */
const WIDTHS = { walledPreview: 36, leastList: 44 };
const LONGEST_TAB = 16;

/** The least difficulty that earns each mark. */
const GRADES = [0, 40, 200, 1000, 5000];

function optimumOf({ moves }: Level, { best, optimum }: LevelProgress): number | null {
  return moves ?? optimum ?? optimumIn(best?.outcome);
}

function isUnsolvable({ moves }: Level, { optimum }: LevelProgress): boolean {
  return moves === null || optimum === null;
}

function optimumCaption(level: Level, progress: LevelProgress): string {
  const optimum = optimumOf(level, progress);
  if (optimum !== null || isUnsolvable(level, progress)) return optimumWords(optimum);
  return progress.atLeast === undefined ? '' : t`${progress.atLeast} or more`;
}

function difficultyLine(difficulty: number, { ascii }: Frame): Line {
  const marks = GRADES.map((least) => (ascii ? '#.' : '●○')[difficulty >= least ? 0 : 1]);
  return [
    [`${t`puzzle::Difficulty`} `, MUTED],
    [marks.join(''), ACCENT],
  ];
}

function starsOf(level: Level, progress: LevelProgress): number {
  const [{ best }, optimum] = [progress, optimumOf(level, progress)];
  return best && !best.helped && optimum !== null ? stars(best.score, optimum) : 0;
}

export function drawPicker(frame: Frame, picker: PickerView): void {
  const { body } = frame;
  const { list, query, levels, names } = picker;
  const whole = centred(body, {
    width: Math.min(body.width, 84),
    height: Math.min(body.height, 34),
  });
  const area = { ...whole, y: whole.y + 1, height: whole.height - 1 };
  if (query === undefined) drawTabs(frame, whole, picker);
  const title = query === undefined ? packTitle(picker) : t`Find: ${query}_`;
  // What is found may include classic levels, whose long names need the list's full width.
  const walled = levels.filter(({ layout }) => isWalled(layout)).length;
  const width =
    walled > 0 && (query === undefined || walled === levels.length)
      ? clamp(area.width - WIDTHS.leastList, PREVIEW.width, WIDTHS.walledPreview)
      : PREVIEW.width;
  const inside = drawPanel(frame, { ...area, width: area.width - width - 2 }, title);
  const level = levels.at(list.selected(levels.length));
  const side = { ...area, x: area.x + area.width - width - 1, width };
  if (level) drawPreview(frame, side, level, picker);
  else drawLine(frame, rowOf(inside, 0), [[t`No level has that name.`, MUTED]]);
  // The list comes last, so that the cursor ends on its selected row.
  list.draw(frame, inside, levels, (level, selected) =>
    lineOf(level, picker.progressOf(level), selected, scriptFor(frame, names), inside.width),
  );
}

function packTitle(picker: PickerView): string {
  const { packs, levels } = picker;
  if (packs[picker.tab].id === DRAFTS_ID) return t`Designs that you have not kept in a pack`;
  const solved = levels.filter((level) => picker.progressOf(level).best);
  const earned = solved.reduce((sum, level) => sum + starsOf(level, picker.progressOf(level)), 0);
  return t`Klotski levels: ${solved.length}/${levels.length} solved, ${earned}★`;
}

function drawTabs(frame: Frame, area: Rect, { packs, tab }: PickerView): void {
  const labels = packs.map((pack) => ` ${truncate(packName(pack), LONGEST_TAB)} `);
  let first = 0;
  while (textWidth(labels.slice(first, tab + 1).join('')) > area.width - 2) first++;
  let x = area.x + 1;
  if (first > 0) frame.put(area.x, area.y, '←', MUTED);
  for (let index = first; index < labels.length; index++) {
    const width = textWidth(labels[index]);
    if (x + width >= area.x + area.width) return frame.put(x, area.y, '→', MUTED);
    frame.setTarget(
      { x, y: area.y, width, height: 1 },
      { keys: Array<string>((index - tab + packs.length) % packs.length).fill('tab') },
    );
    x = frame.write(x, area.y, labels[index], index === tab ? { ...STRONG, inverse: true } : MUTED);
  }
}

function lineOf(
  level: Level,
  progress: LevelProgress,
  selected: boolean,
  script: Script,
  width: number,
): Line {
  const { best, underWay } = progress;
  const earned = starsOf(level, progress);
  const bound = progress.atLeast === undefined ? '' : `${progress.atLeast}+`;
  const unsolvable = isUnsolvable(level, progress);
  const figure = unsolvable
    ? t`unsolvable`
    : `${String(optimumOf(level, progress) ?? bound).padStart(3)} `;
  const room = width - 2 - (unsolvable ? textWidth(figure) : 8);
  const result =
    earned > 0 ? starsText(earned) : best?.helped ? t`solved::help` : best ? t`solved::done` : '';
  const note = underWay ? ` ${t`(begun)`}` : '';
  const name = truncate(levelName(level, script), room - 1 - textWidth(note));
  return [
    [name, selected ? STRONG : {}],
    [pad(note, room - textWidth(name)), { fg: 'info' }],
    [figure, MUTED],
    [result, earned > 0 ? ACCENT : MUTED],
  ];
}

function drawPreview(frame: Frame, side: Rect, level: Level, picker: PickerView): void {
  const progress = picker.progressOf(level);
  const { best, underWay } = progress;
  const captions: Line[] = [
    [[optimumCaption(level, progress), STRONG]],
    best
      ? [[`${t`Best`} `, MUTED], ...bestLine(best, optimumOf(level, progress))]
      : [[underWay ? t`Under way` : t`Not solved yet`, MUTED]],
    level.difficulty === undefined
      ? [[frame.ascii && level.pinyin ? level.id : (level.pinyin ?? ''), MUTED]]
      : difficultyLine(level.difficulty, frame),
  ];
  const isDraft = picker.packs.some(({ id, levels }) => id === DRAFTS_ID && levels.includes(level));
  const shown = isDraft ? [] : captions.slice(0, Math.max(0, side.height - PREVIEW.height));
  const block = centred(side, { width: side.width, height: PREVIEW.height + shown.length });
  const { board: tiles } = startOf(level.layout);
  const picture = { tiles, generals: assignGenerals(tiles), names: picker.names };
  const tray = walledTray(level.layout);
  if (tray) {
    // A wide room may use the margin on each side.
    const space = { ...PREVIEW, width: side.width + 2 };
    const scale = scaleWithin(frame, space, tray, tiles, 'preview');
    drawWalledBoard(
      frame,
      centred({ ...block, height: PREVIEW.height }, sizeWithin(scale, space)),
      scale,
      picture,
    );
  } else {
    drawBoard(frame, centred({ ...block, height: PREVIEW.height }, PREVIEW), PREVIEW_CELL, picture);
  }
  shown.forEach((line, y) => drawLine(frame, rowOf(block, PREVIEW.height + y), line, 'centre'));
}
