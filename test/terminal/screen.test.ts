import childProcess from 'node:child_process';
import { Writable } from 'node:stream';
import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { Frame } from '../../src/core/draw/frame';
import { rgb } from '../../src/core/draw/rgb';
import { USUAL_SETTINGS } from '../../src/core/settings';
import { capabilities } from '../../src/terminal/environment';
import { Screen } from '../../src/terminal/screen';
import { Emulator } from '../support/emulator';

/** A screen that has been entered, with each of its writes and the terminal that shows them. */
class Display extends Emulator {
  readonly writes = [];
  readonly screen;

  constructor(columns, rows, environment = {}) {
    super(columns, rows);
    const write = (bytes, _, done) => {
      this.writes.push(String(bytes));
      this.show(String(bytes));
      done();
    };
    const output = Object.assign(new Writable({ write }), { columns, rows });
    const shown = capabilities(false, { LANG: 'C.UTF-8', ...environment });
    this.screen = new Screen(output, shown, USUAL_SETTINGS);
    this.screen.enter();
  }

  type() {
    return this;
  }

  /** Paints a frame, and gives what was written for it. */
  paint(draw) {
    const frame = new Frame(this.screen.display);
    draw(frame);
    this.writes.length = 0;
    this.screen.paint(frame);
    return [...this.writes];
  }

  async looks() {
    await new Promise((resolve) => this.terminal.write('', resolve));
    const { cols, rows, buffer } = this.terminal;
    const cells = Array.from({ length: cols * rows }, (_, index) => {
      const cell = this.cell(index % cols, Math.floor(index / cols));
      const flags = [cell.isBold(), cell.isDim(), cell.isInverse()];
      return [cell.getChars(), cell.getFgColor(), cell.getBgColor(), ...flags].join();
    });
    return { cells, cursor: [buffer.active.cursorX, buffer.active.cursorY] };
  }
}

const colour = fc.constantFrom('text', 'accent', 24, 130, rgb(0x102030), rgb(0xf0c080));
const writing = fc.tuple(
  fc.nat(11),
  fc.nat(3),
  fc.string({ unit: fc.constantFrom(...'ab ║中文😀'), minLength: 1, maxLength: 4 }),
  fc.record({
    fg: colour,
    bg: colour,
    bold: fc.boolean(),
    dim: fc.boolean(),
    inverse: fc.boolean(),
  }),
);

test.each([[{}], [{ COLORTERM: 'truecolor' }], [{ NO_COLOR: '1' }]])(
  'under %j, a frame looks the same after any others as on an empty screen',
  (environment) =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.array(writing, { maxLength: 8 }), { minLength: 2, maxLength: 4 }),
        async (frames) => {
          const drawings = frames.map((writings) => (frame) => {
            for (const [x, y, text, style] of writings) {
              frame.write(x, y, text, style);
              frame.moveCursor({ x, y });
            }
          });
          const [used, empty] = [0, 1].map(() => new Display(12, 4, environment));
          drawings.forEach((draw) => used.paint(draw));
          empty.paint(drawings.at(-1));
          expect(await used.looks()).toEqual(await empty.looks());
        },
      ),
      { seed: 1, numRuns: 40 },
    ),
);

test('a small change is one write, in which cells of one ink go together', () => {
  const display = new Display(80, 24);
  display.paint(() => {});
  const writes = display.paint((frame) => {
    frame.write(2, 0, 'a', { fg: 20 });
    frame.write(2, 1, 'b', { fg: 30 });
    frame.write(2, 2, 'c', { fg: 20 });
    frame.write(9, 2, 'd', { fg: 20 });
  });
  expect(writes).toEqual([
    '\x1b[1;3H\x1b[38;5;20;48;5;233ma\x1b[3;3Hc\x1b[6Cd\x1b[2;3H\x1b[38;5;30mb\x1b[m\x1b[24;1H',
  ]);
});

test('a large frame is shown only when it is whole, and the same one again sends nothing', () => {
  const display = new Display(80, 24);
  const [first] = display.paint(() => {});
  expect([first.slice(0, 8), first.slice(-8)]).toEqual(['\x1b[?2026h', '\x1b[?2026l']);
  expect(display.paint(() => {})).toEqual([]);
});

test('a slow link is spared the frames that it has no room for, and ends with the newest', async () => {
  const terminal = new Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  const write = (bytes, _, done) => terminal.write(bytes, done);
  const output = Object.assign(new Writable({ write }), { columns: 80, rows: 24 });
  const screen = new Screen(output, capabilities(false, { LANG: 'C.UTF-8' }), USUAL_SETTINGS);
  screen.enter();
  for (let count = 0; count < 1000; count++) {
    const frame = new Frame(screen.display);
    frame.fill(frame.body, {}, String(count % 10));
    frame.write(0, 23, `frame ${count}`);
    screen.paint(frame);
  }
  expect(output.writableLength).toBeLessThan(40_000);
  await new Promise((resolve) => output.once('drain', () => output.end(resolve)));
  expect(terminal.buffer.active.getLine(23).translateToString(true).trim()).toBe('frame 999');
});

test('on Windows, entering and leaving the screen runs no program', () => {
  const runs = ['execSync', 'execFileSync'].map((name) =>
    jest.spyOn(childProcess, name).mockReturnValue(''),
  );
  const platform = Object.getOwnPropertyDescriptor(process, 'platform');
  Object.defineProperty(process, 'platform', { value: 'win32' });
  try {
    const { screen, writes } = new Display(80, 24);
    screen.leave();
    expect(runs.flatMap((run) => run.mock.calls)).toEqual([]);
    expect(writes.join('').match(/\?1049[hl]/g)).toEqual(['?1049h', '?1049l']);
  } finally {
    Object.defineProperty(process, 'platform', platform);
    jest.restoreAllMocks();
  }
});
