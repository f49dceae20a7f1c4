import { InputError, quote } from '../core/errors';
import type { Files } from '../core/access';
import type { FlagValues } from '../core/game/flags';
import { decodeHeading, decodeSave } from '../core/game/save';
import { t } from '../core/language';
import { gomoku } from './play/game';
import { recordOfMatch } from './records/match-record';
import { UTF8 } from './records/encoding';
import { readAssumed, readGameNumber } from './records/flags';
import type { PlayedRecord } from './records/main-line';
import { chooseGame, HEAD_BYTES, mainGame, readCollection, recordSource } from './records/read';
import { statedSize } from './records/stated';
import type { Collection, GameRecord, Progress } from './records/tree';
import { recordedNames } from './board/view/words';

/** A server's journal is known by its first line or, if that is damaged, by a rating or a game soon after it. */
const JOURNAL_LINE =
  /^\{"format":\d+(,"lines":\d+)?\}|^\{"(player":\{"name|(finished":\{"|result":\{")?game":\d+,"players)"/m;

/** The games that a command's argument holds or names: in any format, or as a save or a server's journal of our own. */
export async function openCollection(
  argument: string,
  flags: FlagValues,
  files: Files,
): Promise<Collection> {
  // Wrong flags are refused before any input is waited for.
  readAssumed(flags);
  return collectionIn(await recordSource(argument, files), argument, flags, files.progress);
}

/** Like `openCollection`, for an argument whose contents have already been read. */
export function collectionIn(
  contents: Uint8Array | string,
  argument: string,
  flags: FlagValues,
  progress?: Progress,
): Collection {
  const assumed = readAssumed(flags);
  const readSave = (text: string): GameRecord => {
    const record = recordOfSave(text, argument === '-' ? t`standard input` : argument);
    statedSize(record.size, record.size, assumed);
    return { ...record, rule: assumed.rule ?? record.rule };
  };
  if (
    typeof contents !== 'string' &&
    JOURNAL_LINE.test(UTF8.decode(contents.subarray(0, HEAD_BYTES)))
  ) {
    const { journalGames } =
      // eslint-disable-next-line @typescript-eslint/no-require-imports -- few records are journals
      require('./online/server/archive') as typeof import('./online/server/archive');
    return journalGames(UTF8.decode(contents), argument);
  }
  return readCollection(contents, assumed, { readSave, progress });
}

function recordOfSave(text: string, path: string): GameRecord {
  const { game } = decodeHeading(text, path);
  if (game === gomoku.id) {
    const { state } = decodeSave(gomoku, text, path);
    return recordOfMatch(state.match, recordedNames(state), state.date);
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- few records are saved studies
  const { recordOfCompanion } = require('./companion-saves') as typeof import('./companion-saves');
  const record = recordOfCompanion(game, text, path);
  if (record) return record;
  throw new InputError(t`${path} is a save of ${quote(game)}, not of gomoku.`);
}

/** The main line of the game that `--game` picks. */
export async function openGame(
  argument: string,
  flags: FlagValues,
  files: Files,
): Promise<PlayedRecord> {
  const number = readGameNumber(flags);
  return mainGame(chooseGame(await openCollection(argument, flags, files), number));
}
