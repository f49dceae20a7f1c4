// Fits the network to games from self-play.ts.
import { Command } from 'commander';
import { readFileSync, writeFileSync } from 'node:fs';
import { Random } from '../../src/core/random';
import { range } from '../../src/core/range';
import { ExampleStore, forEachExample, type Game } from '../../tools/network-trainer/examples';
import { CERTAIN, Example } from '../../tools/network-trainer/kernel/layout';
import { Learner } from '../../tools/network-trainer/learner';

const BATCH = 1024;
const WARM_UP_STEPS = 100;
/** The share of games that is kept out, to be measured on. They come from a file's end, since neighbours share their openings. */
const HELD_OUT = 0.01;
/** Examples take a hundred times the memory of games, so only so many games' are made, and shuffled, at a time. */
const GAMES_AT_ONCE = 10_000;

/** Games stay as their lines of JSON, which are smaller than what they parse to. */
function linesIn(file: string): string[] {
  // What follows the last line end is a game still being written.
  return readFileSync(file, 'utf8').split('\n').slice(0, -1);
}

function fill(store: ExampleStore, lines: readonly string[], lambda: number): ExampleStore {
  store.clear();
  for (const line of lines)
    forEachExample(JSON.parse(line) as Game, lambda, (example) => store.add(example));
  return store;
}

/** The score's loss is its cross-entropy beyond the target's own entropy. */
function measure(learner: Learner, examples: ExampleStore): string {
  const { kernel } = learner;
  const { count } = examples;
  let [value, policy, guessed, withMoves] = [0, 0, 0, 0];
  for (let index = 0; index < count; index++) {
    const example = examples.at(index);
    const chance = example[Example.Chance] / CERTAIN;
    learner.run(example);
    value +=
      kernel.valueLoss.value +
      [chance, 1 - chance].reduce((sum, each) => sum + (each && each * Math.log(each)), 0);
    if (example[Example.MoveCount] === 0) continue;
    withMoves++;
    policy += kernel.policyLoss.value;
    guessed += kernel.guessed.value;
  }
  return `score ${(value / count).toFixed(4)}, move ${(policy / withMoves).toFixed(3)} (${((100 * guessed) / withMoves).toFixed(1)}% guessed)`;
}

new Command('train')
  .argument('<games...>')
  .requiredOption('--out <file>', 'for the weights')
  .option('--from <file>', 'weights to go on from')
  .option('--test <file>', 'games to measure on (default: the last hundredth of each file)')
  .option('--epochs <n>', 'passes over the games', Number, 9)
  .option('--rate <n>', 'of learning, at its highest', Number, 0.005)
  .option('--policy <n>', "the moves' weight against the score's", Number, 0.1)
  .option('--lambda <n>', 'how much later searches count', Number, 0.7)
  .option('--decay <n>', 'of the factors that few examples bear on', Number, 2.5e-5)
  .action((files: string[], { out, from, test, epochs, rate, policy, lambda, decay }) => {
    const random = Random.stream('1', 'training');
    const learner = new Learner(
      { rare: decay, usual: decay / 20 },
      from ? readFileSync(from) : random,
    );
    const games = files.map(linesIn);
    const unseen = test
      ? linesIn(test)
      : games.flatMap((lines) => lines.splice(Math.floor((1 - HELD_OUT) * lines.length)));
    const heldOut = fill(new ExampleStore(), unseen, lambda);
    const taught = games.flat();
    const store = new ExampleStore();
    let steps = 0;
    for (let epoch = 0; epoch < epochs; epoch++) {
      const lines = random.shuffled(taught);
      let count = 0;
      for (let first = 0; first < lines.length; first += GAMES_AT_ONCE) {
        const some = lines.slice(first, first + GAMES_AT_ONCE);
        count += fill(store, some, lambda).count;
        random.shuffled(range(0, store.count - 1)).forEach((example, index) => {
          learner.run(store.at(example));
          learner.kernel.backward(policy);
          if ((index + 1) % BATCH !== 0) return;
          const done =
            (epoch + (first + (some.length * index) / store.count) / lines.length) / epochs;
          learner.kernel.step(rate * Math.min(1, steps++ / WARM_UP_STEPS) * (1 - done), BATCH);
        });
      }
      const seconds = Math.round(process.uptime());
      console.log(
        `${epoch + 1}: ${count} examples; held out: ${measure(learner, heldOut)}; ${seconds} s`,
      );
    }
    if (epochs === 0) console.log(`held out: ${measure(learner, heldOut)}`);
    writeFileSync(out, learner.encoded());
  })
  .parse();
