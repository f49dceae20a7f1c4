import type { Frame } from '../../core/draw/frame';
import { drawButtons } from '../../core/draw/hints';
import { drawLines, type Line } from '../../core/draw/lines';
import { MUTED } from '../../core/draw/palette';
import type { Situation } from '../../core/game/game';
import type { Bests } from '../../core/game/score';
import { t } from '../../core/language';
import { levelOf } from '../content/packs';
import { categoryOf } from '../rules/result';
import { startOf } from '../rules/state';
import { walledTray } from '../rules/tray';
import type { Klotski } from '../types';
import { scriptFor } from './board';
import { drawLayout } from './board-and-panel';
import { statistics, statusLines } from './panel';
import { tilesOf } from './tiles';
import { puzzleName } from './words';

const buttons = (): (readonly [string, string])[] => [
  ['p', t`puzzle::solve`],
  ['n', t`puzzle::one move`],
  ['m', t`to go`],
  ['y', t`puzzle::redo`],
  ['r', t`puzzle::restart`],
  ['e', t`puzzle::edit`],
];

export function view(frame: Frame, now: Situation<Klotski>, bests: Bests): void {
  const { state, ui } = now;
  const script = scriptFor(frame, ui.names);
  const level = levelOf(state.puzzle);
  const title =
    puzzleName(state.puzzle, state.name, script === 'both' ? 'chinese' : script) ?? t`Klotski`;
  const panel = drawLayout(
    frame,
    {
      tiles: tilesOf(now),
      generals: state.generals,
      names: ui.names,
      tray: walledTray(state.puzzle),
      start: startOf(state.puzzle).board,
    },
    title,
  );

  const best = bests.get(categoryOf(state.puzzle));
  const subtitle =
    level && level.name !== level.english && script === 'both' ? [level.english, ''] : [''];
  drawLines(frame, panel, [
    ...subtitle.map((text): Line => [[text, MUTED]]),
    ...statistics(now, best),
    [],
    ...statusLines(now, best, script, panel.width),
  ]);
  // A click on a button types its key, which would select the piece with that letter.
  if (ui.letterPage !== undefined) return;
  drawButtons(frame, { ...panel, y: panel.y + panel.height - 3, height: 3 }, buttons());
}
