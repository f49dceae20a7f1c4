import * as v from 'valibot';
import { InputError, quote } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { listed, t } from '../../core/language';
import { whole } from '../../core/schema';
import type { Edition } from '../content/edition';
import { byRules, editionOf, listedRevisions, newest, newestRules } from '../editions';
import type { Options } from '../types';

/** Leaves three of a terminal's 24 rows for messages, status and hints. */
export const DEFAULT_SIZE: Size = { width: 80, height: 21 };

export const sizeSchema = v.object({ width: whole(30, 1000), height: whole(15, 1000) });

export function parseSize(text: string): Size {
  const [, width, height] = /^\s*(\d+)\s*[x×*,]\s*(\d+)\s*$/i.exec(text) ?? [];
  const size = { width: Number(width), height: Number(height) };
  if (v.is(sizeSchema, size)) return size;
  throw new InputError(
    t`${quote(text)} is not a size. Give WIDTHxHEIGHT from 30x15 to 1000x1000, such as 80x21.`,
  );
}

export const USUAL_OPTIONS: Options = { rules: newestRules('descent'), size: DEFAULT_SIZE };

/** Ordeals are kept in the edition's order, so that one choice has one spelling. */
export function expeditionOptions({
  rules = newestRules('expedition'),
  origin,
  ordeals = [],
}: Partial<Options> = {}): Options {
  const edition = editionOf({ rules });
  const chosen = edition.ordeals.map(({ id }) => id).filter((id) => ordeals.includes(id));
  return { rules, size: DEFAULT_SIZE, origin: origin ?? edition.origins[0].id, ordeals: chosen };
}

/** The edition that a number names. Given an `id`, it must be a revision of that game. */
export function parseRules(text: string, id?: Edition['id']): Edition {
  const edition = /^\s*\d+\s*$/.test(text) ? byRules(Number(text)) : undefined;
  if (edition && (id === undefined || edition.id === id)) return edition;
  const known = listed(listedRevisions(id).map(({ rules }) => String(rules)));
  if (id === undefined)
    throw new InputError(t`This version has no rules ${quote(text)}, only ${known}.`);
  throw new InputError(
    t`In this version, ${t(newest(id).words.name)} has no rules ${quote(text)}, only ${known}.`,
  );
}

export function fixedSize(): InputError {
  return new InputError(t`The Expedition's floors have sizes of their own. Leave out the size.`);
}

/** What `--rules` names or, without it, the newest rules of the game that the other flags ask for. */
export function chooseEdition(rules: string | undefined, expedition: boolean): Edition {
  if (rules !== undefined) return parseRules(rules, expedition ? 'expedition' : undefined);
  return newest(expedition ? 'expedition' : 'descent');
}
