// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { setTimeout as sleep } from 'node:timers/promises';
import { type IBufferCell, Terminal } from '@xterm/headless';

// eslint-disable-next-line @typescript-eslint/no-require-imports -- its types would bring a browser's into bench/
const { Unicode11Addon } = require('@xterm/addon-unicode11');

const PATIENCE_MS = 20_000;

/** The screen that a real terminal would show for what a program writes. */
export abstract class Emulator {
  readonly terminal;
  /** Everything the program has written. */
  output = '';

  constructor(columns, rows) {
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
    this.terminal.loadAddon(new Unicode11Addon());
    this.terminal.unicode.activeVersion = '11';
  }

  abstract type(text): this;

  protected show(text) {
    this.output += text;
    this.terminal.write(text);
  }

  get lines(): string[] {
    const buffer = this.terminal.buffer.active;
    return Array.from({ length: this.terminal.rows }, (_, y) =>
      buffer.getLine(buffer.baseY + y).translateToString(true),
    );
  }

  get text() {
    return this.lines.join('\n');
  }

  cell(x, y): IBufferCell {
    return this.terminal.buffer.active.getLine(y).getCell(x);
  }

  /** The screen cell at which some text starts. */
  find(text) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" on this screen:\n${this.text}`);
    const line = this.terminal.buffer.active.getLine(y);
    let x = 0;
    while (!line.translateToString(false, x).startsWith(text)) x++;
    return { x, y };
  }

  mouse(action, { x, y }) {
    const code = { press: 0, release: 0, drag: 32, hover: 35, wheelDown: 65 }[action];
    return this.type(`\x1b[<${code};${x + 1};${y + 1}${action === 'release' ? 'm' : 'M'}`);
  }

  click(at) {
    return this.mouse('press', at).mouse('release', at);
  }

  /** Waits until the screen holds some text or a pattern, or until a function returns true. */
  async shows(wanted, patienceMs = PATIENCE_MS) {
    const check =
      typeof wanted === 'function'
        ? wanted
        : () => (wanted instanceof RegExp ? wanted.test(this.text) : this.text.includes(wanted));
    const painting = () => this.terminal.modes.synchronizedOutputMode;
    for (const deadline = Date.now() + patienceMs; painting() || !check(); await sleep(5)) {
      if (Date.now() > deadline) throw new Error(`Never saw ${wanted} on:\n${this.text}`);
    }
    return this;
  }

  /** Waits for a whole first frame, which ends with the hint line. */
  ready() {
    return this.shows(() => this.lines.at(-1).includes(':q'));
  }

  /** Whether a shell could carry on here. */
  get restored() {
    const { modes, buffer } = this.terminal;
    const cursorShown = this.output.lastIndexOf('?25h') > this.output.lastIndexOf('?25l');
    return (
      buffer.active.type === 'normal' &&
      modes.mouseTrackingMode === 'none' &&
      !modes.bracketedPasteMode &&
      cursorShown
    );
  }
}
