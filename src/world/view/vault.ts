import type { Frame } from '../../core/draw/frame';
import { drawLine, rowOf, type Line } from '../../core/draw/lines';
import { BAD, MUTED, type Style } from '../../core/draw/palette';
import { sentences, t } from '../../core/language';
import type { Manual } from '../../core/scene/help';
import { symbolOf } from '../content/item-type';
import { LEAVE, RESET } from '../content/keys';
import { editionOf } from '../editions';
import { itemTypeOf } from '../editions/tables';
import { budgetOf, isShowVault, prizesOf, type Visit } from '../rules/actions/vaults';
import type { State } from '../types';
import type { Light } from './lighting';
import { itemStyle } from './styles';
import { painterOf } from './terrain';
import { itemName } from './words/names';

const WALL_LIGHT: Light = [0.6, 0.55, 0.5];

export function drawVault(frame: Frame, state: State, visit: Visit): void {
  const { game, inner, verdict } = visit;
  game.view(frame, inner, new Map());
  if (isShowVault(state)) return drawFraming(frame, state, visit);
  if (verdict) drawVerdict(frame, verdict, state);
  else drawStake(frame, state);
}

/** The dungeon's wall round the puzzle, with the prizes above and the stake below. */
function drawFraming(frame: Frame, state: State, visit: Visit): void {
  const { body } = frame;
  const painter = painterOf(state, frame);
  const isBlank = (x: number): boolean =>
    frame.rows.slice(0, body.height).every((row) => row[x].glyph === ' ');
  for (const x of [0, 1, body.width - 2, body.width - 1].filter(isBlank))
    for (let y = 0; y < body.height; y++) {
      const look = painter.lit('wall', x, y, WALL_LIGHT);
      frame.put(x, y, look.glyph, look);
    }

  const prizes = prizesOf(state).flatMap(({ kind }): Line => {
    const type = itemTypeOf(state, kind);
    return ['  ', [symbolOf(type), itemStyle(type)], [` ${itemName(state, kind)}`, { fg: 231 }]];
  });
  const plaques: readonly (readonly [y: number, line: Line])[] = [
    [
      0,
      [
        [prizes.length > 0 ? t`One of:` : t`Nothing is left behind the bars.`, { fg: 183 }],
        ...prizes,
      ],
    ],
    [body.height - 1, [[stakeWords(state, visit), { fg: 223 }]]],
  ];
  for (const [y, line] of plaques) {
    frame.fill({ ...body, y, height: 1 }, { bg: 54 });
    drawLine(frame, rowOf(body, y), line, 'centre');
  }
  if (visit.verdict) drawVerdict(frame, visit.verdict, state);
}

function stakeWords(state: State, { minigame, inner }: Visit): string {
  const { alarm, reminder } = editionOf(state).vaults;
  const budget = state.vault && budgetOf(state, minigame, state.vault, inner.state);
  const limit = budget
    ? t`vault::${budget.allowed - budget.used} {move|moves} left.`
    : minigame.reminders && !!reminder && t`Leaving costs ${reminder} oil.`;
  return sentences(limit, t`To fail or start over costs a prize and ${alarm.oil} oil.`);
}

/** Shows the oil and warns about `r`, which rests in the dungeon but here starts the puzzle over at a price. */
function drawStake(frame: Frame, state: State): void {
  const alarms = state.events.filter(({ type }) => type === 'alarm').length;
  const rung = alarms > 0 ? `${t`${alarms} {alarm|alarms} rang.`} ` : '';
  const stake = t`Oil ${state.player.oil}. r starts over, for ${editionOf(state).vaults.alarm.oil} oil and an alarm.`;
  const row = rowOf(frame.body, frame.body.height - 1);
  drawLine(
    frame,
    row,
    [
      [rung, BAD],
      [stake, MUTED],
    ],
    'centre',
  );
}

function drawVerdict(frame: Frame, verdict: 'solved' | 'failed', state: State): void {
  const row = { ...rowOf(frame.body, frame.body.height - 1), height: 1 };
  const style: Style = {
    fg: verdict === 'solved' ? 'good' : 'bad',
    bg: 'background',
    inverse: true,
  };
  frame.fill(row, style);
  drawLine(
    frame,
    row,
    [
      [
        verdict === 'solved'
          ? t`The seal breaks, and the vault opens.`
          : isShowVault(state)
            ? t`The seal holds, a prize crumbles, and an alarm rings out.`
            : t`The seal holds, and an alarm rings out.`,
        style,
      ],
    ],
    'centre',
  );
}

export function vaultManual(state: State, visit: Visit): Manual {
  const { game, inner } = visit;
  const { title, about, keys } = game.manual(inner.state);
  const stake = t`The dungeon waits while you are here. Failing, or starting over, sounds an alarm and costs ${editionOf(state).vaults.alarm.oil} oil.`;
  return {
    title: t`Vault, ${t(title)}`,
    about: isShowVault(state)
      ? [
          ...(visit.minigame.effort
            ? [
                t`Slide Cao Cao, the largest piece, to the exit within the moves allowed. Sliding one piece any distance is one move.`,
              ]
            : about),
          stake,
          t`It also destroys one of the prizes.`,
        ]
      : [...about, stake],
    keys: [...keys, RESET, LEAVE],
  };
}
