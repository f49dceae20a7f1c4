import fc from 'fast-check';
import { cellOf } from '../../../src/core/draw/frame';
import { changeOfInk, inkOf } from '../../../src/core/draw/ink';
import { nearestInPalette } from '../../../src/core/draw/nearest';
import { brighten, channelsOf, fromChannels, mix, rgb } from '../../../src/core/draw/rgb';
import { themed } from '../../../src/core/draw/themes';
import { capabilities } from '../../../src/terminal/environment';
import { InkPlaceholders } from '../../../src/terminal/ink-placeholders';

const colour = fc.integer({ min: 0, max: 0xffffff }).map(rgb);

test.each([
  [{}, 'palette'],
  [{ COLORTERM: 'truecolor' }, 'true'],
  [{ COLORTERM: '24bit' }, 'true'],
  [{ COLORTERM: 'rxvt' }, 'palette'],
  [{ COLORTERM: 'truecolor', NO_COLOR: '1' }, 'none'],
])('%j gives colours: %s', (env, colors) => {
  expect(capabilities(false, env).colors).toBe(colors);
});

test('palette numbers and 24-bit colours mix', () => {
  expect(channelsOf(208)).toEqual([255, 135, 0]);
  expect(channelsOf(mix(16, rgb(0x2040ff), 0.5))).toEqual([16, 32, 128]);
  expect(brighten(rgb(0x8040f0), 2)).toBe(rgb(0xff80ff));
});

test("each of the cube's colours is its own nearest", () => {
  for (let number = 16; number < 232; number++)
    expect(nearestInPalette(fromChannels(...channelsOf(number)))).toBe(number);
});

test('a brown that fades never turns green or blue', () => {
  for (let light = 0; light <= 1; light += 0.02) {
    const [red, green, blue] = channelsOf(nearestInPalette(brighten(rgb(0xc08040), light)));
    expect([red >= green, green >= blue]).toEqual([true, true]);
  }
});

test('a glyph that shows in 24 bits shows in 256 colours', () => {
  fc.assert(
    fc.property(colour, (bg) => {
      const fg = mix(bg, rgb(channelsOf(bg)[1] < 128 ? 0xffffff : 0), 0.35);
      const ink = inkOf(cellOf('#', { fg }, bg), 'dark', 'palette');
      expect(ink.fg).not.toBe(ink.bg);
    }),
    { seed: 1 },
  );
});

test('the colour-blind theme puts blue into a green, and leaves a red', () => {
  expect(themed(rgb(0x30c020), 'colour-blind')).toBe(rgb(0x30c0c0));
  expect(themed(rgb(0xc03020), 'colour-blind')).toBe(rgb(0xc03020));
});

test('a change of ink sends only what differs', () => {
  const ink = (style) => inkOf(cellOf('#', style, 233), 'dark', 'true');
  expect(changeOfInk(ink({ fg: 20 }), ink({ fg: 20 }))).toBe('');
  expect(changeOfInk(ink({ fg: 20 }), ink({ fg: rgb(0x010203), bold: true }))).toBe(
    '\x1b[1;38;2;1;2;3m',
  );
  expect(changeOfInk(ink({ fg: 20, bold: true }), ink({ fg: 20 }))).toBe('\x1b[22m');
});

test('stand-ins give back each of many inks, and say when they are full', () => {
  const placeholders = new InkPlaceholders();
  const inks = Array.from({ length: 60_000 }, (_, index) => ({ fg: rgb(index), bg: 16, flags: 0 }));
  const attributes = inks.map((ink) => placeholders.attributeOf(ink));
  for (const index of [0, 255, 256, 59_999])
    expect(placeholders.inkOf(attributes[index] >> 9, attributes[index] & 511)).toBe(inks[index]);
  expect([placeholders.hasRoomFor(1920), placeholders.hasRoomFor(6300)]).toEqual([true, false]);
});
