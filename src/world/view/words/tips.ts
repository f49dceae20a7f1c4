import { message, t } from '../../../core/language';
import type { Text } from '../../content/edition-words';
import type { Tip } from '../../content/tips';

export const TIP_WORDS: Readonly<Record<Tip, Text>> = {
  arrived: message`Each floor has a key (k) and a locked door (+). Press x to explore: it stops when anything turns up.`,
  marked: message`Next turn it strikes the marked cells. If it finds nobody there, it is dazed.`,
  'caught-fire': message`Fire spreads through grass. Water puts it out, and whoever is wet cannot catch fire.`,
  burst: message`Gas drifts and thins out. A flame makes it explode.`,
  'oil-low': message`A dry lantern heals nothing, and draws shades. Find oil, or hurry down.`,
  met: message`Walk into a monster to attack. Point at it, or look and press Tab, to see the odds and what it does.`,
  noticed: message`Monsters see you when you are lit. Press f to shutter the lantern, and sneak up on sleepers for an ambush.`,
  heeled: ({ combat }) =>
    t`Walk on, and it strikes as it follows: once in every ${combat.heels} steps. Turn and fight, use your craft, or put a door between you.`,
  struck: message`You heal slowly while the lantern is open, so health costs oil. Press r to rest.`,
  shuttered: ({ lantern }) =>
    t`In the dark only a neighbour may notice you, and oil lasts ${lantern.shutteredTurns} times as long. Braziers still light you.`,
  'vault-seen': message`A vault ($) holds treasure. Walk into its door to try the puzzle; the dungeon waits meanwhile.`,
  'item-seen': message`Point at any item to read what it does. Click it to walk there.`,
  'picked-up': message`Press i to see your pack. Nothing in it is a trap, so use things early.`,
  'brazier-seen': message`A brazier lights whoever is near it. Press e beside one to light it or put it out.`,
  'flame-taken': message`Nothing can hide you now, and more will keep coming. The Flame feeds your lantern, so spend oil freely. g runs for the way out.`,
  'guard-seen': message`A guard keeps to a post or a round, and sees only ahead: the red dots. Shutter the lantern with f, and pass behind it or ambush it.`,
  'offer-here': message`Press e to take this, and the others here are gone.`,
  'stairs-seen': message`The two stairs lead to different regions. g takes you there, and tells of each.`,
  'trap-seen': message`Traps (^) are in plain sight. Hunters do not look where they step, so put one between you.`,
  'cover-seen': message`In a barrel with your lantern shuttered, nothing finds you.`,
  'noisy-step': message`Gravel and water are noisy. A ♪ beside you marks a step that would be heard. Point at a cell to see how far.`,
  'dark-gathers': message`When Dark reaches 100%, something steps out of it. The lantern holds it, and only the light of a brazier or a fire drives it back.`,
  'alarm-raised': ({ alarm }) =>
    t`The alarm rises when you are noticed or a body is found, and never falls. At ${alarm?.rousedAt ?? 0} the floor is roused.`,
  roused: message`Hunters will keep coming here, and this floor's keepers will hold a beacon on your way out.`,
  'shard-felt': ({ escape }) =>
    t`The ◆ is this floor's shard. You need ${escape?.shards ?? 0} to carry the Flame unhurt. Press v to go there.`,
  'spark-taken': message`Press t to choose a talent. You can keep the spark until you know what you need.`,
  parried: message`It parries every other blow. Use that turn for a tool or a step, or daze it.`,
  'fed-on-light': message`It wanes by 1 a turn once your lantern is shut. Press f.`,
  'fed-on-dark': message`It wanes by 1 a turn while it is lit. Press f to open the lantern.`,
  'habit-shown': message`Fight in other ways before you go down, or slip past, or choose stairs that suit what they will expect.`,
  freed: message`An ally fights whatever hunts you, and follows you down if it is near. Walk into it to change places.`,
};
