// Fits the engine's weights to files of games from self-play.ts, and rewrites weights.json.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../src/core/random';
import { Examples } from './examples';
import { fitOrder } from './fit-order';
import { fitScore } from './fit-score';

const UNSEEN_EVERY = 25;

const [seen, unseen] = [new Examples(), new Examples()];
process.argv
  .slice(2)
  .flatMap((file) => readFileSync(file, 'utf8').split('\n'))
  .filter((line) => line.endsWith('}'))
  .forEach((line, index) => (index % UNSEEN_EVERY === 0 ? unseen : seen).study(JSON.parse(line)));

const random = Random.stream('1', 'tuning');
const weights = {
  ...fitScore(random.shuffled(seen.outlooks), unseen.outlooks, random),
  ...fitOrder(random.shuffled(seen.choices)),
};
const lines = Object.entries(weights).map(
  ([name, values]) => `  "${name}": ${JSON.stringify(values)}`,
);
writeFileSync(
  join(__dirname, '../../src/gomoku/engine/weights.json'),
  `{\n${lines.join(',\n')}\n}\n`,
);
