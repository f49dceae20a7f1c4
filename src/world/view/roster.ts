// The list of monsters in sight.

import type { Frame } from '../../core/draw/frame';
import { drawLine } from '../../core/draw/lines';
import { MUTED, type Style } from '../../core/draw/palette';
import { distance, type Rect } from '../../core/geometry';
import { t } from '../../core/language';
import { textWidth, truncate } from '../../core/text';
import { breedOf } from '../editions/tables';
import { sightOf } from '../rules/perception/field-of-view';
import type { Monster, State } from '../types';
import { moodOf } from './mood';
import { monsterStyle } from './styles';
import { monsterName } from './words/names';
import { type Mood, STATE_WORDS } from './words/states';

/** The symbol, and the spaces between the parts of a row. */
const SPACING = 4;
const INFO: Style = { fg: 'info' };
const THREATENING: readonly Mood[] = ['hunting', 'aiming', 'at heel', 'parrying'];

/** Hunters first, so that a short list never leaves one out for a sleeper. */
export function monstersInSight(state: State): Readonly<Monster>[] {
  const sight = sightOf(state);
  const isCalm = ({ mind, side }: Readonly<Monster>): number =>
    Number(mind !== 'hunting' || !!side);
  return state.monsters
    .filter((monster) => sight.sees(monster))
    .sort((a, b) => isCalm(a) - isCalm(b) || distance(a, state.player) - distance(b, state.player));
}

/** The width in which no monster's name is cut. */
export function rosterWidth(state: State, monsters: readonly Readonly<Monster>[]): number {
  const widths = monsters.map((monster) => {
    const doing = t(STATE_WORDS[moodOf(state, sightOf(state), monster)]);
    return textWidth(monsterName(state, monster.kind) + monster.hp + doing) + SPACING;
  });
  return Math.max(...widths);
}

/** Each row stands for its monster, to the mouse. */
export function drawRoster(
  frame: Frame,
  area: Rect,
  state: State,
  monsters: readonly Readonly<Monster>[],
  bg: Style['bg'],
): void {
  monsters.forEach((monster, index) => {
    const { symbol, hp } = breedOf(state, monster);
    const row = { ...area, y: area.y + index, height: 1 };

    const mood = moodOf(state, sightOf(state), monster);
    const [name, doing] = [monsterName(state, monster.kind), t(STATE_WORDS[mood])];
    const whole = `${monster.hp}/${hp}`;
    const health =
      textWidth(name + whole + doing) + SPACING <= area.width ? whole : String(monster.hp);
    frame.fill(row, { bg });
    frame.setTarget(row, { cell: { x: monster.x, y: monster.y } });
    drawLine(frame, row, [
      [symbol, monsterStyle(state, monster)],
      ` ${truncate(name, area.width - textWidth(health + doing) - SPACING)} `,
      [health, MUTED],
    ]);
    drawLine(
      frame,
      row,
      [[` ${doing}`, THREATENING.includes(mood) ? { fg: 'bad' } : INFO]],
      'right',
    );
  });
}
