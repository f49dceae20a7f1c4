import { quote } from '../../core/errors';
import { t } from '../../core/language';

export interface Encoding {
  readonly name: string;
  readonly decode: (bytes: Uint8Array) => string;
  readonly encode: (text: string) => Uint8Array;
  /** Set if this is not the encoding that was asked for. */
  readonly note?: string;
}

/** Windows programs call their Western encoding by these names, and browsers take them so too. */
const WESTERN = /^(iso[-_]?8859[-_]?1|latin-?1|(us-)?ascii)$/i;

/** iconv-lite is used because Node's own `TextDecoder` loses letters of Windows-1252 in some versions. */
function iconv(): typeof import('iconv-lite') {
  // eslint-disable-next-line @typescript-eslint/no-require-imports, no-restricted-globals -- most games read no file
  return require('iconv-lite') as typeof import('iconv-lite');
}

function knownEncoding(name: string): Encoding {
  const label = WESTERN.test(name) ? 'windows-1252' : name;
  return {
    name,
    decode: (bytes) => iconv().decode(bytes, label),
    encode: (text) => iconv().encode(text, label),
  };
}

export const UTF8 = knownEncoding('UTF-8');

/** Finds an encoding by a label such as `GBK`. Without a label it is UTF-8. */
export function encodingNamed(label: string | undefined): Encoding {
  if (!label) return UTF8;
  if (iconv().encodingExists(label)) return knownEncoding(label);
  return {
    ...UTF8,
    note: t`The encoding ${quote(label)} is not known, so the text is read as UTF-8.`,
  };
}

/** Gives a character for each byte, in which ASCII can be looked for before the encoding is known. */
export function rawText(bytes: Uint8Array): string {
  return iconv().decode(bytes, 'binary');
}

export function garbledNote({ name }: Encoding): string {
  return t`Some of the text is not ${name}, and is garbled. --encoding names another, such as gbk.`;
}

const MARKS = { 'utf-8': [0xef, 0xbb, 0xbf], 'utf-16le': [0xff, 0xfe], 'utf-16be': [0xfe, 0xff] };

/**
 * The encoding that a byte-order mark declares. It overrides `CA`, which an editor leaves unchanged when it
 * converts a file.
 */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return Object.entries(MARKS).find(([, mark]) =>
    mark.every((byte, at) => bytes[at] === byte),
  )?.[0];
}
