import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SaxesParser } from 'saxes';
import { Random } from '../../src/core/random';
import { range } from '../../src/core/range';
import { writePsq } from '../../src/gomoku/records/piskvork';
import { writeSgf } from '../../src/gomoku/records/sgf-writer';
import { treeOf } from '../../src/gomoku/records/tree';
import { nameOf, symmetries } from '../../src/gomoku/rules/board';
import type { Cell } from '../../src/gomoku/types';
import { scratchFolder } from '../../test/support/product';
import { bundled, type Peers, processorTime, show, showRatio, timed } from '../measure';
import { launchers, measured } from '../program';

const GAME_COUNT = 150_000;
const SIZE = 15;

function randomGames(): Cell[][] {
  const random = Random.stream('1', 'collection');
  const cells = range(0, SIZE * SIZE - 1);
  return range(1, 1000).map(() => random.shuffled(cells).slice(0, random.int(20, 70)));
}

const WRITERS: Readonly<Record<string, (moves: Cell[], id: number) => string>> = {
  rif: (moves, id) =>
    `<game id="${id}" publisher="1" tournament="${id % 900}" round="${id % 9}" rule="1" black="${id % 7001}" white="${id % 6007}" bresult="1" btime="" wtime="" opening="${id % 26}" alt="g7,j6" swap="-+--">\n<move>${moves.map((cell) => nameOf(cell, SIZE)).join(' ')}</move>\n<info></info>\n</game>`,
  sgf: (moves, id) =>
    writeSgf({
      size: SIZE,
      rule: 'renju',
      info: {
        black: `棋手 ${id % 7001}`,
        white: `Player ${id % 6007}`,
        event: 'World Championship',
        date: '2020-01-02',
        resultText: 'B+R',
      },
      tree: treeOf({ moves }),
      notes: [],
    }),
  psq: (moves) => writePsq({ size: SIZE, rule: 'renju', moves }),
};

/** Lists a large collection in each format. The peer only parses the XML, and keeps nothing. */
export async function collections(peers: Peers): Promise<void> {
  const [folder, games] = [scratchFolder(), randomGames()];
  let peer = 0;
  for (const [format, write] of Object.entries(WRITERS)) {
    const path = join(folder, `games.${format}`);
    const text = range(1, GAME_COUNT)
      .map((id) => write(games[id % games.length], id))
      .join('\n');
    writeFileSync(path, format === 'rif' ? `<database><games>${text}</games></database>` : text);
    peer ||= processorTime(() => new SaxesParser().write(readFileSync(path, 'utf8')).close());

    const [ours, theirs] = launchers(peers).map((launcher) => {
      measured(launcher, ['gomoku', 'list', 'h8', '--json']);
      return measured(launcher, ['gomoku', 'list', path, '--json']);
    });
    const name = `${JSON.parse(ours.stdout).length} games, ${Math.round(statSync(path).size / 1e6)} MB of ${format}`;
    showRatio(name, ours.ms, peer, 'a bare XML parse');
    show('  peak resident memory', ours.peakMemory);
    if (!peers.checkout) continue;
    showRatio('', ours.ms, theirs.ms, peers.checkout);
    show('  its peak', theirs.peakMemory);
  }
}

/** A step on the study board with a collection open. The peer tries each game under each symmetry in turn. */
export async function explorer(): Promise<void> {
  const { Library } = bundled<typeof import('../../src/gomoku/study/collection/library')>(
    'gomoku/study/collection/library',
  );
  // Every game starts alike, which is the worst case: none is ruled out early.
  const opening = [112, 97, 98, 113, 128, 83];
  const games = randomGames().map((moves) => [
    ...opening,
    ...moves.filter((cell) => !opening.includes(cell)),
  ]);
  const library = new Library({
    count: GAME_COUNT,
    game: (index) => ({
      size: SIZE,
      rule: 'freestyle',
      info: { black: `Player ${index % 7001}` },
      tree: treeOf({ moves: games[index % games.length] }),
      notes: [],
    }),
    notes: [],
  });
  const steps = range(0, 20).map((count) => games[0].slice(0, count));
  const slowest = (work: (moves: Cell[]) => unknown): number =>
    Math.max(...steps.map((moves) => timed(() => work(moves))));
  const plain = (moves: Cell[]): unknown => {
    const wanted = new Set(moves.map((cell, index) => 2 * cell + (index % 2)));
    const turns = symmetries(SIZE);
    return library.games.filter(({ stones, start }) =>
      turns.some((turn) =>
        stones
          .subarray(start, start + moves.length)
          .every((stone) => wanted.has(2 * turn(stone >> 1) + (stone & 1))),
      ),
    );
  };
  showRatio(
    `the slowest step through ${GAME_COUNT} games`,
    slowest((moves) => library.explore({ size: SIZE, rule: 'freestyle', moves })),
    slowest(plain),
    'a plain scan',
  );
}
