// The panels that a larger terminal has room for.

import type { Frame } from '../../core/draw/frame';
import { drawLines, type Line, lineWidth, paragraph, type Span } from '../../core/draw/lines';
import { MUTED, STRONG } from '../../core/draw/palette';
import { drawPanel } from '../../core/draw/panel';
import { rgb } from '../../core/draw/rgb';
import type { Situation } from '../../core/game/game';
import { clamp, type Rect, type Size } from '../../core/geometry';
import { languageCode, t } from '../../core/language';
import { seedWords } from '../../core/seed';
import { pad, textWidth, wrap } from '../../core/text';
import { symbolOf } from '../content/item-type';
import { kindAt, type TileKind } from '../content/tiles';
import { editionOf } from '../editions';
import { itemTypeOf } from '../editions/tables';
import { packRows } from '../rules/actions/pack';
import { sightOf } from '../rules/perception/field-of-view';
import { apparentTerrain } from '../rules/perception/knowledge';
import { entriesOf } from '../rules/record/log';
import type { LogEntry, State, World } from '../types';
import { lanternLight } from './lighting';
import type { Note } from './news';
import { packLine, TONE_STYLES } from './panels';
import { drawRoster, monstersInSight } from './roster';
import { conditionsLine, dangersLine, habitsLine, holdingsLine, lightLine } from './status';
import { itemStyle, NIGHT } from './styles';
import { DAYLIGHT, painterOf } from './terrain';
import { itemText } from './words/item-text';
import { messagesOf } from './words/messages';
import { itemName, textOf, wordsOf } from './words/names';
import { labelled, nameOf } from './words/nouns';
import { TILE_WORDS } from './words/tiles';

const MOST_LISTED = 8;
const GAUGE_LABEL = 14;
const HEALTH = { good: rgb(0x58b060), hurt: rgb(0xd8a030), dying: rgb(0xe04030) };
/** These are in sight nearly always, and need no naming. */
const OBVIOUS: readonly TileKind[] = ['nothing', 'floor', 'wall', 'hardWall', 'secretDoor'];

/** From the top: the player, the monsters, any notes, and then as much of the gear as fits. */
export function drawSidebar(
  frame: Frame,
  outline: Rect,
  state: State,
  notes: readonly Note[],
): void {
  const origin = state.origin && nameOf(wordsOf(state).origins[state.origin]);
  const area = drawPanel(frame, outline, origin ?? t`You`);
  const { player, depth, turn, seed } = state;
  const share = player.hp / player.maxHp;
  const you: Line[] = [
    gauge(
      area.width,
      t`HP`,
      `${player.hp}/${player.maxHp}`,
      share,
      share <= 1 / 3 ? HEALTH.dying : share <= 2 / 3 ? HEALTH.hurt : HEALTH.good,
    ),
    gauge(
      area.width,
      t`Oil`,
      player.shuttered ? t`${player.oil} shut` : String(player.oil),
      player.oil / editionOf(state).lantern.capacity,
      lanternLight(state).color,
    ),
    ...wrapped(
      [
        ...lightLine(state),
        ...dangersLine(state),
        ...habitsLine(state),
        ...conditionsLine(state),
        ...holdingsLine(state),
      ],
      area.width,
    ),
    [[`${t`Floor`} `, MUTED], String(depth), [`  ${t`run::Turn`} `, MUTED], String(turn)],
    [[`${t`Seed`} `, MUTED], seedWords(seed)],
    [],
  ];
  const gear = packRows(state).map((kind) => packLine(state, kind));
  const said = notes.flatMap(([text, style]) => paragraph(text, area.width, style));
  const monsters = monstersInSight(state).slice(0, MOST_LISTED);

  drawLines(frame, area, you);
  drawRoster(frame, { ...area, y: area.y + you.length }, state, monsters, 'background');
  const top = you.length + (monsters.length > 0 ? monsters.length + 1 : 0);
  const rest = { ...area, y: area.y + top, height: area.height - top };
  // The gear keeps to the foot of the panel, so that it does not jump as monsters come and go.
  const gap = Math.max(said.length > 0 ? 1 : 0, rest.height - said.length - gear.length);
  drawLines(frame, rest, [...said, ...Array.from({ length: gap }, () => []), ...gear]);
}

function gauge(width: number, name: string, value: string, share: number, fg: number): Line {
  const cells = width - GAUGE_LABEL;
  const filled = clamp(Math.ceil(cells * share), 0, cells);
  return [
    [`${name} `, MUTED],
    [pad(value, GAUGE_LABEL - textWidth(name) - 1), STRONG],
    ['■'.repeat(filled), { fg }],
    ['·'.repeat(cells - filled), { fg: 'border' }],
  ];
}

/** Breaks a line between its spans. */
function wrapped(line: Line, width: number): Line[] {
  const lines: Span[][] = [[]];
  for (const span of line) {
    if (lineWidth([...lines[lines.length - 1], span]) > width) lines.push([]);
    lines[lines.length - 1].push(span);
  }
  return lines;
}

/** Most moves add nothing to the log, so its lines are kept, with all else that they were made from. */
const shownLogs = new WeakMap<readonly LogEntry[], { inputs: string; lines: Line[] }>();

export function drawRecentLog(frame: Frame, outline: Rect, { state, ui }: Situation<World>): void {
  const area = drawPanel(frame, outline, t`Messages`);
  const fresh = entriesOf(state).length;
  const inputs = `${area.width} ${area.height} ${fresh} ${languageCode()}`;
  let shown = shownLogs.get(ui.log);
  if (shown?.inputs !== inputs)
    shownLogs.set(ui.log, (shown = { inputs, lines: logLines(state, ui.log, fresh, area) }));
  drawLines(frame, area, shown.lines);
}

/** The newest is at the foot, and all but the `fresh` entries are muted. */
function logLines(state: State, log: readonly LogEntry[], fresh: number, area: Size): Line[] {
  const messages = messagesOf(state, log.slice(-area.height));
  const old = messages.length - fresh;
  const lines = messages.flatMap(({ text, tone }, index) =>
    paragraph(
      text,
      area.width,
      index >= old
        ? { ...TONE_STYLES[tone], bold: true }
        : tone === 'plain'
          ? MUTED
          : TONE_STYLES[tone],
    ),
  );
  return lines.slice(-area.height);
}

/** With nothing to say, it is a key to what is in sight. */
export function drawNotes(frame: Frame, outline: Rect, state: State, notes: readonly Note[]): void {
  const area = drawPanel(frame, outline, notes.length > 0 ? t`dungeon::Notes` : t`In sight`);
  drawLines(
    frame,
    area,
    notes.length > 0
      ? notes.flatMap(([text, style]) => paragraph(text, area.width, style))
      : legend(frame, area, state),
  );
}

function legend(frame: Frame, { width, height }: Size, state: State): Line[] {
  const sight = sightOf(state);
  const kinds = new Set<TileKind>();
  sight.forEachSeen((x, y) => kinds.add(kindAt(apparentTerrain(state), x, y)));
  const items = new Set(
    state.items.filter((item) => item.seen && sight.sees(item)).map(({ kind }) => kind),
  );
  const entries = [
    ...[...items].map((kind) => {
      const type = itemTypeOf(state, kind);
      return {
        look: { ...itemStyle(type), bg: NIGHT, glyph: symbolOf(type) },
        name: itemName(state, kind),
        text: itemText(state, kind),
      };
    }),
    ...[...kinds]
      .filter((kind) => !OBVIOUS.includes(kind))
      .sort()
      .map((kind) => ({
        look: painterOf(state, frame).lit(kind, 0, 0, DAYLIGHT),
        name: nameOf(TILE_WORDS[kind]),
        text: textOf(state, TILE_WORDS[kind].text),
      })),
  ];
  // The first entries are explained, for as long as the rest can still have a line each.
  let spare = height - entries.length;
  return entries.flatMap(({ look, name, text }): Line[] => {
    const [first, ...more] = wrap(labelled(name, text), width - 2);
    const head: Line = [[look.glyph, look], ` ${name}`];
    if (more.length > spare) return [head];
    spare -= more.length;
    return [
      [...head, [first.slice(name.length), MUTED]],
      ...more.map((line): Line => [[`  ${line}`, MUTED]]),
    ];
  });
}
