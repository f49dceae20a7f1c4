import type { SetPiece } from '../../../content/set-piece';
import { LANDMARKS } from '../pieces/landmarks';

/** Each arena is shown whole, so that a player who means to steal the Flame can plan a way to the levers. */
export const ARENAS = Object.fromEntries(
  (['throne-room', 'tide-pool', 'wyrm-nest'] as const).map((kind): [string, SetPiece] => [
    kind,
    { ...LANDMARKS[kind], shownWhole: true },
  ]),
);

// prettier-ignore
export const NEW_PIECES = {
  'relic-niche': {
    offer: ['relic', 'relic', 'weapon'],
    map: [
      '#########',
      '#*#.*.#*#',
      '#.1.g.1.#',
      '#..4.4..#',
      '|...y...|',
      '#########',
    ],
  },
  'oath-stone': {
    offer: ['pact', 'bounty', 'pact'],
    map: [
      '####.####',
      '#,,,,,,,#',
      '#*,0*0,*#',
      '#,,,Y,,,#',
      '####.####',
    ],
  },
  'gaming-table': {
    offer: ['gamble', 'weapon', 'lens'],
    map: [
      '####|####',
      '#m.....m#',
      '#..***..#',
      '#8..Y..8#',
      '#########',
    ],
  },
  hermitage: {
    offer: ['pact', 'pact'],
    map: [
      '#######',
      '#*.Y.*#',
      '#.:.:.#',
      '###|###',
    ],
  },
  pedlar: {
    offer: ['gamble', 'relic'], price: { of: 'oil', amount: 150 },
    map: [
      '#######',
      '#*8Y8*#',
      '|.....|',
      '#######',
    ],
  },
  'well-head': {
    map: [
      '####.####',
      '#,,,,,,,#',
      '#,,VVV,,#',
      '.,,V>V,,.',
      '#,,VVV,,#',
      '#########',
    ],
  },
} as const satisfies Record<string, SetPiece>;
