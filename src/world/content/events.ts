// What the rules report. The view finds the words and the animations.
// prettier-ignore
export const EVENTS = [
  // Getting about.
  'arrived', 'door-locked', 'door-unlocked', 'altar-guarded', 'won', 'died', 'no-footing', 'stuck', 'trail',
  'met', 'item-seen', 'door-seen', 'vault-seen', 'brazier-seen',
  // Why a journey ends, or never starts.
  'hunted', 'explored', 'way-unknown', 'no-path', 'rested', 'cannot-rest', 'in-harm', 'harm-ahead', 'in-the-way',
  'hunted-at-rest', 'fetching-key', 'nothing-sought', 'on-shard', 'no-foe', 'out-of-reach', 'too-hurt', 'awaited',
  // Light.
  'shuttered', 'unshuttered', 'oil-low', 'oil-out', 'shade-rises', 'brazier-lit', 'brazier-doused', 'brazier-spilt',
  // Things.
  'picked-up', 'gear-here', 'oil-left', 'unhurt', 'equipped', 'nothing-here', 'used', 'thrown', 'scroll-burnt',
  // The player's blows.
  'hit', 'ambushed', 'missed', 'killed', 'split', 'shoved', 'sank', 'fled',
  // The monsters'.
  'noticed', 'squealed', 'struck', 'dodged', 'shot', 'oil-drunk', 'stolen', 'pulled', 'webbed', 'marked', 'overreached',
  'swept', 'healed', 'snuffed', 'burst',
  // The elements.
  'caught-fire', 'burnt', 'quenched', 'poisoned', 'exploded', 'blasted', 'wore-off',
  // Vaults.
  'vault-opened', 'alarm', 'prize-lost', 'reminded',
  // Set pieces, and what is in them.
  'piece-seen', 'stairs-seen', 'choose-way', 'brink', 'fell', 'secret-found', 'gate-opened', 'lever-pulled',
  'trap-seen', 'trap-sprung', 'spiked', 'cover-seen', 'hid', 'guard-seen', 'watched-ahead', 'noisy-step',
  // Choices.
  'offer-here', 'offer-gone', 'cannot-pay', 'pack-full', 'upgraded', 'cannot-upgrade', 'no-oil', 'oil-spared',
  'oil-scented', 'on-mark', 'way-trapped', 'mended', 'cannot-mend', 'cannot-shutter',
  // Allies.
  'freed', 'ally-hit', 'ally-struck', 'ally-died', 'left-behind',
  // More blows.
  'heeled', 'braced', 'knocked-out', 'pricked', 'slammed', 'transformed', 'summoned', 'blinked', 'swapped', 'pushed',
  'light-smothered', 'drained', 'trap-set',
  // Light and dark, and being seen.
  'dark-gathers', 'dark-spawned', 'too-dark', 'dazzled', 'alarm-raised', 'roused', 'reinforced', 'body-found', 'found-unseen', 'relit', 'avenged',
  'followed', 'noise-ahead', 'traps-ahead', 'parried', 'shrugged', 'fed-on-light', 'fed-on-dark', 'habit-shown', 'jolted',
  // Charms and shards.
  'learnt', 'craft-grown', 'charm-taken', 'vow-warning', 'vow-broken', 'revealed', 'kept', 'second-wind', 'wick-taken', 'refunded',
  'shard-felt', 'shard-fast', 'shard-bonded', 'shard-dims', 'shard-taken', 'way-shown', 'spark-taken',
  // The parts of vaults.
  'slab-moved', 'slab-stuck', 'mirror-turned', 'wall-broken', 'path-shown', 'rune-struck', 'statues-wake',
  // The end.
  'flame-burns', 'beacon-lit', 'way-opened', 'way-dark', 'no-shard',
  'hauled-in', 'last-stand', 'flame-seen', 'flame-freed', 'flame-taken', 'pursued',
] as const;

export type EventType = (typeof EVENTS)[number];

const UNTOLD = [
  'trail',
  'brazier-seen',
  'swept',
  'trap-seen',
  'cover-seen',
  'guard-seen',
  'noisy-step',
  'alarm-raised',
  'slab-moved',
  'spark-taken',
] as const;

/** One that gets a line in the log. */
export type ToldEvent = Exclude<EventType, (typeof UNTOLD)[number]>;

export function isTold(type: EventType): type is ToldEvent {
  return !(UNTOLD as readonly EventType[]).includes(type);
}
