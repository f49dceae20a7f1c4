// What the player knows, as plain data for a bot.
import { pointAt, type Point } from '../../core/geometry';
import { TILES } from '../content/tiles';
import { breedOf } from '../editions/tables';
import { talentChoices } from '../rules/actions/charms';
import { carried, keyFor } from '../rules/actions/pack';
import { sightOf } from '../rules/perception/field-of-view';
import { isExplored, knownMonsters } from '../rules/perception/knowledge';
import { innateTools } from '../rules/perks';
import type { LogEntry, Mode, Price, State, Ui } from '../types';
import { moodOf } from './mood';
import { populated, report, type Report } from './report';
import { messagesOf } from './words/messages';

export interface Known extends Report {
  readonly mode: Mode['name'] | 'puzzle';
  readonly shuttered: boolean;
  readonly monsters: (Point & {
    kind: string;
    hp: number;
    maxHp: number;
    state: string;
    marks: Point[];
  })[];
  readonly items: (Point & { kind: string; offer?: number; price?: Price })[];
  readonly exits: (Point & { region: string | null })[];
  readonly pack: { kind: string; count: number; key: string }[];
  readonly talents: string[];
  readonly events: { type: string; text: string }[];
}

/** Nothing in the result is shared with the game, so a caller may change it. */
export function knownOf(state: State, ui: Ui, entries: readonly LogEntry[]): Known {
  const { player } = state;
  const sight = sightOf(state);
  const monsters = knownMonsters(state, sight);
  const items = state.items.filter(({ seen }) => seen);
  const picture = {
    rules: state.rules,
    // Memory holds a secret door as what it is, and the screen draws it as wall.
    terrain: state.remembered.map((row) =>
      row.replaceAll(TILES.secretDoor.symbol, TILES.wall.symbol),
    ),
    braziers: state.braziers.filter((brazier) => isExplored(state, brazier)),
    fires: state.fires.filter((fire) => sight.sees(fire)),
    items,
    monsters,
  };
  return {
    ...report(state, populated(picture, player)),
    mode: state.puzzling ? 'puzzle' : ui.mode.name,
    shuttered: player.shuttered,
    monsters: monsters.map((monster) => ({
      kind: monster.kind,
      ...pointAt(monster),
      hp: monster.hp,
      maxHp: breedOf(state, monster).hp,
      state: moodOf(state, sight, monster),
      marks: monster.marks.filter((cell) => sight.inLine(cell)).map(pointAt),
    })),
    items: items.map(({ kind, x, y, offer, price }) => ({
      kind,
      x,
      y,
      ...(offer !== undefined && { offer }),
      ...(price && { price: { ...price } }),
    })),
    exits: state.exits
      .filter((exit) => isExplored(state, exit))
      .map(({ x, y, region }) => ({ x, y, region })),
    pack: [...carried(state), ...innateTools(state)].map((kind) => ({
      kind,
      count: player.pack[kind] ?? 1,
      key: keyFor(state, kind) ?? '',
    })),
    talents: talentChoices(state),
    events: entries.flatMap((entry) =>
      'type' in entry ? { type: entry.type, text: messagesOf(state, [entry])[0].text } : [],
    ),
  };
}
