// What looking at a cell tells.
import { type Point, samePoint } from '../../../core/geometry';
import { message, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import type { Text } from '../../content/edition-words';
import type { GasKind } from '../../content/gases';
import { kindAt, type TileKind, TILES } from '../../content/tiles';
import { editionOf } from '../../editions';
import { thingAt } from '../../grid/points';
import { canLeap } from '../../rules/actions/walk';
import { type Sight, sightOf } from '../../rules/perception/field-of-view';
import { heardMonsters } from '../../rules/perception/guard-cones';
import { apparentTerrain, isExplored, knownMonsters } from '../../rules/perception/knowledge';
import { isShownByOwnLight } from '../../rules/perception/light';
import { isExposed } from '../../rules/perception/monster-senses';
import type { State } from '../../types';
import { keyOnTop } from '../map';
import { forewarningWords, lessonWords, tallyWords } from '../words/habit-text';
import { textOf } from '../words/names';
import { labelled, nameOf, the } from '../words/nouns';
import { exitWords, lawWords } from '../words/region-text';
import { VAULT_WORDS } from '../words/states';
import { TILE_WORDS } from '../words/tiles';
import { type Description, noiseWords } from './description';
import { describeItem } from './item';
import { describeMonster } from './monster';

const GAS_WORDS: Readonly<Record<GasKind, Text>> = {
  poison: ({ elements: { damage } }) =>
    t`Poison gas: It does ${damage.poison} a turn, and a flame explodes it for ${damage.blast}.`,
  'marsh-gas': ({ elements: { damage } }) =>
    t`Marsh gas: Harmless to breathe, but a flame explodes it for ${damage.blast}.`,
  smoke: message`Smoke: Nothing sees through it.`,
};

/** Describes whatever is on top at a cell, of all that the player knows to be there. */
export function describeCell(state: State, at: Point, fog: boolean): Description {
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
  return describeGround(state, at, kind, seen);
}

function describeGround(state: State, at: Point, kind: TileKind, seen: boolean): Description {
  const [tile, words] = [TILES[kind], TILE_WORDS[kind]];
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
