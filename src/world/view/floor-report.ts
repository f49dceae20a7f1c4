// A floor as it is generated, for `games world map`.
import { pointAt, type Point } from '../../core/geometry';
import { inEnglish, t } from '../../core/language';
import { capitalize, pad } from '../../core/text';
import { isGear, symbolOf } from '../content/item-type';
import { TILES } from '../content/tiles';
import { editionOf } from '../editions';
import { baseOf, breedOf, itemTypeOf } from '../editions/tables';
import type { Floor } from '../generate/types';
import { populated } from './report';
import { itemName, monsterName, regionName, wordsOf } from './words/names';
import { nameOf } from './words/nouns';
import { VAULT_WORDS } from './words/states';
import { TILE_WORDS } from './words/tiles';

/** In this JSON, the `kind` of a monster or an item is its English name. */
export function floorDocument(floor: Floor): object {
  return inEnglish(() => documentOf(floor));
}

function documentOf(floor: Floor): object {
  const { rules: _rules, strokes: _strokes, exits, ...described } = floor;
  const legend = editionOf(floor).tiles.map((kind) => {
    const { symbol, walkable, trap } = TILES[kind];
    return [
      symbol,
      { name: nameOf(TILE_WORDS[kind]), walkable, ...(trap && { harmful: true }) },
    ] as const;
  });
  return {
    ...described,
    exit: pointAt(exits[0]),
    exits,
    monsters: floor.monsters.map((one) => ({
      ...one,
      kind: monsterName(floor, one.kind),
      ...(one.loot && { loot: itemName(floor, one.loot) }),
    })),
    items: floor.items.map((one) => {
      const type = itemTypeOf(floor, one.kind);
      return {
        ...one,
        kind: itemName(floor, baseOf(floor, one.kind)),
        ...(isGear(type) && type.made && { property: type.made.property }),
      };
    }),
    legend: Object.fromEntries(legend),
  };
}

export function floorPrintout(floor: Floor, listing = false): string {
  const { seed, depth, start, rooms, items, monsters, vaults } = floor;
  const entry = (symbol: string, { x, y }: Point, text: string): string =>
    `${symbol} ${pad(`${x},${y}`, 8)}${text}`;
  const list = [
    ...items.map((item) =>
      entry(symbolOf(itemTypeOf(floor, item.kind)), item, itemName(floor, item.kind)),
    ),
    ...monsters.map((monster) =>
      entry(
        breedOf(floor, monster).symbol,
        monster,
        monster.asleep
          ? t`${monsterName(floor, monster.kind)}, asleep`
          : monsterName(floor, monster.kind),
      ),
    ),
    ...floor.setPieces.map((piece) => entry(' ', piece, nameOf(wordsOf(floor).pieces[piece.kind]))),
    ...vaults.map((vault) =>
      entry(
        TILES.seal.symbol,
        vault,
        t`vault::${nameOf(VAULT_WORDS[vault.kind])}, difficulty ${vault.difficulty}`,
      ),
    ),
  ];
  const caption = t`Seed ${seed}  Depth ${depth}  Rooms ${rooms.length}  ${capitalize(regionName(floor))}`;
  return [...populated(floor, start), caption, ...(listing ? list : [])].join('\n');
}
