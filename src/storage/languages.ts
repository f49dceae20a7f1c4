// A language is a folder of JSON files in src/languages, named by its code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, type Language } from '../core/language';
import { PACKAGE_ROOT } from '../package-root';

const LANGUAGES_FOLDER = join(PACKAGE_ROOT, 'src', 'languages');

export function languageCodes(): string[] {
  return [ENGLISH.code, ...readdirSync(LANGUAGES_FOLDER)];
}

/** The language that the locale asks for, where its text can be shown: only English does without Unicode. */
function localeCode({ LC_ALL, LC_CTYPE, LC_MESSAGES, LANG, TERM } = process.env): string {
  const showable = /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || '') && TERM !== 'linux';
  return showable ? (LC_ALL || LC_MESSAGES || LANG || '').split(/[_.@-]/)[0] : ENGLISH.code;
}

/** By its code, or `auto` for the locale's. English, if there is no such language. */
export function readLanguage(choice: string): Language {
  const code = choice === 'auto' ? localeCode() : choice;
  if (code === ENGLISH.code || !languageCodes().includes(code)) return ENGLISH;
  const folder = join(LANGUAGES_FOLDER, code);
  const files = readdirSync(folder).map(
    (file) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as Record<string, string>,
  );
  const get = (key: string): string | undefined =>
    files.find((file) => Object.hasOwn(file, key) && file[key])?.[key];
  return { code, translations: { get } };
}
