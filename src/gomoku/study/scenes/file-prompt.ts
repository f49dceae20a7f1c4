import type { Disk } from '../../../core/access';
import type { Frame } from '../../../core/draw/frame';
import { CARET, drawLine, rowOf } from '../../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import { centred, clamp, scrollTo } from '../../../core/geometry';
import { actionOf, type Binding } from '../../../core/input/bindings';
import { type Input, keyOf, pressedCell } from '../../../core/input/input';
import { editText } from '../../../core/input/text-field';
import { message } from '../../../core/language';
import { BaseScene } from '../../../core/scene/base-scene';
import type { Manual } from '../../../core/scene/help';
import type { SceneStack } from '../../../core/scene/scene-stack';
import { tail } from '../../../core/text';
import { drawScrollArrows } from '../view/scroll-arrows';

const KEYS: readonly Binding<'accept' | 'complete' | 'select' | 'clear' | 'cancel'>[] = [
  { action: 'accept', keys: ['enter'], hint: message`accept`, help: message`Accept` },
  {
    action: 'select',
    keys: ['up', 'down'],
    label: '↑ ↓',
    hint: message`select`,
    help: message`select`,
  },
  { action: 'complete', keys: ['tab'], hint: message`complete`, help: message`complete` },
  { action: 'clear', keys: ['ctrl-u'], hint: message`field::clear`, help: message`Clear the text` },
  { action: 'cancel', keys: ['esc'], hint: message`cancel`, help: message`Cancel` },
];

const LONGEST_PATH = 1000;
const PANEL = { width: 72, height: 16 };
const FOLDER_END = /[\\/]$/;

/** Asks for the name of a file, and lists the files in its folder whose names begin with what has been typed. */
export class FilePrompt<Outcome> extends BaseScene {
  private names: readonly string[] = [];
  /** An index into `names`, or -1 while the text is being typed. */
  private selected = -1;

  /** `use` throws to refuse the name, and the prompt then stays open. Otherwise it closes before `afterwards`. */
  constructor(
    stack: SceneStack,
    private readonly disk: Disk,
    private readonly title: string,
    private text: string,
    private readonly use: (name: string) => Outcome,
    private readonly afterwards: (outcome: Outcome) => void,
  ) {
    super(stack);
    this.setText(text);
  }

  override get typing(): boolean {
    return true;
  }

  override get scrolls(): boolean {
    return true;
  }

  private get folder(): string {
    return /^.*[\\/]/.exec(this.text)?.[0] ?? '';
  }

  private setText(text: string): void {
    this.text = text;
    const start = text.slice(this.folder.length).toLowerCase();
    this.names = this.disk
      .list(this.folder)
      .filter(
        (name) => name.toLowerCase().startsWith(start) && (start !== '' || !name.startsWith('.')),
      );
    this.selected = -1;
  }

  protected react(input: Input): void {
    const clicked = pressedCell(input)?.y;
    if (clicked !== undefined && clicked < this.names.length) return this.take(this.names[clicked]);
    if (input.type !== 'key' && input.type !== 'paste') return;
    const { names, selected } = this;
    switch (actionOf(KEYS, input)) {
      case 'cancel':
        return this.stack.back();
      case 'select':
        this.selected = clamp(selected + (keyOf(input) === 'up' ? -1 : 1), -1, names.length - 1);
        return;
      case 'complete':
        if (names.length > 0) this.setText(this.folder + names[Math.max(0, selected)]);
        return;
      case 'accept':
        return selected < 0 ? this.accept() : this.take(names[selected]);
      default:
        return this.setText(editText(this.text, input, LONGEST_PATH));
    }
  }

  private take(name: string): void {
    this.setText(this.folder + name);
    this.accept();
  }

  private accept(): void {
    const name = this.text.trim();
    if (name === '' || FOLDER_END.test(name)) return;
    const outcome = this.use(name);
    this.stack.back();
    this.afterwards(outcome);
  }

  protected draw(frame: Frame): void {
    const { names, selected } = this;
    const size = { ...PANEL, width: Math.min(PANEL.width, frame.body.width) };
    const area = drawPanel(frame, centred(frame.body, size), this.title);
    drawLine(frame, rowOf(area, 0), [[tail(this.text, area.width - 1), STRONG], CARET]);
    const rows = area.height - 2;
    const top = scrollTo(Math.max(0, selected), rows, names.length);
    names.slice(top, top + rows).forEach((name, offset) => {
      const [row, isSelected] = [rowOf(area, 2 + offset), top + offset === selected];
      drawLine(frame, row, [
        [isSelected ? '▸ ' : '  ', ACCENT],
        [name, isSelected ? STRONG : MUTED],
      ]);
      frame.setTarget({ ...row, height: 1 }, { cell: { x: 0, y: top + offset } });
    });
    drawScrollArrows(frame, { ...area, y: area.y + 2, height: rows }, top, names.length);
  }

  protected controls(): readonly Binding[] {
    return KEYS;
  }

  protected manual(): Manual {
    return { title: this.title, about: [], keys: KEYS };
  }
}
