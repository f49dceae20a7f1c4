// Other letters for movement. They become arrows before any game sees them, so nothing recorded depends on them.
import { t } from '../language';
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

/** Only small letters move, so Shift reaches whatever they would have done. */
export function translated(key: string, table: readonly Binding[], preset: Preset): string {
  const arrow = ARROWS[[...LETTERS[preset]].indexOf(key)];
  const binds = (wanted: string): Binding | undefined =>
    table.find(({ keys }) => keys.includes(wanted));
  return arrow && binds('up') && !binds(key)?.literal ? arrow : key;
}

export function labelOf(binding: Binding, table: readonly Binding[], preset: Preset): string {
  const label = binding.label === undefined ? binding.keys[0] : t(binding.label);
  return (
    LABELS[preset][label] ??
    (translated(label, table, preset) === label ? label : label.toUpperCase())
  );
}
