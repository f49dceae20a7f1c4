// Other letters for movement. They become arrows before any game sees them, so nothing recorded depends on them.
import { message, t } from '../language';
import type { Settings } from '../settings';
import type { Binding } from './bindings';

export type Preset = Settings['keys'];

const ARROWS = ['up', 'left', 'down', 'right'];
const LETTERS: Readonly<Record<Preset, string>> = { wasd: '', vi: 'khjl', azerty: 'zqsd' };
const LABELS: Readonly<Record<Preset, Readonly<Record<string, string | undefined>>>> = {
  wasd: {},
  vi: { wasd: 'hjkl', 'w s': 'k j', 'a d': 'h l' },
  azerty: { wasd: 'zqsd', 'w s': 'z s', 'a d': 'q d' },
};

/** What a French keyboard's top row types without Shift, and the American keys in the same places. */
const FRENCH_ROW = { typed: [...`&é"'(-è_çà)`], meant: '1234567890-' };
/** A Belgian keyboard differs in these. */
const BELGIAN_DIGITS: Readonly<Record<string, string | undefined>> = { '§': '6', '!': '8' };

/** What a key stands for under a preset, on a screen with this key table. */
export function translated(key: string, table: readonly Binding[], preset: Preset): string {
  if (preset === 'wasd') return key;
  const small = key.toLowerCase();
  const bindingOf = (wanted: string): Binding | undefined =>
    table.find(({ keys }) => keys.includes(wanted));
  const own = bindingOf(small);

  const arrow = ARROWS[[...LETTERS[preset]].indexOf(small)];
  if (arrow && bindingOf('up')) {
    // Shift reaches the letter's other job. If it has none, a capital moves too, and so Caps Lock does no harm.
    const keepsJob = key === small ? own?.literal : own !== undefined;
    return keepsJob ? key : arrow;
  }
  if (preset !== 'azerty') return key;
  const digit = FRENCH_ROW.meant[FRENCH_ROW.typed.indexOf(small)];
  if (digit && (!own || bindingOf(digit))) return digit;
  return (!own && BELGIAN_DIGITS[key]) || key;
}

/** These keys have a name in each language. The others are called what is printed on them. */
const KEY_WORDS = new Map([
  ['enter', message`key::enter`],
  ['space', message`key::space`],
  ['backspace', message`key::backspace`],
]);

/** A key's label as the player reads it. */
export function labelWords(label: string): string {
  const words = KEY_WORDS.get(label);
  return words === undefined ? label : t(words);
}

export function labelOf(binding: Binding, table: readonly Binding[], preset: Preset): string {
  const label = binding.label === undefined ? binding.keys[0] : t(binding.label);
  // Where a French keyboard's - must serve as its 6, the key after 0 does the job of -.
  if (binding.keys.includes('-') && translated('-', table, preset) !== '-')
    return label.replace('-', ')');
  return (
    LABELS[preset][label] ??
    (translated(label, table, preset) === label ? label : label.toUpperCase())
  );
}
