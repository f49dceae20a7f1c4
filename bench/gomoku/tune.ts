// Tunes the network's pruning numbers by SPSA: two copies, pushed opposite ways by chance, play a pair of games.
import { Command } from 'commander';
import { appendFileSync } from 'node:fs';
import { Random } from '../../src/core/random';
import type { Pruning } from '../../src/gomoku/engine/pruning';
import { engineCache, modelIn, playPair, processorTime, randomOpening } from './trial';

/** How far each number is pushed. */
const PUSHES: Partial<Pruning> = {
  QuietCost: 2,
  ForcedCost: 2,
  FourCost: 3,
  DelayCost: 4,
  UnhintedCost: 5,
  HopelessMargin: 90,
  HopelessSlope: 900,
  SafeMargin: 50,
  SafeSlope: 450,
  ThreatenedMargin: 150,
  UpsideScale: 80,
  DownsideScale: 80,
  DownsideDepth: 60,
  DownsideDiscount: 20,
  StoredShare: 90,
  StoredDepthShare: 70,
  ExcessDoubt: 60,
  FewestMoves: 1.2,
  MovesSlope: 9,
  NarrowestGap: 130,
  GapSlope: 800,
  BehindGap: 90,
  LosingMoves: 1.5,
  LosingGap: 200,
  GapReduction: 8,
  GapRelief: 25,
  LateReduction: 2.5,
  DeepReduction: 20,
  BehindReduction: 6,
  PrincipalRelief: 5,
  RivalCost: 6,
  HistoryReward: 120,
  HistoryBlame: 80,
  HistoryRate: 45,
  ReplyBonus: 90,
  CorrectionShare: 60,
  FoursMargin: 250,
  RootReduction: 4,
  TrustedReduction: 6,
  Aspiration: 20,
};
/** A move must use up some depth, and some must be tried. */
const LEAST: Partial<Pruning> = {
  QuietCost: 6,
  ForcedCost: 2,
  FourCost: -1,
  FewestMoves: 1,
  HistoryBlame: -1000,
  SafeMargin: -100,
  Aspiration: 8,
};

new Command('tune')
  .argument('<network>')
  .option('--from <json>', 'numbers to start from', (text) => JSON.parse(text), {})
  .option('--time <ms>', 'of the processor, for each move', Number, 10)
  .option('--pairs <n>', 'of games', Number, 2000)
  .option(
    '--rate <n>',
    'the share of a push that a won pair moves a number, at first',
    Number,
    0.06,
  )
  .option('--keep <file>', 'add the games to it, to learn from')
  .option('--seed <n>', 'for the openings and the pushes', '1')
  .action((network: string, { from, time, pairs, rate, keep, seed }) => {
    const random = Random.stream(seed, 'tuning');
    const model = modelIn(network);
    const caches = [engineCache(model, 18), engineCache(model, 18)];
    const numbers: Record<string, number> = { ...model.pruning, ...from };
    const rounded = (pushes: Record<string, number> = {}, sense = 0): Pruning => {
      const entries = Object.entries(numbers).map(([name, value]) => [
        name,
        Math.max(
          LEAST[name as keyof Pruning] ?? 0,
          Math.round(value + sense * (pushes[name] ?? 0)),
        ),
      ]);
      return Object.fromEntries(entries);
    };

    for (let pair = 1; pair <= pairs; pair++) {
      const pushes = Object.fromEntries(
        Object.entries(PUSHES).map(([name, push]) => [name, random.pick([push, -push])]),
      );
      const opening = randomOpening(random, caches[0], 2000);
      const engines = caches.map((engineFor) => engineFor(opening));
      engines.forEach(
        (engine, index) => (engine.model = { ...model, pruning: rounded(pushes, 1 - 2 * index) }),
      );
      const { games, results } = playPair(opening, engines, () => processorTime(time));
      if (keep) appendFileSync(keep, games.map((game) => `${JSON.stringify(game)}\n`).join(''));
      const step = (results[0] + results[1] - 1) * rate * (1 - (0.7 * pair) / pairs);
      for (const [name, push] of Object.entries(pushes)) numbers[name] += step * push;
      if (pair % 200 === 0 || pair === pairs) console.log(pair, JSON.stringify(rounded()));
    }
  })
  .parse();
