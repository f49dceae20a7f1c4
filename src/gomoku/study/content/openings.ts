import { later } from '../../../core/language';

/** Renju's 26 openings on 15x15, in the federation's order: by white's move, each with black's second. */
export const RENJU_OPENINGS = {
  direct: {
    second: 'h9',
    thirds: {
      h10: later`Kansei`,
      i10: later`Keigetsu`,
      j10: later`Sosei`,
      i9: later`Kagetsu`,
      j9: later`Zangetsu`,
      i8: later`Ugetsu`,
      j8: later`Kinsei`,
      h7: later`Shogetsu`,
      i7: later`Kyugetsu`,
      j7: later`Shingetsu`,
      h6: later`Zuisei`,
      i6: later`Sangetsu`,
      j6: later`Yusei`,
    },
  },
  indirect: {
    second: 'i9',
    thirds: {
      j10: later`Chosei`,
      j9: later`Kyogetsu`,
      j8: later`Kosei`,
      j7: later`Suigetsu`,
      j6: later`Ryusei`,
      i8: later`Ungetsu`,
      i7: later`Hogetsu`,
      i6: later`Rangetsu`,
      h7: later`Gingetsu`,
      h6: later`Myojo`,
      g7: later`Shagetsu`,
      g6: later`Meigetsu`,
      f6: later`Suisei`,
    },
  },
} as const;
