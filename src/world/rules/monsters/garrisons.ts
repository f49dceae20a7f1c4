// The keepers of earlier floors, who wait for the player on the way out.
import { pointAt, type Point } from '../../../core/geometry';
import { tileUnder } from '../../content/tiles';
import { editionOf } from '../../editions';
import { setPieceRegionOf } from '../../editions/tables';
import type { Dungeon, MonsterKind } from '../../types';
import { addMonster, freeGround, newMonster } from '../creatures';
import { featsOf } from '../record/chronicle';
import { tell, type Turn } from '../turn';

/** Each of the last floors to be roused sends its keepers to hold a beacon. The other beacons stand open. */
export function postGarrisons(turn: Turn): void {
  const beacons = turn.braziers.filter(({ beacon }) => beacon);
  const garrisons = featsOf(turn, 'roused')
    .map(({ place }) => garrisonFrom(turn, place))
    .filter((kinds) => kinds.length > 0);
  for (const [index, kinds] of garrisons.reverse().slice(0, beacons.length).entries())
    post(turn, kinds, beacons[index]);
}

/** The keepers of the last floor before the guardian's bar the way out, so the choice of that stair counts twice. */
export function makeLastStand(turn: Turn): void {
  const from = editionOf(turn).escape?.lastStandFrom;
  const kinds = garrisonFrom(
    turn,
    featsOf(turn, 'entered').find(({ depth }) => depth === from)?.place,
  );
  post(turn, kinds, turn.exits[0]);
  if (kinds.length > 0) tell(turn, 'last-stand', { who: kinds[0] });
}

function garrisonFrom(dungeon: Dungeon, region: string | undefined): MonsterKind[] {
  const keepers = region ? setPieceRegionOf({ rules: dungeon.rules, region })?.keepers : undefined;
  return keepers?.slice(0, editionOf(dungeon).escape?.garrison) ?? [];
}

function post(turn: Turn, kinds: readonly MonsterKind[], near: Point): void {
  for (const kind of kinds) {
    const spot = freeGround(turn, near, 2).find((cell) => !tileUnder(turn, cell).leads);
    if (spot)
      addMonster(turn, {
        ...newMonster(turn, kind, spot, 'wandering'),
        round: [pointAt(spot)],
        wary: true,
      });
  }
}
