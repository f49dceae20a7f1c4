import { InputError, quote } from './errors';
import { t } from './language';
import { parseChoice } from './parse';
import { printable, textWidth } from './text';

/** Each setting that is a choice, with its default first. */
export const CHOICES = {
  theme: ['dark', 'light', 'colour-blind'],
  ascii: ['off', 'on'],
  animation: ['on', 'off'],
  bell: ['off', 'on'],
  keys: ['wasd', 'vi', 'azerty'],
} as const;

export type Settings = {
  readonly [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number];
} & {
  /** Empty for the name of the user's account. */
  readonly name: string;
  /** A language's code, or `auto` for the locale's. */
  readonly language: string;
};

export const USUAL_SETTINGS: Settings = {
  theme: 'dark',
  ascii: 'off',
  animation: 'on',
  bell: 'off',
  keys: 'wasd',
  name: '',
  language: 'auto',
};
export const SETTING_NAMES = Object.keys(USUAL_SETTINGS) as (keyof Settings)[];

const LONGEST_NAME = 16;
const SYNONYMS = new Map([
  ['true', 'on'],
  ['false', 'off'],
  ['color-blind', 'colour-blind'],
]);

/** Reads one setting as a user would write it. */
export function parseSetting(
  name: keyof Settings,
  text: string,
  languages: () => readonly string[],
): Partial<Settings> {
  const what = t`The setting ${name}`;
  if (name === 'language') return { language: parseLanguage(text, what, languages()) };
  if (name !== 'name')
    return {
      [name]: parseChoice(SYNONYMS.get(text.trim().toLowerCase()) ?? text, what, CHOICES[name]),
    };
  if (
    printable(text) === text &&
    text.length <= 4 * LONGEST_NAME &&
    textWidth(text.trim()) <= LONGEST_NAME
  )
    return { name: text.trim() };
  throw new InputError(
    t`A name is up to ${LONGEST_NAME} columns of visible characters, not ${quote(text)}.`,
  );
}

/** A locale's name, such as zh_CN.UTF-8, stands for its language. */
export function parseLanguage(text: string, what: string, codes: readonly string[]): string {
  return parseChoice(text.replace(/^([a-z]{2,3})[_-].*/i, '$1'), what, ['auto', ...codes]);
}
