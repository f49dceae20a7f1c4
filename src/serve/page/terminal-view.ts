import { FitAddon } from '@xterm/addon-fit';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import type { WindowSize, WireBoard } from '../wire';

const FONT =
  "'DejaVu Sans Mono', Menlo, 'Cascadia Mono', Consolas, 'Noto Sans Mono', 'Droid Sans Mono', monospace";
const FONT_SIZES = { least: 5, comfortable: 14, most: 24, step: 0.25 };
const WINDOWS = {
  /** The world has its side panels from here on. */
  roomy: { columns: 112, rows: 32 },
  usual: { columns: 80, rows: 24 },
  /** Every screen works at this size. */
  smallest: { columns: 60, rows: 20 },
};

/** A board that would grow by less than this is not worth hiding the rest of the screen for. */
const LEAST_ZOOM = 1.2;

/** In the palette of 256 colours. */
const MIDDLE_GREY = 243;

const isTouchScreen = (): boolean => matchMedia('(pointer: coarse)').matches;

/** xterm.js, filling its element, in the largest letters at which the games fit. */
export class TerminalView {
  readonly terminal = new Terminal({
    fontFamily: FONT,
    scrollback: 0,
    cursorInactiveStyle: 'none',
    allowProposedApi: true,
    theme: { background: '#121212', foreground: '#d0d0d0' },
  });
  private readonly fitter = new FitAddon();
  private board: WireBoard | undefined;
  private wantsZoom = false;

  constructor(readonly element: HTMLElement) {
    const { terminal } = this;
    terminal.loadAddon(this.fitter);
    terminal.loadAddon(new Unicode11Addon());
    terminal.unicode.activeVersion = '11';
    terminal.open(element);
    terminal.attachCustomKeyEventHandler(isForGame);
    this.useGraphicsCard();
    this.fit();
    new ResizeObserver(() => this.fit()).observe(element);
    if (!isTouchScreen()) terminal.focus();
  }

  show(bytes: Uint8Array): void {
    this.terminal.write(bytes, () => this.matchGround());
  }

  /** The cell at a point of the page, counted from 1, or the nearest one. */
  cellAt({ clientX, clientY }: Touch): { x: number; y: number } {
    const { cols, rows } = this.terminal;
    const { left, top, width, height } = this.screen.getBoundingClientRect();
    const along = (share: number, cells: number): number =>
      Math.min(cells, Math.max(1, Math.ceil(share * cells)));
    return { x: along((clientX - left) / width, cols), y: along((clientY - top) / height, rows) };
  }

  showBoard(board: WireBoard | undefined): void {
    const needsAnotherWindow = JSON.stringify(board?.window) !== JSON.stringify(this.board?.window);
    this.board = board;
    if (needsAnotherWindow) this.fit();
    else this.zoom();
  }

  get canZoom(): boolean {
    return this.zoomOntoBoard() !== undefined;
  }

  /** Gives whether boards now fill the screen. */
  toggleZoom(): boolean {
    this.wantsZoom = !this.wantsZoom;
    this.zoom();
    return this.wantsZoom;
  }

  toggleKeyboard(): void {
    if (document.activeElement === this.terminal.textarea) this.terminal.blur();
    else this.terminal.focus();
  }

  hideKeyboard(): void {
    if (isTouchScreen()) this.terminal.blur();
  }

  private get screen(): HTMLElement {
    return this.element.querySelector<HTMLElement>('.xterm-screen') ?? this.element;
  }

  private zoom(): void {
    this.screen.style.transform = (this.wantsZoom && this.zoomOntoBoard()) || '';
  }

  /** The transform that makes the board fill the element, if that is worth while. */
  private zoomOntoBoard(): string | undefined {
    const { board, element, screen, terminal } = this;
    if (!board?.area) return undefined;
    const { x, y, width, height } = board.area;
    const [across, down] = [
      screen.offsetWidth / terminal.cols,
      screen.offsetHeight / terminal.rows,
    ];
    const scale = Math.min(
      element.clientWidth / (width * across),
      element.clientHeight / (height * down),
    );
    const left = ((terminal.cols - width) / 2 - x) * across;
    const top = ((terminal.rows - height) / 2 - y) * down;
    return scale < LEAST_ZOOM ? undefined : `scale(${scale}) translate(${left}px, ${top}px)`;
  }

  /** WebGL joins box and block characters exactly, but without a graphics card it is slower than plain elements. */
  private useGraphicsCard(): void {
    if (
      !document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true })
    )
      return;
    const addon = new WebglAddon();
    addon.onContextLoss(() => addon.dispose());
    this.terminal.loadAddon(addon);
  }

  private fit(): void {
    const { roomy, usual, smallest } = WINDOWS;
    const comfortable = (size: WindowSize): boolean =>
      this.shrinkTo(size) >= FONT_SIZES.comfortable;
    const { columns = 0, rows = 0 } = this.board?.window ?? {};
    const withBoard = (size: WindowSize): WindowSize => ({
      columns: Math.max(size.columns, columns),
      rows: Math.max(size.rows, rows),
    });
    if (!comfortable(roomy) && !comfortable(withBoard(usual))) this.shrinkTo(withBoard(smallest));
    this.fitter.fit();
    this.zoom();
  }

  /** Sets, and gives, the largest size of letters at which a window fits. */
  private shrinkTo({ columns, rows }: WindowSize): number {
    const { least, most, step } = FONT_SIZES;
    let size = most;
    for (;;) {
      this.terminal.options.fontSize = size;
      const room = this.fitter.proposeDimensions();
      const share = room ? Math.min((room.cols + 1) / columns, (room.rows + 1) / rows) : 1;
      if (!room || size <= least || (room.cols >= columns && room.rows >= rows)) return size;
      size = Math.max(least, Math.min(size - step, Math.ceil((size * share) / step) * step));
    }
  }

  /** The margin that whole cells leave follows the player's theme, which the hint line's grey gives away. */
  private matchGround(): void {
    const hintLine = this.terminal.buffer.active.getLine(this.terminal.rows - 1)?.getCell(0);
    if (hintLine?.isBgPalette() && !hintLine.isInverse())
      document.documentElement.classList.toggle('light', hintLine.getBgColor() > MIDDLE_GREY);
  }
}

/** The browser keeps its own shortcuts, such as those that paste and reload. Ctrl-U clears a text field. */
function isForGame({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (
    !/^F\d/.test(key) &&
    !metaKey &&
    (!ctrlKey || key === 'u' || key.length > 1 || !/[\w=+-]/.test(key))
  );
}
