import { isRecord } from '../../core/game/migration';
import type { Edition } from '../content/edition';

type Depth = 1 | 2 | 3;
type Deeper = { 1: 2; 2: 3; 3: never };

/** Any part of `T`. Lists, and whatever lies more than three names deep, are given whole. */
type Changes<T, At extends Depth> = T extends
  readonly unknown[] | string | number | boolean | undefined
  ? T
  : {
      readonly [Key in keyof T]?: [Deeper[At]] extends [never]
        ? T[Key]
        : Changes<T[Key], Deeper[At]>;
    };

export type Revision = Changes<Edition, 1> & Pick<Edition, 'rules' | 'since'>;

/** Changes are merged as deep as `monsters.rat.hp`. So a monster's whole `ability` is replaced, never mixed with its old one. */
const MERGED_LEVELS = 3;

/** A new edition: an older one, with what differs laid over it. */
export function revise(edition: Edition, revision: Revision): Edition {
  return merged(edition, revision, MERGED_LEVELS) as Edition;
}

function merged(old: unknown, changes: unknown, levels: number): unknown {
  if (levels === 0 || !isRecord(old) || !isRecord(changes) || Array.isArray(changes))
    return changes;
  // In code that runs only once, this is several times as fast as a spread.
  const result = Object.assign({}, old);
  for (const key in changes) result[key] = merged(old[key], changes[key], levels - 1);
  return result;
}
