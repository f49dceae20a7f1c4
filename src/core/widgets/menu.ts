import type { Frame } from '../draw/frame';
import { drawLettering, lettering } from '../draw/lettering';
import { drawLine, rowOf } from '../draw/lines';
import { ACCENT, MUTED, STRONG } from '../draw/palette';
import { drawPanel } from '../draw/panel';
import { centred, type Rect } from '../geometry';
import { actionOf, type Binding, directionOf, movement } from '../input/bindings';
import { type Input, keyOf } from '../input/input';
import { message, t } from '../language';
import { BaseScene } from '../scene/base-scene';
import type { Manual } from '../scene/help';
import { pad, textWidth } from '../text';
import { List } from './list';

export interface MenuEntry {
  /** Chooses the entry at once. */
  readonly key?: string;
  readonly label: string;
  readonly detail?: string;
  choose(): void;
  /** Makes the entry a setting, which left and right change. */
  adjust?(by: 1 | -1): void;
}

const KEYS: readonly Binding<'move' | 'choose' | 'back'>[] = [
  movement(message`select`, message`Select, or change a setting (arrows work too)`),
  {
    action: 'choose',
    keys: ['enter', 'space'],
    hint: message`choose`,
    help: message`Choose (or click)`,
  },
  { action: 'back', keys: ['esc'], help: message`Go back` },
];

const USUAL_WIDTH = 72;
/** The columns of a row that the borders, the selection mark and the key take. */
const ROW_MARGINS = 9;
const RULE = '═'.repeat(12);
const PICTURE_ROWS = { least: 10, most: 12 };

/** Fills an area with a picture that includes the title. It needs colour and block characters. */
type Picture = (frame: Frame, area: Rect, title: string) => void;

/** An entry that steps through `values`. */
export function setting<T>(
  entry: {
    key?: string;
    label: string;
    values: readonly T[];
    value: T;
    show?: (value: T) => string;
  },
  change: (value: T) => void,
): MenuEntry {
  const { key, label, values, value, show = String } = entry;
  const adjust = (by: 1 | -1): void =>
    change(values[(values.indexOf(value) + by + values.length) % values.length]);
  return { key, label, detail: `← ${show(value)} →`, choose: () => adjust(1), adjust };
}

/** A title over a list of choices, for the keyboard and the mouse. */
export abstract class Menu extends BaseScene {
  /** These two are translated as they are shown. */
  protected abstract readonly title: string;
  protected abstract readonly tagline: string;
  protected readonly picture?: Picture;
  private readonly list = new List();

  protected abstract entries(): readonly MenuEntry[];

  override get scrolls(): boolean {
    return true;
  }

  protected about(): readonly string[] {
    return [];
  }

  protected react(input: Input): void {
    const entries = this.entries();
    const keyed = entries.findIndex(({ key }) => key !== undefined && key === keyOf(input));
    if (keyed >= 0) this.list.select(keyed);
    const chosen = keyed >= 0 || this.list.handle(input, entries.length);
    const entry = entries[this.list.selected(entries.length)];
    const direction = directionOf(input);

    if (chosen) entry.choose();
    else if (direction === 'left') entry.adjust?.(-1);
    else if (direction === 'right') entry.adjust?.(1);
    else if (actionOf(KEYS, input) === 'back') this.stack.back();
  }

  protected draw(frame: Frame): void {
    const entries = this.entries();
    const labelWidth = Math.max(...entries.map(({ label }) => textWidth(label))) + 3;
    const detailWidth = Math.max(...entries.map(({ detail = '' }) => textWidth(detail)));
    const area = drawTitledPanel(frame, this.title, this.tagline, entries.length, {
      picture: this.picture,
      wanted: ROW_MARGINS + labelWidth + detailWidth,
    });
    this.list.draw(frame, area, entries, ({ key, label, detail = '' }, selected) => [
      [`${key?.toUpperCase() ?? ' '}  `, ACCENT],
      [pad(label, labelWidth), selected ? STRONG : {}],
      [detail, selected ? {} : MUTED],
    ]);
  }

  protected controls(): readonly Binding[] {
    return KEYS;
  }

  protected override allKeys(): readonly Binding[] {
    const shortcuts = this.entries().flatMap(({ key, label }) =>
      key === undefined ? [] : [{ action: key, keys: [key], help: label }],
    );
    return [...shortcuts, ...KEYS];
  }

  protected manual(): Manual {
    return { title: this.title, about: this.about(), keys: this.allKeys() };
  }
}

/**
 * Draws the title as large as the screen and the font allow, over a panel with up to `rows` rows inside.
 * A panel without a picture grows to the `wanted` width, so that long rows are not cut.
 */
export function drawTitledPanel(
  frame: Frame,
  title: string,
  tagline: string,
  rows: number,
  { picture, wanted = 0 }: { picture?: Picture; wanted?: number } = {},
): Rect {
  const { body } = frame;
  const name = t(title);
  const banner = (frame.ascii ? [true] : [true, false])
    .map((large) => lettering(name, large))
    .find((set) => set && set.width + 4 <= body.width && set.height + rows + 7 <= body.height);
  const width = Math.min(Math.max(USUAL_WIDTH, picture ? 0 : wanted), body.width);
  const room = Math.min(PICTURE_ROWS.most, body.height - rows - 5);
  const pictured =
    picture && frame.color && !frame.ascii && width === USUAL_WIDTH && room >= PICTURE_ROWS.least;
  const ruled = !lettering(name) && rows + 7 <= body.height;
  const heading = pictured ? room + 2 : banner ? banner.height + 3 : ruled ? 4 : 2;
  const block = centred(body, { width, height: Math.min(body.height, heading + rows + 2) });

  if (pictured) {
    picture(frame, { ...block, height: room }, title);
  } else if (banner) {
    drawLettering(frame, { x: centred(body, banner).x, y: block.y }, banner, { fg: 'accent' });
  } else if (ruled) {
    drawLine(
      frame,
      rowOf(block, 0),
      [[`${RULE}   ${[...name].join('  ')}   ${RULE}`, ACCENT]],
      'centre',
    );
  }
  drawLine(frame, rowOf(block, heading - 2), [[t(tagline), MUTED]], 'centre');
  const panel = { ...block, y: block.y + heading, height: block.height - heading };
  return drawPanel(frame, panel, name);
}
