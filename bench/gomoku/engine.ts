// The engine's speed, its tactics, and the ladder of its levels.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { boardLines } from '../../src/gomoku/engine/gomocup/engine-process';
import { readPosition } from '../../src/gomoku/records/read';
import { winnerOf } from '../../src/gomoku/rules/referee';
import type { Position } from '../../src/gomoku/types';
import { fixtureLines } from '../../test/support/product';
import { bundled, median, type Peers, show, timed } from '../measure';
import { internals } from './internals';
import { evenOpenings } from './openings';
import { describeScore } from '../../tools/match-score';

const BOARD = { size: 15, rule: 'freestyle' } as const;
const SECOND = 1000;
const PAIRS_PER_RUNG = 20;
/** Less than the top level's usual time, which keeps its match short. */
const TOP_LEVEL_MS = 600;

export async function engine({ rapfi }: Peers): Promise<void> {
  const ours: number[] = [];
  const theirs: number[] = [];
  for (const { moves } of evenOpenings(BOARD, 11, '1')) {
    ours.push(
      new internals.StrongEngine(BOARD.size, BOARD.rule, 20).setMoves(moves).think({ ms: SECOND })
        .nodes,
    );
    if (rapfi) theirs.push(await rapfiSpeed(rapfi, { ...BOARD, moves }));
  }
  const ratio = rapfi
    ? `  (${(median(ours) / median(theirs)).toFixed(2)}x Rapfi's ${median(theirs)})`
    : '';
  show('Nodes a second', `${median(ours)}${ratio}`);

  const times = fixtureLines('gomoku-tactics.jsonl').map(({ moves }) =>
    timeToProve(readPosition(moves, BOARD)),
  );
  const proven = times.filter(Number.isFinite);
  show(
    'Wins proven within a second',
    `${proven.length} of ${times.length}, median ${median(proven).toFixed(1)} ms`,
  );
}

function timeToProve({ size, rule, moves }: Position): number {
  let won = false;
  const ms = timed(() => {
    const { winIn } = new internals.StrongEngine(size, rule, 20)
      .setMoves(moves)
      .think({ ms: SECOND, thorough: true });
    won = winIn !== null && winIn > 0;
  });
  return won ? ms : Infinity;
}

/** Rapfi sums up each search as `MESSAGE Speed 536K | …`. */
async function rapfiSpeed(path: string, position: Position): Promise<number> {
  const child = spawn(path, { stdio: ['pipe', 'pipe', 'ignore'] });
  const lines = [`START ${position.size}`, `INFO timeout_turn ${SECOND}`, ...boardLines(position)];
  child.stdin.write(`${lines.join('\n')}\n`);
  try {
    for await (const line of createInterface({ input: child.stdout })) {
      const [, amount, unit] = /Speed (\d+)([KM]?)/.exec(line) ?? [];
      if (amount) return Number(amount) * ({ K: 1e3, M: 1e6 }[unit] ?? 1);
    }
    throw new Error(`${path} did not report its speed.`);
  } finally {
    child.kill();
  }
}

export async function levels(): Promise<void> {
  const { chooseMove, LEVELS } = bundled<typeof import('../../src/gomoku/engine/opponent/levels')>(
    'gomoku/engine/opponent/levels',
  );
  const openings = evenOpenings(BOARD, PAIRS_PER_RUNG, '2');
  for (let level = 2; level <= LEVELS.length; level++) {
    const scoreFrom = (opening: Position, side: number): number => {
      const game = { ...opening, moves: [...opening.moves] };
      const strongerToMove = (): boolean => game.moves.length % 2 === side;
      while (!winnerOf(game))
        game.moves.push(
          chooseMove(game, {
            level: strongerToMove() ? level : level - 1,
            seed: '1',
            ms: TOP_LEVEL_MS,
          }),
        );
      return winnerOf(game) === 'draw' ? 0.5 : Number(!strongerToMove());
    };
    show(
      `Level ${level} against level ${level - 1}`,
      describeScore(openings.map((opening) => [scoreFrom(opening, 0), scoreFrom(opening, 1)])),
    );
  }
}
