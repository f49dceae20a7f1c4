// Writes a run as an asciinema v2 recording: a line of JSON for the header, then one for each change of the screen.
import { type Cell, Frame, sameStyle } from '../core/draw/frame';
import { changeOfInk, inkOf, PLAIN_INK } from '../core/draw/ink';
import { drawLine, rowOf } from '../core/draw/lines';
import { MUTED } from '../core/draw/palette';
import { inEnglish, t } from '../core/language';
import { HEADLESS_SCREEN } from '../core/scene/headless';
import { ReplayCursor } from './replay-cursor';
import type { Run } from './runs';

const CSI = '\x1b[';
const LINGER_MS = 2000;

export function* castLines(run: Run, ascii: boolean): Generator<string> {
  const { game, progress } = run;
  const event = (ms: number, text: string): string => JSON.stringify([ms / 1000, 'o', text]);
  yield JSON.stringify({
    version: 2,
    ...HEADLESS_SCREEN,
    title: `games ${game.id}: ${inEnglish(() => game.save.summary(progress.state))}`,
    env: { TERM: 'xterm-256color' },
  });
  yield event(0, `${CSI}?25l${CSI}2J`);

  const cursor = new ReplayCursor(run);
  let [ms, shown]: [number, Frame | undefined] = [0, undefined];
  for (let wait: number | undefined = 0; wait !== undefined; wait = cursor.wait) {
    if (wait > 0) cursor.elapse(wait);
    ms += wait;
    const frame = new Frame({ ...HEADLESS_SCREEN, ascii, color: true, trueColor: true });
    cursor.draw(frame);
    drawLine(
      frame,
      rowOf(frame.body, frame.body.height),
      [[t`replay::Move ${cursor.position} of ${cursor.length}`, MUTED]],
      'centre',
    );
    const changes = changesTo(frame, shown);
    if (changes !== '') yield event(ms, changes);
    shown = frame;
  }
  yield event(ms + LINGER_MS, `${CSI}0m${CSI}?25h`);
}

/** Redraws each row from its first changed cell to its last. */
function changesTo(frame: Frame, shown: Frame | undefined): string {
  let [text, ink] = ['', PLAIN_INK];
  frame.rows.forEach((row, y) => {
    const differs = (cell: Cell, x: number): boolean =>
      cell.glyph !== shown?.rows[y][x].glyph || !sameStyle(cell, shown.rows[y][x]);
    const first = row.findIndex(differs);
    if (first < 0) return;
    text += `${CSI}${y + 1};${first + 1}H`;
    for (const cell of row.slice(first, row.findLastIndex(differs) + 1)) {
      const next = inkOf(cell, 'dark', 'true');
      text += changeOfInk(ink, next) + cell.glyph;
      ink = next;
    }
  });
  return text && `${CSI}m${text}`;
}
