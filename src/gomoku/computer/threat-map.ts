import { Engine } from '../engine/engine';
import { isForbidden } from '../engine/tactics';
import { Threat } from '../engine/threats';
import { type Cell, type Position, Stones } from '../rules/board';

/** What the side to move would make on a point, or that the other side would win there. */
export type Prospect = 'three' | 'four' | 'win' | 'danger';

export function threatMap(position: Position): [Cell, Prospect][] {
  const { grid } = new Engine(position.size, position.rule, 1).setMoves(position.moves);
  return new Stones(position).emptyCells().flatMap((cell): [Cell, Prospect][] => {
    const point = grid.pointOf(cell);
    const [own, other] = [grid.turn, 1 - grid.turn].map((colour) =>
      isForbidden(grid, point, colour) ? Threat.None : grid.threat(point, colour),
    );
    if (isDecisive(own) && !(isDecisive(other) && other > own)) return [[cell, 'win']];
    if (isDecisive(other)) return [[cell, 'danger']];
    return own >= Threat.OpenThree ? [[cell, own >= Threat.FoulFour ? 'four' : 'three']] : [];
  });
}

function isDecisive(threat: Threat): boolean {
  return threat === Threat.DoubleThree || threat >= Threat.FourThree;
}
