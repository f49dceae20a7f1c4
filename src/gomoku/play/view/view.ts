import type { Frame } from '../../../core/draw/frame';
import { drawButtons } from '../../../core/draw/hints';
import { drawLine, rowOf } from '../../../core/draw/lines';
import { MUTED } from '../../../core/draw/palette';
import type { Situation } from '../../../core/game/game';
import { t } from '../../../core/language';
import { question, SPINNER_MS } from '../computer/questions';
import { type PointThreat, threatMap } from '../../engine/analysis/threat-map';
import { nameOf } from '../../rules/board';
import { isHumansTurn } from '../../rules/turn';
import { type Gomoku, HUMAN, type Position, type State, type Verdict } from '../../types';
import type { Mark } from '../../board/view/board-contents';
import { puzzleWords, solutionMarks } from './puzzle';
import { drawReview, reviewMarks, reviewWords } from './review';
import { drawMoves, drawTable, type TableView } from '../../board/view/table';
import { namesOf } from '../../board/view/words';

type Now = Situation<Gomoku>;

function buttonsOf({ match, level, puzzle }: State): Parameters<typeof drawButtons>[2] {
  if (match.ending) return [];
  // In English the label `/pass` needs no text beside it. Other languages add their word for a pass.
  const pass = ['/pass', t`pass-button::`, [...'/pass', 'enter']] as const;
  const usual = [
    ['/', t`point::type`],
    ['r', t`resign`],
    ['o', t`offer::draw`],
    ['b', t`undo two`],
  ] as const;
  return [...usual.slice(0, puzzle ? 2 : level === null ? 4 : 3), ...(match.passes ? [pass] : [])];
}

const THREAT_MARKS: Readonly<Record<PointThreat, Omit<Mark, 'cell'>>> = {
  three: { glyph: '3', style: { fg: 17, bold: true } },
  four: { glyph: '4', style: { fg: 17, bold: true } },
  win: { glyph: '*', style: { fg: 231, bg: 28, bold: true } },
  danger: { glyph: '!', style: { fg: 231, bg: 124, bold: true } },
};

export function view(frame: Frame, now: Now): void {
  const { match, level, puzzle } = now.state;
  const { hands, msLeft, verdicts, threats } = now.ui;
  const you = level === null ? undefined : HUMAN;
  const table: TableView = {
    match,
    hands,
    names: namesOf(now.state),
    msLeft,
    clocks: now.ui.clocks?.now,
    you,
    status: statusOf(now),
    marks: marksOf(now),
    canMoveHere: isHumansTurn(now.state),
    title: puzzle ? t`Win in ${puzzle}` : undefined,
    undoers: puzzle ? [] : level === null ? undefined : [HUMAN],
  };
  const rest = drawTable(frame, table);
  if (verdicts !== null && verdicts !== 'wanted') return drawReview(frame, rest, now, verdicts);

  const buttons = buttonsOf(now.state);
  const above = rest.height - Math.ceil(buttons.length / 2) - 1;
  drawMoves(frame, { ...rest, height: above }, table);
  if (threats) drawLine(frame, rowOf(rest, above), [[t`3 three  4 four  * win  ! danger`, MUTED]]);
  drawButtons(frame, { ...rest, y: rest.y + above + 1 }, buttons);
}

function marksOf(now: Now): Mark[] {
  const { match } = now.state;
  const { hands, hint, threats } = now.ui;
  const shown = hands.review ?? match.moves.length;
  const overlay = threats
    ? threatMap(match, shown).map(([cell, threat]) => ({ cell, ...THREAT_MARKS[threat] }))
    : [];
  const hinted = hint === null || hint === 'wanted' ? [] : hint.line.slice(0, 1);
  const review = reviewMarks(now);
  return [
    ...overlay,
    ...hinted.map((cell) => ({ ...THREAT_MARKS.win, cell, glyph: '+' })),
    ...(review.length > 0 ? review : solutionMarks(now)),
  ];
}

function statusOf(now: Now): string | undefined {
  const { match, puzzle } = now.state;
  const { hint, waited } = now.ui;
  const work = question(now)?.type;
  // A replay never runs the engine, so it must not say that the engine is thinking.
  if (work && work !== 'solution') {
    const doing = {
      act: t`Thinking`,
      defend: t`Thinking`,
      hint: t`Looking for a hint`,
      review: t`Reviewing`,
    }[work];
    return doing + '.'.repeat(1 + (Math.floor(waited / SPINNER_MS) % 3));
  }
  if (hint !== null && hint !== 'wanted') return hintWords(match, hint);
  return reviewWords(now) ?? (puzzle ? puzzleWords(now, puzzle) : undefined);
}

function hintWords({ size }: Position, { line, winIn }: Verdict): string {
  const move = nameOf(line[0], size);
  if (winIn === null) return t`Try ${move}.`;
  return winIn > 0
    ? t`${move} wins in ${(winIn + 1) / 2} {move|moves}.`
    : t`This is lost, but ${move} holds out longest.`;
}
