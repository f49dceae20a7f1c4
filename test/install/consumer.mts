// A program written against the installed package. It must compile, strictly, and then run.
import { Memory, playWithInputString } from 'games';

const turn: number = playWithInputString('n123ss').turn;
const memory = new Memory([1, 2, 3]);
const verdict: 'wrong' | 'right' | 'complete' = memory.acceptItem(memory.nextItem());

// @ts-expect-error -- a Memory of numbers takes no text
memory.acceptItem('1');

if (turn !== 1 || verdict !== 'complete') throw new Error(`Got turn ${turn} and ${verdict}.`);
