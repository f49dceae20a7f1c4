import type { Frame } from '../../core/draw/frame';
import { drawLines, field, type Line, paragraph } from '../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED } from '../../core/draw/palette';
import { drawPanel } from '../../core/draw/panel';
import type { Situation } from '../../core/game/game';
import { beats, type Bests } from '../../core/game/score';
import { centred } from '../../core/geometry';
import { t } from '../../core/language';
import { resultOf } from '../rules/score';
import type { State, World } from '../types';
import { fate, statistics, tale } from './words/story';

const WIDTHS = { plain: 56, venture: 76 };

function triumph({ venture }: State): string {
  return venture ? t`You carried the First Flame out!` : t`You took back the First Flame!`;
}

export function drawEnding(frame: Frame, now: Situation<World>, bests: Bests): void {
  const { state } = now;
  const result = resultOf(now);
  const best = result && bests.get(result.category);
  const width = Math.min(frame.width, state.venture ? WIDTHS.venture : WIDTHS.plain);
  const won = state.status === 'won';
  const lines: Line[] = [
    ...paragraph(won ? triumph(state) : fate(state), width - 4, won ? GOOD : BAD),
    ...(state.venture ? paragraph(tale(state), width - 4) : []),
    [],
    ...statistics(state).map(([name, value]) => field(name, [value])),
    ...(best
      ? [
          field(t`Best`, [
            String(best.score),
            [beats(result, best) ? `  ${t`A new best!`}` : '', GOOD],
          ]),
        ]
      : []),
    [],
    [[t`The morgue file has the command to replay this run.`, MUTED]],
    ...(state.venture ? [] : [[[t`For the full game: games world --expedition`, ACCENT]] as const]),
  ];
  const area = centred(frame.body, {
    width,
    height: Math.min(frame.body.height, lines.length + 2),
  });
  drawLines(frame, drawPanel(frame, area, won ? t`You won` : t`You died`), lines);
}
