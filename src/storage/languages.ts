// A language is a folder of JSON files in src/languages, named by its code.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENGLISH, type Language } from '../core/language';
import { PACKAGE_ROOT } from '../package-root';

export const LANGUAGES_FOLDER = join(PACKAGE_ROOT, 'src', 'languages');

export function languageCodes(): string[] {
  return [ENGLISH.code, ...readdirSync(LANGUAGES_FOLDER)];
}

/** English, if there is none with that code. */
export function readLanguage(code: string): Language {
  if (code === ENGLISH.code || !languageCodes().includes(code)) return ENGLISH;
  const folder = join(LANGUAGES_FOLDER, code);
  const entries = readdirSync(folder).flatMap((file) =>
    Object.entries(JSON.parse(readFileSync(join(folder, file), 'utf8')) as Record<string, string>),
  );
  return { code, translations: new Map(entries) };
}
