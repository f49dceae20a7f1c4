// A text field whose caret can go anywhere in the text.
import { type Input, keyOf } from '../../../core/input/input';
import { typedText } from '../../../core/input/text-field';
import { printable } from '../../../core/text';
import type { Field } from '../types';

/** The most characters that each field takes. A longer comment from a file can still be shortened. */
const LONGEST: Readonly<Record<Field['kind'], number>> = { moves: 4000, comment: 20_000, label: 8 };
const WORD_END = /[\s,.;:!?，。、；：！？]/;

/** The text before the caret, and after it. */
export function partsOf({ text, after = 0 }: Field): [string, string] {
  const letters = [...text];
  const caret = Math.max(0, letters.length - after);
  return [letters.slice(0, caret).join(''), letters.slice(caret).join('')];
}

/** Gives nothing if what was typed would make the text too long. */
export function edited(field: Field, input: Input): Field | undefined {
  const [before, after] = partsOf(field).map((part) => [...part]);
  const made = (left: readonly string[], right: readonly string[]): Field => ({
    ...field,
    text: left.join('') + right.join(''),
    after: right.length,
  });
  const moved = (by: number): Field => ({
    ...field,
    after: Math.max(0, Math.min(before.length + after.length, after.length - by)),
  });
  switch (keyOf(input)) {
    case 'left':
      return moved(-1);
    case 'right':
      return moved(1);
    case 'up':
      return moved(-wordLength(before.toReversed()));
    case 'down':
      return moved(wordLength(after));
    case 'home':
      return moved(-Infinity);
    case 'end':
      return moved(Infinity);
    case 'backspace':
      return made(before.slice(0, -1), after);
    case 'delete':
      return made(before, after.slice(1));
    case 'ctrl-u':
      return made([], []);
    default: {
      const added = [...(field.kind === 'comment' ? typedLines(input) : typedText(input))];
      const isTooLong = before.length + added.length + after.length > LONGEST[field.kind];
      return added.length > 0 && isTooLong ? undefined : made([...before, ...added], after);
    }
  }
}

/** Enter accepts a comment, so Tab starts a new line in it. */
function typedLines(input: Input): string {
  if (input.type === 'paste')
    return input.text
      .split(/\r\n|\r|\n/)
      .map(printable)
      .join('\n');
  return keyOf(input) === 'tab' ? '\n' : typedText(input);
}

/** The distance to the far end of the next word, or in Chinese of the next clause. */
function wordLength(letters: readonly string[]): number {
  const first = letters.findIndex((letter) => !WORD_END.test(letter));
  const end = letters.findIndex((letter, index) => index > first && WORD_END.test(letter));
  return first < 0 || end < 0 ? letters.length : end;
}
