import { InputError, quote } from '../../core/errors';
import { type Flag, type FlagValues, given, onlyGiven } from '../../core/game/flags';
import { message, t } from '../../core/language';
import { parseChoice, parseWhole } from '../../core/parse';
import { SIZES } from '../rules/board';
import { RULES } from '../types';
import { encodingNamed } from './encoding';
import type { Assumed } from './stated';

/** The flags of every command that takes a position. */
export const BOARD_FLAGS: readonly Flag[] = [
  {
    syntax: '--size <n>',
    get help(): string {
      return t`from ${SIZES.least} to ${SIZES.most} (default: ${SIZES.usual}, or what a file says)`;
    },
  },
  { syntax: '--rule <rule>', help: message`freestyle (default), standard or renju` },
];

/** The flags of every command that takes a file. */
export const FILE_FLAGS: readonly Flag[] = [
  { syntax: '--game <n>', help: message`which game of a file that holds several (default: 1)` },
  {
    syntax: '--encoding <name>',
    help: message`of a file's text, such as gbk, if it declares none or the wrong one`,
  },
];

export function readGameNumber({ game }: FlagValues): number | undefined {
  return given(game, (text) => parseWhole(text, '--game', 1, 999_999_999));
}

/** Refuses the flags for files when a command was given no record, since they would have no effect. */
export function refuseFileFlags({ game, encoding }: FlagValues): void {
  if (game !== undefined)
    throw new InputError(t`--game picks a game from a file. Name the file too.`);
  if (encoding !== undefined)
    throw new InputError(t`--encoding says how to read a file. Name the file, or leave it out.`);
}

export function readAssumed(flags: FlagValues): Assumed {
  const encoding = given(flags.encoding, (label) => parseEncoding(label, '--encoding'));
  return { ...readBoardFlags(flags), encoding };
}

export function parseEncoding(label: string, flag: string): string {
  if (!encodingNamed(label).note) return label;
  throw new InputError(
    t`${flag} must be a name such as gbk, big5 or shift_jis, not ${quote(label)}.`,
  );
}

export function readBoardFlags({ size, rule }: FlagValues): Pick<Assumed, 'size' | 'rule'> {
  return onlyGiven({
    size: given(size, (text) =>
      parseWhole(text.replace(/^(\d+)x\1$/i, '$1'), '--size', SIZES.least, SIZES.most),
    ),
    rule: given(rule, (text) => parseChoice(text, '--rule', RULES)),
  });
}
