import { clamp } from '../../../core/geometry';
import { inEnglish, message, listed, t } from '../../../core/language';
import { grouped, truncate } from '../../../core/text';
import { LEVELS } from '../../engine/opponent/levels';
import { chanceOf } from '../../engine/analysis/review';
import { fullName } from '../../records/list-words';
import type { Flaw } from '../../records/tree';
import { COLOURS, type Verdict } from '../../types';
import { levelName, moveName, ROLE_NAMES, ruleName } from '../../board/view/words';
import { toEndOfBranch } from '../rules/line';
import { headingOf, nodeAt } from '../rules/tree';
import type { NOTICES, State } from '../types';

export const NOTICE_WORDS: Readonly<Record<(typeof NOTICES)[number], string>> = {
  'nothing-to-delete': message`There is no move here to delete.`,
  'already-main': message`This is the main line already.`,
  'on-main-line': message`You are on the main line.`,
  'no-more-forks': message`This line has no fork, mistake or comment.`,
  'no-collection': message`No collection is open. x leads to your studies.`,
  'no-line': message`The engine has no line here. t starts it.`,
  'no-mistakes': message`No mistakes were found.`,
  reviewed: message`Mistakes are marked ?, beside better lines. f finds the next.`,
  'too-long': message`That is too long to add.`,
  'nothing-to-judge': message`There is no move here to mark.`,
  resumed: message`Your changes are back. x saves them to a file.`,
};

export const ABOUT = [
  message`Every move that you try becomes a variation. Letters on the board mark the variations that start here.`,
  message`A position has its variations and comment however you reach it: rotated, mirrored or by another order of moves.`,
  message`Numbers mark the engine's best moves. A percentage is the mover's chance, with a draw as half a win. W4 is a proven win in four moves, and L4 a proven loss. Point at one to see its line.`,
  message`With a collection open, Games shows the moves that were played here, in any rotation, mirror or order, and how they scored for the mover.`,
];

/** The mover's chance. An estimate stays within 1% to 99%, since only a proof is certain. */
export function shownChance(verdict: Verdict): number {
  return verdict.winIn === null ? clamp(chanceOf(verdict), 0.01, 0.99) : chanceOf(verdict);
}

/** The mover's chance, or the length of a proof, in three columns. */
export function chanceWords(verdict: Verdict): string {
  const { winIn } = verdict;
  if (winIn !== null) return `${winIn > 0 ? 'W' : 'L'}${Math.ceil(Math.abs(winIn) / 2)}`;
  return `${Math.round(100 * shownChance(verdict))}%`;
}

export function variationLetter(index: number): string {
  return index < 26 ? String.fromCharCode(97 + index) : '+';
}

/** A game that was played here has its players' names in English, as every record of it does. */
function playerName(recorded = '?'): string {
  const level = 1 + LEVELS.findIndex((_, at) => inEnglish(() => levelName(at + 1)) === recorded);
  if (level > 0) return levelName(level);
  return Object.values(ROLE_NAMES).includes(recorded) ? t(recorded) : recorded;
}

export function playersWords(state: State): string | undefined {
  const { info } = headingOf(state);
  const { title, event } = info;
  const [black, white] = COLOURS.map((colour) => fullName(info, colour));
  return (black ?? white) ? `${playerName(black)} - ${playerName(white)}` : (title ?? event);
}

const MOVES_IN_A_SUMMARY = 5;

/** A study with no name and no players is known by its first moves. */
export function summary(state: State): string {
  const { size, rule } = headingOf(state);
  const moves = toEndOfBranch(state)
    .slice(0, 1 + MOVES_IN_A_SUMMARY)
    .flatMap((id) => nodeAt(state, id).move ?? []);
  const title =
    state.name ?? playersWords(state) ?? moves.map(({ at }) => moveName(at, size)).join(' ');
  const board = `${size}x${size} ${ruleName(rule)}`;
  return title ? listed([truncate(title, 40), board]) : board;
}

export function gamesWords(amount: number): string {
  return t`${grouped(amount)} {game|games}`;
}

export function flawWords({ property, cause }: Flaw, size: number): string {
  if (cause === 'no-colour') return t`In the record, ${property} names no colour.`;
  return cause === 'off-board'
    ? t`In the record, ${property} is off the board (${size}x${size}).`
    : t`In the record, ${property} is not a point such as [hh].`;
}
