import { Fault, orFault } from '../errors';
import type { Write } from '../scene/backlog';
import type { Game, Progress, Types } from './game';
import type { ExportedFile, FinalSave, NewScore, Store } from './store';

/** A game that has just ended, as its runner hands it over. */
export interface FinishedGame {
  readonly scores: readonly NewScore[];
  /** The whole game, which is kept in the records because the next game will take its slot. */
  readonly run: ExportedFile;
  /** Gives nothing if the game's slot is already up to date. A network game has no slot. */
  finalSave?(): FinalSave | undefined;
  /** Deletes the save from before the end, so that the game cannot be resumed and scored a second time. */
  discardEarlierSave?(): void;
  warn(text: string): void;
}

/** Gives the write that stores a finished game's run, save and scores. Tried again, it goes on from where it failed. */
export function finishing(store: Store, game: FinishedGame): Write {
  const at = store.scores.now();
  let run: string | Fault | undefined;
  let isRecorded = false;

  const record = (isLastTry: boolean): void => {
    if (typeof run !== 'string') run = orFault(() => store.writeExport(game.run).name);
    const name = run instanceof Fault ? undefined : run;
    const scores = game.scores.map((score) => ({ ...score, run: name, at }));
    const save = game.finalSave?.();
    const fault = save && orFault(() => store.scores.recordWithSave(scores, save));
    if (fault && !isLastTry) throw fault;
    // Adding a line often works on a disk that has no room for a new file.
    if (!save || fault) scores.forEach((score) => store.scores.record(score));
    isRecorded = true;
    if (run instanceof Fault) game.warn(run.message);
    if (fault) game.discardEarlierSave?.();
  };

  return (isLastTry) => {
    if (!isRecorded) record(isLastTry);
    store.scores.addPending();
  };
}

/** Whether an unfinished save is of this very game, at an earlier move. */
export function isEarlierSave<P extends Types>(
  game: Game<P>,
  save: Progress<P>,
  later: Progress<P>,
): boolean {
  const opening = ({ seed, options, moves }: Progress<P>): string =>
    JSON.stringify([seed, options, moves.slice(0, save.moves.length)], withSortedFields);
  return !game.result(save) && opening(save) === opening(later);
}

/** A loaded save may have its fields in another order. */
function withSortedFields(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
