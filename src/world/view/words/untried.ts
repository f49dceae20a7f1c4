import { listed, t } from '../../../core/language';
import type { Edition } from '../../content/edition';
import type { Charm } from '../../content/item-type';
import { rungsClimbed } from '../../rules/record/ladder';
import type { Outcome, Tried } from '../../types';
import { nameOf, the } from './nouns';

/** More regions than this are only counted. */
const MOST_NAMED = 3;

/** Says what a player has still to try. It is empty once they have tried everything. */
export function untriedWords(edition: Edition, tried: Tried): string {
  const { origins, regions, items, words } = edition;
  const charmsLeft = (form: Charm['form']): number =>
    Object.entries(items).filter(
      ([kind, item]) => item.type === 'charm' && item.form === form && !tried.items.includes(kind),
    ).length;
  const [talents, relics, pacts] = (['talent', 'relic', 'pact'] as const).map(charmsLeft);
  const places = Object.keys(regions).filter((id) => !tried.regions.includes(id));
  const parts = [
    ...origins
      .filter(({ id }) => !tried.origins.includes(id))
      .map(({ id }) => nameOf(words.origins[id])),
    ...(places.length > MOST_NAMED
      ? [t`${places.length} regions`]
      : places.map((id) => the(words.regions[id]))),
    talents > 0 && t`${talents} {talent|talents}`,
    relics > 0 && t`${relics} {relic|relics}`,
    pacts > 0 && t`${pacts} {pact|pacts}`,
    charmsLeft('trophy') > 0 && t`another ending`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? t`Not tried yet: ${listed(parts)}.` : '';
}

/** Such as "Ladder: Thief 2/8, Paladin 0/8". */
export function ladderWords(edition: Edition, runs: readonly Outcome[]): string {
  const rungs = edition.origins.map(
    ({ id }) =>
      `${nameOf(edition.words.origins[id])} ${rungsClimbed(edition, runs, id)}/${edition.ordeals.length + 1}`,
  );
  return t`Ladder: ${listed(rungs)}.`;
}
