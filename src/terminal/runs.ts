// blessed prints the cells that have changed from top to bottom, and most of those bytes are colours. This prints
// the same cells in fewer, by taking next whichever run of them starts in the ink that is nearest to the present one.
import { changeOfInk, type Ink, PLAIN_INK } from '../core/draw/ink';
import type { InkPlaceholders } from './ink-placeholders';

/** Changed cells that stand side by side. Its row and column count from 1, as a terminal's do. */
interface Run {
  readonly row: number;
  readonly column: number;
  readonly firstInk: Ink;
  lastInk: Ink;
  /** The column after it, or NaN if it has a glyph on whose width terminals may disagree. */
  end: number;
  /** The glyphs, with the changes of ink between them. */
  text: string;
}

/** What blessed writes to move the cursor, to set an attribute, and to reset it. */
// eslint-disable-next-line no-control-regex
const CODE = /\x1b\[(?:(\d+);(\d+)H|48;5;(\d+);38;5;(\d+)m|m)/g;
const ASCII = /^[ -~]*$/;
const RESET = '\x1b[m';
/** Ordering takes quadratic time, so more of blessed's text than this keeps its order. A new screen then reads from the top. */
const LONGEST_REORDERED = 3000;
/** Roughly how many bytes it takes to change a colour, to change the flags, and to go to another row. */
const COSTS = { color: 9, flags: 3, row: 3 };

/** Gives shorter text that draws the same picture as blessed's, with real inks in place of its placeholders. */
export function reorderRuns(text: string, placeholders: InkPlaceholders): string {
  const runs = runsIn(text, placeholders);
  let [result, ink, row, column] = ['', PLAIN_INK, 0, NaN];
  while (runs.length > 0) {
    const index = text.length > LONGEST_REORDERED ? 0 : nearest(runs, ink, row);
    const [run] = runs.splice(index, 1);
    result += run.row === row ? alongRow(column, run.column) : `\x1b[${run.row};${run.column}H`;
    result += changeOfInk(ink, run.firstInk) + run.text;
    ink = run.lastInk;
    row = run.row;
    column = run.end;
  }
  return result + RESET;
}

/** A short step forward takes fewer bytes than naming the column. */
function alongRow(from: number, to: number): string {
  const steps = to - from;
  return steps > 0 && steps < 10 ? `\x1b[${steps === 1 ? '' : steps}C` : `\x1b[${to}G`;
}

function runsIn(text: string, placeholders: InkPlaceholders): Run[] {
  const runs: Run[] = [];
  let [row, column, ink] = [0, 0, PLAIN_INK];
  let run: Run | undefined;
  for (let code = CODE.exec(text); code;) {
    if (code[1]) {
      row = Number(code[1]);
      column = Number(code[2]);
      run = undefined;
    } else if (code[3]) {
      ink = placeholders.inkOf(Number(code[4]), Number(code[3]));
    }
    const start = CODE.lastIndex;
    code = CODE.exec(text);
    const glyphs = text.slice(start, code?.index);
    if (glyphs === '') continue;
    if (!run)
      runs.push((run = { row, column, firstInk: ink, lastInk: ink, end: column, text: '' }));
    run.end += ASCII.test(glyphs) ? glyphs.length : NaN;
    run.text += changeOfInk(run.lastInk, ink) + glyphs;
    run.lastInk = ink;
  }
  return runs;
}

/** The index of the run that takes the fewest bytes to start. */
function nearest(runs: readonly Run[], ink: Ink, row: number): number {
  let best = 0;
  let least = Infinity;
  for (let index = 0; index < runs.length; index++) {
    const { fg, bg, flags } = runs[index].firstInk;
    const cost =
      (fg === ink.fg ? 0 : COSTS.color) +
      (bg === ink.bg ? 0 : COSTS.color) +
      (flags === ink.flags ? 0 : COSTS.flags) +
      (runs[index].row === row ? 0 : COSTS.row);
    if (cost >= least) continue;
    best = index;
    least = cost;
  }
  return best;
}
