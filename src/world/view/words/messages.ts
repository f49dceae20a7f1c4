import { message, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import { coversEveryStep } from '../../content/breed';
import type { Entry } from '../../content/edition-words';
import type { ToldEvent } from '../../content/events';
import { isKey } from '../../content/item-type';
import { FIGHT } from '../../content/keys';
import { editionOf, type Ruled } from '../../editions';
import { breedOf, itemTypeOf, supplyOf } from '../../editions/tables';
import type { LogEntry, Tone } from '../../types';
import { findText } from './item-text';
import { itemEntry, textOf, wordsOf } from './names';
import { named, the } from './nouns';
import type { Phrase, Words } from './phrase';
import { SET_PIECE_PHRASES } from './set-piece-phrases';
import { STATE_WORDS, VAULT_WORDS } from './states';
import { TILE_WORDS } from './tiles';
import { VIGILANCE_PHRASES } from './vigilance-phrases';

export interface Message {
  readonly text: string;
  readonly tone: Tone;
}

function arrival({ game, amount: depth, event }: Words): string {
  const { goal, regions } = wordsOf(game);
  const region = regions[event.place ?? editionOf(game).tiers[depth - 1]?.regions[0]];
  if (depth === 1) return t(goal);
  return region ? t`Floor ${depth}: ${the(region)}.` : '';
}

function sighting({ game, event: { place = '' } }: Words): string {
  const piece = wordsOf(game).pieces[place] as Entry | undefined;
  return piece ? t`sighting::${named(piece)}. ${textOf(game, piece.text)}` : '';
}

function using({ game, event, item }: Words): string {
  const form = event.item && supplyOf(game, event.item).form;
  if (form === 'potion') return t`You drink ${item}.`;
  return form === 'tool' ? t`You use ${item}.` : t`You read ${item}.`;
}

function hunted({ breed, who, game }: Words): string {
  if (editionOf(game).keys.includes(FIGHT))
    return t`You stop: ${who} is after you. Tab fights it, and g or v goes on.`;
  return (breed?.ability ?? breed?.timid)
    ? t`You stop: ${who} is after you. Fight it, or get out of its sight.`
    : t`You stop: ${who} is after you. Space lets it come.`;
}

function aiming({ breed, who }: Words): string {
  return breed && coversEveryStep(breed)
    ? t`${who} takes aim at you and every cell beside you. Brace!`
    : t`${who} takes aim. Step off the mark, or brace!`;
}

const BURST_WORDS = {
  fire: message`Flames burst out!`,
  poison: message`Poison gas billows out!`,
  smoke: message`Smoke billows out.`,
  water: message`Water floods out.`,
};

function picking({ game, event: { item }, anItem, amount }: Words): string {
  if (!item) return '';
  const type = itemTypeOf(game, item);
  if (type.type === 'supply')
    return type.key
      ? t`You take ${anItem} (i, then ${type.key}).`
      : t`You take ${anItem} (press ${amount}).`;
  return isKey(type)
    ? t`You take the key. Now for the door.`
    : t`You take ${anItem}. ${findText(game, item)}`;
}

// prettier-ignore
const PHRASES: Readonly<Record<ToldEvent, Phrase>> = {
  arrived: ['notice', arrival],
  'piece-seen': ['notice', sighting],
  'door-locked': ['notice', message`The door is locked. Its key lies somewhere on this floor.`],
  'door-unlocked': ['good', message`The key turns, and the door swings open.`],
  'altar-guarded': ['notice', message`The Flame is chained. Slay its guardian, or pull all three levers.`],
  won: ['good', message`You carry the First Flame into the daylight!`],
  died: ['bad', message`You die.`],
  'no-footing': ['plain', message`You cannot stand there.`],
  stuck: ['bad', message`You are held fast.`],
  met: ['notice', ({ aWho }) => t`You see ${aWho}.`],
  'item-seen': ['notice', ({ anItem }) => t`You see ${anItem}.`],
  'door-seen': ['notice', message`You see the locked door.`],
  'vault-seen': ['notice', ({ event }) => (event.vault ? t`You see a vault, sealed by ${t(VAULT_WORDS[event.vault].game)}.` : t`You see a vault.`)],

  hunted: ['bad', hunted],
  'hunted-at-rest': ['bad', ({ who }) => t`You cannot mend while ${who} is after you.`],
  explored: ['notice', ({ event }) => (event.vault ? t`There is nothing left to explore but the vault ($). Press g to go on.` : t`There is nothing left to explore. Press g to go on.`)],
  'way-unknown': ['plain', ({ event, item }) => t`You have not found ${event.item ? item : the(TILE_WORDS.lockedDoor)} yet. Press x to explore.`],
  'no-path': ['plain', message`You know no way there.`],
  rested: ['plain', message`You are fully rested.`],
  'cannot-rest': ['plain', message`You heal only by the light of your lantern.`],
  'in-harm': ['bad', message`You stop: there is fire or poison on you.`],
  'harm-ahead': ['notice', message`You stop: there is fire or poison ahead.`],
  'in-the-way': ['notice', ({ who }) => t`You stop: ${who} is in the way.`],

  shuttered: ['plain', message`You shutter the lantern.`],
  unshuttered: ['plain', message`You open the lantern.`],
  'oil-low': ['bad', message`Your lantern dims: the oil is low.`],
  'oil-out': ['bad', message`Your lantern is dry.`],
  'shade-rises': ['bad', message`A shade rises from the dark.`],
  'brazier-lit': ['plain', message`You light the brazier.`],
  'brazier-doused': ['plain', message`You put out the brazier.`],
  'brazier-spilt': ['plain', message`The brazier spills its coals.`],

  'picked-up': ['good', picking],
  'gear-here': ['notice', ({ anItem }) => t`Here lies ${anItem}. Press e to swap yours for it.`],
  'oil-left': ['plain', message`Your lantern is too full for this oil.`],
  equipped: ['good', ({ item }) => t`You take up ${item}.`],
  'nothing-here': ['plain', message`There is no gear or brazier at hand.`],
  used: ['good', using],
  thrown: ['plain', ({ item }) => t`You throw ${item}.`],
  unhurt: ['plain', message`You are unhurt, so you keep the potion.`],
  'scroll-burnt': ['bad', ({ item }) => t`${item} burns up.`],

  hit: ['plain', ({ who, amount }) => t`You hit ${who} for ${amount}.`],
  ambushed: ['good', ({ who, amount }) => t`You ambush ${who} for ${amount}!`],
  missed: ['plain', ({ who }) => t`You miss ${who}.`],
  killed: ['good', killedWords],
  split: ['plain', ({ who }) => t`${who} splits.`],
  shoved: ['plain', ({ who }) => t`${who} reels back.`],
  sank: ['good', ({ who }) => t`${who} topples in, and is gone.`],
  fled: ['plain', ({ who }) => t`${who} flees.`],

  noticed: ['bad', ({ who }) => t`${who} notices you.`],
  squealed: ['bad', ({ breed, who }) => (breed && !breed.beast ? t`${who} raises the alarm!` : t`${who} squeals!`)],
  struck: ['bad', ({ who, amount }) => t`${who} hits you for ${amount}.`],
  dodged: ['plain', ({ who }) => t`${who} misses.`],
  shot: ['plain', ({ who }) => t`${who} shoots.`],
  'oil-drunk': ['bad', ({ who, amount }) => t`${who} drinks ${amount} of your oil.`],
  stolen: ['bad', ({ who, anItem }) => t`${who} steals ${anItem}!`],
  pulled: ['bad', ({ who }) => t`${who} drags you in.`],
  webbed: ['bad', ({ breed, who }) => (breed?.touch ? t`${who} shackles you.` : t`${who} webs you.`)],
  marked: ['bad', aiming],
  overreached: ['good', ({ breed, who }) => (breed?.aloof ? t`${who} wastes its shot, and is dazed.` : t`${who} overreaches, and is dazed.`)],
  healed: ['plain', ({ who }) => t`${who} is healed.`],
  snuffed: ['bad', ({ who }) => t`${who} snuffs a brazier.`],
  burst: ['notice', ({ breed }) => t(BURST_WORDS[breed?.bursts ?? 'poison'])],

  'caught-fire': ['bad', ({ who, event }) => (event.who ? t`${who} catches fire.` : t`You catch fire!`)],
  burnt: ['bad', ({ amount }) => t`You burn for ${amount}.`],
  quenched: ['good', message`The water puts you out.`],
  poisoned: ['bad', ({ amount }) => t`You choke for ${amount}.`],
  exploded: ['notice', message`Gas explodes!`],
  blasted: ['bad', ({ amount }) => t`The blast hits you for ${amount}.`],
  'wore-off': ['notice', ({ event: { condition } }) => (condition ? t`You are no longer ${t(STATE_WORDS[condition])}.` : t`The effect wears off.`)],

  'vault-opened': ['good', message`You have opened the vault.`],
  alarm: ['bad', ({ amount }) => t`A failed try rang the alarm, and cost ${amount} oil.`],
  ...SET_PIECE_PHRASES,
  ...VIGILANCE_PHRASES,
};

/** A log in words, with repeats counted. */
export function messagesOf(game: Ruled, log: readonly LogEntry[]): Message[] {
  const lines: (Message & { times: number })[] = [];
  for (const entry of log) {
    const line = { ...('text' in entry ? entry : phrased(game, entry)), times: entry.times };
    const last = lines.at(-1);
    // An old save's log holds sentences, not events, so a repeat of one shows only once both are in words.
    if (last?.text === line.text) last.times += line.times;
    else lines.push(line);
  }
  return lines.map(({ text, tone, times }) => ({
    text: times > 1 ? t`repeated::${text} (x${times})` : text,
    tone,
  }));
}

/** Where the Flame must be carried out, its guardian can fall after it has been taken. Released morgue files have the other sentence. */
function killedWords({ breed, who, game }: Words): string {
  if (!breed?.guardian) return t`${who} dies.`;
  return editionOf(game).escape
    ? t`${who} falls! Nothing guards the Flame now.`
    : t`${who} falls! Now take the Flame.`;
}

function phrased(game: Ruled, event: Words['event']): Message {
  const [tone, text] = PHRASES[event.type];
  const { monsters, phrases } = wordsOf(game);
  const who = event.who ? monsters[event.who] : { name: message`monster::monster` };
  const fixed = phrases[event.type] ?? text;
  if (typeof fixed === 'string') return { text: capitalize(t(fixed, the(who))), tone };
  const item = event.item ? itemEntry(game, event.item) : { name: message`item::thing` };
  const words = {
    who: the(who),
    aWho: named(who),
    item: the(item),
    anItem: named(item),
    breed: event.who ? breedOf(game, { kind: event.who }) : undefined,
  };
  return { text: capitalize(fixed({ ...words, amount: event.amount ?? 0, event, game })), tone };
}
