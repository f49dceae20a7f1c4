import type { Command } from 'commander';
import { version } from '../../package.json';
import type { FlagValues } from '../core/game/flags';
import { message, t } from '../core/language';
import { Brain, type BrainState, initialState } from '../gomoku/engine/gomocup/brain';
import { isEnd, isFromYixinBoard } from '../gomoku/engine/gomocup/wire';
import { readThreads, THREADS_FLAG } from '../gomoku/search-flags';
import { addExamples } from './help';
import { readLineBatches } from './input';
import { print, reportError } from './output';

export function define(gomoku: Command): void {
  const command = gomoku
    .command('engine')
    .description(t`Speak the Gomocup protocol on standard input and output, as pbrain-games does`)
    .option(THREADS_FLAG.syntax, t(THREADS_FLAG.help))
    .action((flags: FlagValues) => speak(readThreads(flags)));
  addExamples(command, [
    ["printf 'START 15\\nBEGIN\\n' | games gomoku engine", message`ask for a first move`],
  ]);
}

/** Input that arrives this soon was sent before the process had started. */
const PROMPT_MS = 20;

const ABOUT = `name="games", version="${version}"`;

async function speak(threads: number | undefined): Promise<void> {
  const brain = new Brain(ABOUT, initialState(threads));
  const batches = readLineBatches('-', Infinity);
  let listening: number | undefined = performance.now();
  for await (const lines of batches) {
    // Gomocup's judge sends the first position, and starts its clock, while this process is starting.
    let sent =
      listening !== undefined && performance.now() - listening < PROMPT_MS ? 0 : performance.now();
    listening = undefined;
    for (const [index, line] of lines.entries()) {
      if (isEnd(line)) return;
      if (isFromYixinBoard(line))
        return await speakWithYixinBoard(brain.state, lines.slice(index), batches);
      const reply = brain.replyTo(line, sent);
      if (reply === undefined) continue;
      await print(reply);
      // A script that sends a whole game at once still has each move thought about.
      if (reply !== 'OK') sent = performance.now();
    }
  }
}

async function speakWithYixinBoard(
  state: BrainState,
  firstLines: readonly string[],
  batches: AsyncIterable<string[]>,
): Promise<void> {
  const { YixinThread } =
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- a tournament's engine needs no thread
    require('../gomoku/engine/gomocup/yixin-thread') as typeof import('../gomoku/engine/gomocup/yixin-thread');
  const thread = new YixinThread(
    ABOUT,
    state,
    (line) => void process.stdout.write(`${line}\n`),
    (error) => process.exit(reportError(error)),
  );
  try {
    thread.send(firstLines);
    if (firstLines.some(isEnd)) return;
    for await (const lines of batches) {
      thread.send(lines);
      if (lines.some(isEnd)) return;
    }
  } finally {
    await thread.close();
  }
}
