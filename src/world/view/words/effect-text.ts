// What a tool or a supply does, in words made from its own numbers.
import { listed, message, sentences, t } from '../../../core/language';
import type { Area } from '../../content/area';
import { say, type Text } from '../../content/edition-words';
import { GASES } from '../../content/gases';
import type { Burst, Effect } from '../../content/item-type';
import type { Tuning } from '../../content/tuning';
import { editionOf, type Ruled } from '../../editions';
import type { Condition } from '../../types';
import { itemName } from './names';
import { nameOf } from './nouns';
import { STATE_WORDS } from './states';
import { TILE_WORDS } from './tiles';

/** Beyond this radius, an area is as good as all that can be seen. */
const WIDEST_TOLD = 9;

/** Says where an item acts, and lists what it does there. */
function areaWords(area: Area, effects: readonly string[]): string {
  const [others, [last]] = [effects.slice(0, -1), effects.slice(-1)];
  const all = others.length > 0 ? t`effects::${listed(others)} and ${last}` : last;
  if (area.shape === 'line') return t`Along ${area.reach} cells, it ${all}.`;
  if ('radius' in area)
    return area.radius > WIDEST_TOLD
      ? t`On all in sight, it ${all}.`
      : t`Within ${area.radius} cells, it ${all}.`;
  return area.shape === 'cell' ? t`Where you aim, it ${all}.` : t`On five cells, it ${all}.`;
}

const SPILL_WORDS = {
  fire: message`effect::sets fire`,
  water: message`effect::floods`,
  poison: message`effect::leaves poison`,
  smoke: message`effect::leaves smoke`,
};

function burstWords(burst: Burst, { combat }: Tuning): string {
  const { damage, conducts, shove, moves, daze, snare, knockOut, lays, noise, grants } = burst;
  const effects = [
    damage &&
      (conducts
        ? t`effect::does ${damage} (${damage * conducts} if wet)`
        : t`effect::does ${damage}`),
    shove && t`effect::shoves ${shove} {step|steps}`,
    moves === 'pull' && t`effect::drags a monster to you`,
    moves === 'swap' && t`effect::changes places with a monster`,
    daze && t`effect::dazes for ${daze} {turn|turns}`,
    snare && t`effect::snares for ${snare} {turn|turns}`,
    knockOut &&
      t`effect::knocks out for ${knockOut} turns (${Math.floor(knockOut / combat.namedResistance.knockOut)} if it has a name)`,
    burst.charms && t`effect::makes an ally of any monster without a name`,
    burst.darkens && t`effect::puts out every flame, and hunters lose you`,
    burst.spills && t(SPILL_WORDS[burst.spills]),
    burst.digs && t`effect::breaks walls`,
    lays && t`effect::leaves ${nameOf(TILE_WORDS[lays])}`,
  ].filter((effect) => typeof effect === 'string');
  return sentences(
    areaWords(burst.area, effects),
    !!knockOut && t`Walk into what is out cold to change places with it.`,
    grants && t`You are ${t(STATE_WORDS[grants.condition])} for ${grants.turns} turns.`,
    !!noise && t`Heard ${noise} steps away.`,
  );
}

const BOON_WORDS: Readonly<Partial<Record<Condition, Text>>> = {
  hasted: message`Monsters get one action for your two.`,
  unseen: message`Until you strike, only noses and ears find you.`,
  'owl-eyed': message`You see in the dark.`,
  hardened: ({ combat }) => t`Blows do you 1/${combat.hardening} of the harm.`,
  furious: ({ combat }) => t`Your weapon does ${combat.fury} times the damage.`,
};

/** A sentence or more for each thing that an upgrade can change. */
export function effectWords(game: Ruled, effect: Effect): string[] {
  const tuning = editionOf(game);
  switch (effect.type) {
    case 'burst':
      return [burstWords(effect, tuning)];
    case 'conjure':
      return [
        t`Sets down a double of light, which fades. Monsters go for it if it is about as near as you. Use it again to change places, for nothing.`,
      ];
    case 'heal':
      return [t`Heals ${effect.amount}, and stops you burning.`];
    case 'raise-health':
      return [t`Raises your health by ${effect.amount} for good, and heals you fully.`];
    case 'condition':
      return [say(BOON_WORDS[effect.condition], tuning), t`Lasts ${effect.turns} turns.`];
    case 'map':
      return [t`Shows the whole floor, and what lies on it.`];
    case 'blink':
      return [t`Takes you to a spot in sight.`];
    case 'fire':
      return [t`Sets five cells alight.`];
    case 'escape':
      return [t`Takes you far across the floor.`];
    case 'sleep':
      return [t`Every monster within ${effect.steps} steps falls asleep.`];
    case 'terror':
      return [t`Every monster in sight flees for ${effect.turns} turns.`];
    case 'dawn':
      return [t`Lights every brazier, and dazes all in sight for ${effect.turns} turns.`];
    case 'missile':
      return [
        t`Hits for ${effect.damage}, or ${effect.damage * tuning.combat.thrownAmbush} in an ambush.`,
      ];
    case 'gamble':
      return [
        t`It acts as one of these, each as likely: ${listed(effect.of.map((kind) => itemName(game, kind)))}.`,
      ];
    case 'cloud':
      return [
        GASES[effect.gas].poisons
          ? t`Lets out a cloud of poison, which also explodes.`
          : t`Makes a cloud that nothing sees through.`,
      ];
  }
}
