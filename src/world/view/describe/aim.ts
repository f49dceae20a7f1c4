// What the player is told while aiming an item.
import type { Point } from '../../../core/geometry';
import { message, t } from '../../../core/language';
import { breedOf, supplyOf } from '../../editions/tables';
import { thingAt } from '../../grid/points';
import { burstCells } from '../../rules/actions/bursts';
import { missileDamage, obstacleTo } from '../../rules/actions/supplies';
import { sightOf } from '../../rules/perception/field-of-view';
import { knownMonsters } from '../../rules/perception/knowledge';
import type { ItemKind, State } from '../../types';
import { itemText } from '../words/item-text';
import { itemEntry, wordsOf } from '../words/names';
import { the } from '../words/nouns';
import { type Description, noiseWords } from './description';
import { healthOf } from './monster';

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
  const { effect } = supplyOf(state, kind);
  // A burst can be stopped by a corner, or fall short of the monster under the cursor.
  const missed =
    monster && effect.type === 'burst' && !thingAt(burstCells(state, effect, at), monster);
  const damage = monster && missileDamage(state, sight, kind, monster);
  const item = the(itemEntry(state, kind));
  const headline = (): string => {
    if (obstacle) return t(OBSTACLES[obstacle], item);
    if (!monster) return t`Aiming ${item} here.`;
    const [who, health] = [the(wordsOf(state).monsters[monster.kind]), healthOf(state, monster)];
    if (effect.type === 'burst' && breedOf(state, monster).warded)
      return t`Aiming ${item} at ${who}, ${health}: it would shrug it off.`;
    if (missed) return t`Aiming ${item} at ${who}, ${health}: it would not be hit.`;
    return damage
      ? t`Aiming ${item} at ${who}, ${health}: a sure hit for ${damage}.`
      : t`Aiming ${item} at ${who}, ${health}.`;
  };
  return [headline(), itemText(state, kind), ...noiseWords(state, at, kind)];
}
