// What the engine makes of a finished game.
import type { Situation } from '../../../core/game/game';
import { clamp } from '../../../core/geometry';
import type { Engine } from '../engine';
import { PROVEN, SCORE_UNIT, WIN } from '../kernel/codes';
import { StrongEngine } from '../strong-engine';
import { colourToMove } from '../../rules/board';
import { openingLength } from '../../rules/opening';
import { winnerOf } from '../../rules/referee';
import type { Cell, Gomoku, Position, Verdict } from '../../types';

export type Slip = 'missed win' | 'losing move' | 'mistake';

const NODES = { game: 1_500_000, least: 6000, most: 100_000, deep: 1_000_000, hint: 250_000 };
/** This keeps a review of a game with many blunders to a few seconds. */
const MOST_DEEP_SEARCHES = 4;
const LONGEST_LINE = 9;
/** A move that leaves its side at least this chance probably still wins, even if the search found no proof. */
const STILL_WINNING_CHANCE = 0.9;
/**
 * A move is a mistake if it costs its side `chances` of winning. Near 0% and 100% the chance moves little, so there
 * a loss of `fewChances` is enough, together with a loss of `score`.
 */
const COSTLY = { chances: 0.25, fewChances: 0.03, score: 1.5 * SCORE_UNIT };
/** Leaving a three or a four unanswered is a slip however bad the position looked. */
const PLIES_TO_SUDDEN_LOSS = 3;

function verdictOf(
  engine: Engine,
  position: Position,
  nodes: number,
  unwanted: () => boolean,
): Verdict {
  const { score, winIn, line } = engine
    .setPosition(position)
    .think({ nodes, thorough: true, unwanted });
  return { score, winIn, line: line.slice(0, LONGEST_LINE) };
}

export function hintFor(position: Position, unwanted: () => boolean): Verdict {
  return verdictOf(
    new StrongEngine(position.size, position.rule, 18),
    position,
    NODES.hint,
    unwanted,
  );
}

/**
 * Gives a verdict on the position before each move, and one after the last. It works backwards, so that the hash
 * table carries each proof to the moves before it.
 */
export function review(position: Position, unwanted: () => boolean): Verdict[] {
  const { size, rule, moves } = position;
  const engine = new StrongEngine(size, rule, 20);
  const search = (count: number, nodes: number): Verdict =>
    verdictOf(engine, { ...position, moves: moves.slice(0, count) }, nodes, unwanted);
  const nodes = clamp(Math.floor(NODES.game / (moves.length + 1)), NODES.least, NODES.most);

  const verdicts = Array<Verdict>(moves.length + 1);
  verdicts[moves.length] = finalVerdict(position) ?? search(moves.length, nodes);
  let deepSearchesLeft = MOST_DEEP_SEARCHES;
  for (let index = moves.length - 1; index >= 0; index--) {
    verdicts[index] = search(index, nodes);
    const doubted = doubtfulVerdict(verdicts, moves, index);
    if (doubted !== undefined && deepSearchesLeft-- > 0)
      verdicts[doubted] = search(doubted, NODES.deep);
  }
  return verdicts;
}

function finalVerdict(position: Position): Verdict | undefined {
  const winner = winnerOf(position);
  if (!winner) return undefined;
  const score = winner === 'draw' ? 0 : winner === colourToMove(position) ? WIN : -WIN;
  return { score, winIn: null, line: [] };
}

/**
 * A move looks like a blunder when one side of it has a proof and the other only an estimate. The short search may
 * simply have missed the other proof, so this gives the index of the estimate, to be searched more deeply.
 */
function doubtfulVerdict(
  verdicts: readonly Verdict[],
  moves: readonly Cell[],
  index: number,
): number | undefined {
  const after = verdicts[index + 1];
  const slip = slipAt(verdicts, moves, index);
  if (slip === 'missed win' && !isDecisive(after, slip)) return index + 1;
  return slip === 'losing move' && !isSuddenWin(after) ? index : undefined;
}

function isSuddenWin({ winIn }: Verdict): boolean {
  return winIn !== null && winIn > 0 && winIn <= PLIES_TO_SUDDEN_LOSS;
}

/** Whether a slip's harm is proven, rather than estimated: after it the opponent wins by force, or the game is drawn. */
export function isDecisive(after: Verdict, slip: Slip): boolean {
  return slip !== 'mistake' && (after.score >= PROVEN || after.line.length === 0);
}

/** The chance that the side to move wins, with a draw counted as half a win. */
export function chanceOf({ score }: Pick<Verdict, 'score'>): number {
  return 1 / (1 + Math.exp(-score / SCORE_UNIT));
}

/** What was wrong with the move at an index, if anything. */
export function slipAt(
  verdicts: readonly Verdict[],
  moves: readonly Cell[],
  index: number,
): Slip | undefined {
  const [before, after] = [verdicts[index], verdicts.at(index + 1)];
  if (!after || before.line[0] === moves[index]) return undefined;
  const cost = chanceOf(before) + chanceOf(after) - 1;
  if (before.score >= PROVEN)
    return 1 - chanceOf(after) < STILL_WINNING_CHANCE ? 'missed win' : undefined;
  const isSudden = before.winIn === null && isSuddenWin(after);
  const isSteep = cost >= COSTLY.fewChances && before.score + after.score >= COSTLY.score;
  if (cost < COSTLY.chances && !isSteep && !isSudden) return undefined;
  return after.score >= PROVEN ? 'losing move' : 'mistake';
}

/** The indexes of the moves that a finished review faults. */
export function slips({ state: { match }, ui: { verdicts } }: Situation<Gomoku>): number[] {
  if (verdicts === null || verdicts === 'wanted') return [];
  return [...match.moves.keys()].filter(
    (index) => index >= openingLength(match) && slipAt(verdicts, match.moves, index),
  );
}
