import { englishError, InputError, orInputError } from '../core/errors';
import { t } from '../core/language';
import { readLineBatches } from './input';
import { warn, write } from './output';

/** Answers that come this quickly are written together, since a write can take longer than finding one. */
const GATHERING_MS = 20;

/** Answers each line of a file on a line of its own. A line that cannot be read does not stop the rest. */
export async function answerLines<T>(
  source: string,
  read: (line: string) => T,
  answer: (content: T, number: number) => string | Promise<string>,
): Promise<void> {
  let number = 0;
  let [unwritten, writtenAt] = ['', performance.now()];
  const flush = async (): Promise<void> => {
    const text = unwritten;
    [unwritten, writtenAt] = ['', performance.now()];
    if (text !== '') await write(text);
  };
  for await (const lines of readLineBatches(source)) {
    try {
      for (const line of lines) {
        number++;
        if (line.trim() === '') continue;
        const content = orInputError(() => read(line));
        if (content instanceof InputError) {
          process.exitCode = content.exitCode;
          await flush();
          warn(t`Line ${number}: ${content.message}`);
          unwritten = `${JSON.stringify({ error: englishError(() => read(line)) })}\n`;
          continue;
        }
        const text = answer(content, number);
        // An answer that must be waited for may take minutes, so the earlier ones go out first.
        if (typeof text !== 'string') await flush();
        unwritten += `${typeof text === 'string' ? text : await text}\n`;
        if (performance.now() - writtenAt > GATHERING_MS) await flush();
      }
    } finally {
      await flush();
    }
  }
}
