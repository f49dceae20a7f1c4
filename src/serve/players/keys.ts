// A key is whatever proves who a visitor is. The server keeps only its hash.
import { createHash, randomInt } from 'node:crypto';

/** This alphabet has no letters or digits that look alike. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTVWXYZ23456789';

/** A short code works once and soon expires. A lasting one is the key of a visitor who has no other. */
const CODE_GROUPS = { short: 2, lasting: 4 };

export function keyOf(kind: 'ssh' | 'browser' | 'code', secret: string | Buffer): string {
  return `${kind} ${createHash('sha256').update(secret).digest('base64url')}`;
}

export function newCode(kind: keyof typeof CODE_GROUPS): string {
  const group = (): string =>
    Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: CODE_GROUPS[kind] }, group).join('-');
}

/** Letter case, dashes, spaces and full-width letters make no difference. */
export function keyOfCode(typed: string): string {
  return keyOf(
    'code',
    typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^A-Z\d]/g, ''),
  );
}
