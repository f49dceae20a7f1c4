// Monsters that grow on the lantern's light, or on the dark.
import { clamp, distance } from '../../../core/geometry';
import type { Breed } from '../../content/breed';
import { editionOf, type Ruled } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Dungeon, Monster } from '../../types';
import { isLanternLit } from '../perception/light';
import { isAware } from '../perception/monster-senses';
import { perkOf } from '../perks';
import { type Turn, witness } from '../turn';

export interface Diet {
  readonly food: NonNullable<Breed['feeds']>;
  /** The most points that it can feed. */
  readonly most: number;
}

export function appetiteOf(game: Ruled, { appetite }: Breed): number {
  return appetite ?? editionOf(game).feeding?.most ?? 0;
}

/** What a monster feeds on. One whose breed has no diet is given one by a floor that has learnt the player's lantern habit. */
export function dietOf(dungeon: Dungeon, monster: Readonly<Monster>): Diet | undefined {
  const breed = breedOf(dungeon, monster);
  if (breed.feeds) return { food: breed.feeds, most: appetiteOf(dungeon, breed) };
  if (!dungeon.chronicle?.lessons?.length || breed.guardian || breed.damage === 0) return undefined;
  const [light, dark] = [perkOf(dungeon, 'lightFeeders'), perkOf(dungeon, 'darkFeeders')];
  return light + dark > 0 ? { food: light > 0 ? 'light' : 'dark', most: light || dark } : undefined;
}

/** A monster gains a point for each turn that it is near the player and has its food, and otherwise loses one. */
export function feed(turn: Turn, monster: Monster): void {
  const diet = dietOf(turn, monster);
  if (!diet) return;
  const { player, sight } = turn;
  const reach = editionOf(turn).feeding?.reach ?? 0;
  const hasFood =
    distance(monster, player) <= reach &&
    (diet.food === 'light' ? isLanternLit(turn) && sight.inLine(monster) : !sight.isLit(monster));
  const before = monster.fed ?? 0;
  monster.fed = clamp(before + (hasFood ? 1 : -1), 0, diet.most);
  if (monster.fed === diet.most && before < diet.most && isAware(monster))
    witness(turn, diet.food === 'light' ? 'fed-on-light' : 'fed-on-dark', monster);
}
