import { later } from '../../../../core/language';
import type { ExpeditionMonster } from '../../../content/expedition/characters';
import type { Entry } from '../edition-words';

export const MONSTER_WORDS: Readonly<Record<ExpeditionMonster, Entry>> = {
  rat: {
    name: later`monster::rat`,
    text: later`It squeals when it notices you, which brings others.`,
  },
  watchman: {
    name: later`monster::watchman`,
    text: later`His torch lights whatever is near him, and he shouts when he sees you.`,
  },
  moth: {
    name: later`monster::moth`,
    text: later`It drinks your oil, and sees nothing but an open lantern.`,
  },
  cutpurse: {
    name: later`monster::cutpurse`,
    text: later`It snatches something from your pack and runs. Kill it to get that back.`,
  },
  'keg-beetle': {
    name: later`monster::keg beetle`,
    text: later`It is full of spirit, and sets the cells beside it alight when it dies.`,
  },
  lamplighter: {
    name: later`monster::lamplighter`,
    text: later`It carries a torch, and lights every cold brazier that it passes.`,
  },
  archer: {
    name: later`monster::archer`,
    text: later`It shoots six steps along a row or column, but only if you are lit.`,
  },
  boar: { name: later`monster::boar`, text: later`It marks a line, then charges down it for 7.` },
  thornling: {
    name: later`monster::thornling`,
    text: later`Once it knows of you, each blow from beside it pricks you for 1.`,
  },
  hound: {
    name: later`monster::hound`,
    text: later`It is blind, and smells you within six steps unless you are wet.`,
  },
  crier: {
    name: later`monster::crier`,
    text: later`Its bell is heard 18 steps away when it notices you. A door muffles that.`,
  },
  pikeman: {
    name: later`monster::pikeman`,
    text: later`It marks three cells in a line, then runs them through for 6.`,
  },
  jackal: {
    name: later`monster::jackal`,
    text: later`It runs two steps to your one, but cannot open a door.`,
  },
  slinger: {
    name: later`monster::slinger`,
    text: later`From six steps it marks your cell, then hits it for 5. Keep moving.`,
  },
  trapper: {
    name: later`monster::trapper`,
    text: later`It sets a snare and backs off, hoping that you will follow.`,
  },
  bloat: {
    name: later`monster::bloat`,
    text: later`It bursts into poison gas beside you, or where it dies.`,
  },
  bat: {
    name: later`monster::bat`,
    text: later`It is blind, but hears even a footstep from three. It bites 1 harder for each other monster beside you.`,
  },
  slime: {
    name: later`monster::slime`,
    text: later`A blow that does not kill it splits it in two. Fire and poison do not.`,
  },
  eel: {
    name: later`monster::eel`,
    text: later`It never leaves the water, and comes for whoever wades.`,
  },
  toad: {
    name: later`monster::toad`,
    text: later`Its tongue drags you in from four steps along a row or column.`,
  },
  crab: {
    name: later`monster::crab`,
    text: later`Its shell takes 3 off each blow, unless it is dazed or unaware. It is slow.`,
  },
  scribe: {
    name: later`monster::scribe`,
    text: later`From three to six steps away, it changes places with you.`,
  },
  snuffer: {
    name: later`monster::snuffer`,
    text: later`It sees in the dark, and its touch shutters your lantern.`,
  },
  inkling: {
    name: later`monster::inkling`,
    text: later`It does double harm to you in the dark, and dies in a cloud of smoke.`,
  },
  skeleton: {
    name: later`monster::skeleton`,
    text: later`It falls into bones that rise again, unless it is burning.`,
  },
  bones: {
    name: later`monster::heap of bones`,
    text: later`It rises as a skeleton in six turns. Break it first.`,
  },
  ghoul: {
    name: later`monster::ghoul`,
    text: later`It smells you within six steps unless you are wet, and heals by what it bites.`,
  },
  sexton: {
    name: later`monster::sexton`,
    text: later`While it hunts, it raises a skeleton every eight turns.`,
  },
  knight: {
    name: later`monster::knight`,
    text: later`It parries most blows that it can see coming. Fight it from the dark.`,
  },
  acolyte: {
    name: later`monster::acolyte`,
    text: later`It heals any monster within six steps by 5, every other turn.`,
  },
  arbalist: {
    name: later`monster::arbalist`,
    text: later`It marks a line of nine, and its bolt does 9 to everything on that.`,
  },
  wisp: {
    name: later`monster::wisp`,
    text: later`It lights you up, sets you alight, and dies in a burst of flame.`,
  },
  troll: {
    name: later`monster::troll`,
    text: later`It regrows 2 health a turn, unless it is burning or in poison.`,
  },
  hag: {
    name: later`monster::hag`,
    text: later`She marks your cell from six steps, and breaks a flask of poison on it.`,
  },
  ogre: {
    name: later`monster::ogre`,
    text: later`It marks where its club will fall. Step away, and it is dazed.`,
  },
  sapper: {
    name: later`monster::sapper`,
    text: later`It marks three cells across your way, and bombs them for 7 and fire.`,
  },
  mole: {
    name: later`monster::mole`,
    text: later`It is blind, but hears even a footstep from three. At half health it does 3 more.`,
  },
  drone: {
    name: later`monster::drone`,
    text: later`It stings 2 harder for each other monster beside you. Find a corridor.`,
  },
  egg: {
    name: later`monster::egg`,
    text: later`Four turns after it hears anything, it hatches a drone.`,
  },
  spider: {
    name: later`monster::spider`,
    text: later`It webs you from four steps away. Nothing misses you in a web, but webs burn.`,
  },
  salamander: {
    name: later`monster::salamander`,
    text: later`It leaves fire behind when it hunts, and will not enter water.`,
  },
  golem: {
    name: later`monster::golem`,
    text: later`It marks all eight cells round it for 11. Until it is dazed, its shell takes 3 off each blow.`,
  },
  stoker: {
    name: later`monster::stoker`,
    text: later`It marks a line of five, and fills that with fire.`,
  },
  gargoyle: {
    name: later`monster::gargoyle`,
    text: later`While you see it lit, it is stone: still, and chipped loudly for 1. Unseen, it is fast.`,
  },
  shade: {
    name: later`monster::shade`,
    text: later`It sees in the dark, where its touch does double harm.`,
  },
  watcher: {
    name: later`monster::watcher`,
    text: later`It cannot move. It shrieks, and shoots along a row or column if you are lit.`,
  },
  harpy: {
    name: later`monster::harpy`,
    text: later`Its blow throws you back a step, even onto a trap.`,
  },
  wraith: {
    name: later`monster::wraith`,
    text: later`It heals by what it takes from you, but light burns it for 2 a turn as it hunts.`,
  },
  lurker: {
    name: later`monster::lurker`,
    text: later`It sees in the dark, and appears behind you unless a brazier or fire lights that place.`,
  },
  jailer: {
    name: later`monster::jailer`,
    text: later`Its blow shackles you for a turn or two, and nothing misses you then.`,
  },
  captain: {
    name: later`monster::captain`,
    text: later`Monsters within four steps of it do 2 more damage.`,
  },
  bulwark: {
    name: later`monster::bulwark`,
    text: later`Blows at other monsters within four steps of it do 3 less.`,
  },
  spout: {
    name: later`monster::spout`,
    text: later`It hurls slag on five cells, too many to step off. Brace and lose a turn, or run and take it all.`,
  },
  ashling: {
    name: later`monster::ashling`,
    text: later`It sees in the dark, and spits two steps if you are lit. There are always more.`,
  },
  stalker: {
    name: later`monster::stalker`,
    text: later`It smells you within six steps, and never tires. It is slow: keep going.`,
  },
  'old-tusk': {
    name: later`monster::Old Tusk`,
    proper: true,
    text: later`He charges nine cells for 9, and at half health does 2 more. He guards a spark.`,
  },
  'rat-queen': {
    name: later`monster::Rat Queen`,
    article: 'the',
    text: later`While she hunts, a rat comes every three turns. She guards a spark.`,
  },
  'mother-mire': {
    name: later`monster::Mother Mire`,
    proper: true,
    text: later`Her tongue reaches seven steps, and she dies in poison. She guards a spark.`,
  },
  censor: {
    name: later`monster::Censor`,
    article: 'the',
    text: later`He appears behind you, and his touch shutters your lantern. He guards a spark.`,
  },
  'sir-aldous': {
    name: later`monster::Sir Aldous`,
    proper: true,
    text: later`He parries what he sees coming, and charges for 10. He guards a spark.`,
  },
  'powder-meg': {
    name: later`monster::Powder Meg`,
    proper: true,
    text: later`She mines every other cell round her, for 9. She guards a spark.`,
  },
  anvil: {
    name: later`monster::Anvil`,
    article: 'the',
    text: later`A golem whose spikes prick for 2, and whose blow throws you back. It guards a spark.`,
  },
  turnkey: {
    name: later`monster::Turnkey`,
    article: 'the',
    text: later`His chain drags you in from six steps, and shackles you. He guards a spark.`,
  },
  'hollow-king': {
    name: later`monster::Hollow King`,
    article: 'the',
    text: later`The first of three forms. Out of the light of a brazier or fire, blows do him 1. He snuffs braziers to raise shades.`,
  },
  'unthroned-king': {
    name: later`monster::Unthroned King`,
    article: 'the',
    text: later`The second form. He appears behind you, and shutters your lantern. In the dark he does double.`,
  },
  'empty-crown': {
    name: later`monster::Empty Crown`,
    article: 'the',
    text: later`The last form. It marks every other cell round it, for 10.`,
  },
  'tide-mother': {
    name: later`monster::Tide Mother`,
    article: 'the',
    text: later`The first of three forms. Her shell takes 3 off each blow until she is dazed. Her wave floods three cells.`,
  },
  'unshelled-mother': {
    name: later`monster::Unshelled Mother`,
    article: 'the',
    text: later`The second form. She drags you in along a row or column, and calls her crabs.`,
  },
  undertow: {
    name: later`monster::Undertow`,
    article: 'the',
    text: later`The last form. It runs two steps to your one, and throws you back.`,
  },
  'cinder-wyrm': {
    name: later`monster::Cinder Wyrm`,
    article: 'the',
    text: later`The first of three forms. It marks a line of eight, and fills that with fire.`,
  },
  'writhing-wyrm': {
    name: later`monster::Writhing Wyrm`,
    article: 'the',
    text: later`The second form. It charges for 12, and leaves fire where it crawls.`,
  },
  'wyrm-heart': {
    name: later`monster::Wyrm's Heart`,
    article: 'the',
    text: later`The last form. It sheds an ashling every four turns, and scalds whoever strikes from beside it.`,
  },
  deserter: {
    name: later`monster::deserter`,
    text: later`A fighter, who follows you and takes on whatever hunts you.`,
  },
  mastiff: {
    name: later`monster::mastiff`,
    text: later`With it beside you, you hear monsters six steps farther off.`,
  },
  tinker: {
    name: later`monster::tinker`,
    text: later`With her, tools take 30% less oil, and mending 2 less a point.`,
  },
  double: {
    name: later`monster::double`,
    text: later`A figure of light, which monsters go for. It fades by 1 a turn. c changes places with it.`,
  },
};
