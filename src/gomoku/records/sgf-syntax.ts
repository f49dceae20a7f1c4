// SGF's grammar.
import { InputError, quote } from '../../core/errors';
import { sentences, t } from '../../core/language';
import { printable } from '../../core/text';
import { type Encoding, garbledNote } from './encoding';
import { OTHER_FIFTHS_PROPERTY } from './sgf-properties';
import { someOf } from './stated';

export interface SgfNode {
  /** How many nodes are above it. Its parent is the latest node of the depth before. */
  readonly depth: number;
  readonly onMainLine: boolean;
  /** Where it begins in its game's text. */
  readonly offset: number;
  /** Values still have their escapes. */
  readonly properties: Property[];
}

type Property = [name: string, values: string[]];

/** Games in one encoding. A file that was joined from others can have several such parts. */
export interface SgfText {
  readonly text: string;
  /** This is missing if the text did not come from a file's bytes, and so cannot have been decoded wrongly. */
  readonly encoding?: Encoding;
}

/** One game's text. */
export interface SgfGame extends SgfText {
  readonly nodeCount: number;
}

const [OPEN, CLOSE, NODE, VALUE, VALUE_END, ESCAPE, SPACE] = [...'();[]\\ '].map((mark) =>
  mark.charCodeAt(0),
);

/**
 * Matches a value that has swallowed the next property. In the wrong encoding, the second byte of a character can
 * be read as the `\` that escapes the closing `]`.
 */
const RUNS_ON = /[^\0-\x7f](?:\\\])?[\s;()]*[A-Z]{1,2}\[[^\][]*$/;

/** Finds the games of a file, without reading them. */
export function findGames(parts: readonly SgfText[], notes: string[]): SgfGame[] {
  const games: SgfGame[] = [];
  const outside: string[] = [];
  const passOver = (text: string): void => {
    if (/[^\0- \ufeff]/.test(text)) outside.push(quote(text.trim()));
  };
  for (const { text, encoding } of parts) {
    let read = 0;
    for (const { start, end, nodeCount } of gameSpans(text)) {
      passOver(text.slice(read, start));
      games.push({ text: text.slice(start, (read = end)), encoding, nodeCount });
    }
    passOver(text.slice(read));
  }
  if (outside.length > 0)
    notes.push(t`Text outside the SGF's games is passed over: ${someOf(outside)}.`);
  return games;
}

interface GameSpan {
  readonly start: number;
  readonly end: number;
  readonly nodeCount: number;
}

export function* gameSpans(text: string): Generator<GameSpan> {
  const gameStart = /\(\s*;/g;
  for (let found; (found = gameStart.exec(text));) {
    const span = spanFrom(text, found.index);
    gameStart.lastIndex = span.end;
    yield span;
  }
}

function spanFrom(text: string, start: number): GameSpan {
  let nodeCount = 0;
  for (let at = start, depth = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === VALUE) at = endOfValue(text, at + 1);
    else if (code === NODE) nodeCount++;
    else if (code === OPEN) depth++;
    else if (code === CLOSE && --depth === 0) return { start, end: at + 1, nodeCount };
  }
  return { start, end: text.length, nodeCount };
}

function endOfValue(text: string, from: number): number {
  let at = from;
  for (let code; at < text.length && (code = text.charCodeAt(at)) !== VALUE_END;)
    at += code === ESCAPE ? 2 : 1;
  return at;
}

/**
 * Calls `visit` with a game's nodes in the order of the file, until it answers `stop`. Damage to the main line is
 * refused, and damage to a variation gets a note.
 */
export function parseNodes(
  game: SgfText,
  notes: string[],
  visit: (node: SgfNode) => 'stop' | undefined,
): void {
  const { text, encoding } = game;
  const branchDepths: number[] = [];
  let node: SgfNode | undefined;
  let property: Property | undefined;
  let depth = 0;
  let onMainLine = true;
  let damaged = false;
  const advice = (upTo: number): string | false =>
    encoding !== undefined &&
    /[^\0-\x7f]/.test(text.slice(0, upTo + 1)) &&
    t`If its text is not ${encoding.name}, name the encoding with --encoding.`;
  const damage = (from: number, to: number, describe: (line: number) => string): void => {
    if (damaged) return;
    const message = sentences(describe(lineNumberAt(text, from)), advice(to));
    if (onMainLine) throw new InputError(message);
    notes.push(sentences(message, t`That variation may be incomplete.`));
    damaged = true;
  };

  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === VALUE && property) {
      const close = endOfValue(text, at + 1);
      const value = text.slice(at + 1, close);
      if (encoding && value.length > 3 && value.includes('[') && RUNS_ON.test(value))
        damage(
          at,
          close,
          (line) =>
            t`Line ${line} of the game's SGF has a value that runs on into the next, as ${quote(value.slice(-20))}.`,
        );
      if (property[1].length === 0) property[1] = [value];
      else property[1].push(value);
      at = close;
    } else if (node && (isLetter(code) || isFifthsProperty(text, at))) {
      const from = at;
      while (isLetter(text.charCodeAt(at + 1))) at++;
      node.properties.push((property = [propertyName(text.slice(from, at + 1)), []]));
    } else if (code === NODE || code === CLOSE) {
      if (node && visit(node) === 'stop') return;
      property = node = undefined;
      if (code === CLOSE) {
        [depth, onMainLine] = [branchDepths.pop() ?? 0, false];
        continue;
      }
      property = moveAt(text, at + 1);
      node = { depth: depth++, onMainLine, offset: at, properties: property ? [property] : [] };
      if (property) at += MOVE_LENGTH;
    } else if (code === OPEN) {
      branchDepths.push(depth);
    } else if (code > SPACE) {
      const [stray] = text.slice(at, at + 12).split(/[\0- ]/);
      damage(at, at, (line) => t`Line ${line} of the game's SGF has a stray ${quote(stray)}.`);
      if (code === VALUE) at = endOfValue(text, at + 1);
    }
  }
  if (branchDepths.length > 0) {
    throw new InputError(
      sentences(
        t`The SGF ends before its game does. The file may have been cut short.`,
        advice(text.length),
      ),
    );
  }
  if (encoding?.note) notes.push(encoding.note);
  if (encoding && text.includes('\ufffd')) notes.push(garbledNote(encoding));
}

const MOVE_LENGTH = 'B[hh]'.length;

/**
 * Reads a move such as `B[hh]`, with which nearly every node begins. Its arrays are made at their exact size, whereas
 * a first `push` makes room for seventeen entries, and a collection has millions of nodes.
 */
function moveAt(text: string, at: number): Property | undefined {
  const name = text[at];
  const isMove =
    (name === 'B' || name === 'W') &&
    text.charCodeAt(at + 1) === VALUE &&
    isLetter(text.charCodeAt(at + 2)) &&
    isLetter(text.charCodeAt(at + 3)) &&
    text.charCodeAt(at + 4) === VALUE_END;
  return isMove ? [name, [text.slice(at + 2, at + 4)]] : undefined;
}

function lineNumberAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at >= 0 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function isLetter(code: number): boolean {
  return (code | 32) >= 97 && (code | 32) <= 122;
}

/** This is the one property whose name starts with a digit. */
function isFifthsProperty(text: string, at: number): boolean {
  return (
    text[at] === OTHER_FIFTHS_PROPERTY[0] &&
    text.slice(at, at + 2).toUpperCase() === OTHER_FIFTHS_PROPERTY
  );
}

/** Old files spell names out, as in `AddBlack`, where only the capitals count. */
function propertyName(written: string): string {
  if (!/[a-z]/.test(written)) return written;
  return /[A-Z]/.test(written) ? written.replace(/[a-z]/g, '') : written.toUpperCase();
}

/** Drops soft line breaks and escapes. */
export function unescapeValue(value: string): string {
  if (!value.includes('\\')) return value;
  return value.replace(/\\(?:\r\n|\n\r|\r|\n|([^]))/g, '$1');
}

/** A value that is a single line of text, such as a name. */
export function simpleText(value: string): string {
  return printable(unescapeValue(value)).trim();
}

export function escapeValue(text: string): string {
  const escaped = text.replace(/[\]\\]/g, '\\$&');
  // A text that only looks as if it ran on must not be refused when it is read back.
  return RUNS_ON.test(escaped) ? escaped.replaceAll('[', '\\[') : escaped;
}
