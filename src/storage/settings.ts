import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { Fault } from '../core/errors';
import { parseSetting, SETTING_NAMES, type Settings, USUAL_SETTINGS } from '../core/settings';
import { causeOf, readTextIfAny, writeAtomically } from './files';
import { whileLocked } from './lock';

const LARGEST_FILE = 65_536;

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((value) => !Array.isArray(value), 'it is a list'),
  v.record(v.string(), v.union([v.string(), v.boolean(), v.number()])),
);

/** Fields that it does not know, which a later version may have written, are kept. */
export class SettingsFile {
  private readonly path: string;

  constructor(private readonly folder: string) {
    this.path = join(folder, 'settings.json');
  }

  read(): Settings {
    return this.guarded(() => {
      const fields = this.fields();
      const chosen = SETTING_NAMES.flatMap((name) =>
        name in fields ? [parseSetting(name, String(fields[name]))] : [],
      );
      return chosen.reduce<Settings>((settings, one) => ({ ...settings, ...one }), USUAL_SETTINGS);
    });
  }

  change(changes: Partial<Settings>): void {
    this.guarded(() => {
      mkdirSync(this.folder, { recursive: true });
      whileLocked(`${this.path}.lock`, () =>
        writeAtomically(
          this.path,
          `${JSON.stringify({ ...this.fields(), ...changes }, null, 2)}\n`,
        ),
      );
    });
  }

  private fields(): Record<string, string | boolean | number> {
    return v.parse(fileSchema, readTextIfAny(this.path, LARGEST_FILE)?.trim() || '{}');
  }

  private guarded<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw new Fault(
        `Cannot use ${this.path}: ${causeOf(error).replace(/\.$/, '')}. Mend the file, or delete it.`,
      );
    }
  }
}
