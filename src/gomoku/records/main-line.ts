// From a tree to the position at the end of its main line.
import { InputError } from '../../core/errors';
import { sentences, t } from '../../core/language';
import { colourToMove, nameOf, opposite, Stones } from '../rules/board';
import {
  endingOnBoard,
  firstIllegal,
  firstImpossible,
  illegalMoves,
  winnerOf,
} from '../rules/referee';
import {
  type Cell,
  type Colour,
  COLOURS,
  type Ending,
  PASS,
  type Position,
  type Rule,
  type StartingStones,
} from '../types';
import { clockIn } from './clock';
import { resultName } from './stated';
import { illegalMoveWords } from './written-moves';
import {
  type Flaw,
  type GameInfo,
  type GameNode,
  type GameRecord,
  mainLine,
  type Move,
  type Placement,
  ROOT,
} from './tree';

export const LONGEST_LINE = 100_000;

/** A record's main line, as a game. */
export interface PlayedRecord extends Position {
  readonly info: GameInfo;
  /** The ending that the board shows, or else the one that the record states. */
  readonly ending?: Ending;
  /** The numbers of the moves after which the players exchanged colours. */
  readonly swaps?: readonly number[];
  readonly offers?: readonly Cell[];
  /** The clock, written as `--clock` takes it. */
  readonly clock?: string;
  readonly notes: readonly string[];
}

/** Follows the main line under the rules, and names the first move that cannot have been played. */
export function playRecord(record: GameRecord): PlayedRecord {
  const played = skimRecord(record);
  refuseImpossible(played);
  return { ...played, notes: [...played.notes, ...unclaimedFoulNotes(played)] };
}

/** Like `playRecord`, but checks only the last move, which is fast enough for a list of thousands of games. */
export function skimRecord({
  size,
  rule,
  info,
  tree,
  notes: readerNotes,
}: GameRecord): PlayedRecord {
  const line = mainLine(tree, LONGEST_LINE + 1);
  if (line.length > LONGEST_LINE)
    throw new InputError(t`The main line has over ${LONGEST_LINE} nodes, which is the limit.`);
  const follower = new Follower(size, rule);
  line.forEach((id) => follower.follow(tree.nodeAt(id)));
  const position = follower.finish();

  const notes = [...readerNotes, ...follower.notes];
  const shown = endingOnBoard(position);
  if (shown && info.ending && shown.winner !== info.ending.winner) {
    notes.push(
      t`The record gives the result as ${resultName(info.ending)}, but the board shows ${resultName(shown)}, which stands.`,
    );
  }
  const { swaps, offers } = follower;
  const clock = clockIn(tree.nodeAt(ROOT).other);
  // The spread comes last. Where fields follow a first spread, V8 makes a hidden class for each of a collection's games.
  return { info, ending: shown ?? info.ending, notes, swaps, offers, clock, ...position };
}

function refuseImpossible(position: Position): void {
  const illegal = firstImpossible(position);
  if (illegal) throw new InputError(illegalMoveWords(position, illegal.index, illegal.cause));
}

function unclaimedFoulNotes(position: Position): string[] {
  const fouls = illegalMoves(position).filter(({ index }) => index < position.moves.length - 1);
  if (fouls.length === 0) return [];
  const words = fouls.map(({ index, cause }) => illegalMoveWords(position, index, cause));
  return [sentences(...words, t`White did not claim the win, so the game goes on.`)];
}

function flawWords({ property, cause }: Flaw, move: number, size: number): string {
  if (cause === 'no-colour') return t`At move ${move}, ${property} names no colour.`;
  return cause === 'off-board'
    ? t`At move ${move}, ${property} is off the board (${size}x${size}).`
    : t`At move ${move}, ${property} is not a point such as [hh].`;
}

/** Plays a line's nodes one by one, and keeps the position that they lead to. */
class Follower {
  readonly notes = new Set<string>();
  swaps: number[] | undefined;
  offers: readonly Cell[] | undefined;
  private setup: StartingStones | undefined;
  private moves: Cell[] = [];
  /** Placements since the last move. Who moves after them is not known until a move is met. */
  private pending: Placement[] = [];

  constructor(
    private readonly size: number,
    private readonly rule: Rule,
  ) {}

  private get position(): Position {
    const { size, rule, setup, moves } = this;
    return setup ? { size, rule, setup, moves } : { size, rule, moves };
  }

  follow({ flaw, placement, move, swapped, offers }: GameNode): void {
    if (flaw) throw new InputError(flawWords(flaw, this.moves.length + 1, this.size));
    if (placement) this.pending.push(placement);
    if (move) this.play(move);
    if (swapped) (this.swaps ??= []).push(this.moves.length);
    this.offers ??= offers;
  }

  private play({ colour, at }: Move): void {
    if (this.pending.length > 0 || this.moves.length === 0) this.place(colour);
    const turn = colourToMove({ setup: this.setup, moves: this.moves });
    if (colour !== turn) {
      const [number, name] = [this.moves.length + 1, nameOf(at, this.size)];
      throw new InputError(
        colour === 'black'
          ? t`Move ${number}, ${name}, is black's, on white's turn.`
          : t`Move ${number}, ${name}, is white's, on black's turn.`,
      );
    }
    this.moves.push(at);
  }

  finish(): Position {
    if (this.pending.length > 0) this.place(undefined);
    const played = this.moves.slice(0, this.moves.findLastIndex((at) => at !== PASS) + 1);
    // Some programs close every game with a pass or two.
    if (played.length < this.moves.length && winnerOf({ ...this.position, moves: played })) {
      this.moves = played;
      this.notes.add(t`The passes after the end of the game are left out.`);
    }
    return this.position;
  }

  /** Applies the pending placements. They become moves if they can be played in turn, and set-up stones otherwise. */
  private place(next: Colour | undefined): void {
    const placements = this.pending.splice(0);
    const toMove = next ?? placements.findLast((placement) => placement.toMove)?.toMove;
    const { position } = this;
    const asMoves = this.inTurn(placements);
    const extended = asMoves && { ...position, moves: [...position.moves, ...asMoves] };
    const fits = extended && (toMove ?? colourToMove(extended)) === colourToMove(extended);
    if (fits && (asMoves.length === 0 || !firstIllegal(extended))) {
      if (asMoves.length > 0)
        this.notes.add(t`Stones that were set up count as moves, in the order given.`);
      this.moves = extended.moves;
      return;
    }

    refuseImpossible(position);
    if (position.moves.length > 0)
      this.notes.add(
        t`Stones are set up in the middle of the game, so the moves before that count as set up too.`,
      );
    const stones = new Stones(position);
    for (const placement of placements) {
      placement.empty.forEach((cell) => stones.put(cell, undefined));
      for (const colour of COLOURS) placement[colour].forEach((cell) => stones.put(cell, colour));
    }
    const [black, white] = COLOURS.map((colour) => stones.cellsOf(colour));
    this.setup = {
      black,
      white,
      toMove: toMove ?? (black.length === white.length + 1 ? 'white' : 'black'),
    };
    this.moves = [];
  }

  /** The placed stones as moves in turn, if their numbers allow it. */
  private inTurn(placements: readonly Placement[]): Cell[] | undefined {
    const turn = colourToMove(this.position);
    const [own, others] = [turn, opposite(turn)].map((colour) =>
      placements.flatMap((placement) => placement[colour]),
    );
    const removes = placements.some(({ empty }) => empty.length > 0);
    if (removes || ![0, 1].includes(own.length - others.length)) return undefined;
    return own.flatMap((cell, index) => [cell, ...others.slice(index, index + 1)]);
  }
}
