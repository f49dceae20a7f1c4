/* eslint-disable @typescript-eslint/no-require-imports, no-restricted-globals -- an edition takes milliseconds to build, so only those in use are loaded */
import type { Edition } from '../content/edition';

/** What is known of an edition before it is loaded. */
export interface Listed extends Pick<Edition, 'rules' | 'id'> {
  load(): Edition;
}

type Module = Readonly<Record<string, Edition>>;

/** Oldest first. A released edition stays here for ever, since saves and key strings name it. */
// prettier-ignore
export const EDITIONS: readonly Listed[] = [
  { rules: 1, id: 'descent', load: () => (require('./descent/rules-1') as Module).DESCENT },
  { rules: 2, id: 'expedition', load: () => (require('./expedition/rules-2') as Module).EXPEDITION_2 },
  { rules: 3, id: 'expedition', load: () => (require('./expedition/rules-3') as Module).EXPEDITION_3 },
];
