// What looking at a cell tells.
import { contains, type Direction, type Point, samePoint, step } from '../../core/geometry';
import { listed, message, sentences, t } from '../../core/language';
import { capitalize } from '../../core/text';
import type { Text } from '../content/edition-words';
import type { GasKind } from '../content/gases';
import { isGear, isShard, symbolOf } from '../content/item-type';
import { kindAt, type TileKind, TILES } from '../content/tiles';
import { editionOf, type Ruled } from '../editions';
import { breedOf, itemTypeOf, supplyOf } from '../editions/tables';
import { bearing, thingAt } from '../grid/points';
import { burstCells } from '../rules/actions/bursts';
import { hasSlots } from '../rules/actions/pack';
import { isSpare, rankOnTaking } from '../rules/actions/pick-up';
import { isShardFast } from '../rules/actions/shards';
import { missileDamage, obstacleTo } from '../rules/actions/supplies';
import { canLeap } from '../rules/actions/walk';
import { braced, hasShieldUp, monsterBlow, playerBlow, softened } from '../rules/combat/odds';
import { subdues } from '../rules/combat/player-attack';
import { pieceAt } from '../rules/environment/mechanisms';
import { statuesIn } from '../rules/environment/theft';
import { markedDamage } from '../rules/monsters/abilities';
import { dietOf } from '../rules/monsters/feeding';
import { type Sight, sightOf } from '../rules/perception/field-of-view';
import { heardMonsters } from '../rules/perception/guard-cones';
import { apparentTerrain, isExplored, knownMonsters } from '../rules/perception/knowledge';
import { isShownByOwnLight } from '../rules/perception/light';
import { isAware, isExposed, isStone, noticeChance } from '../rules/perception/monster-senses';
import { perkOf, rankOf, withRank } from '../rules/perks';
import { has, isDormant } from '../rules/state';
import type { Item, ItemKind, Monster, State } from '../types';
import { keyOnTop } from './map';
import { noiseAt } from './overlays';
import { forewarningWords, lessonWords, tallyWords } from './words/habit-text';
import { itemText, rankedName, upgradeText } from './words/item-text';
import { monsterText } from './words/monster-text';
import { itemEntry, itemName, textOf, wordsOf } from './words/names';
import { labelled, nameOf, the } from './words/nouns';
import { exitWords, lawWords, shardWorthWords } from './words/region-text';
import { type Mood, STATE_WORDS, VAULT_WORDS } from './words/states';
import { TILE_WORDS } from './words/tiles';

/** A line that fits above the map, and paragraphs to go beside it. */
type Description = readonly [headline: string, ...notes: string[]];

const GAS_WORDS: Readonly<Record<GasKind, Text>> = {
  poison: ({ elements: { damage } }) =>
    t`Poison gas: It does ${damage.poison} a turn, and a flame explodes it for ${damage.blast}.`,
  'marsh-gas': ({ elements: { damage } }) =>
    t`Marsh gas: Harmless to breathe, but a flame explodes it for ${damage.blast}.`,
  smoke: message`Smoke: Nothing sees through it.`,
};

export function describe(state: State, at: Point, fog: boolean): Description {
  const sight = sightOf(state);
  const seen = sight.sees(at) || !fog;
  if (fog && thingAt(heardMonsters(state, sight), at))
    return [t`Something stirs there, in the dark.`];
  const isFelt = state.items.some((item) => item.seen && samePoint(item, at));
  if (!seen && !isFelt && !isExplored(state, at)) return [t`You have not seen what is there.`];

  const monster = thingAt(fog ? knownMonsters(state, sight) : state.monsters, at);
  const item = keyOnTop(
    state,
    state.items.filter((lying) => samePoint(lying, at) && (lying.seen || !fog)),
  ).at(-1);
  const gas = seen ? thingAt(state.gases, at) : undefined;
  const brazier = thingAt(state.braziers, at);
  const kind = kindAt(
    !fog ? state.terrain : seen ? apparentTerrain(state) : state.remembered,
    at.x,
    at.y,
  );
  const [tile, words] = [TILES[kind], TILE_WORDS[kind]];
  if (monster) return describeMonster(state, sight, monster);
  if (samePoint(at, state.player))
    return [
      standingWords(state, sight, kind),
      ...[lawWords(state), lessonWords(state), tallyWords(state), forewarningWords(state)].filter(
        Boolean,
      ),
    ];
  if (seen && thingAt(state.fires, at))
    return [
      t`Fire: It sets you alight, for ${editionOf(state).elements.damage.fire} a turn. It spreads through grass.`,
    ];
  if (item) return describeItem(state, item);
  if (gas) return [textOf(state, GAS_WORDS[gas.kind])];
  if (seen && thingAt(state.bodies, at)) return [t`A body: a guard who finds it raises the alarm.`];
  if (brazier?.beacon)
    return [brazier.lit ? t`Beacon, lit.` : t`Beacon, cold: e lights it, and so does fire.`];
  if (brazier)
    return [
      brazier.lit
        ? t`Hanging brazier, lit: A pebble would spill it. e puts it out.`
        : t`Hanging brazier, cold: e lights it.`,
    ];
  const exit = thingAt(state.exits, at);
  const text = textOf(state, words.text);
  if (exit && state.exits.length > 1) return [t`Stairs: ${text}`, exitWords(state, exit)];
  const name = capitalize(
    nameOf(tile === TILES.seal && state.vault ? VAULT_WORDS[state.vault.kind] : words),
  );
  const { reminder } = editionOf(state).vaults;
  return [
    seen ? labelled(name, text) : t`${name} (remembered): ${text}`,
    ...(tile.drops && canLeap(state)
      ? [t`Step towards it and press e to leap in, down to the next floor.`]
      : []),
    ...(tile.opens === 'puzzle' && reminder && state.vault?.kind === 'memory'
      ? [t`Leaving before it is solved costs ${reminder} oil.`]
      : []),
    ...noiseWords(state, at),
  ];
}

function standingWords(state: State, sight: Sight, kind: TileKind): string {
  const [{ wet }, ground] = [TILES[kind], the(TILE_WORDS[kind])];
  if (!isExposed(state, sight))
    return wet
      ? t`You, standing in ${ground}, hidden in the dark.`
      : t`You, standing on ${ground}, hidden in the dark.`;
  if (isShownByOwnLight(state))
    return wet ? t`You, standing in ${ground}, lit.` : t`You, standing on ${ground}, lit.`;
  return wet
    ? t`You, standing in ${ground}, lit by a flame or a glow nearby.`
    : t`You, standing on ${ground}, lit by a flame or a glow nearby.`;
}

function noiseWords(state: State, at: Point, item?: ItemKind): string[] {
  const noise = noiseAt(state, at, item);
  return noise > 0 ? [t`Blue shows how far it would be heard: ${noise} {step|steps}.`] : [];
}

const OBSTACLES = {
  nobody: message`Aiming {0}: that needs a monster in sight.`,
  barred: message`Aiming {0}: bars are in the way.`,
  self: message`Aiming {0}: move the cursor to a target.`,
  far: message`Aiming {0}: that is too far.`,
  hidden: message`Aiming {0}: that is out of your line of sight.`,
  unlit: message`Aiming {0}: it is too dark to see there.`,
  blocked: message`Aiming {0}: there is no room there.`,
};

export function describeAim(state: State, kind: ItemKind, at: Point): Description {
  const sight = sightOf(state);
  const obstacle = obstacleTo(state, sight, kind, at);
  const monster = thingAt(knownMonsters(state, sight), at);
  const { effect: burst } = supplyOf(state, kind);
  // A burst can be stopped by a corner, or fall short of the monster under the cursor.
  const missed =
    monster && burst.type === 'burst' && !thingAt(burstCells(state, burst, at), monster);
  const damage = monster && missileDamage(state, sight, kind, monster);
  const item = the(itemEntry(state, kind));
  const headline = (): string => {
    if (obstacle) return t(OBSTACLES[obstacle], item);
    if (!monster) return t`Aiming ${item} here.`;
    const [who, health] = [the(wordsOf(state).monsters[monster.kind]), healthOf(state, monster)];
    if (burst.type === 'burst' && breedOf(state, monster).warded)
      return t`Aiming ${item} at ${who}, ${health}: it would shrug it off.`;
    if (missed) return t`Aiming ${item} at ${who}, ${health}: it would not be hit.`;
    return damage
      ? t`Aiming ${item} at ${who}, ${health}: a sure hit for ${damage}.`
      : t`Aiming ${item} at ${who}, ${health}.`;
  };
  return [headline(), itemText(state, kind), ...noiseWords(state, at, kind)];
}

export function describeItem(state: State, item: Item): Description {
  const { kind, offer, price } = item;
  const type = itemTypeOf(state, kind);
  const taken = withRank(state, kind, rankOnTaking(state, item));
  const name = capitalize(
    rankOf(taken, kind) > 0 ? rankedName(taken, kind) : itemName(state, kind),
  );
  const text = labelled(name, itemText(taken, kind));
  const own = isGear(type) ? state.player[type.type] : null;
  const terms = price
    ? [
        price.of === 'oil'
          ? t`It costs ${price.amount} oil.`
          : t`It costs ${price.amount} of your greatest health.`,
      ]
    : [];
  if (offer !== undefined && isSpare(state, kind))
    return [t`${name}: e upgrades your own with it.`, text, upgradeText(state, kind), ...terms];
  if (isShard(type))
    return [
      isShardFast(state, item) ? t`${name}: held fast.` : t`${name}: stand on it, and press e.`,
      sentences(
        text,
        shardWorthWords(state),
        has(state.player, 'unseen') && t`Once you take it, you are unseen no longer.`,
      ),
    ];
  if (!own)
    return offer === undefined && !hasSlots(state)
      ? [text]
      : [offer === undefined ? t`item::${name}.` : t`${name}: on offer.`, text, ...terms];
  const yours = rankedName(state, own);
  return [
    t`${name}: e takes it in place of your ${yours}.`,
    text,
    ...terms,
    t`Your ${yours}: ${itemText(state, own)}`,
  ];
}

/** Names what is on offer in the room where the player stands. */
export function offerWords(state: State): string | undefined {
  const piece = pieceAt(state, state.player);
  const wares = state.items.filter(
    (item) => item.seen && item.offer !== undefined && piece && contains(piece, item),
  );
  const names = wares.map(
    ({ kind }) => `${symbolOf(itemTypeOf(state, kind))} ${itemName(state, kind)}`,
  );
  if (!piece || wares.length === 0) return undefined;
  return sentences(
    wares.length === 1
      ? t`On offer: ${names[0]}. l and Tab read about it.`
      : t`One of: ${listed(names)}. l and Tab read about each.`,
    statuesIn(state, piece).length > 0 && t`A shard (◆) comes with it, and the statue wakes.`,
  );
}

export function moodOf(game: Ruled, sight: Sight, monster: Readonly<Monster>): Mood {
  if (monster.side) return monster.side;
  if (has(monster, 'out-cold')) return 'out cold';
  if (isStone(game, sight, monster)) return 'stone';
  if (breedOf(game, monster).ripens) return isDormant(monster) ? 'still' : 'stirring';
  if (monster.mind === 'wandering' && monster.wary) return 'wary';
  if (monster.round && monster.mind === 'wandering') return 'on guard';
  if (monster.marks.length > 0) return 'aiming';
  if (has(monster, 'parrying') && !has(monster, 'dazed')) return 'parrying';
  if ((monster.heels ?? 0) > 1) return 'at heel';
  return has(monster, 'dazed') && monster.mind !== 'asleep' ? 'dazed' : monster.mind;
}

function markWords(state: State, monster: Readonly<Monster>): string {
  const damage = markedDamage(state, monster);
  return t`Its marked blow does ${softened(state, damage)}, or ${softened(state, braced(state, damage))} if you brace.`;
}

const HEADINGS: Readonly<Record<Direction, string>> = {
  up: message`It faces up, and turns clockwise in {0} {turn|turns}.`,
  down: message`It faces down, and turns clockwise in {0} {turn|turns}.`,
  left: message`It faces left, and turns clockwise in {0} {turn|turns}.`,
  right: message`It faces right, and turns clockwise in {0} {turn|turns}.`,
};

function sentryWords(state: State, monster: Readonly<Monster>): string[] {
  const { watchTurns } = editionOf(state).behaviour;
  const standing =
    monster.mind === 'wandering' && monster.round?.every((at) => samePoint(at, monster));
  return standing ? [t(HEADINGS[monster.heading], watchTurns - (state.turn % watchTurns))] : [];
}

/** The odds are those of a blow from where the player stands, which can mislead about a monster that stands in light. */
function losesDarkBeside(state: State, sight: Sight, monster: Readonly<Monster>): boolean {
  return (
    perkOf(state, 'darkDamage') > 0 &&
    !isExposed(state, sight) &&
    isExposed(state, sight, step(monster, bearing(monster, state.player)))
  );
}

function fedWords(state: State, monster: Readonly<Monster>, fed: number): string {
  return dietOf(state, monster)?.food === 'light'
    ? t`It has fed on your light: its blows do ${fed} more, and yours ${fed} less.`
    : t`It has fed on the dark: its blows do ${fed} more, and yours ${fed} less.`;
}

function healthOf(state: State, monster: Readonly<Monster>): string {
  return `${monster.hp}/${breedOf(state, monster).hp}`;
}

function playerOdds(state: State, sight: Sight, monster: Readonly<Monster>): string {
  const { chance, damage } = playerBlow(state, sight, monster);
  if (subdues(state, monster)) return t`You: a sure knockout.`;
  if (damage === 0) return t`You: no damage.`;
  if (chance === 0) return t`You: it will parry.`;
  // Only the first blow is an ambush, so the rest are counted at their plain damage.
  const plain = playerBlow(state, sight, { ...monster, mind: 'hunting' }).damage;
  const hits = 1 + Math.max(0, Math.ceil((monster.hp - damage) / plain));
  const { regrows, touch } = breedOf(state, monster);
  if (hits > 1 && plain !== damage) return t`You: ${chance}% for ${damage}, then ${plain} a hit.`;
  return hits > 1 && (regrows || touch === 'drain')
    ? t`You: ${chance}% for ${damage}, ${hits}+ hits: it heals.`
    : t`You: ${chance}% for ${damage}, ${hits} {hit|hits} to kill.`;
}

function monsterOdds(state: State, sight: Sight, monster: Readonly<Monster>): string {
  const { chance, damage } = monsterBlow(state, sight, monster);
  return damage === 0
    ? t`It: no damage.`
    : t`It: ${chance}% for ${damage}, ${Math.ceil(state.player.hp / damage)} {hit|hits} to kill you.`;
}

function describeMonster(state: State, sight: Sight, monster: Readonly<Monster>): Description {
  const words = wordsOf(state).monsters[monster.kind];
  const [name, health, text] = [
    capitalize(nameOf(words)),
    healthOf(state, monster),
    monsterText(state, monster.kind),
  ];
  if (monster.side === 'captive')
    return [t`${name}, ${health}. Walk into the captive to free them.`, text];
  if (monster.side === 'ally')
    return [t`${name}, ${health}. Walk into an ally to change places.`, text];
  const states = [
    moodOf(state, sight, monster),
    ...(['burning', 'wet', 'webbed'] as const).filter((condition) => has(monster, condition)),
  ].map((each) => t(STATE_WORDS[each]));
  return [
    `${playerOdds(state, sight, monster)}  ${monsterOdds(state, sight, monster)}`,
    t`monster::${name}, ${health}, ${listed(states)}. ${text}`,
    ...(editionOf(state).mechanics.bracing && monster.marks.length > 0
      ? [markWords(state, monster)]
      : []),
    ...(monster.fed ? [fedWords(state, monster, monster.fed)] : []),
    ...(losesDarkBeside(state, sight, monster)
      ? [t`Beside it you would be lit, and lose what the dark adds to your blow.`]
      : []),
    ...(hasShieldUp(state, sight, monster) && playerBlow(state, sight, monster).damage < monster.hp
      ? [t`Its shield is up. Daze it, or use a tool.`]
      : []),
    ...(monster.wary && !isAware(monster)
      ? [t`It is wary: an ambush does less, and it sees farther in the dark.`]
      : []),
    ...sentryWords(state, monster),
    ...noiseWords(state, monster),
    ...(isAware(monster)
      ? []
      : [t`From here it notices you ${noticeChance(state, sight, monster)}% a turn.`]),
  ];
}
