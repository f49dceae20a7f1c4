import type { Frame } from '../../core/draw/frame';
import { drawLines, field, lineWidth, paragraph, type Line } from '../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED } from '../../core/draw/palette';
import { drawPanel } from '../../core/draw/panel';
import type { Situation } from '../../core/game/game';
import { beats, type Bests } from '../../core/game/score';
import { centred } from '../../core/geometry';
import { t } from '../../core/language';
import { textWidth, wrap } from '../../core/text';
import { editionOf } from '../editions';
import { triedWith } from '../rules/record/ladder';
import { resultOf } from '../rules/record/score';
import type { World } from '../types';
import { wordsOf } from './words/names';
import { fate, statistics, tale } from './words/story';
import { untriedWords } from './words/untried';

const WIDTHS = { plain: 56, withStory: 76 };
const COLUMN_GAP = 2;

/** Two short figures share a row and a long one wraps, which leaves room for a long story at 24 rows. */
function figureLines(figures: readonly [name: string, value: string][], width: number): Line[] {
  const half = width >> 1;
  const indent = lineWidth(field('', []));
  const lines: Line[] = [];
  let hasRoomBeside = false;
  for (const [name, value] of figures) {
    const isShort = indent + textWidth(value) + COLUMN_GAP <= half;
    if (isShort && hasRoomBeside) {
      const left = lines.pop() ?? [];
      lines.push([...left, ' '.repeat(half - lineWidth(left)), ...field(name, [value])]);
    } else {
      lines.push(
        ...wrap(value, width - indent).map((part, row) => field(row === 0 ? name : '', [part])),
      );
    }
    hasRoomBeside = isShort && !hasRoomBeside;
  }
  return lines;
}

export function drawEnding(frame: Frame, now: Situation<World>, bests: Bests): void {
  const { state } = now;
  const result = resultOf(now);
  const best = result && bests.get(result.category);
  const { triumph, signpost } = wordsOf(state);
  const story = tale(state);
  const untried = now.ui.tried
    ? untriedWords(editionOf(state), triedWith(now.ui.tried, state))
    : '';
  const width = Math.min(frame.width, story ? WIDTHS.withStory : WIDTHS.plain);
  const won = state.status === 'won';
  const lines: Line[] = [
    ...paragraph(won ? t(triumph) : fate(state), width - 4, won ? GOOD : BAD),
    ...(story ? paragraph(story, width - 4) : []),
    [],
    ...figureLines(statistics(state), width - 4),
    ...(best
      ? [
          field(
            t`Best`,
            beats(result, best)
              ? [
                  [t`A new best!`, GOOD],
                  [`  ${t`It was ${best.score}.`}`, MUTED],
                ]
              : [String(best.score)],
          ),
        ]
      : []),
    ...(untried ? paragraph(untried, width - 4, ACCENT) : [[]]),
  ];
  // After the longest stories there is no row to spare for this.
  if (lines.length + 2 < frame.body.height)
    lines.push([[t`The morgue file has the command to replay this run.`, MUTED]]);
  if (signpost) lines.push(...paragraph(t(signpost), width - 4, ACCENT));
  const area = centred(frame.body, {
    width,
    height: Math.min(frame.body.height, lines.length + 2),
  });
  const inside = drawPanel(frame, area, won ? t`You won` : t`You died`);
  frame.moveCursor(inside);
  drawLines(frame, inside, lines);
}
