import { message } from '../../../core/language';
import type { Condition, Monster, VaultKind } from '../../types';

/** What a monster is doing, as the list of those in sight shows it. */
export type Mood =
  | Monster['mind']
  | NonNullable<Monster['side']>
  | 'out cold'
  | 'stone'
  | 'on guard'
  | 'aiming'
  | 'at heel'
  | 'dazed'
  | 'stirring'
  | 'still'
  | 'parrying'
  | 'wary';

export const STATE_WORDS: Readonly<Record<Mood | Condition | 'choking', string>> = {
  asleep: message`state::asleep`,
  wandering: message`state::wandering`,
  searching: message`state::searching`,
  hunting: message`state::hunting`,
  fleeing: message`state::fleeing`,
  captive: message`state::captive`,
  ally: message`state::ally`,
  'out cold': message`state::out cold`,
  stirring: message`state::stirring`,
  still: message`state::still`,
  stone: message`state::stone`,
  'on guard': message`state::on guard`,
  aiming: message`state::aiming`,
  'at heel': message`state::at heel`,
  burning: message`state::burning`,
  wet: message`state::wet`,
  webbed: message`state::held`,
  dazed: message`state::dazed`,
  afraid: message`state::afraid`,
  hasted: message`state::hasted`,
  unseen: message`state::unseen`,
  'owl-eyed': message`state::owl-eyed`,
  poised: message`state::poised`,
  hardened: message`state::hardened`,
  furious: message`state::furious`,
  parrying: message`state::parrying`,
  wary: message`state::wary`,
  doused: message`state::doused`,
  'out-cold': message`state::out-cold`,
  choking: message`state::choking`,
};

export const VAULT_WORDS: Readonly<Record<VaultKind, { name: string; game: string }>> = {
  klotski: { name: message`klotski vault`, game: message`Klotski` },
  memory: { name: message`memory vault`, game: message`Memory` },
  gomoku: { name: message`gomoku vault`, game: message`Gomoku` },
};
