import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Fault } from '../core/errors';
import { sentences, t } from '../core/language';
import { parseSetting, SETTING_NAMES, type Settings, USUAL_SETTINGS } from '../core/settings';
import { causeOf, errorCode, readTextIfAny, writeAtomically } from './files';
import { languageCodes } from './languages';
import { whileLocked } from './lock';

const LARGEST_FILE = 65_536;

type Fields = Readonly<Record<string, unknown>>;

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(undefined, () => t`it is not valid JSON`),
  v.nullable(
    v.custom<Fields>(
      (value) => typeof value === 'object' && !Array.isArray(value),
      () => t`it is not a JSON object`,
    ),
    {},
  ),
);

/** Reads and changes settings.json. Unknown fields are kept, since a later version may have written them. */
export class SettingsFile {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'settings.json');
  }

  read(): Settings {
    const fields = this.fields();
    try {
      const chosen = SETTING_NAMES.map((name) => settingIn(fields, name));
      return chosen.reduce<Settings>((settings, one) => ({ ...settings, ...one }), USUAL_SETTINGS);
    } catch (error) {
      throw this.unusable(error);
    }
  }

  change(changes: Partial<Settings>): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      whileLocked(`${this.path}.lock`, () =>
        writeAtomically(
          this.path,
          `${JSON.stringify({ ...this.fields(), ...changes }, null, 2)}\n`,
        ),
      );
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(
        t`Could not write ${this.path}: ${causeOf(error)}. The earlier settings are unharmed. Make room or mend the folder, then try again.`,
      );
    }
  }

  private fields(): Fields {
    try {
      return v.parse(fileSchema, readTextIfAny(this.path, LARGEST_FILE)?.trim() || '{}');
    } catch (error) {
      throw this.unusable(error);
    }
  }

  private unusable(error: unknown): Fault {
    // An error with a code comes from the system, so the file's contents are not to blame.
    const remedy = errorCode(error)
      ? t`Check the file and its folder, or choose another with --save-dir.`
      : t`Mend the file, or delete it.`;
    return new Fault(
      sentences(t`Cannot use ${this.path}: ${causeOf(error).replace(/[.。]$/, '')}.`, remedy),
    );
  }
}

/** Null stands for the default. */
function settingIn(fields: Fields, name: keyof Settings): Partial<Settings> {
  const value = fields[name];
  if (value === undefined || value === null) return {};
  if (typeof value === 'object') throw new Error(t`The setting ${name} must be a single value`);
  return parseSetting(
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
    languageCodes,
  );
}
