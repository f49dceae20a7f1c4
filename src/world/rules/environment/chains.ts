// The Flame's chains. Each lever in a guardian's arena looses one.
import { contains, pointAt } from '../../../core/geometry';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import type { Dungeon, Monster, PlacedPiece } from '../../types';
import { transform } from '../combat/damage';
import { isImpervious } from '../combat/odds';
import { freeGround } from '../creatures';
import type { Sight } from '../perception/field-of-view';
import { provoke } from '../perception/monster-senses';
import { place, setCondition, tell, type Turn } from '../turn';
import { setBrazier } from './elements';

export function guardianOf<M extends Readonly<Monster>>(
  dungeon: Dungeon & { monsters: readonly M[] },
): M | undefined {
  return (dungeon.monsters as readonly M[]).find((monster) => breedOf(dungeon, monster).guardian);
}

/** Whether a lever can be pulled without being held, which is so while blows would hurt the guardian's present form. */
export function isChainSlack(dungeon: Dungeon, sight: Sight): boolean {
  const guardian = guardianOf(dungeon);
  return (
    !!editionOf(dungeon).mechanics.leversNeedAnswers &&
    !!guardian &&
    !isImpervious(dungeon, sight, guardian) &&
    !guardian.fed
  );
}

/** A lever has been pulled. That lights every brazier in the arena, and sets the guardian hunting the player. */
export function looseChain(turn: Turn, arena: PlacedPiece | undefined): void {
  const { mechanics, elements } = editionOf(turn);
  const slack = isChainSlack(turn, turn.sight);
  const guardian = guardianOf<Monster>(turn);
  if (arena && guardian) {
    for (const brazier of turn.braziers)
      if (!brazier.lit && contains(arena, brazier)) setBrazier(turn, brazier, true);
    provoke(turn, guardian);
  }
  // A taut chain holds whoever looses it, which lets the guardian catch up.
  if (!slack) setCondition(turn.player, 'webbed', elements.haulingTurns + 1);
  if (!mechanics.leversNeedAnswers || !guardian) return;

  const { becomes } = breedOf(turn, guardian);
  if (becomes) transform(turn, guardian, becomes);
  if (!slack) haulIn(turn, guardianOf<Monster>(turn) ?? guardian);
}

function haulIn(turn: Turn, guardian: Monster): void {
  const [spot] = freeGround(turn, turn.player, 2);
  if (spot) place(guardian, spot);
  setCondition(guardian, 'dazed', 0);
  guardian.marks = [];
  tell(turn, 'hauled-in', { who: guardian.kind, cells: [pointAt(guardian)] });
}
