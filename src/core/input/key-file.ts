// A file of keys as people write one: with a title, comments, or in a Markdown code block.
import { quote } from '../errors';
import { message, sentences, t } from '../language';
import { halfWidth } from './key-string';
import { americanKey } from './layouts';

/** What a key string does first, where it must begin by opening a game. */
export type OpeningOf = (keys: string) => 'new' | 'load' | undefined;

type Note = (text: string) => void;

const MOST_TITLE_LINES = 5;
const LONGEST_OPENING = 1000;
const FENCE = /^\s*(`{3,}|~{3,})[^`~]*$/;
/** A `#` with keys on both sides starts no comment, since it may be meant for a text field. */
const COMMENT = /(?<!\S)#|#(?!\S)/;
/** In a word, vowels and consonants alternate. In a run of keys they seldom do. */
const SAYABLE = /^[^aeiouy]{0,3}([aeiouy]{1,2}[^aeiouy]{1,3})*[aeiouy]{0,2}$/i;
const ONLY_KEYS_SPELL = /^[wasd]+$|([awxiuy])\1|(.)\2\2|[^aeiou]x/i;

/**
 * Leaves the keys, each on the line where it was. Any letter can be a key, so a line is passed over
 * only on strong evidence, and a doubtful one is played. Either way a note names it.
 */
export function keysInFile(text: string, note: Note, openingOf?: OpeningOf): string {
  const written = halfWidth(text).split(/\r\n?|\n/);
  const lines = withinFences(written.map(withoutComment), note);

  const title = titleOf(lines, openingOf);
  nameLines(lines, title, message`Line {0}, {1}, was taken for a title, and not played.`, note);
  for (const index of title) lines[index] = '';

  const played = indexesOf(lines);
  if (played.length === 0)
    nameLines(
      written,
      indexesOf(written),
      message`Line {0}, {1}, holds no keys outside a comment.`,
      note,
    );
  const doubtful = played.filter((index, rank) =>
    startsNewGame(lines[index], openingOf)
      ? rank > 0 || isDoubtful(inAmericanKeys(lines[index]))
      : isDoubtful(lines[index]),
  );
  nameLines(
    lines,
    doubtful,
    message`Line {0}, {1}, was played as more keys. If it is not, start it with #.`,
    note,
  );
  return lines.join('\n');
}

function isDoubtful(line: string): boolean {
  return readsAsWords(line) || /#|[^\s -~]/.test(beforeFields(line));
}

function inAmericanKeys(text: string): string {
  return text.replace(/[^\s -~]/g, (key) => americanKey(key));
}

/** A word in another script can happen to spell valid keys, but is very unlikely to spell a new game and its seed. */
function startsNewGame(keys: string, openingOf?: OpeningOf): boolean {
  return openingOf?.(inAmericanKeys(keys.slice(0, LONGEST_OPENING))) === 'new';
}

function withoutComment(line: string): string {
  const start = line.search(COMMENT);
  return start < 0 ? line : line.slice(0, start);
}

/** Where there are code blocks, the keys are in them. */
function withinFences(lines: string[], note: Note): string[] {
  if (!lines.some((line) => FENCE.test(line))) return lines;
  const outside: number[] = [];
  let inside = false;
  const kept = lines.map((line, index) => {
    if (FENCE.test(line)) inside = !inside;
    else if (inside) return line;
    else if (line.trim() !== '') outside.push(index);
    return '';
  });
  nameLines(
    lines,
    outside,
    message`Line {0}, {1}, is outside the code block, and was not played.`,
    note,
  );
  return kept;
}

/** The indexes of the title's lines. Lines count as a title only if keys follow them. */
function titleOf(lines: readonly string[], openingOf?: OpeningOf): number[] {
  const first = indexesOf(lines).slice(0, MOST_TITLE_LINES + 1);
  const above = (rank: number): number[] => first.slice(0, Math.max(0, rank));
  if (!openingOf) return above(first.findIndex((index) => !isSentence(lines[index])));

  const openings = first.map((index) => {
    const keys = lines.slice(index).join('');
    return openingOf(keys) ?? (startsNewGame(keys, openingOf) ? 'new' : undefined);
  });
  // "Level 1" begins with the key that loads a game. A new game below it is more evidence of a title.
  const start = first.findIndex((index, rank) => {
    if (openings[rank] !== 'load') return openings[rank] === 'new';
    const line = lines[index];
    const oneWord = isWord(line.trim());
    if (openings.includes('new')) return !oneWord && !readsAsWords(line);
    return !isSentence(line) && (rank === 0 || !oneWord);
  });
  return above(start);
}

/** What follows a key's name, or the `/` that opens a text field, is no evidence of words. */
function beforeFields(line: string): string {
  return line.split(/<|\/\p{L}/u, 1)[0];
}

function isWord(letters: string): boolean {
  return (
    /^[a-z]{3,15}$/i.test(letters) &&
    /[aeiouy]/i.test(letters) &&
    SAYABLE.test(letters) &&
    !ONLY_KEYS_SPELL.test(letters)
  );
}

function isForeign(text: string): boolean {
  return /(?![a-z])\p{L}/iu.test(text);
}

/** A line of keys rarely has spaces or capitals, so those are evidence of prose. */
function readsAsWords(line: string): boolean {
  const text = beforeFields(line).trim();
  return isForeign(text) || (/\s|^[A-Z][a-z]/.test(text) && text.split(/[^a-z]+/i).some(isWord));
}

function isSentence(line: string): boolean {
  const text = beforeFields(line).trim();
  return isForeign(text) || (/^\W*[A-Z][a-z]*:?\s/.test(text) && readsAsWords(text));
}

function indexesOf(lines: readonly string[]): number[] {
  const indexes: number[] = [];
  lines.forEach((line, index) => line.trim() !== '' && indexes.push(index));
  return indexes;
}

function nameLines(
  lines: readonly string[],
  indexes: readonly number[],
  fate: string,
  note: Note,
): void {
  if (indexes.length === 0) return;
  const [first] = indexes;
  const others = indexes.length - 1;
  const rest =
    others > 0 &&
    t`The same goes for ${others} more {line|lines}, up to line ${indexes[others] + 1}.`;
  note(sentences(t(fate, first + 1, quote(lines[first].trim())), rest));
}
