// The lines of the panel beside the board: the figures, and under them what is happening.
import { field, type Line, paragraph } from '../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED, STRONG } from '../../core/draw/palette';
import type { Situation } from '../../core/game/game';
import { beats, type Ranking } from '../../core/game/score';
import { sentences, t } from '../../core/language';
import { clockWords } from '../../core/text';
import { hasGap } from '../rules/board';
import { resultOf } from '../rules/result';
import { stars } from '../rules/state';
import { isClassic } from '../rules/tray';
import { remainingSlides } from '../solver/plan';
import type { Klotski, Position } from '../types';
import {
  goalWords,
  mistakeIn,
  pathWords,
  pieceName,
  progressWords,
  type Script,
  starsText,
} from './words';

type Now = Situation<Klotski>;

function optimumText({ state, ui }: Now): string {
  const { optimum: search } = ui.searches;
  if (ui.optimum === 'unsolvable') return hasNoGap(state) ? t`optimum::none` : t`unsolvable`;
  if (ui.optimum !== null) return String(ui.optimum);
  return (search ? t`${search.atLeast} or more` : '') + (search?.gaveUp ? '' : '...');
}

function remainingText({ state, ui }: Now): string {
  const toGo = remainingSlides(state, ui);
  if (toGo === null) return t`no way out`;
  if (toGo === undefined) return ui.searches.way?.gaveUp ? t`not known` : '...';
  const isProven = ui.plan?.atLeast === undefined || toGo.length === 0;
  return isProven ? String(toGo.length) : t`at most ${toGo.length}`;
}

export function statistics(now: Now, best: Ranking | undefined): Line[] {
  const { state, ui, moves } = now;
  const steps = moves?.reduce((sum, { path }) => sum + path.length, 0);
  return [
    field(t`puzzle::Moves`, [
      [String(state.moves), STRONG],
      [ui.helped ? `  ${t`helped`}` : '', MUTED],
    ]),
    ...(steps === undefined
      ? []
      : [
          field(t`puzzle::Steps`, [String(steps)]),
          field(t`puzzle::Time`, [clockWords(ui.elapsed - (ui.elapsed % 1000))]),
        ]),
    field(t`Optimum`, [optimumText(now)]),
    ...(best
      ? [field(t`Best`, bestLine(best, typeof ui.optimum === 'number' ? ui.optimum : null))]
      : []),
    ...(ui.counter ? [field(t`To go`, [[remainingText(now), ACCENT]])] : []),
  ];
}

export function bestLine({ score, helped }: Ranking, optimum: number | null): Line {
  if (helped) return [`${score}  `, [t`helped`, MUTED]];
  return [`${score}  `, [optimum === null ? '' : starsText(stars(score, optimum)), ACCENT]];
}

export function statusLines(
  now: Now,
  best: Ranking | undefined,
  script: Script,
  width: number,
): Line[] {
  const { state, ui } = now;
  const result = resultOf(now);
  if (result) {
    const earned = typeof ui.optimum === 'number' ? starsText(stars(state.moves, ui.optimum)) : '';
    const record = best && !ui.helped && beats(result, best) ? `  ${t`A new best!`}` : '';
    return [
      ...paragraph(t`Solved in ${state.moves} {move|moves}!`, width, GOOD),
      ui.helped
        ? [[t`With help.`, MUTED]]
        : [
            [earned, ACCENT],
            [record, GOOD],
          ],
    ];
  }
  const classic = isClassic(state.puzzle);
  const mistake = mistakeIn(state.puzzle);
  if (mistake) return paragraph(mistake, width, BAD);
  if (ui.optimum === 'unsolvable')
    return paragraph(
      classic
        ? t`This layout is unsolvable: Cao Cao has no way out.`
        : t`This board is unsolvable.`,
      width,
      BAD,
    );
  const { way } = ui.searches;
  if (way && remainingSlides(state, ui) === undefined)
    return paragraph(
      sentences(
        way.gaveUp ? t`No solution was found.` : t`Searching...`,
        progressWords(way, 'moves'),
      ),
      width,
      { fg: 'info' },
    );
  if (ui.autoplay > 0) return paragraph(t`Playing the solution.`, width, { fg: 'info' });

  const hint = ui.hint ? remainingSlides(state, ui)?.at(0) : undefined;
  const piece = state.board.find(({ label }) => label === hint?.piece);
  if (hint && !classic) {
    const proof =
      ui.plan?.atLeast === undefined
        ? t`It is optimal.`
        : t`It leads to a solution, but may not be optimal.`;
    return paragraph(sentences(t`Hint: the marked piece ${pathWords(hint.path)}.`, proof), width, {
      fg: 'info',
    });
  }
  if (hint && piece) {
    return paragraph(
      t`Hint: ${pieceName(piece, state.generals, script)} ${pathWords(hint.path)}.`,
      width,
      { fg: 'info' },
    );
  }
  if (ui.hint) return paragraph(t`puzzle::Thinking...`, width, MUTED);
  if (state.moves > 0) return [];
  const warning = ui.helped && t`You have had help with it, so it earns no stars.`;
  return paragraph(sentences(goalWords(state.puzzle), warning), width, {});
}

function hasNoGap({ puzzle, board }: Position): boolean {
  return isClassic(puzzle) && !hasGap(board);
}
