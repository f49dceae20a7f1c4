import { Frame } from '../../../src/core/draw/frame';
import { WIN } from '../../../src/gomoku/engine/kernel/codes';
import { readPosition } from '../../../src/gomoku/records/read';
import { drawEngine } from '../../../src/gomoku/study/view/engine-pane';

test.each([
  [4000, null, 'W 99%'],
  [-4000, null, 'B 99%'],
  [WIN - 9, 9, 'W 100%'],
  [10 - WIN, -10, 'B 100%'],
])('the bar is certain only of a proof: %d with winIn %s shows %s', (score, winIn, figure) => {
  const frame = new Frame({ width: 44, height: 2, ascii: false, color: true });
  const analysis = { depth: 5, round: 1, lines: [{ best: 0, score, winIn, line: [0] }] };
  const ui = { engine: true, lineCount: 1, threads: 1, analysis };
  drawEngine(frame, { x: 0, y: 0, width: 44, height: 2 }, ui, readPosition('h8', { size: 15 }));
  expect(frame.toText()).toContain(figure);
});
