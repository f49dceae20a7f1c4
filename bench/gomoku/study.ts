import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { Random } from '../../src/core/random';
import { range } from '../../src/core/range';
import { nameOf } from '../../src/gomoku/rules/board';
import { GAMES, scratchFolder } from '../../test/support/product';
import { interleaved, type Peers, processorTime, show, showRatio } from '../measure';
import { launchers, type Measured, measured } from '../program';

export const HEADER = Buffer.from(`\xffRenLib\xff\x03\x00${'\xff'.repeat(10)}\x78\0`, 'latin1');
/** How many moves each position has, at each depth after h8. They make 12.2 million. */
const WIDTHS = [30, 25, 25, 25, 25];

function runStudy(
  saves: string,
  args: readonly string[],
  keys: string,
  launcher = GAMES,
): Measured {
  return measured(launcher, ['gomoku', 'study', ...args, '--keys', '-'], keys, saves);
}

/** Each depth has three rows of the board to itself, and its moves are random, so the file compresses badly. */
export function randomLibrary(): Buffer {
  const random = Random.stream('1', 'library');
  const points = WIDTHS.map((_, depth) =>
    range(48 * depth, 48 * depth + 47).filter((point) => point % 16 > 0 && point !== 0x78),
  );
  const bytes = Buffer.alloc(2 ** 25);
  let length = HEADER.copy(bytes);
  const write = (depth: number): void => {
    const isLeaf = depth === WIDTHS.length - 1;
    for (const [index, point] of random.shuffled(points[depth]).slice(0, WIDTHS[depth]).entries()) {
      bytes[length++] = point;
      bytes[length++] = (index < WIDTHS[depth] - 1 ? 0x80 : 0) | (isLeaf ? 0x40 : 0);
      if (!isLeaf) write(depth + 1);
    }
  };
  write(0);
  return bytes.subarray(0, length);
}

/** Opens a large library on the study board, comments on it and saves. The peer only compresses the file. */
export async function library(): Promise<void> {
  const [saves, bytes] = [scratchFolder(), randomLibrary()];
  const path = join(saves, 'large.lib');
  writeFileSync(path, bytes);
  const peer = processorTime(() => deflateSync(bytes));
  runStudy(scratchFolder(), [], '');
  for (const [name, args, keys] of [
    ['open 12 million moves, and save', [path, '--slot', 'large'], 'tcnote<enter>:q'],
    ['resume that study', ['--load', '--slot', 'large'], ''],
  ] as const) {
    const { ms, peakMemory } = runStudy(saves, args, keys);
    showRatio(name, ms, peer, 'zlib at its usual level');
    show('  peak resident memory', peakMemory);
  }
  show('the save', `${Math.round(statSync(join(saves, 'gomoku-study.large.json')).size / 1e6)} MB`);
}

const MOVE_KEYS: Readonly<Record<string, (index: number) => string>> = {
  'in variations': (index) => {
    const [line, depth] = [Math.floor(index / 5), index % 5];
    const cell = [line % 45, 45 + Math.floor(line / 45), 100, 130, 160][depth];
    return `${depth === 0 ? '<home>' : ''}/${nameOf(cell, 15)}<enter>`;
  },
  'in one line of passes': () => '/pass<enter>',
};

/** Types 5,000 moves into a study with the engine stopped, and saves. The peer is the same with 500. */
export async function study(peers: Peers): Promise<void> {
  for (const [name, keysOf] of Object.entries(MOVE_KEYS)) {
    const typing =
      (count: number, launcher = GAMES) =>
      (): number =>
        runStudy(
          scratchFolder(),
          ['--size', '15'],
          `t${range(0, count - 1)
            .map(keysOf)
            .join('')}:q`,
          launcher,
        ).ms;
    const [few, many, theirs] = await interleaved(5, [
      typing(500),
      ...launchers(peers).map((launcher) => typing(5000, launcher)),
    ]);
    showRatio(`5,000 moves ${name}`, many, few, '500 moves');
    if (peers.checkout) showRatio('', many, theirs, peers.checkout);
  }
}
