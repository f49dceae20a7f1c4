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
  const first = Object.entries(timely).flatMap(([action, hint]) =>
    hint
      ? keys.filter((binding) => binding.action === action).map((binding) => ({ ...binding, hint }))
      : [],
  );
  const isIdle = (binding: Binding<Action>): boolean =>
    binding === TALENTS ||
    binding === FIGHT ||
    (binding === SEEK && !shardOf(state)) ||
    (binding === BLAZE && !player.flame);
  const rest = keys
    .filter(({ action }) => !timely[action])
    .map((binding) => (isIdle(binding) ? { ...binding, hint: undefined } : binding));
  const isBlaze = (binding: Binding<Action>): boolean => binding === BLAZE && player.flame;
  return [...first, ...rest.filter(isBlaze), ...rest.filter((binding) => !isBlaze(binding))];
}
