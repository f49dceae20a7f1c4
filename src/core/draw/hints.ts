import type { Rect } from '../geometry';
import type { Binding } from '../input/bindings';
import { labelOf, labelWords, type Preset } from '../input/key-presets';
import { t } from '../language';
import { textWidth } from '../text';
import type { Frame, Hint } from './frame';
import { ACCENT, MUTED } from './palette';

/** A click types the label, unless it is given other keys. */
type Button = readonly [label: string, text: string, keys?: readonly string[]];

const GAP = 2;

export function hintsOf(table: readonly Binding[], preset: Preset): Hint[] {
  const hints: Hint[] = [];
  for (const binding of table) {
    const { hint, keys } = binding;
    if (hint === undefined) continue;
    const label = labelOf(binding, table, preset);
    const typed = keys.includes(label.toLowerCase()) ? [label] : [];
    hints.push({ label, text: t(hint), keys: typed, choices: keys });
  }
  return hints;
}

/** Fills the bottom line with all the `standing` hints, after as many others as fit. */
export function drawHints(frame: Frame, others: readonly Hint[], standing: readonly Hint[]): void {
  const y = frame.height - 1;
  frame.hints = [...others, ...standing].map((hint) => ({
    ...hint,
    label: labelWords(hint.label),
  }));
  let spare = frame.width - totalWidth(standing);
  const hints = [...others.filter((hint) => (spare -= widthOf(hint) + GAP) >= 0), ...standing];

  frame.fill({ x: 0, y, width: frame.width, height: 1 }, { bg: 'panel' });
  let x = Math.floor((frame.width - totalWidth(hints)) / 2);
  for (const hint of hints) {
    x = drawHint(frame, x, y, hint) + GAP;
  }
}

/** Draws clickable hints in two columns of a panel, for scenes with more than the bottom line can hold. */
export function drawButtons(frame: Frame, area: Rect, buttons: readonly Button[]): void {
  if (!frame.buttons) return;
  buttons.forEach(([label, text, keys = [label]], index) => {
    const x = area.x + (index % 2) * Math.floor(area.width / 2);
    drawHint(frame, x, area.y + (index >> 1), { label, text, keys });
  });
}

function drawHint(frame: Frame, x: number, y: number, hint: Hint): number {
  frame.setTarget({ x, y, width: widthOf(hint), height: 1 }, { keys: hint.keys });
  return frame.write(frame.write(x, y, labelWords(hint.label), ACCENT) + 1, y, hint.text, MUTED);
}

function widthOf({ label, text }: Hint): number {
  return textWidth(`${labelWords(label)} ${text}`);
}

function totalWidth(hints: readonly Hint[]): number {
  return hints.reduce((sum, hint) => sum + widthOf(hint) + GAP, -GAP);
}
