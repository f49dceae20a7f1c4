// What there is to say: on the top line, and in notes beside the map.

import type { Frame } from '../../core/draw/frame';
import { drawLine, type Line, type Row } from '../../core/draw/lines';
import { MUTED, type Style } from '../../core/draw/palette';
import type { Situation } from '../../core/game/game';
import type { Bests } from '../../core/game/score';
import { distance, neighbours } from '../../core/geometry';
import { t } from '../../core/language';
import { capitalize, textWidth, wrap } from '../../core/text';
import type { ToldEvent } from '../content/events';
import { isFooting, tileUnder } from '../content/tiles';
import { editionOf } from '../editions';
import { thingAt } from '../grid/points';
import { choiceUnderfoot } from '../rules/actions/pick-up';
import { isExplored } from '../rules/perception/knowledge';
import { turnsOnFloor } from '../rules/record/chronicle';
import { entriesOf } from '../rules/record/log';
import { categoryOf } from '../rules/record/score';
import { isOnMark, mainExits } from '../rules/state';
import type { Exit, LogEntry, State, World } from '../types';
import { describeAim } from './describe/aim';
import { describeCell } from './describe/cell';
import { describeItem, offerWords } from './describe/item';
import { TONE_STYLES } from './panels';
import { forewarningWords } from './words/habit-text';
import { messagesOf } from './words/messages';
import { regionName, textOf, wordsOf } from './words/names';
import { arrivalWords, exitWords, leverWords, partingWords } from './words/region-text';
import { TIP_WORDS } from './words/tips';

export type Note = readonly [text: string, style: Style];

const NEAR_STAIRS = 3;
/** Whoever has been this deep has seen the tips. */
const SEASONED_DEPTH = 4;
const INFO: Style = { fg: 'info' };
const ALARM: Style = { fg: 231, bg: 124, bold: true };
const MARKS: readonly ToldEvent[] = ['marked', 'on-mark'];
/** What else kills if it is overlooked, the most urgent first. */
const DEADLY: readonly ToldEvent[] = ['burnt', 'poisoned', 'oil-out', 'flame-burns', 'vow-warning'];

/** What is pointed at, or else what has just happened. `news` may share a line, and `asides` never do. */
export function newsOf(
  { state, ui }: Situation<World>,
  bests: Bests,
  width: number,
): { news: Note[]; asides: Note[]; logged?: boolean } {
  const { mode, hover, fog } = ui;
  const informing = (text: string): Note => [text, INFO];
  const pointed = hover ?? ('at' in mode ? mode.at : undefined);
  if (pointed) {
    const [headline, ...asides] =
      mode.name === 'aim'
        ? describeAim(state, mode.item, mode.at)
        : describeCell(state, pointed, fog);
    return {
      news: [...standingWarning(state), informing(headline)],
      asides: asides.map(informing),
    };
  }

  const gear = choiceUnderfoot(state);
  const offer = offerWords(state);
  const stairs = stairsAtHand(state);
  const arrived = turnsOnFloor(state) === 0;
  const seasoned =
    (bests.get(categoryOf(state))?.score ?? 0) >= SEASONED_DEPTH * editionOf(state).points.floor;
  const { signpost } = wordsOf(state);
  const tip = ui.tip && !seasoned ? (wordsOf(state).tips[ui.tip] ?? TIP_WORDS[ui.tip]) : undefined;
  return {
    news: happenings(state, width),
    logged: true,
    asides: [
      ...(gear ? describeItem(state, gear).slice(1) : []),
      ...(gear || !offer ? [] : [offer]),
      ...(stairs.length > 0 ? [partingWords(state)].filter(Boolean) : []),
      ...stairs.map((exit) => exitWords(state, exit)),
      ...[
        ...(arrived ? arrivalWords(state) : []),
        state.events.some(({ type }) => type === 'habit-shown') && stairs.length === 0
          ? forewarningWords(state)
          : '',
        leverWords(state),
      ].filter(Boolean),
      ...(tip ? [t`Tip: ${textOf(state, tip)}`] : []),
      ...(ui.tip === 'arrived' && tip && signpost ? [t(signpost)] : []),
    ].map(informing),
  };
}

/** The stairs to tell of: both of the main pair when either is near, and a branch's when it is. */
function stairsAtHand(state: State): Exit[] {
  const near = state.exits.filter(
    (exit) => distance(exit, state.player) <= NEAR_STAIRS && isExplored(state, exit),
  );
  if (state.exits.length < 2 || near.length === 0) return [];
  return near[0].optional ? near : mainExits(state);
}

/** The last move's messages. Blows read wrongly out of their order, so the deadly go first only if they must. */
function happenings(state: State, width: number): Note[] {
  const { hp, maxHp } = state.player;
  const entries = entriesOf(state);
  const only = (types: readonly string[]): LogEntry[] =>
    types.flatMap((type) => entries.filter((entry) => 'type' in entry && entry.type === type));
  const notesOf = (chosen: readonly LogEntry[], style?: Style): Note[] =>
    messagesOf(state, chosen).map(({ text, tone }) => [text, style ?? TONE_STYLES[tone]]);

  const inOrder = notesOf(entries);
  const aimed = only(MARKS).length > 0;
  const standing = aimed ? [] : standingWarning(state);
  const isCalm = !aimed && standing.length === 0;
  const length = textWidth(inOrder.map(([text]) => text).join(' '));
  if (state.status !== 'playing' || (isCalm && length <= width)) return inOrder;

  const deadly = only([...MARKS, ...DEADLY, ...(3 * hp <= maxHp ? ['struck'] : [])]);
  // There is nearly always room for a second line, so only news that is longer than two is put out of order.
  if (isCalm && length <= 2 * width)
    return entries.flatMap((entry) => notesOf([entry], deadly.includes(entry) ? ALARM : undefined));
  return [
    ...standing,
    ...notesOf(deadly, ALARM),
    ...notesOf(entries.filter((entry) => !deadly.includes(entry))),
  ];
}

/** The warning for a player who stands on a marked cell. It stays while they do, even when they point at something. */
function standingWarning(state: State): Note[] {
  if (state.status !== 'playing' || !isOnMark(state)) return [];
  if (!editionOf(state).mechanics.bracing) return [[t`Get off the mark!`, ALARM]];
  const marks = state.monsters.flatMap(({ marks }) => marks);
  const canDodge = neighbours(state.player).some(
    (cell) => isFooting(tileUnder(state, cell)) && !thingAt(marks, cell),
  );
  return [
    [canDodge ? t`Step off the mark, or brace!` : t`No step gets you off the mark. Brace!`, ALARM],
  ];
}

/** Fills the top line with whole sentences, and returns what is left to say. With room, it names the region. */
export function drawHeadline(frame: Frame, row: Row, state: State, news: readonly Note[]): Note[] {
  // A warning that is too long starts here all the same.
  const [head, ...tail] = news.length > 0 ? wrap(news[0][0], row.width) : [];
  const parts: readonly Note[] =
    tail.length > 0 && news[0][1] === ALARM
      ? [[head, ALARM], [news[0][0].slice(head.length).trimStart(), ALARM], ...news.slice(1)]
      : news;
  let spare = row.width + 1;
  const fitting = parts.filter(([text]) => (spare -= textWidth(text) + 1) >= 0);
  drawLine(
    frame,
    row,
    fitting.flatMap((note, index): Line => (index === 0 ? [note] : [' ', note])),
  );
  if (news.length === 0) drawLine(frame, row, [[capitalize(regionName(state)), MUTED]], 'right');
  return parts.slice(fitting.length);
}
