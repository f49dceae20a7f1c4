// The solver of walled boards against a plain search, on the boards of a file or else on the hardest of our own.
import { readFileSync } from 'node:fs';
import { PACK_LEVELS } from '../../src/klotski/content/packs';
import { readPuzzle } from '../../src/klotski/layouts/read';
import { startOf } from '../../src/klotski/rules/state';
import { isWalled } from '../../src/klotski/rules/tray';
import { plainSearch } from '../../test/support/plain-walled-search';
import { bundled, cpuSeconds, type Peers, show } from '../measure';

const { WalledSolver } = bundled<typeof import('../../src/klotski/solver/walled/solver')>(
  'klotski/solver/walled/solver',
);

const LIMITS = { seconds: 60, bytes: 630 * 2 ** 20, plainPositions: 20_000 };

export async function walled({ boards, seconds }: Peers): Promise<void> {
  const levels: { name: string; rows: string[] }[] = boards
    ? readFileSync(boards, 'utf8')
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line))
    : PACK_LEVELS.filter(({ layout }) => isWalled(layout))
        .slice(-3)
        .map(({ english, layout }) => ({ name: english, rows: layout.split('/') }));
  const mostSeconds = Number(seconds ?? LIMITS.seconds);
  for (const { name, rows } of levels) {
    const started = cpuSeconds();
    const solver = new WalledSolver(
      startOf(readPuzzle(rows.join('\n')).layout),
      'moves',
      LIMITS.bytes,
      () => performance.now(),
      1000 * mostSeconds,
    );
    let first: number | undefined;
    while (!solver.finished && cpuSeconds() - started < mostSeconds) {
      solver.advance();
      if (solver.atMost < Infinity) first ??= cpuSeconds() - started;
    }
    const taken = cpuSeconds() - started;
    const { solution, atLeast, best, positions } = solver;
    const { seen } = plainSearch(rows, false, LIMITS.plainPositions);
    const plainSpeed = seen.size / (cpuSeconds() - started - taken);
    const verdict =
      solution === undefined
        ? `${atLeast} to ${best?.length ?? '?'}`
        : (solution?.length ?? 'unsolvable');
    show(
      `${name}: ${verdict}, in ${taken.toFixed(2)} s`,
      `${positions} positions (${(positions / taken / plainSpeed).toFixed(1)}x plain), first solution at ${(first ?? taken).toFixed(2)} s`,
    );
  }
}
