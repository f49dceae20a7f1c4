import { later } from '../../../core/language';
import type { DescentItem } from '../../content/descent/items';
import type { DescentMonster } from '../../content/descent/monsters';
import type { EditionWords } from './edition-words';

export const DESCENT_WORDS: EditionWords<DescentMonster, DescentItem> = {
  tagline: later`Eight floors down, by the light of one lantern`,
  goal: later`Go down eight floors, slay the Hollow King and take back the First Flame.`,
  about: [
    later`You are the @. On each of eight floors, find the key (k), open the locked door (+) and take the stairs (>). At the bottom, slay the Hollow King. Death is final.`,
    later`Your lantern burns oil. While it is open you see far and heal a point every 12 turns, but monsters see you too. Shuttered, it hides you and burns a third as much.`,
    later`A monster that is asleep, wandering or searching is open to an ambush, which never misses and does far more harm. A blow at someone in the dark is 20% less likely to land.`,
    later`Fights, wading and heavy armour make noise, which wakes monsters and draws them.`,
    later`Fire spreads through grass and makes gas explode. Water puts it out. Monsters suffer all this as you do.`,
    later`Only finds make you stronger. Killing earns nothing.`,
  ],
  regions: {
    cellars: { name: later`region::Cellars` },
    cloister: { name: later`region::Overgrown Cloister` },
    caves: { name: later`region::Glimmering Caves` },
    cistern: { name: later`region::Cistern` },
    halls: { name: later`region::Pillared Halls` },
    fen: { name: later`region::Reeking Fen` },
    forge: { name: later`region::Forge` },
    throne: { name: later`region::Hollow Throne` },
  },
  monsters: {
    rat: {
      name: later`monster::rat`,
      text: later`It squeals when it notices you, which brings others.`,
    },
    jackal: {
      name: later`monster::jackal`,
      text: later`It runs two steps to your one, and never alone.`,
    },
    moth: {
      name: later`monster::moth`,
      text: later`It drinks your oil, and sees nothing but an open lantern.`,
    },
    bloat: {
      name: later`monster::bloat`,
      text: later`It bursts into poison gas beside you, or where it dies.`,
    },
    archer: {
      name: later`monster::archer`,
      text: later`It shoots six steps along a row or column, but only if you are lit.`,
    },
    toad: {
      name: later`monster::toad`,
      text: later`Its tongue drags you in from four steps along a row or column.`,
    },
    thief: {
      name: later`monster::thief`,
      text: later`It snatches something from your pack and runs. Kill it to get that back.`,
    },
    slime: {
      name: later`monster::slime`,
      text: later`A blow that does not kill it splits it in two. Fire and poison do not.`,
    },
    boar: {
      name: later`monster::boar`,
      text: later`It marks a line, then charges down it for 7. Step aside, and it is dazed.`,
    },
    spider: {
      name: later`monster::spider`,
      text: later`It webs you from four steps away. Nothing misses you in a web, but webs burn.`,
    },
    hound: {
      name: later`monster::hound`,
      text: later`It is blind, and smells you within six steps unless you are wet.`,
    },
    eel: {
      name: later`monster::eel`,
      text: later`It never leaves the water, and comes for whoever wades.`,
    },
    wisp: {
      name: later`monster::wisp`,
      text: later`It lights you up, sets you alight, and dies in a burst of flame.`,
    },
    ogre: {
      name: later`monster::ogre`,
      text: later`It marks where its club will fall. Step away, and it is dazed.`,
    },
    shade: {
      name: later`monster::shade`,
      text: later`It sees in the dark, where its touch does double harm.`,
    },
    gargoyle: {
      name: later`monster::gargoyle`,
      text: later`While you see it lit, it is stone: still, and chipped loudly for 1. Unseen, it is fast.`,
    },
    knight: {
      name: later`monster::knight`,
      text: later`It parries most blows that it can see coming. Fight it from the dark.`,
    },
    acolyte: {
      name: later`monster::acolyte`,
      text: later`It heals any living monster within six steps by 5, every other turn.`,
    },
    troll: {
      name: later`monster::troll`,
      text: later`It regrows 2 health a turn, unless it is burning or in poison.`,
    },
    salamander: {
      name: later`monster::salamander`,
      text: later`It leaves fire behind when it hunts, and will not enter water.`,
    },
    'hollow-king': {
      name: later`monster::Hollow King`,
      article: 'the',
      text: later`Out of firelight, blows do him 1. He snuffs braziers to raise shades, and marks a sweep of 8.`,
    },
  },
  items: {
    knife: { name: later`item::knife`, text: later`Quiet, and deadly in an ambush.` },
    sword: { name: later`item::sword`, text: later`Plain and strong.` },
    spear: {
      name: later`item::spear`,
      text: later`It reaches two steps, and runs through two in a row.`,
    },
    whip: {
      name: later`item::whip`,
      text: later`It strikes the first monster within three steps.`,
    },
    axe: {
      name: later`item::axe`,
      text: later`Each swing also strikes all eight cells round you.`,
    },
    mace: {
      name: later`item::mace`,
      text: later`It shoves a monster back a step, even into water or fire.`,
    },
    rapier: {
      name: later`item::rapier`,
      text: later`Step up to a monster to lunge: a sure hit, for double.`,
    },
    coat: { name: later`item::coat`, text: later`It keeps out the cold.` },
    'leather-armour': {
      name: later`item::leather armour`,
      article: '',
      text: later`Light and silent.`,
    },
    'chain-mail': {
      name: later`item::chain mail`,
      article: '',
      text: later`Your steps are heard two steps away.`,
    },
    'plate-armour': {
      name: later`item::plate armour`,
      article: '',
      text: later`Your steps are heard five steps away.`,
    },
    'dusk-cloak': {
      name: later`item::dusk cloak`,
      text: later`Even when lit, you are seen from only three steps.`,
    },
    'drake-hide': {
      name: later`item::drake hide`,
      article: '',
      text: later`Fire cannot harm you.`,
    },
    'healing-potion': {
      name: later`item::healing potion`,
      text: later`Heals 14, and stops you burning.`,
    },
    'life-potion': {
      name: later`item::life potion`,
      text: later`Raises your health by 5 for good, and heals you fully.`,
    },
    'haste-potion': {
      name: later`item::haste potion`,
      text: later`For your next 20 actions, monsters get one for your two.`,
    },
    'vanishing-potion': {
      name: later`item::vanishing potion`,
      text: later`Nothing sees you for 25 turns, or until you swing your weapon. A throw does not end it.`,
    },
    'owl-potion': {
      name: later`item::owl potion`,
      text: later`You see in the dark for 200 turns.`,
    },
    'mapping-scroll': {
      name: later`item::mapping scroll`,
      text: later`Shows the whole floor, and what lies on it.`,
    },
    'escape-scroll': {
      name: later`item::escape scroll`,
      text: later`Takes you far across the floor.`,
    },
    'blink-scroll': { name: later`item::blink scroll`, text: later`Takes you to a spot in sight.` },
    'terror-scroll': {
      name: later`item::terror scroll`,
      text: later`Every monster in sight flees for 12 turns.`,
    },
    'lullaby-scroll': {
      name: later`item::lullaby scroll`,
      text: later`Every monster within five steps falls asleep.`,
    },
    'dawn-scroll': {
      name: later`item::dawn scroll`,
      text: later`Lights every brazier, and dazes all in sight for 3 turns.`,
    },
    javelin: {
      name: later`item::javelin`,
      text: later`Hits for 5, or double in an ambush. Pick it up again.`,
    },
    pebble: {
      name: later`item::pebble`,
      text: later`Its clatter draws monsters. It spills a lit brazier.`,
    },
    'fire-flask': { name: later`item::fire flask`, text: later`Sets five cells alight.` },
    'gas-flask': {
      name: later`item::gas flask`,
      text: later`Lets out a cloud of poison, which also burns.`,
    },
    'smoke-bomb': {
      name: later`item::smoke bomb`,
      text: later`Makes a cloud that nothing sees through.`,
    },
    key: {
      name: later`item::key`,
      article: 'the',
      text: later`It fits the locked door on this floor.`,
    },
    'oil-flask': { name: later`item::oil flask`, text: later`It holds 300 turns of light.` },
    whetstone: {
      name: later`item::whetstone`,
      text: later`Every weapon you hold does 1 more damage, for good.`,
    },
  },
};
