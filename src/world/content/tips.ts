import type { EventType } from './events';

/** Each tip is given once, at the event that it is named for. Of two at once, the earlier here wins. */
export const TIPS = [
  'arrived',
  'marked',
  'caught-fire',
  'burst',
  'oil-low',
  'flame-taken',
  'dark-gathers',
  'roused',
  'shard-felt',
  'spark-taken',
  'parried',
  'fed-on-light',
  'fed-on-dark',
  'habit-shown',
  'guard-seen',
  'offer-here',
  'stairs-seen',
  'met',
  'noticed',
  'alarm-raised',
  'heeled',
  'struck',
  'shuttered',
  'vault-seen',
  'item-seen',
  'picked-up',
  'brazier-seen',
  'trap-seen',
  'cover-seen',
  'noisy-step',
  'freed',
] as const satisfies readonly EventType[];

export type Tip = (typeof TIPS)[number];
