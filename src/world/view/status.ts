import type { Frame } from '../../core/draw/frame';
import { drawLine, type Line, lineWidth, type Row, type Span } from '../../core/draw/lines';
import { ACCENT, BAD, GOOD, MUTED, type Style } from '../../core/draw/palette';
import { t } from '../../core/language';
import { seedWords } from '../../core/seed';
import { capitalize } from '../../core/text';
import { symbolOf } from '../content/item-type';
import { SLOT_KEYS } from '../content/keys';
import { editionOf } from '../editions';
import { itemTypeOf } from '../editions/tables';
import { hasSlots } from '../rules/actions/pack';
import { darknessPercent } from '../rules/environment/darkness';
import { hasPoison, isGasproof } from '../rules/environment/elements';
import { isRoused } from '../rules/perception/alarm';
import { sightOf } from '../rules/perception/field-of-view';
import { lessonsBelow } from '../rules/perception/habits';
import { isExposed } from '../rules/perception/monster-senses';
import { beaconsLeft, has } from '../rules/state';
import { CONDITIONS, type State } from '../types';
import { itemStyle, NIGHT } from './styles';
import { HABIT_NAMES } from './words/habit-text';
import { STATE_WORDS } from './words/states';

const BAR_CELLS = 8;
const ILLS = ['burning', 'webbed', 'choking'];
const INFO: Style = { fg: 'info', bold: true };

/** Each full slot's digit, and the symbol of what it holds. Healing is a `+`, so that no other potion is drunk for it. */
function slotsLine(state: State): Line {
  const spans: Span[] = [];
  state.player.slots.forEach((kind, slot) => {
    if (kind === null) return;
    const type = itemTypeOf(state, kind);
    const symbol = type.type === 'supply' && type.effect.type === 'heal' ? '+' : symbolOf(type);
    const { fg, bold } = itemStyle(type);
    spans.push([SLOT_KEYS[slot], MUTED], [`${symbol} `, { fg, bg: NIGHT, bold }]);
  });
  return spans.length > 0 ? [...spans, ' '] : [];
}

export function lightLine(state: State): Line {
  if (has(state.player, 'unseen')) return [];
  if (!isExposed(state, sightOf(state))) return [[`${t`player::Hidden`}  `, INFO]];
  return [[`${state.player.shuttered ? t`Exposed` : t`Lit`}  `, ACCENT]];
}

/** How far the dark has gathered and the alarm has risen, once either has begun. */
export function dangersLine(state: State): Line {
  const { darkness, alarm } = editionOf(state);
  const dark = darknessPercent(state);
  const spans: Span[] = [];
  if (darkness && dark > 0)
    spans.push([`${t`Dark ${dark}%`}  `, dark >= darkness.warning ? BAD : INFO]);
  if (isRoused(state)) spans.push([`${t`Roused`}  `, BAD]);
  else if (alarm && state.alarm > 0)
    spans.push([`${t`Alarm ${state.alarm}/${alarm.rousedAt}`}  `, ACCENT]);
  if (beaconsLeft(state) > 0) spans.push([`${t`${beaconsLeft(state)} to light`}  `, ACCENT]);
  return spans;
}

/** The habits that the next floor would hear of. */
export function habitsLine(state: State): Line {
  const names = [...new Set(lessonsBelow(state))].map((habit) => t(HABIT_NAMES[habit]));
  return names.length > 0 ? [[`${t`Habit: ${names.join('+')}`}  `, ACCENT]] : [];
}

export function conditionsLine(state: State): Line {
  const { player } = state;
  return [
    ...CONDITIONS.filter((condition) => has(player, condition) && condition !== 'poised'),
    ...(hasPoison(state, player) && !isGasproof(state, player) ? ['choking' as const] : []),
  ].map((condition) => [
    `${capitalize(t(STATE_WORDS[condition]))}  `,
    ILLS.includes(condition) ? BAD : INFO,
  ]);
}

export function holdingsLine(state: State): Line {
  const { player } = state;
  const { escape } = editionOf(state);
  return [
    ...(escape && state.depth > 1
      ? [[`◆${player.shards}/${escape.shards}  `, ACCENT] as const]
      : []),
    ...(player.keys > 0 ? [[`${t`held::Key`}  `, ACCENT] as const] : []),
    ...(player.sparks > 0 ? [[`${t`Spark`}  `, GOOD] as const] : []),
  ];
}

/** What matters least is left out when the row is short. The first number of each part is its rank. */
export function drawStatus(frame: Frame, row: Row, state: State): void {
  const { seed, depth, turn, player } = state;
  const { hp, maxHp, oil } = player;
  const field = (name: string, value: string | number, style: Style = {}): Line => [
    [`${name} `, MUTED],
    [`${value}  `, style],
  ];
  const health = 3 * hp <= maxHp ? BAD : 3 * hp <= 2 * maxHp ? ACCENT : GOOD;
  const filled = Math.ceil((BAR_CELLS * hp) / maxHp);

  const parts: (readonly [rank: number, line: Line])[] = [
    [0, field(t`HP`, `${hp}/${maxHp}`, health)],
    [
      5,
      [
        ['■'.repeat(filled), health],
        [`${'·'.repeat(BAR_CELLS - filled)}  `, MUTED],
      ],
    ],
    [
      0,
      field(
        t`Oil`,
        editionOf(state).mechanics.freeShutter && player.shuttered ? t`${oil} shut` : oil,
        oil <= editionOf(state).lantern.low.oil ? BAD : {},
      ),
    ],
    [2, lightLine(state)],
    [1, dangersLine(state)],
    [1, conditionsLine(state)],
    [3, habitsLine(state)],
    [2, holdingsLine(state)],
    [2, slotsLine(state)],
    [2, field(t`Floor`, depth)],
    [hasSlots(state) ? 6 : 4, field(t`run::Turn`, turn)],
  ];
  const seedLine: Line = [[`${t`Seed`} `, MUTED], seedWords(seed)];
  // Where dangers crowd the row, they matter more than the seed.
  const seedPart = [editionOf(state).alarm ? 4 : 0, seedLine] as const;
  let room = row.width;
  const shown = [...parts, seedPart]
    .sort(([a], [b]) => a - b)
    .filter(([rank, line]) => (room -= lineWidth(line)) >= 0 || rank === 0);
  drawLine(
    frame,
    row,
    parts.flatMap((part) => (shown.includes(part) ? part[1] : [])),
  );
  if (shown.includes(seedPart)) drawLine(frame, row, seedLine, 'right');
}
