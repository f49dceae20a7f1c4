// Between the trainer's floats and network.bin, whose layout and scales are in the engine's kernel/network-weights.ts.
import {
  CHANNELS,
  HIDDEN,
  NEARNESS_COUNT,
  Output,
  ROLE_COUNT,
  SCORE_UNIT,
} from '../../src/gomoku/engine/kernel/codes';
import { FIRST_LAYER, NEAR, OUTPUT, POLICY_LAYER, ROW_COUNT, SECOND_LAYER } from './kernel/layout';

export const LAYERS = [
  { start: FIRST_LAYER, inputs: 2 * CHANNELS, outputs: HIDDEN },
  { start: SECOND_LAYER, inputs: HIDDEN, outputs: HIDDEN },
  { start: POLICY_LAYER, inputs: HIDDEN, outputs: 2 * CHANNELS },
];

const SCALE = { row: 1024, input: 256, weight: 1024 };

type Field = readonly [floats: Float32Array, index: number, scale: number, bytes: 2 | 4];

/** Every number of the file, in order. */
function* fieldsOf(rows: Float32Array, weights: Float32Array): Generator<Field> {
  for (let index = 0; index < ROW_COUNT * CHANNELS; index++) yield [rows, index, SCALE.row, 2];
  for (const { start, inputs, outputs } of LAYERS) {
    const biases = ROLE_COUNT * outputs;
    for (let index = 0; index < biases; index++)
      yield [weights, start + index, SCALE.input * SCALE.weight, 4];
    for (let pair = 0; pair < inputs; pair += 2) {
      for (let unit = 0; unit < outputs; unit++)
        for (const input of [pair, pair + 1])
          yield [weights, start + biases + unit * inputs + input, SCALE.weight, 2];
    }
  }
  for (let index = 0; index < HIDDEN * Output.Count; index++)
    yield [weights, OUTPUT + index, SCALE.weight, 2];
  for (let index = 0; index < 2 * NEARNESS_COUNT; index++)
    yield [weights, NEAR + index, SCORE_UNIT, 2];
}

/** Throws if a weight is too large for its field. */
export function encodeWeights(rows: Float32Array, weights: Float32Array): Buffer {
  const fields = [...fieldsOf(rows, weights)];
  const file = Buffer.alloc(fields.reduce((sum, field) => sum + field[3], 0));
  fields.reduce(
    (at, [floats, index, scale, bytes]) =>
      file.writeIntLE(Math.round(floats[index] * scale), at, bytes),
    0,
  );
  return file;
}

export function decodeWeights(file: Buffer, rows: Float32Array, weights: Float32Array): void {
  let at = 0;
  for (const [floats, index, scale, bytes] of fieldsOf(rows, weights)) {
    floats[index] = file.readIntLE(at, bytes) / scale;
    at += bytes;
  }
}
