// A collection held for searching. Most games differ within a stone or two, so a scan needs no index.
import { InputError } from '../../../core/errors';
import { normalized } from '../../../core/text';
import { skimRecord } from '../../records/main-line';
import { fullName, RESULT_SCORES } from '../../records/list-words';
import { firstSymmetryIn, matcherFor, type StoneOrder, stoneOrderOf } from '../../records/symmetry';
import { type Collection, type GameInfo, type Progress, reportGame } from '../../records/tree';
import { colourToMove, stonesOf, SYMMETRY_COUNT, turnedCell } from '../../rules/board';
import { type Cell, type Colour, COLOURS, type Position, type Winner } from '../../types';
import type { Explored, Tally } from '../types';

export interface ListedGame
  extends StoneOrder, Pick<GameInfo, 'black' | 'white' | 'event' | 'date'> {
  /** The game's number in the file, counted from 1. */
  readonly number: number;
  readonly winner: Winner | undefined;
  /** What a filter looks in. */
  readonly text: string;
}

const CHUNK_STONES = 2 ** 18;
const RESULTS = [...COLOURS, 'draw', undefined] as const;

function folded(text: string): string {
  return normalized(text, 'NFKC').toLowerCase();
}

export class Library {
  readonly games: ListedGame[] = [];
  /** The games that could not be read. */
  readonly unread: { readonly number: number; readonly cause: string }[] = [];
  /** The numbers of the games about which the reader has a note. */
  readonly noted: number[] = [];
  private chunk = new Uint16Array(0);
  private used = 0;
  private filterText = '';
  private passing: readonly ListedGame[] = this.games;

  constructor(
    readonly collection: Collection,
    progress?: Progress,
  ) {
    for (let number = 1; number <= collection.count; number++) {
      reportGame(number, collection, progress);
      try {
        this.add(number);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.unread.push({ number, cause: error.message });
      }
    }
  }

  get filter(): string {
    return this.filterText;
  }

  /** Keeps the games that have every word: in a name, the event or the date, or as the result. */
  set filter(text: string) {
    const tests = folded(text).split(' ').filter(Boolean).map(testFor);
    this.filterText = text;
    this.passing = this.games.filter((game) => tests.every((test) => test(game)));
  }

  /** The games that pass the filter and, if a position is given, reach it. */
  select(position?: Position): readonly ListedGame[] {
    if (!position) return this.passing;
    const match = matcherFor(position);
    return this.passing.filter((game) => match(game) !== 0);
  }

  explore(position: Position): Explored {
    const { size } = position;
    const [match, count] = [matcherFor(position), stonesOf(position).length];
    const mover = COLOURS.indexOf(colourToMove(position));
    // To keep the scan quick, it only counts games: by the symmetries that fit, the next stone and the result.
    const counts = new Map<number, Int32Array>();
    const noStone = 2 * size * size;
    for (const game of this.passing) {
      const fitting = match(game);
      if (fitting === 0) continue;
      let row = counts.get(fitting);
      if (!row) counts.set(fitting, (row = new Int32Array((noStone + 1) * RESULTS.length)));
      const next = count < game.count ? game.stones[game.start + count] : noStone;
      row[next * RESULTS.length + RESULTS.indexOf(game.winner)]++;
    }

    const all = newTally();
    const moves = new Map<Cell, Counts>();
    for (const [fitting, row] of counts) {
      row.forEach((games, index) => {
        if (games === 0) return;
        const [next, winner] = [
          Math.floor(index / RESULTS.length),
          RESULTS[index % RESULTS.length],
        ];
        addTo(all, winner, games);
        if (next === noStone || next % 2 !== mover) return;
        const at = representativeCell(next >> 1, size, fitting);
        moves.set(at, addTo(moves.get(at) ?? newTally(), winner, games));
      });
    }
    return {
      ...all,
      moves: [...moves]
        .map(([at, tally]) => ({ at, ...tally }))
        .sort((a, b) => b.games - a.games || a.at - b.at),
      filtered: this.filterText.trim() !== '',
    };
  }

  private add(number: number): void {
    const played = skimRecord(this.collection.game(number - 1));
    const { info, ending, notes } = played;
    const { size, stones, count, setUp } = stoneOrderOf(played);
    if (this.used + count > this.chunk.length)
      [this.chunk, this.used] = [new Uint16Array(CHUNK_STONES + count), 0];
    this.chunk.set(stones, this.used);
    this.used += count;
    const { event, date } = info;
    const [black, white] = COLOURS.map((colour) => fullName(info, colour));
    if (notes.length > 0) this.noted.push(number);
    this.games.push({
      number,
      size,
      black,
      white,
      event,
      date,
      winner: ending?.winner,
      stones: this.chunk,
      start: this.used - count,
      count,
      setUp,
      text: folded([black, white, event, date].join(' ')),
    });
  }
}

function testFor(word: string): (game: ListedGame) => boolean {
  const [, side, name] = /^(black|white):(.*)/.exec(word) ?? [];
  if (side) return (game) => folded(game[side as Colour] ?? '').includes(name);
  const winner = [...COLOURS, 'draw' as const].find((each) => RESULT_SCORES[each] === word);
  return (game) => (winner ? game.winner === winner : game.text.includes(word));
}

/** The symmetry that shows a game as the position stands, if the game reaches it. */
export function symmetryOnto(position: Position, game: ListedGame): number | undefined {
  const fitting = matcherFor(position)(game);
  return fitting === 0 ? undefined : firstSymmetryIn(fitting);
}

/** In a symmetrical position several points are one move. The highest, and then the rightmost, stands for them. */
function representativeCell(cell: Cell, size: number, fitting: number): Cell {
  const rank = (at: Cell): number => at - 2 * (at % size);
  let best: Cell | undefined;
  for (let symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
    if ((fitting & (1 << symmetry)) === 0) continue;
    const at = turnedCell(cell, size, symmetry);
    if (best === undefined || rank(at) < rank(best)) best = at;
  }
  return best ?? cell;
}

type Counts = Record<keyof Tally, number>;

function newTally(): Counts {
  return { games: 0, black: 0, white: 0, draw: 0 };
}

function addTo(tally: Counts, winner: Winner | undefined, games: number): Counts {
  tally.games += games;
  if (winner) tally[winner] += games;
  return tally;
}
