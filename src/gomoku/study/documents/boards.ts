// Finds the board for a file or a game: the one with the player's earlier work on it, or else a new one.
import { InputError, orInputError } from '../../../core/errors';
import { onlyGiven } from '../../../core/game/flags';
import type { Host } from '../../../core/game/host';
import { sentences, t } from '../../../core/language';
import { freshSeed } from '../../../core/random';
import { haveSameRecord, parsedRecord } from '../rules/parsed-record';
import { headingOf } from '../rules/tree';
import type { FileLink, Options, State, Study, Ui } from '../types';
import { mergeInto, workIn } from './merging';
import { digestOf, type GameKey, recordKey } from './origin';
import {
  type Board,
  boardOf,
  changeView,
  type Entry,
  freeSlot,
  hasWork,
  shelve,
  stateOf,
  studiesOf,
  unsavedUntilChanged,
} from './shelf';

/** A study that comes back with its file or game keeps its place, but otherwise looks as a new board does. */
const USUAL_VIEW: Partial<Ui> = {
  field: null,
  brush: null,
  pane: 'moves',
  remark: null,
  engine: true,
  balance: false,
  reviewing: false,
  analysis: null,
  explored: null,
};

/** A board in the host's slot. It may replace a study that was never changed, and any other is kept in a spare slot. */
export function newBoard(host: Host<Study>, options: Options, seed = freshSeed()): Board {
  return shelve(host, (own) =>
    own.newGame(options, seed, { mayReplace: (save) => !hasWork(save) }),
  );
}

/** A board in a slot of its own, which is saved once it is changed. */
export function blankBoard(host: Host<Study>, options: Options): Board {
  const seed = freshSeed();
  const slot = freeSlot(studiesOf(host), `study-${seed}`);
  const board = newBoard(host.inSlot(slot), options, seed);
  changeView(board, { resumes: true });
  return unsavedUntilChanged(board);
}

/** What `--load` resumes when no slot is named: the study that was changed last, or else the one opened last. */
export function latestBoard(host: Host<Study>): Board | undefined {
  const studies = studiesOf(host).filter(({ slot, resumes }) => slot === null || resumes);
  const latest = studies.find((each) => each.hasWork) ?? studies.at(0);
  return latest && boardOf(host, latest);
}

/** With `--slot`, only that slot is looked in. */
function candidatesOf(host: Host<Study>): Entry[] {
  const { slot } = host.store;
  return studiesOf(host).filter((each) => slot === undefined || each.slot === slot);
}

/** Version 0.2 did not note where a study came from, so such a one is known by the record that it started from. */
function untiedStudy(
  host: Host<Study>,
  studies: readonly Entry[],
  isSame: (state: State) => boolean,
): Entry | undefined {
  return studies.find((entry) => {
    // A study of typed moves has no origin either, so it is marked as one that does not resume.
    const isUntied = !entry.file && !entry.game && entry.resumes !== false;
    const state = isUntied && entry.hasWork && stateOf(host, entry);
    return state && parsedRecord(state).tree.count > 1 && isSame(state);
  });
}

function resumed(host: Host<Study>, entry: Entry, { rule }: Options): Board {
  const board = boardOf(host, entry);
  changeView(board, USUAL_VIEW);
  if (rule) board.carryOut({ move: { type: 'rule', rule } });
  return board;
}

/** The board for a game, which `keyOf` identifies among the player's studies. It is saved only once it is changed. */
export function boardOfGame(
  host: Host<Study>,
  options: Options,
  keyOf: GameKey,
  seed?: string,
): { board: Board; isNew: boolean } {
  const game = keyOf(parsedRecord(options));
  const studies = candidatesOf(host);
  const found =
    studies.find((entry) => entry.game === game) ??
    untiedStudy(host, studies, (state) => keyOf(parsedRecord(state)) === game);
  const isNew = !found?.hasWork && !found?.board;
  const board =
    found && !isNew
      ? resumed(host, found, options)
      : newBoard(
          host.inSlot(found ? found.slot : (host.store.slot ?? freeSlot(studies, `game-${game}`))),
          options,
          seed,
        );
  changeView(board, { game });
  return { board: unsavedUntilChanged(board), isNew };
}

export function boardOfFile(
  host: Host<Study>,
  options: Options,
  file: FileLink,
  seed?: string,
): Board {
  const studies = candidatesOf(host);
  const own = studies.filter((each) => each.file?.path === file.path);
  const current = own.find((each) => isCurrent(host, each, options, file));
  if (current?.file && (current.hasWork || current.board)) {
    const board = resumed(host, current, options);
    if (file.kind === 'collection')
      changeView(board, { depth: 0, file: { ...file, isBehind: current.file.isBehind } });
    else if (current.file.isBehind) changeView(board, { remark: 'resumed' });
    return board;
  }

  const isSame = (state: State): boolean =>
    parsedRecord(state).tree.count === parsedRecord(options).tree.count &&
    recordKey(parsedRecord(state)) === recordKey(parsedRecord(options));
  const untied = own.every((each) => !each.hasWork) && untiedStudy(host, studies, isSame);
  if (!untied) return freshBoardOfFile(host, options, file, own.at(0), seed);
  const board = resumed(host, untied, options);
  // Its record was read by an earlier reader, which may not have kept all of the file.
  const isWhole = file.isWhole && haveSameRecord(board.play.state, options);
  board.carryOut({ move: { type: 'rename', name: board.play.state.name ?? options.name ?? '' } });
  changeView(board, { file: { ...file, isWhole, isBehind: true }, remark: 'resumed' });
  return board;
}

/** A collection's own board is only for exploring, and holds none of its games. So it outlasts a change to the file. */
function isCurrent(host: Host<Study>, entry: Entry, options: Options, file: FileLink): boolean {
  const { kind, digest, encoding, size } = entry.file ?? {};
  const isSameSize = (): boolean => {
    const state = stateOf(host, entry);
    return state !== undefined && headingOf(state).size === headingOf(options).size;
  };
  if (file.kind !== 'collection')
    return (
      digest === file.digest &&
      (file.encoding ?? encoding) === encoding &&
      (file.size === undefined || file.size === size || isSameSize())
    );
  return kind === 'collection' && isSameSize();
}

/** If the file has changed since `earlier` read it, work that the file lacks is merged in, and that study also stays. */
function freshBoardOfFile(
  host: Host<Study>,
  options: Options,
  file: FileLink,
  earlier: Entry | undefined,
  seed: string | undefined,
): Board {
  const before = earlier?.hasWork ? stateOf(host, earlier) : undefined;
  const isAhead = earlier?.file?.isBehind;
  const isReplaced = earlier && !isAhead && !earlier.board;
  const name = `file-${digestOf(file.path)}`;
  const own = host.inSlot(
    isReplaced ? earlier.slot : (host.store.slot ?? freeSlot(studiesOf(host), name)),
  );
  const saveFile = own.saveFile();
  // A slot overwrites only a save that it has read, so the save is read here first.
  if (isReplaced) saveFile.read();
  const kept = onlyGiven({ name: before?.name, rule: options.rule ?? before?.rule });
  const board = shelve(own, (shelved) =>
    shelved.newGame({ ...options, ...kept }, seed ?? freshSeed(), {
      file: saveFile,
      mayReplace: (save) => !hasWork(save),
    }),
  );
  changeView(board, { file, ...(before && { edited: true }) });
  board.markUnsaved();
  if (!before || !isAhead) return board;

  const isSameSize = headingOf(before).size === headingOf(options).size;
  const merged = isSameSize && orInputError(() => mergeInto(host, board, workIn(before)));
  const isMerged = merged && !(merged instanceof InputError);
  host.stack.frontend.warn(
    sentences(
      t`${file.path} has changed since you worked on it.`,
      isMerged && t`The moves and notes that you added are merged in.`,
      t`Your earlier study is still in the list of studies.`,
    ),
  );
  return isMerged ? merged : board;
}
