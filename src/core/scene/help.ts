import type { Frame } from '../draw/frame';
import { drawLine, type Line, rowOf } from '../draw/lines';
import { ACCENT, MUTED } from '../draw/palette';
import { drawPanel } from '../draw/panel';
import { centred } from '../geometry';
import type { Binding } from '../input/bindings';
import { labelOf, labelWords, type Preset } from '../input/key-presets';
import { message, t } from '../language';
import { pad, wrap } from '../text';

/** What `?` shows. Its words are translated as they are shown. */
export interface Manual {
  readonly title: string;
  readonly about: readonly string[];
  readonly keys: readonly Binding[];
}

const PAGE = { width: 56, height: 17 };
const KEY_COLUMN = 11;

const SHARED_KEYS = [
  ['esc', message`Go back`],
  [':q', message`Save and leave. Ctrl-C saves and quits`],
];

/** The key table and then the paragraphs, never breaking one across two pages. */
export function helpPages({ keys, about }: Manual, preset: Preset = 'wasd'): Line[][] {
  const rows = keys.map((binding) => [labelOf(binding, keys, preset), binding.help]);
  const shared = SHARED_KEYS.filter(([label]) => rows.every((row) => row[0] !== label));
  const blocks: Line[][] = [
    ...[...rows, ...shared].map(([label, help]) =>
      wrap(t(help), PAGE.width - KEY_COLUMN).map((text, index): Line => [
        [pad(index === 0 ? labelWords(label) : '', KEY_COLUMN), ACCENT],
        text,
      ]),
    ),
    ...about.map((paragraph) => [[], ...wrap(t(paragraph), PAGE.width).map((text) => [text])]),
  ];
  const pages: Line[][] = [[]];
  for (const block of blocks) {
    const page = pages[pages.length - 1];
    if (page.length + block.length <= PAGE.height) page.push(...block);
    else pages.push(block.filter((line) => line.length > 0));
  }
  return pages;
}

export function drawHelp(frame: Frame, manual: Manual, pageNumber: number): void {
  const pages = helpPages(manual, frame.keys);
  const height = Math.max(...pages.map((page) => page.length)) + 2;
  const area = centred(frame.body, { width: PAGE.width + 4, height });
  const inside = drawPanel(frame, area, t`Help: ${t(manual.title)}`);
  frame.pinCursor(inside);
  pages.at(pageNumber)?.forEach((line, y) => drawLine(frame, rowOf(inside, y), line));
  if (pages.length > 1) {
    const footer = ` ${t`page ${pageNumber + 1} of ${pages.length}`} `;
    drawLine(frame, rowOf(inside, inside.height), [[footer, MUTED]], 'right');
  }
}
