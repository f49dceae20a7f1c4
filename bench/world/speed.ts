import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { Map as Maps, RNG } from 'rot-js';
import { playWithInputString } from '../../bin/library';
import type { Size } from '../../src/core/geometry';
import { Random } from '../../src/core/random';
import { transcript } from '../../src/world/rules/record/transcript';
import {
  bundled,
  interleaved,
  type Peers,
  processorTime,
  show,
  showRatio,
  timed,
} from '../measure';
import { careful } from './descent/bots';
import { playOut } from './descent/run';

type Floors = typeof import('../../src/world/generate/floor');

const OUR_FLOORS = bundled<Floors>('world/generate/floor');

const generating =
  (size: Size, { generateFloor } = OUR_FLOORS) =>
  (seed: number) =>
    timed(() => generateFloor(String(seed), 1, { rules: 1, size }));

const digging =
  ({ width, height }: Size) =>
  (seed: number) =>
    timed(() => {
      RNG.setSeed(seed + 1);
      new Maps.Digger(width, height).create(() => {});
    });

function playing(count: number): () => number {
  const random = Random.stream('1', 'keys');
  const keys = Array.from({ length: count }, () => random.pick([...'wasd'])).join('');
  // Nobody lives through so many random steps, so the look cursor takes them.
  return () => timed(() => playWithInputString(`n123sl${keys}`));
}

const WINS = join(__dirname, '..', '..', 'test', 'fixtures', 'wins');

/** Whole runs under rules that every release can play: seven of the careful bot's Descents, and a win for each origin. */
function wholeRuns(): Record<string, string[]> {
  const descents = ['1', '2', '3', '4', '5', '6', '7'].map((seed) => playOut(careful(), seed));
  return {
    Descents: descents.map(({ seed, state, moves }) => `n${seed}s${transcript(state, moves)}`),
    Expeditions: readdirSync(WINS)
      .filter((name) => name.endsWith('.txt'))
      .map((name) => readFileSync(join(WINS, name), 'utf8').trim()),
  };
}

const WARMING_ROUNDS = 3;

/** Replays the same key strings here, and in the checkout that `--checkout` names. */
export async function headless({ checkout }: Peers): Promise<void> {
  const players = [playWithInputString];
  if (checkout)
    players.push(
      createRequire(__filename)(resolve(checkout, 'bin', 'library.js')).playWithInputString,
    );
  for (const [name, strings] of Object.entries(wholeRuns())) {
    const [ends, peerEnds = ends] = players.map((play) => strings.map((keys) => play(keys)));
    const [turns, peerTurns] = [ends, peerEnds].map((all) =>
      all.reduce((sum, end) => sum + (end?.turn ?? 0), 0),
    );
    if (turns !== peerTurns) throw new Error(`The ${name} play differently in ${checkout}.`);
    const jobs = players.map(
      (play) => () => processorTime(() => strings.forEach((keys) => play(keys))),
    );
    await interleaved(WARMING_ROUNDS, jobs);
    const [ours, theirs] = await interleaved(9, jobs);
    show(`${name}: turns a second`, String(Math.round((1000 * turns) / ours)));
    if (checkout) showRatio(`${name}: ${turns} turns`, ours, theirs, checkout);
  }
}

export async function world({ checkout }: Peers): Promise<void> {
  const peerFloors = checkout ? [bundled<Floors>('world/generate/floor', checkout)] : [];
  for (const [width, height, seeds] of [
    [80, 21, 1000],
    [30, 15, 1000],
    [250, 250, 21],
  ]) {
    const size = { width, height };
    const [ours, digger, theirs] = await interleaved(seeds, [
      generating(size),
      digging(size),
      ...peerFloors.map((floors) => generating(size, floors)),
    ]);
    showRatio(`a floor of ${width}x${height}`, ours, digger, "rot-js's Digger");
    if (checkout) showRatio('', ours, theirs, checkout);
  }

  const sides = [100, 316, 1000];
  const times = await interleaved(
    21,
    sides.map((side) => generating({ width: side, height: side })),
  );
  for (const index of [1, 2]) {
    showRatio(
      `ten times the area, to ${sides[index]} square`,
      times[index],
      times[index - 1],
      'the time',
    );
  }

  const [few, many] = await interleaved(7, [playing(10_000), playing(100_000)]);
  showRatio('ten times the keys, to 100,000', many, few, 'the time');
}
