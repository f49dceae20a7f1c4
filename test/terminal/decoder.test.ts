import fc from 'fast-check';
import { Decoder } from '../../src/terminal/decoder';

const key = (name) => ({ type: 'key', key: name });
const SAMPLES = [
  ['w', [key('w')]],
  ['曹', [key('曹')]],
  ['\r', [key('enter')]],
  ['\x7f', [key('backspace')]],
  ['\x1b[A', [key('up')]],
  ['\x1bOD', [key('left')]],
  ['\x1b[1;5C', [key('right')]],
  ['\x1bOu', [key('5')]],
  ['\x1b:', [key('esc'), key(':')]],
  ['\x1b[15~', []],
  ['\x1b[[A', []],
  ['\x1b[M wd', []],
  ['\x1b[<2;1;1M', []],
  ['\x1b[<35;200;7M', [{ type: 'mouse', action: 'hover', x: 199, y: 6 }]],
  ['\x1b[<0;1;2m', [{ type: 'mouse', action: 'release', x: 0, y: 1 }]],
  ['\x1b[200~:q\x1b[A\x1b[201~', [{ type: 'paste', text: ':q\x1b[A' }]],
  ['\x03', [{ type: 'control', action: 'interrupt' }]],
];

test('events are the same however the text is cut into chunks', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...SAMPLES)),
      fc.infiniteStream(fc.integer({ min: 1, max: 9 })),
      (samples, sizes) => {
        const characters = [...samples.map(([text]) => text).join('')];
        const decoder = new Decoder();
        const events = [];
        while (characters.length > 0) {
          events.push(...decoder.feed(characters.splice(0, sizes.next().value).join('')));
        }
        expect(events).toEqual(samples.flatMap(([, expected]) => expected));
        expect(decoder.patience).toBeUndefined();
      },
    ),
    { numRuns: 500 },
  );
});

test('a lone escape is the Esc key, once nothing has followed it', () => {
  const decoder = new Decoder();
  expect(decoder.feed('\x1b')).toEqual([]);
  expect(decoder.patience).toBeLessThan(100);
  expect(decoder.flush()).toEqual([key('esc')]);
});

test('a paste that never ends does not swallow the keyboard', () => {
  const decoder = new Decoder();
  decoder.feed('\x1b[200~some pasted text');
  expect(decoder.flush()).toEqual([{ type: 'paste', text: 'some pasted text' }]);
  expect(decoder.feed('w')).toEqual([key('w')]);
});
