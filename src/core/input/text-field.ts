import { printable } from '../text';
import type { Input } from './input';

/** What an input types into a text field: nothing, unless it is a character or a paste. */
export function typedText(input: Input): string {
  if (input.type === 'paste') return printable(input.text);
  if (input.type !== 'key') return '';
  if (input.key === 'space') return ' ';
  return [...input.key].length === 1 ? printable(input.key) : '';
}

/** A text field's contents after an input. What would pass `limit` characters is refused whole. */
export function editText(text: string, input: Input, limit: number): string {
  if (input.type === 'key' && input.key === 'backspace') return [...text].slice(0, -1).join('');
  if (input.type === 'key' && input.key === 'ctrl-u') return '';
  const longer = text + typedText(input);
  return [...longer].length <= limit ? longer : text;
}
