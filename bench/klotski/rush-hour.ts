// `solve --batch` on 100,000 Rush Hour boards, against other solvers on an even sample of them.
import assert from 'node:assert';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/random';
import { plainRushHour } from '../../test/support/plain-rush-hour';
import { bundled, cpuSeconds, type Peers, show } from '../measure';

const { Climb } =
  bundled<typeof import('../../src/klotski/generate/climb')>('klotski/generate/climb');
const { PositionGraph } = bundled<typeof import('../../src/klotski/generate/position-graph')>(
  'klotski/generate/position-graph',
);
const { layoutFor, rushHourRoom } =
  bundled<typeof import('../../src/klotski/generate/rooms')>('klotski/generate/rooms');

const BOARDS = 100_000;
/** Each peer is given one board in this many. */
const SAMPLING = { plain: 400, native: 20 };
const EACH_DESIGN = 200;

/** The boards are positions of the designs that short climbs pass through, each at least half as long as its longest. */
function makeBoards(): string[] {
  const [random, graph, room] = [
    Random.stream('1', 'bench'),
    new PositionGraph(15_000),
    rushHourRoom(true),
  ];
  const boards = new Set<string>();
  for (let climb = new Climb(room, graph, random); boards.size < BOARDS;) {
    const found = climb.step();
    const far = found
      ? [...graph.solvable].filter((position) => 2 * graph.distances[position] > found.moves)
      : [];
    for (const position of random.shuffled(far).slice(0, EACH_DESIGN))
      boards.add(layoutFor(room, graph.designAt(position)));
    if (climb.effort > 500_000) climb = new Climb(room, graph, random);
  }
  return [...boards].slice(0, BOARDS);
}

/** Gives a program boards on its standard input. The shell's `times` tells its processor time, start-up included. */
function answersOf(
  command: readonly string[],
  boards: readonly string[],
): { lines: string[]; seconds: number } {
  const [input, output] = ['boards.txt', 'answers.txt'].map((name) =>
    join(process.env.GAMES_SCRATCH ?? '', name),
  );
  writeFileSync(input, boards.join('\n'));
  const times = execFileSync('sh', ['-c', '"$@" < "$IN" > "$OUT"; times', 'sh', ...command], {
    env: { ...process.env, IN: input, OUT: output },
    encoding: 'utf8',
  });
  const seconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, rest]) => sum + 60 * Number(minutes) + Number(rest),
    0,
  );
  return { lines: readFileSync(output, 'utf8').trim().split('\n'), seconds };
}

function sampleOf<T>(all: readonly T[], every: number): T[] {
  return all.filter((_, index) => index % every === 0);
}

export async function rushHour({ rush }: Peers): Promise<void> {
  const boards = makeBoards();
  const ours = answersOf(
    [process.execPath, 'bin/games.js', 'klotski', 'solve', '-', '--batch', '--json'],
    boards,
  );
  const lengths = ours.lines.map((line) => (JSON.parse(line) as { length: number }).length);
  const mean = lengths.reduce((sum, length) => sum + length) / BOARDS;
  show(`${BOARDS} boards, of ${mean.toFixed(1)} moves on average`, `${ours.seconds.toFixed(1)} s`);
  const compare = (
    peer: string,
    every: number,
    theirs: (number | null)[],
    seconds: number,
  ): void => {
    assert.deepEqual(theirs, sampleOf(lengths, every));
    show(
      `${peer}, on ${theirs.length} of them`,
      `${((every * seconds) / ours.seconds).toFixed(1)} times our time a board`,
    );
  };

  const started = cpuSeconds();
  const plain = sampleOf(boards, SAMPLING.plain).map((board) => plainRushHour(board));
  compare('a plain search', SAMPLING.plain, plain, cpuSeconds() - started);
  if (!rush) return;
  const native = answersOf([rush], sampleOf(boards, SAMPLING.native));
  compare('the native solver', SAMPLING.native, native.lines.map(Number), native.seconds);
}
