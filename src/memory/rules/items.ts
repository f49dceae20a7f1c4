import { InputError, quote } from '../../core/errors';
import { listed, sentences, t } from '../../core/language';
import { normalized, printable, textWidth } from '../../core/text';
import { ITEM_SETS, type ItemSet } from '../content/item-sets';

/** The keys of items that cannot be typed as themselves. */
const POSITION_KEYS = '123456789abcdefghijklmnopqrstuvwxyz';
const FEWEST_ITEMS = 2;
export const MOST_ITEMS = 36; // Every digit and letter, each typed as itself.
const WIDEST_ITEM = 40;

/** The key for each item. */
export function itemKeys(items: readonly string[]): string[] {
  const own = items.map((item) => item.toLowerCase());
  const typable =
    items.every((item) => /^[a-z\d]$/i.test(item)) && new Set(own).size === own.length;
  return typable ? own : [...POSITION_KEYS.slice(0, items.length)];
}

/** Reads the name of a built-in set, or a list split by commas (or, failing those, by spaces). */
export function parseItems(text: string): readonly string[] {
  const name = text.trim().toLowerCase().replace('colors', 'colours');
  if (Object.hasOwn(ITEM_SETS, name)) return ITEM_SETS[name as ItemSet];

  const separator = [/[,，、\r\n]/, /[;；\t]/].find((mark) => mark.test(text)) ?? /\s/;
  const items = text
    .split(separator)
    .map((item) => normalized(printable(item), 'NFC').trim())
    .filter((item) => item !== '');
  const problem = problemWith(items);
  if (problem === undefined) return items;
  throw new InputError(
    sentences(
      problem,
      t`Give a list such as cat,dog,fox or one of: ${listed(Object.keys(ITEM_SETS))}.`,
    ),
  );
}

/** Why these cannot be a game's items, if they cannot. */
export function problemWith(items: readonly string[]): string | undefined {
  if (items.length < FEWEST_ITEMS) return t`--items needs at least ${FEWEST_ITEMS} items.`;
  if (items.length > MOST_ITEMS || itemKeys(items).length < items.length) {
    return t`--items has ${items.length} items, and there are keys for ${POSITION_KEYS.length}.`;
  }
  const repeated = items.find((item, index) => items.indexOf(item) !== index);
  if (repeated !== undefined) return t`--items has ${quote(repeated)} twice.`;
  const wide = items.find((item) => textWidth(item) > WIDEST_ITEM);
  return wide && t`--items has ${quote(wide)}, which is wider than ${WIDEST_ITEM} columns.`;
}
