// All that a bot may know: what the screen shows, or tells when pointed at.
import { DIRECTIONS, distance, type Direction, type Point } from '../../../src/core/geometry';
import { isFooting, tileAt, TILES } from '../../../src/world/content/tiles';
import { pathTo } from '../../../src/world/grid/pathfinding';
import { thingAt } from '../../../src/world/grid/points';
import { obstacleTo } from '../../../src/world/rules/actions/supplies';
import { monsterBlow, playerBlow, type Blow } from '../../../src/world/rules/combat/odds';
import { targetsOf } from '../../../src/world/rules/combat/player-attack';
import { isHarmful } from '../../../src/world/rules/environment/elements';
import { sightOf } from '../../../src/world/rules/perception/field-of-view';
import { isExplored, knownMonsters } from '../../../src/world/rules/perception/knowledge';
import type { MonsterKind, State } from '../../../src/world/types';
import { moodOf } from '../../../src/world/view/mood';

export interface Foe extends Point {
  readonly kind: MonsterKind;
  readonly hp: number;
  readonly mood: string;
  readonly steps: number;
  readonly ours: Blow;
  readonly theirs: Blow;
  /** The step that would strike it. */
  readonly reach: Direction | undefined;
  readonly inThrow: boolean;
}

export type Seen = ReturnType<typeof see>;

export function see(state: State) {
  const { player, remembered, turn, depth } = state;
  const sight = sightOf(state);
  const foes = knownMonsters(state, sight).map((monster): Foe => ({
    x: monster.x,
    y: monster.y,
    kind: monster.kind,
    hp: monster.hp,
    mood: moodOf(state, sight, monster),
    steps: distance(monster, player),
    ours: playerBlow(state, sight, monster),
    theirs: monsterBlow(state, sight, monster),
    reach: DIRECTIONS.find((direction) => targetsOf(state, sight, direction).includes(monster)),
    inThrow: sight.sees(monster) && !obstacleTo(state, sight, 'javelin', monster),
  }));
  const marks = state.monsters
    .flatMap((monster) => monster.marks)
    .filter((cell) => sight.inLine(cell));
  const harmful = (at: Point): boolean =>
    thingAt(marks, at) !== undefined || (sight.sees(at) && isHarmful(state, player, at));
  const free = (x: number, y: number): boolean =>
    isFooting(tileAt(remembered, x, y)) &&
    tileAt(remembered, x, y) !== TILES.stairs &&
    !thingAt(foes, { x, y });
  return {
    player,
    turn,
    depth,
    harmful,
    foes: foes.sort((a, b) => a.steps - b.steps),
    said: state.events.map(({ type }) => type),
    items: state.items.filter(({ seen }) => seen),
    braziers: state.braziers.filter((brazier) => isExplored(state, brazier)),
    tileAt: ({ x, y }: Point) => tileAt(remembered, x, y),
    /** The way over known ground to the nearest free cell that is wanted. */
    wayTo: (wanted: (at: Point) => boolean, limit = Infinity, throughHarm = false) =>
      pathTo(
        state,
        player,
        (x, y) => free(x, y) && (throughHarm || !harmful({ x, y })),
        (x, y) => free(x, y) && !harmful({ x, y }) && wanted({ x, y }),
        limit,
      ),
  };
}
