// A pack is one text file: a "Pack:" line if it has a title, and then a "Level:" line over each layout.
import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { printable, truncate } from '../../core/text';
import type { Level } from '../content/levels';
import type { Pack } from '../content/packs';
import { gridOf, isWalled } from '../rules/tray';
import { readPuzzle } from './read';

const MOST_LEVELS = 2000;
const LONGEST_NAME = 60;
const HEADING = /^\s*(pack|level)\s*[:：](.*)$/i;

export function isPack(text: string): boolean {
  return new RegExp(HEADING, 'im').test(text);
}

export function levelNamed(written: string, layout: string): Level {
  const name = truncate(printable(written).trim(), LONGEST_NAME);
  return { id: name, name, english: name, layout };
}

/** One level that cannot be read refuses the pack, and is named. */
export function readPack(text: string, untitled: string): Pack {
  let title = untitled;
  const sections: { name: string; line: number; rows: string[] }[] = [];
  text
    .replace(/^\ufeff/, '')
    .split(/\r\n|\r|\n/)
    .forEach((row, index) => {
      const [, kind, name] = HEADING.exec(row) ?? [];
      if (kind?.toLowerCase() === 'pack') title = name.trim() || title;
      else if (kind)
        sections.push({
          name: name.trim() || `Level ${sections.length + 1}`,
          line: index + 1,
          rows: [],
        });
      else if (sections.length > 0) sections[sections.length - 1].rows.push(row);
      else if (!/^\s*(#\s.*)?$/.test(row))
        throw new InputError(
          t`Line ${index + 1}, ${quote(row)}, belongs to no level. Start each with a line such as "Level: My first".`,
        );
    });
  if (sections.length === 0)
    throw new InputError(
      t`The pack has no levels. Start each with a line such as "Level: My first".`,
    );
  if (sections.length > MOST_LEVELS)
    throw new InputError(t`A pack holds at most ${MOST_LEVELS} levels.`);

  const levels = sections.map(({ name, line, rows }) => {
    try {
      return levelNamed(name, readPuzzle(rows.join('\n')).layout);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new InputError(t`The level ${quote(name)} at line ${line}: ${error.message}`);
    }
  });
  return { id: untitled, title: levelNamed(title, '').name, levels };
}

export function writeLevel({ name, layout }: Level): string {
  const rows = gridOf(layout).map((row) => row.join(''));
  return `Level: ${name}\n${isWalled(layout) ? rows.join('\n') : layout}\n`;
}

export function writePack({ title, levels }: Pack): string {
  return [`Pack: ${title}\n`, ...levels.map(writeLevel)].join('\n');
}
