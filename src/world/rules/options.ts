import * as v from 'valibot';
import { InputError, quote } from '../../core/errors';
import type { Size } from '../../core/geometry';
import { t } from '../../core/language';
import { whole } from '../../core/schema';
import { DESCENT } from '../content/descent/descent';
import { EXPEDITION } from '../content/expedition/expedition';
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

export const USUAL_OPTIONS: Options = { rules: DESCENT.rules, size: DEFAULT_SIZE };

export const ORIGINS = EXPEDITION.venture?.origins ?? [];
export const ORDEALS = EXPEDITION.venture?.ordeals ?? [];

/** Ordeals are kept in the edition's order, so that one choice has one spelling. */
export function expeditionOptions(
  origin = ORIGINS[0].id,
  ordeals: readonly string[] = [],
): Options {
  const chosen = ORDEALS.map(({ id }) => id).filter((id) => ordeals.includes(id));
  return { rules: EXPEDITION.rules, size: DEFAULT_SIZE, origin, ordeals: chosen };
}

export function fixedSize(): InputError {
  return new InputError(t`The Expedition's floors have sizes of their own. Leave out the size.`);
}
