// A step on the study board, which looks its position up in a library of about ten million moves.
import { Frame } from '../../src/core/draw/frame';
import { beginning, Play } from '../../src/core/game/play';
import { parseKeys } from '../../src/core/input/key-string';
import { readRenLib } from '../../src/gomoku/records/renlib';
import { type GameTree, ROOT } from '../../src/gomoku/records/tree';
import { compress } from '../../src/gomoku/study/compressed-record';
import { blankOptions } from '../../src/gomoku/study/documents/opening';
import { bundled, median, processorTime, show, showRatio } from '../measure';
import { HEADER, randomLibrary } from './study';

/** Ten points that no symmetry of the board keeps, so that every line through them is one of a kind. */
const POINTS = [0x67, 0x68, 0x6a, 0x76, 0x79, 0x7b, 0x87, 0x89, 0x98, 0x9b];

/** Ten points played in every order. This is the worst case: 14,400 lines reach each last position. */
function everyOrder(): Buffer {
  const bytes = Buffer.alloc(2 ** 25);
  let length = HEADER.copy(bytes) - 2;
  const write = (left: readonly number[]): void =>
    left.forEach((point, index) => {
      bytes[length++] = point;
      bytes[length++] = (index < left.length - 1 ? 0x80 : 0) | (left.length === 1 ? 0x40 : 0);
      write(left.filter((each) => each !== point));
    });
  write(POINTS);
  return bytes.subarray(0, length);
}

function visitAll(tree: GameTree, id = ROOT): void {
  for (const child of tree.childrenOf(id)) visitAll(tree, child);
}

/** Each step is a key and the frame after it, in processor time. The peer only visits every node once. */
export async function positions(): Promise<void> {
  const { study } = bundled<typeof import('../../src/gomoku/study/game')>('gomoku/study/game');
  const keys = `t<home>${`<down><right>`.repeat(10)}<home>r${`<up><right>`.repeat(10)}/a8<enter>${'<left>'.repeat(11)}`;
  for (const [name, make] of [
    ['12 million random moves', randomLibrary],
    ['ten points in every order', everyOrder],
  ] as const) {
    const { tree } = readRenLib(make(), {});
    const options = {
      ...blankOptions({ size: 15, rule: 'renju' }),
      compressed: compress(tree.source),
    };
    const play = new Play(study, beginning(study, '1', options));
    const draw = (): void =>
      study.view(new Frame({ width: 80, height: 24, ascii: false }), play, new Map());
    const first = processorTime(draw);
    const times = parseKeys(keys).map((input) =>
      processorTime(() => {
        play.react(study.interpret(play, input));
        draw();
      }),
    );
    showRatio(
      `slowest step, ${name}`,
      Math.max(...times),
      processorTime(() => visitAll(tree)),
      'a visit to every node',
    );
    show('  median step; first frame', `${median(times).toFixed(1)} ms; ${Math.round(first)} ms`);
  }
}
