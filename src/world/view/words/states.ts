import { later } from '../../../core/language';
import type { Condition, Monster, VaultKind } from '../../types';

/** What a monster is about, as the list of those in sight has it. */
export type Mood =
  | Monster['mind']
  | NonNullable<Monster['side']>
  | 'out cold'
  | 'stone'
  | 'on guard'
  | 'aiming'
  | 'at heel'
  | 'dazed';

export const STATE_WORDS: Readonly<Record<Mood | Condition | 'choking' | 'held', string>> = {
  asleep: later`state::asleep`,
  wandering: later`state::wandering`,
  searching: later`state::searching`,
  hunting: later`state::hunting`,
  fleeing: later`state::fleeing`,
  captive: later`state::captive`,
  ally: later`state::ally`,
  'out cold': later`state::out cold`,
  stone: later`state::stone`,
  'on guard': later`state::on guard`,
  aiming: later`state::aiming`,
  'at heel': later`state::at heel`,
  burning: later`state::burning`,
  wet: later`state::wet`,
  webbed: later`state::webbed`,
  dazed: later`state::dazed`,
  afraid: later`state::afraid`,
  hasted: later`state::hasted`,
  unseen: later`state::unseen`,
  'owl-eyed': later`state::owl-eyed`,
  poised: later`state::poised`,
  hardened: later`state::hardened`,
  furious: later`state::furious`,
  doused: later`state::doused`,
  'out-cold': later`state::out-cold`,
  choking: later`state::choking`,
  held: later`state::held`,
};

export const VAULT_WORDS: Readonly<Record<VaultKind, { name: string; game: string }>> = {
  klotski: { name: later`klotski vault`, game: later`Klotski` },
  memory: { name: later`memory vault`, game: later`Memory` },
  gomoku: { name: later`gomoku vault`, game: later`Gomoku` },
};
