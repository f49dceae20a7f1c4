import { message } from '../../core/language';
import { type Level, LEVELS } from './levels';
import PACK_FILE from './packs.json';

export interface Pack {
  readonly id: string;
  readonly title: string;
  readonly levels: readonly Level[];
}

/** The names of packs and levels that the player has not named. Files and saves hold them in English. */
export const DEFAULT_NAMES = {
  ownPack: message`My levels`,
  openedPack: message`A pack`,
  pastedPack: message`Pasted`,
  pastedLevel: message`A pasted layout`,
};

/** The id of the picker's list of drafts. No pack's file can have it as a name. */
export const DRAFTS_ID = '/drafts';

/** A level without names is known by its number in its pack. */
interface LevelEntry extends Pick<Level, 'layout' | 'sameAs'> {
  readonly english?: string;
  readonly chinese?: string;
  readonly moves: number;
  readonly difficulty: number;
}

const idOf = (name: string): string => name.toLowerCase().replaceAll("'", '').replaceAll(' ', '-');

/** bench/klotski/ finds and rates these levels. Released ones must keep their ids, since scores and saves name them. */
const FOUND_PACKS: readonly Pack[] = PACK_FILE.map(({ title, levels }) => ({
  id: idOf(title),
  title,
  levels: levels.map((entry: LevelEntry, index) => {
    const { english = `${title} ${index + 1}`, chinese = english, ...facts } = entry;
    return { id: idOf(english), name: chinese, english, ...facts };
  }),
}));

export const PACKS: readonly Pack[] = [
  { id: 'classic', title: 'Classic', levels: LEVELS },
  ...FOUND_PACKS,
];

export const PACK_LEVELS = FOUND_PACKS.flatMap(({ levels }) => levels);

const BY_LAYOUT = new Map([...LEVELS, ...PACK_LEVELS].map((level) => [level.layout, level]));

export function levelOf(layout: string): Level | undefined {
  return BY_LAYOUT.get(layout);
}

/**
 * The built-in packs as they are played, each from its easiest level to its hardest. A level that only repeats another
 * is left out, unless the player `hasPlayed` it.
 */
export function packsInPlay(hasPlayed: (level: Level) => boolean): Pack[] {
  return PACKS.map((pack) => ({
    ...pack,
    levels: pack.levels
      .filter((level) => level.sameAs === undefined || hasPlayed(level))
      .sort((a, b) => (a.difficulty ?? 0) - (b.difficulty ?? 0)),
  }));
}
