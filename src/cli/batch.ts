import { englishError, InputError, orInputError } from '../core/errors';
import { t } from '../core/language';
import { readLines } from './input';
import { print, printJson, warn } from './output';

/** Answers each line of a file on a line of its own. A line that cannot be read does not stop the rest. */
export async function answerLines<T>(
  source: string,
  read: (line: string) => T,
  answer: (content: T, number: number) => string | Promise<string>,
): Promise<void> {
  let number = 0;
  for await (const line of readLines(source)) {
    number++;
    if (line.trim() === '') continue;
    const content = orInputError(() => read(line));
    if (content instanceof InputError) {
      process.exitCode = content.exitCode;
      warn(t`Line ${number}: ${content.message}`);
      await printJson({ error: englishError(() => read(line)) });
    } else {
      await print(await answer(content, number));
    }
  }
}
