// Turns an SGF file's bytes into text, before any of it is parsed.
import { type Encoding, encodingNamed, rawText } from './encoding';
import { gameSpans, type SgfText } from './sgf-syntax';

const DECLARATION = /(?<![a-z])CA\s{0,9}\[([^\]]{0,40})\]/i;
const NOT_UTF8 = /[Cc][Aa]\s{0,9}\[(?!UTF-8\])/;
const ROOT_PROPERTY = /(?<![a-z])(?:GM|FF|SZ|CA)\s{0,9}\[/i;
const END_OF_NODE = /(?<=[^\\]\])\s*[;()]/;
const CLOSING_BRACKET = ']'.charCodeAt(0);

/** A character that stands where a value should end: just before the next property or label, or the end of the file. */
const BEFORE_NEXT_PROPERTY =
  /[^\0-\x7f](?=[\s;()]*[A-Z]{1,2}\[[^\\[\]]*\]|\[[a-z]{2}:|[\s;]*\)[\s)]*$)/g;

/** `label` overrides the encodings that the games declare with `CA`. */
export function decodeSgf(bytes: Uint8Array, label: string | undefined): SgfText[] {
  const parts = label === undefined ? declaredParts(bytes) : [{ start: 0, label }];
  return parts.map((part, index) => {
    const encoding = encodingNamed(part.label);
    const text = encoding.decode(bytes.subarray(part.start, parts.at(index + 1)?.start));
    return { text: withSwallowedBrackets(text, encoding), encoding };
  });
}

/**
 * A part begins with each game whose encoding differs from the one before. Until the bytes are decoded, half of a
 * character can look like a bracket and seem to end a game, so only a node with a root's properties begins one.
 */
function declaredParts(bytes: Uint8Array): { start: number; label: string }[] {
  const undecoded = rawText(bytes);
  // Most files are UTF-8 throughout, which is much quicker to find out than where each game begins.
  if (!NOT_UTF8.test(undecoded)) return [{ start: 0, label: '' }];
  const raw = undecoded.replace(/[\x80-\xff]\\/g, '??');
  const parts: { start: number; label: string }[] = [];
  for (const { start, end } of gameSpans(raw)) {
    const [root] = raw.slice(start, end).split(END_OF_NODE, 1);
    const label = DECLARATION.exec(root)?.[1].trim() ?? '';
    const before = parts.at(-1)?.label;
    if (before === undefined) parts.push({ start: 0, label });
    else if (label !== before && ROOT_PROPERTY.test(root)) parts.push({ start, label });
  }
  return parts;
}

/**
 * Programs that limit a label's bytes cut Chinese characters in half. The half that is left then makes a character
 * with the `]` after it, so the value would swallow the next move. This gives the bracket back.
 */
function withSwallowedBrackets(text: string, encoding: Encoding): string {
  return text.replace(BEFORE_NEXT_PROPERTY, (character) =>
    encoding.encode(character).at(-1) === CLOSING_BRACKET ? '\ufffd]' : character,
  );
}
