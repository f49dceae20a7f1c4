// The search runs in WebAssembly, compiled from kernel/ by `npm run compile`. An instance has one board.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../core/random';
import { PACKAGE_ROOT } from '../../package-root';
import { type Rule, RULES } from '../types';
import { POINT_COUNT, type Pressure, type Threat } from './kernel/codes';
import SMALL_MODEL from './small-model.json';

/** A variable of the kernel's or, in capitals, the address of one of its arrays. */
type Variable = { readonly value: number };
/** WebAssembly has no booleans. */
type Flag = 0 | 1;

export interface Kernel extends Record<
  | 'CODES'
  | 'THREATS'
  | 'ZOBRIST'
  | 'MOVES'
  | 'SETTINGS'
  | 'SMALL_WEIGHTS'
  | 'NETWORK'
  | 'NETWORK_BYTES'
  | 'turn'
  | 'stoneCount'
  | 'hashLow'
  | 'hashHigh'
  | 'movesEnd'
  | 'stopped',
  Variable
> {
  readonly memory: { readonly buffer: ArrayBuffer };
  prepare(size: number, rule: number, withNetwork: boolean): void;

  play(point: number): void;
  undo(): void;
  pass(): void;
  recent(ago: number): number;
  emptyInRow(y: number): number;
  count(colour: number, threat: Threat): number;
  find(colour: number, threat: Threat): number;
  fourCount(colour: number): number;
  isForbidden(point: number, colour: number): Flag;
  certainResult(): number;
  pressure(): Pressure;

  estimate(): number;
  generate(pressure: Pressure): void;
  generateDistant(): void;
  dropMovesFrom(index: number): void;
  begin(thorough: boolean): void;
  nodeCount(): number;
  scoreMove(point: number, alpha: number, beta: number, depth: number): number;
  scoreLaterMove(
    point: number,
    alpha: number,
    beta: number,
    depth: number,
    reduction: number,
  ): number;
  scoreOfResult(plies: number, ply: number): number;
  rootReduction(gap: number, tried: number, depth: number): number;
  winByThreats(depth: number, nodes: number): number;
  hashedPoint(): number;
}

/** What kernel/host.ts asks for. */
export interface KernelHost {
  readonly recall: (hashLow: number, hashHigh: number) => number;
  readonly recalledScore: () => number;
  readonly remember: (hashLow: number, hashHigh: number, entry: number, score: number) => void;
  readonly shouldStop: (nodes: number) => boolean;
}

export function readEngineFile(name: string): Uint8Array {
  return readFileSync(join(PACKAGE_ROOT, 'src', 'gomoku', 'engine', name));
}

let shared: { module: object; zobrist: Int32Array; smallWeights: Int32Array } | undefined;

function loadShared(): NonNullable<typeof shared> {
  const random = Random.stream('0', 'zobrist');
  const { traits, fromSums, fromCounts, bias, output, attack, defence, near } = SMALL_MODEL;
  return {
    module: new WebAssembly.Module(readEngineFile('kernel.wasm')),
    zobrist: new Int32Array(4 * POINT_COUNT).map(() => random.int(0, 2 ** 32 - 1)),
    smallWeights: new Int32Array(
      [traits, fromSums, fromCounts, bias, output, attack, defence, near].flat(),
    ),
  };
}

export function wordsAt({ memory }: Kernel, address: Variable, length: number): Int32Array {
  return new Int32Array(memory.buffer, address.value, length);
}

export function startKernel(
  size: number,
  rule: Rule,
  host: KernelHost,
  network?: Uint8Array,
): Kernel {
  const { module, zobrist, smallWeights } = (shared ??= loadShared());
  const kernel = new WebAssembly.Instance<Kernel>(module, { host }).exports;
  wordsAt(kernel, kernel.ZOBRIST, zobrist.length).set(zobrist);
  wordsAt(kernel, kernel.SMALL_WEIGHTS, smallWeights.length).set(smallWeights);
  if (network) {
    if (network.length !== kernel.NETWORK_BYTES.value)
      throw new RangeError("The network's weights do not fit this engine.");
    new Uint8Array(kernel.memory.buffer, kernel.NETWORK.value).set(network);
  }
  kernel.prepare(size, RULES.indexOf(rule), network !== undefined);
  return kernel;
}
