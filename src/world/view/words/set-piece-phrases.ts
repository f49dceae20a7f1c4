import { message, t } from '../../../core/language';
import type { ToldEvent } from '../../content/events';
import { editionOf } from '../../editions';
import { wordsOf } from './names';
import { the } from './nouns';
import type { Phrase, Words } from './phrase';

function transformation({ game, event, aWho }: Words): string {
  const { monsters } = editionOf(game);
  const former = Object.keys(monsters).find((kind) => monsters[kind].ripens?.kind === event.who);
  return former
    ? t`${the(wordsOf(game).monsters[former])} becomes ${aWho}.`
    : t`In its place is ${aWho}.`;
}

/** For the events of set pieces, offers, allies and the Flame. */
// prettier-ignore
export const SET_PIECE_PHRASES = {
  'prize-lost': ['bad', ({ item }) => t`${item} crumbles to dust.`],
  reminded: ['bad', ({ amount }) => t`The seal takes ${amount} oil to show itself again.`],

  'stairs-seen': ['notice', message`You see the stairs.`],
  'choose-way': ['notice', message`Two stairs lead down. Step on the one that you choose.`],
  brink: ['notice', ({ amount }) => t`Press e to leap in: ${amount} damage, and either floor below.`],
  fell: ['bad', ({ amount }) => t`You land hard, for ${amount}.`],
  'secret-found': ['good', message`You find a secret door!`],
  'gate-opened': ['good', message`A gate grinds open.`],
  'lever-pulled': ['good', ({ amount }) => (amount > 0 ? t`The braziers flare as a chain runs out. ${amount} more to go.` : t`You pull the lever.`)],
  'trap-sprung': ['notice', ({ event, who }) => (event.who ? t`${who} springs a trap!` : t`A trap springs!`)],
  spiked: ['bad', ({ event, who, amount }) => (event.who ? t`Spikes pierce ${who} for ${amount}.` : t`Spikes pierce you for ${amount}.`)],
  hid: ['plain', message`You are hidden in the barrel.`],
  'watched-ahead': ['notice', message`You stop: you would be seen there. Ask again to go on.`],

  'offer-here': ['notice', ({ anItem }) => t`${anItem} is on offer. e takes it.`],
  'offer-gone': ['plain', message`The rest is gone.`],
  'cannot-pay': ['plain', ({ item }) => t`You cannot pay for ${item}.`],
  'pack-full': ['notice', ({ item }) => t`You have no room for ${item}. e takes it in place of something.`],
  upgraded: ['good', ({ item, amount }) => t`${item} is now +${amount}.`],
  'cannot-upgrade': ['plain', ({ game, item, amount }) => (amount > 0 ? t`${item} cannot be upgraded: only what lasts can, and to +${editionOf(game).upgrades.mostRanks}.` : t`You have no spark.`)],
  'no-oil': ['bad', ({ item, amount }) => t`${item} needs ${amount} oil.`],
  'oil-scented': ['good', message`You smell oil. The map shows where the flasks lie.`],
  'on-mark': ['bad', message`A blow is about to fall here. Step off the mark, or brace with space.`],
  'way-trapped': ['notice', message`No safe way leads on. Spring the trap that bars it, by a throw or a step.`],
  mended: ['good', ({ amount }) => t`You mend your wounds, for ${amount} oil.`],
  'oil-spared': ['notice', ({ amount }) => t`You keep the last ${amount} oil for light.`],
  'cannot-mend': ['plain', message`Under this ordeal, oil mends nothing.`],
  'cannot-shutter': ['plain', message`Nothing can shutter this light.`],

  freed: ['good', ({ who }) => t`${who} joins you.`],
  'ally-hit': ['plain', ({ who, amount }) => t`Your ally hits ${who} for ${amount}.`],
  'ally-struck': ['plain', ({ who, amount }) => t`${who} is hit for ${amount}.`],
  'ally-died': ['bad', ({ who }) => t`${who} falls.`],
  'left-behind': ['bad', ({ who }) => t`${who} is left behind.`],

  heeled: ['bad', ({ who }) => t`${who} is at your heels.`],
  braced: ['good', message`You brace.`],
  'knocked-out': ['good', ({ who }) => t`${who} is out cold.`],
  pricked: ['bad', ({ who, amount }) => t`${who} pricks you for ${amount}.`],
  slammed: ['good', ({ who, amount }) => t`${who} is slammed for ${amount}.`],
  transformed: ['notice', transformation],
  summoned: ['bad', ({ aWho }) => t`${aWho} comes.`],
  blinked: ['bad', ({ who }) => t`${who} appears behind you.`],
  swapped: ['notice', ({ who }) => t`You change places with ${who}.`],
  pushed: ['bad', message`You are thrown back.`],
  'light-smothered': ['bad', ({ who }) => t`${who} shutters your lantern.`],
  drained: ['plain', ({ who }) => t`${who} feeds.`],
  'trap-set': ['notice', ({ who }) => t`${who} sets a snare.`],

  'flame-seen': ['notice', message`You see the First Flame, in chains.`],
  'flame-freed': ['good', message`The last chain falls. Take the Flame!`],
  'flame-taken': ['good', message`You take the First Flame, and the floor gives way!`],
  pursued: ['bad', ({ who }) => t`${who} is on your trail!`],
} satisfies Partial<Record<ToldEvent, Phrase>>;
