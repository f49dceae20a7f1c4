import stringWidth from 'string-width';

/** ASCII, and the suite's own symbols: each is printable, and one column wide. */
const NARROW = ' -~¡-¬®-ÿƒ˙ΘΨΩπψ†‡•←-↓∩∴≈≡─-◼★☆☺☼♠♣♥♦♪';
const CHINESE = '、-】一-鿿！-～';
const PLAIN = new RegExp(`^[${NARROW}]*$`);
/** The same, with Chinese. Unicode's property tables take milliseconds to load, so a first screen does without them. */
const COMMON = new RegExp(`^[${NARROW}${CHINESE}]*$`);
const WIDE = new RegExp(`[${CHINESE}]`);
/** Box lines, blocks and most geometric shapes. */
const BOXES = { first: 0x2500, last: 0x25fc };
const FIRST_WIDE_CODE_POINT = 0x1100;

/** Removes whatever could steer a terminal: control, direction and other invisible characters. */
export function printable(text: string): string {
  if (COMMON.test(text)) return text;
  return text
    .replace(/[\t\n\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Variation_Selector}]/gu, '');
}

/** Keeps 30 accents on a character, as Unicode advises: sorting more takes quadratic time. */
export function normalized(text: string, form: 'NFC' | 'NFKC'): string {
  return text.replace(/(\p{M}{30})\p{M}+/gu, '$1').normalize(form);
}

/** Splits text into what screen cells hold: a printable character with up to three accents. */
export function glyphsOf(text: string): string[] {
  if (COMMON.test(text)) return text.split('');
  return printable(text).match(/[^\p{Mn}\p{Me}][\p{Mn}\p{Me}]{0,3}/gu) ?? [];
}

const knownWidths = new Map<number, 1 | 2>();

/** The number of columns a glyph takes. */
export function glyphWidth(glyph: string): 1 | 2 {
  const codePoint = glyph.codePointAt(0) ?? 0;
  if (codePoint < FIRST_WIDE_CODE_POINT || (codePoint >= BOXES.first && codePoint <= BOXES.last))
    return 1;
  let width = knownWidths.get(codePoint);
  if (width === undefined) {
    const base = String.fromCodePoint(codePoint);
    width = WIDE.test(base) || (!PLAIN.test(base) && isWide(base)) ? 2 : 1;
    knownWidths.set(codePoint, width);
  }
  return width;
}

/**
 * string-width 4 knows the East Asian scripts, but its emoji are old, and it counts as wide those that terminals draw
 * as text. So emoji go by Node's own tables. The letters of a flag take one column each.
 */
function isWide(character: string): boolean {
  if (/\p{Regional_Indicator}/u.test(character)) return false;
  if (/[\p{Emoji_Presentation}〰〽㊗㊙🈂🈷]/u.test(character)) return true;
  return !/\p{Emoji}/u.test(character) && stringWidth(character) === 2;
}

export function textWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  return glyphsOf(text).reduce((sum, glyph) => sum + glyphWidth(glyph), 0);
}

/** The longest start of `text` that fits in `width` columns. */
function head(text: string, width: number): string {
  let used = 0;
  return glyphsOf(text)
    .filter((glyph) => (used += glyphWidth(glyph)) <= width)
    .join('');
}

/** The longest end of `text` that fits, which is what a text field shows. */
export function tail(text: string, width: number): string {
  let excess = textWidth(text) - width;
  return glyphsOf(text)
    .filter((glyph) => (excess -= glyphWidth(glyph)) <= -glyphWidth(glyph))
    .join('');
}

export function truncate(text: string, width: number): string {
  return textWidth(text) <= width ? text : `${head(text, width - 2)}..`;
}

export function pad(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - textWidth(text)));
}

/** Scripts that are written without spaces, and their punctuation. */
const UNSPACED = '\\u2e80-\\u9fff\\uf900-\\ufaff\\uff00-\\uff60\\u{20000}-\\u{3ffff}';
const OPENING = '（《「『【“‘';
const CLOSING = '，。、；：？！）》」』】”’…—';
/** What a line never breaks inside: a word or one Chinese character, with the marks that cling to it. */
let unbreakable: RegExp | undefined;

function piecesOf(word: string): string[] {
  if (PLAIN.test(word)) return [word];
  unbreakable ??= new RegExp(
    `[${OPENING}]*(?:[^${UNSPACED}${OPENING}]+|.[\\u0300-\\u036f\\u3099\\u309a]*)(?:[${CLOSING}]|[,.;:?!)]+(?![!-~]))*`,
    'gu',
  );
  return word.match(unbreakable) ?? [word];
}

/** Breaks text into lines at spaces and between Chinese characters, and inside a word only when it is wider than a line. */
export function wrap(text: string, width: number): string[] {
  if (text.length <= width && PLAIN.test(text) && !text.startsWith(' ')) return [text];
  const lines: string[] = [];
  let [line, used] = ['', 0];
  const endLine = (): void => {
    lines.push(line);
    [line, used] = ['', 0];
  };
  const add = (word: string, wordWidth: number, gap: string): void => {
    if (line !== '' && used + gap.length + wordWidth > width) endLine();
    const piece = line === '' ? word : gap + word;
    const pieceWidth = wordWidth + piece.length - word.length;
    if (used + pieceWidth <= width) {
      line += piece;
      used += pieceWidth;
      return;
    }
    for (const glyph of glyphsOf(piece)) {
      if (used + glyphWidth(glyph) > Math.max(width, 2)) endLine();
      line += glyph;
      used += glyphWidth(glyph);
    }
  };
  if (PLAIN.test(text)) for (const word of text.split(' ')) add(word, word.length, ' ');
  else
    for (const word of glyphsOf(text).join('').split(' '))
      piecesOf(word).forEach((piece, index) =>
        add(piece, textWidth(piece), index === 0 ? ' ' : ''),
      );
  return [...lines, line];
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** With a comma between thousands. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Minutes and seconds, rounded up. */
export function clockWords(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
