import { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';
import { type Cell, type Display, type Frame, sameStyle } from '../core/draw/frame';
import { inkOf } from '../core/draw/ink';
import { ENGLISH, languageCode } from '../core/language';
import type { Settings } from '../core/settings';
import { glyphWidth } from '../core/text';
import { adaptBlessed, withoutTmux } from './blessed-fixes';
import { BlessedScreen, Program } from './blessed-parts';
import type { Capabilities } from './environment';
import { InkPlaceholders } from './ink-placeholders';
import { reorderRuns } from './runs';

/** Mouse buttons, drags and motion, reported the SGR way, and bracketed paste. */
const MODES = [1000, 1002, 1003, 1006, 2004];

/** A terminal that knows this mode shows a frame only when it is whole. */
const SYNCHRONIZED = { begin: '\x1b[?2026h', end: '\x1b[?2026l' };
/** A frame of no more bytes than this arrives in one piece, and so needs no such mode. */
const ONE_PIECE = 1000;

/** While more than this waits for a slow link, frames are skipped rather than queued behind it. */
const MOST_UNSENT_BYTES = 32_768;

/** Like `process.stdout`, it has a size, and emits `resize` when that has changed. */
export type TerminalOutput = Writable & { readonly columns: number; readonly rows: number };

adaptBlessed();

/** The alternate screen. blessed sends only the cells that differ from the last frame. */
export class Screen {
  private placeholders = new InkPlaceholders();
  /** The last frame, with the lines that it was copied to, which blessed replaces when it clears the screen. */
  private shown: { frame: Frame; lines: unknown; settings: Settings } | undefined;
  private lastCursorMove = '';
  /** What blessed has written, while it draws a frame. */
  private drawn: string | undefined;
  /** The newest frame that a slow link has had no room for. */
  private skipped: Frame | undefined;
  private readonly program: Program;
  private readonly screen: BlessedScreen;

  constructor(
    private readonly output: TerminalOutput,
    private readonly capabilities: Capabilities,
    public settings: Settings,
  ) {
    this.program = withoutTmux(
      () =>
        new Program({
          // blessed listens to these two, so it gets stand-alone ones and leaves nothing on the player's streams.
          input: new EventEmitter(),
          output: Object.assign(new EventEmitter(), {
            isTTY: true,
            columns: output.columns,
            rows: output.rows,
          }),
          terminal: 'xterm-256color',
          extended: false,
          forceUnicode: true,
        }),
    );
    this.program._owrite = this.program.write = (text): void => this.write(text);
    this.program._write = (text): void => {
      if (this.drawn === undefined) this.write(text);
      else this.drawn += text;
    };
    this.screen = new BlessedScreen({ program: this.program, fullUnicode: true });
    const { tput } = this.screen;
    // This keeps line characters as they are, rather than in the alternate character set.
    tput.brokenACS = true;
    // blessed then names the place of every run of cells, so that the runs can be sent in any order.
    tput.strings.parm_right_cursor = '';
    // It need not save and restore the cursor, since every frame ends by placing it.
    tput.sc = tput.rc = (): string => '';
  }

  get display(): Display {
    const { lines } = this.screen;
    const { ascii, colors, language } = this.capabilities;
    return {
      width: lines.at(0)?.length ?? 0,
      height: lines.length,
      ascii: ascii || this.settings.ascii === 'on',
      color: colors !== 'none',
      trueColor: colors === 'true',
      language,
      keys: this.settings.keys,
    };
  }

  /** Takes the terminal over, or takes it back from whatever has drawn on it since. */
  enter(): void {
    this.forgetSkipped();
    this.screen.enter();
    // blessed has cleared the screen unless it was still entered, and then it must be told to.
    if (this.shown?.lines === this.screen.lines) this.screen.realloc();
    this.program.flush();
    this.write(MODES.map((mode) => `\x1b[?${mode}h`).join(''));
  }

  leave(): void {
    this.forgetSkipped();
    this.write(MODES.map((mode) => `\x1b[?${mode}l`).join(''));
    this.screen.leave();
  }

  resize(): void {
    this.forgetSkipped();
    this.program.cols = this.output.columns;
    this.program.rows = this.output.rows;
    this.program.emit('resize');
  }

  ring(): void {
    if (this.settings.bell === 'on') this.write('\x07');
  }

  paint(frame: Frame): void {
    if (frame.width === 0 || frame.height === 0) return;
    this.forgetSkipped();
    if (this.output.writableNeedDrain && this.output.writableLength > MOST_UNSENT_BYTES) {
      this.skipped = frame;
      this.output.once('drain', this.paintSkipped);
      return;
    }
    if (!this.placeholders.hasRoomFor(frame.width * frame.height)) {
      this.placeholders = new InkPlaceholders();
      this.shown = undefined;
      this.forgetCells();
    }
    this.copy(frame);
    const changes = this.changes();
    const { x, y } = frame.cursor ?? { x: 0, y: frame.height - 1 };
    const move = `\x1b[${y + 1};${x + 1}H`;
    if (changes === '' && move === this.lastCursorMove) return;
    this.lastCursorMove = move;
    const text = changes + move;
    this.write(
      Buffer.byteLength(text) <= ONE_PIECE ? text : SYNCHRONIZED.begin + text + SYNCHRONIZED.end,
    );
  }

  /** Gives the text that brings the terminal up to date with blessed's lines. */
  private changes(): string {
    this.drawn = '';
    this.screen.draw(0, this.screen.lines.length - 1);
    const { drawn } = this;
    this.drawn = undefined;
    return drawn && reorderRuns(drawn, this.placeholders);
  }

  private readonly paintSkipped = (): void => this.skipped && this.paint(this.skipped);

  private forgetSkipped(): void {
    if (this.skipped) this.output.off('drain', this.paintSkipped);
    this.skipped = undefined;
  }

  private write(text: string): void {
    if (this.output.writable) this.output.write(text);
  }

  /** Makes blessed send every cell again, without the flash of clearing the screen. */
  private forgetCells(): void {
    for (const line of this.screen.olines) for (const cell of line) cell[1] = '';
  }

  private copy(frame: Frame): void {
    const {
      shown,
      settings,
      screen: { lines },
    } = this;
    const before = shown?.lines === lines && shown.settings === settings ? shown.frame : undefined;
    // Neighbours mostly look alike, so an attribute is worked out only where the style changes.
    let styled: Cell | undefined;
    let attribute = 0;
    const alike: (Cell | undefined)[] = [undefined, undefined];
    frame.rows.forEach((row, y) => {
      const line = lines[y];
      const old = before?.rows[y];
      for (let x = 0; x < row.length; x++) {
        const cell = row[x];
        if (old) {
          // A filled area repeats one cell object, so most comparisons are the same as the last one that matched.
          if (old[x] === cell || (old[x] === alike[0] && cell === alike[1])) continue;
          if (old[x].glyph === cell.glyph && sameStyle(old[x], cell)) {
            alike[0] = old[x];
            alike[1] = cell;
            continue;
          }
        }
        if (!styled || !sameStyle(cell, styled))
          attribute = this.placeholders.attributeOf(
            inkOf((styled = cell), settings.theme, this.capabilities.colors),
          );
        line[x][0] = attribute;
        line[x][1] = this.glyphOf(cell, x);
        line.dirty = true;
      }
    });
    this.shown = { frame, lines, settings };
  }

  private glyphOf({ glyph }: Cell, x: number): string {
    if (glyph.length === 1 && glyph <= '~') return glyph;
    // A player who chose another language knows that their terminal can show it, whatever the locale says.
    if (!this.capabilities.unicode && languageCode() === ENGLISH.code) return '?';
    const isEmojiOrRare = (glyph.codePointAt(0) ?? 0) > 0xffff;
    return isEmojiOrRare ? withFixedWidth(glyph, x) : glyph;
  }
}

/**
 * A terminal that is older than an emoji gives it one column, or none, which would shift the rest of the row. So its
 * columns are blanked, and the column after it is named. blessed measures the first character, so the glyph starts the text too.
 */
function withFixedWidth(glyph: string, x: number): string {
  const width = glyphWidth(glyph);
  const goTo = (column: number): string => `\x1b[${column + 1}G`;
  return `${glyph}${goTo(x)}${' '.repeat(width)}${goTo(x)}${glyph}${goTo(x + width)}`;
}
