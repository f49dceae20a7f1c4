// The line of key hints. It is short, so what matters at this moment goes first.
import type { Binding } from '../../core/input/bindings';
import { message, t } from '../../core/language';
import { type Action, BLAZE, FIGHT, SEEK, TALENTS } from '../content/keys';
import { editionOf } from '../editions';
import { atHand, type Handling, isOnBrink } from '../rules/actions/handle';
import { mendingBill } from '../rules/actions/rest';
import { dazzleTargets } from '../rules/environment/darkness';
import { sightOf } from '../rules/perception/field-of-view';
import { isLanternLit } from '../rules/perception/light';
import { isAware } from '../rules/perception/monster-senses';
import { shardOf } from '../rules/state';
import type { State } from '../types';

const DEED_HINTS: Readonly<Record<Handling['deed'], string>> = {
  take: message`item::take`,
  light: message`brazier::light`,
  'put-out': message`put out`,
  read: message`show the path`,
  pull: message`slab::pull`,
};

/** These keys always work, but are on the line only when they are of use. */
const UNHINTED = new Map<Binding<Action>, Binding<Action>>(
  [TALENTS, FIGHT, SEEK, BLAZE].map((binding) => [binding, { ...binding, hint: undefined }]),
);

export function playHints(
  state: State,
  keys: readonly Binding<Action>[],
): readonly Binding<Action>[] {
  const { player } = state;
  const handling = atHand(state);
  const bill = mendingBill(state);
  const mayMend =
    bill.hp > 0 && (isLanternLit(state) || !editionOf(state).mechanics.mendingNeedsLight);
  const timely: Partial<Record<Action, string | false>> = {
    handle: isOnBrink(state) ? message`leap` : handling && DEED_HINTS[handling.deed],
    lantern:
      dazzleTargets(state, sightOf(state)).some((monster) => sightOf(state).sees(monster)) &&
      message`dazzle`,
    fight:
      state.monsters.some(
        (monster) => !monster.side && isAware(monster) && sightOf(state).sees(monster),
      ) && FIGHT.hint,
    seek: state.events.some(({ type }) => type === 'shard-felt') && SEEK.hint,
    talents: player.sparks > 0 && TALENTS.hint,
    // The price is shown before it is paid.
    rest: mayMend && t`mend ${bill.hp} for ${bill.oil} oil`,
  };
  const first: Binding<Action>[] = [];
  for (const action of Object.keys(timely) as Action[]) {
    const hint = timely[action];
    if (!hint) continue;
    for (const binding of keys) if (binding.action === action) first.push({ ...binding, hint });
  }
  const rest: Binding<Action>[] = [];
  for (const binding of keys) {
    if (timely[binding.action]) continue;
    if (binding === BLAZE && player.flame) first.push(binding);
    else if (binding === SEEK && shardOf(state)) rest.push(binding);
    else rest.push(UNHINTED.get(binding) ?? binding);
  }
  return first.concat(rest);
}
