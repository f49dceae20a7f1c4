import { type Binding, labelOf } from '../keys';
import { textWidth } from '../text';
import type { Frame } from './frame';
import { ACCENT, MUTED } from './palette';

export interface Hint {
  readonly label: string;
  readonly text: string;
  /** What a click on the hint types. */
  readonly keys: readonly string[];
}

const GAP = 2;

export function hintsOf(table: readonly Binding[]): Hint[] {
  return table.flatMap((binding) => {
    if (binding.hint === undefined) return [];
    const label = labelOf(binding);
    return [{ label, text: binding.hint, keys: binding.keys.includes(label) ? [label] : [] }];
  });
}

/** Fills the bottom line with all the `standing` hints, after as many others as fit. */
export function drawHints(frame: Frame, others: readonly Hint[], standing: readonly Hint[]): void {
  const y = frame.height - 1;
  let spare = frame.width - totalWidth(standing);
  const hints = [...others.filter((hint) => (spare -= widthOf(hint) + GAP) >= 0), ...standing];

  frame.fill({ x: 0, y, width: frame.width, height: 1 }, { bg: 'panel' });
  let x = Math.floor((frame.width - totalWidth(hints)) / 2);
  for (const hint of hints) {
    frame.setTarget({ x, y, width: widthOf(hint), height: 1 }, { keys: hint.keys });
    x = frame.write(frame.write(x, y, hint.label, ACCENT) + 1, y, hint.text, MUTED) + GAP;
  }
}

function widthOf({ label, text }: Hint): number {
  return textWidth(`${label} ${text}`);
}

function totalWidth(hints: readonly Hint[]): number {
  return hints.reduce((sum, hint) => sum + widthOf(hint) + GAP, -GAP);
}
