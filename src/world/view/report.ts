// A run as it stands, for `games replay` and the library.
import type { Point } from '../../core/geometry';
import { message, t } from '../../core/language';
import { symbolOf } from '../content/item-type';
import { kindAt, PLAYER_SYMBOL, type Terrain } from '../content/tiles';
import type { Ruled } from '../editions';
import { breedOf, itemTypeOf } from '../editions/tables';
import type { Brazier, ItemKind, MonsterKind, State } from '../types';
import { glyphOf } from './glyphs';
import { keyOnTop } from './map';

export interface Report extends Pick<State, 'seed' | 'depth' | 'turn' | 'status'> {
  readonly game: 'world';
  readonly rules: number;
  readonly origin?: string;
  readonly ordeals?: string[];
  readonly region?: string;
  readonly kills?: number;
  readonly player: { x: number; y: number; hp: number; maxHp: number; keys: number; oil: number };
  readonly map: string[];
}

interface Contents extends Ruled {
  readonly terrain: Terrain;
  readonly braziers: readonly Brazier[];
  readonly fires?: readonly Point[];
  readonly items: readonly (Point & { readonly kind: ItemKind })[];
  readonly monsters: readonly (Point & { readonly kind: MonsterKind })[];
}

export function report(state: State, map = populated(state, state.player)): Report {
  const { rules, seed, depth, turn, status } = state;
  const { x, y, hp, maxHp, keys, oil } = state.player;
  return {
    game: 'world',
    rules,
    seed,
    depth,
    turn,
    status,
    ...(state.origin !== null && {
      origin: state.origin,
      ordeals: [...state.ordeals],
      region: state.region,
      kills: state.tally.kills,
    }),
    player: { x, y, hp, maxHp, keys, oil },
    map,
  };
}

/** The floor for a reader, not a program: traps and other tiles that files hold as digits or letters are drawn as on the screen. */
export function legibleMap(state: State): string[] {
  const terrain = state.terrain.map((row, y) =>
    row.replace(/[1-79A-Z]/g, (_, x: number) =>
      glyphOf(kindAt(state.terrain, x, y), { ascii: false }),
    ),
  );
  return populated({ ...state, terrain }, state.player);
}

const STATUS_WORDS: Readonly<Record<State['status'], string>> = {
  playing: message`run::playing`,
  won: message`run::won`,
  dead: message`run::dead`,
};

/** The whole floor and a status line. */
export function printout(state: State): string {
  const { seed, depth, turn, status, player, map } = report(state);
  const line = t`Seed ${seed}  Depth ${depth}  Turn ${turn}  HP ${player.hp}  Oil ${player.oil}  Keys ${player.keys}`;
  return [...map, `${line}  ${t(STATUS_WORDS[status])}`].join('\n');
}

/** The ground with all that is on it. */
export function populated(contents: Contents, player: Point): string[] {
  const { terrain, braziers, fires = [], items, monsters } = contents;
  const rows = [...terrain];
  const put = ({ x, y }: Point, symbol: string): void =>
    void (rows[y] = rows[y].slice(0, x) + symbol + rows[y].slice(x + 1));
  braziers.forEach((brazier) => put(brazier, brazier.lit ? 'Y' : 'y'));
  fires.forEach((fire) => put(fire, '^'));
  keyOnTop(contents, items).forEach((item) => put(item, symbolOf(itemTypeOf(contents, item.kind))));
  monsters.forEach((monster) => put(monster, breedOf(contents, monster).symbol));
  put(player, PLAYER_SYMBOL);
  return rows;
}
