// A player's studies: those in the save slots, and those whose boards are open and may be ahead of their saves.
import * as v from 'valibot';
import { Fault, orFault } from '../../../core/errors';
import type { Host } from '../../../core/game/host';
import type { Runner } from '../../../core/game/runner';
import type { SceneStack } from '../../../core/scene/scene-stack';
import { Explorer, libraryOf } from '../collection/explorer';
import type { Origin, State, Study, Ui } from '../types';
import { originSchema } from './origin';

export type Board = Runner<Study>;

/** What can be said of a study without reading its record, which may have millions of moves. */
export interface Entry extends Origin {
  /** Null for the usual slot. */
  readonly slot: string | null;
  readonly name?: string;
  /** When it was last saved, in ISO 8601. It is missing for a study that has not been saved yet. */
  readonly modified?: string;
  readonly hasWork: boolean;
  readonly board?: Board;
}

const headingSchema = v.object({
  state: v.object({ name: v.optional(v.string()), changed: v.record(v.string(), v.unknown()) }),
  ui: originSchema,
});

interface Session {
  boards: readonly {
    readonly board: Board;
    readonly explorer: Explorer;
    readonly slot: string | null;
    readonly folder: string;
  }[];
  /** The entries that have been read from saves, by the path of each save. */
  readonly read: Map<string, Entry>;
}

const sessions = new WeakMap<SceneStack, Session>();

function sessionOf({ stack }: Host<Study>): Session {
  const session = sessions.get(stack) ?? { boards: [], read: new Map<string, Entry>() };
  sessions.set(stack, session);
  return session;
}

export function hasWork({ state, ui }: { state: { changed: object }; ui: Origin }): boolean {
  return ui.edited === true || Object.keys(state.changed).length > 0;
}

export function hasUnwrittenWork({ file }: Origin): boolean {
  return file !== undefined && file.isBehind && file.kind !== 'collection';
}

/**
 * Makes a board that saves to the host's slot, and remembers it, so that its study is never opened twice. The board's
 * own host has no preferences, since those would pass to every study that is opened from it.
 */
export function shelve<Made extends Board | undefined>(
  host: Host<Study>,
  make: (host: Host<Study>) => Made,
): Made {
  const explorer = new Explorer(libraryOf(host));
  const board = make(host.delegating(explorer));
  if (!board) return board;
  const { store, stack } = host;
  const session = sessionOf(host);
  const inUse = session.boards.filter((each) => isInUse(stack, each.board));
  session.boards = [
    ...inUse,
    { board, explorer, slot: store.slot ?? null, folder: store.playerFolder },
  ];
  return board;
}

function isInUse(stack: SceneStack, board: Board): boolean {
  return board.unsaved || stack.scenes.includes(board);
}

/** The open studies first, and then the latest saved. */
export function studiesOf(host: Host<Study>): Entry[] {
  const { store, stack, game } = host;
  const slots = store
    .slots()
    .filter((each) => each.game === game.id)
    .sort(
      (a, b) =>
        b.modified.localeCompare(a.modified) || Number(b.slot === null) - Number(a.slot === null),
    );
  const open = sessionOf(host)
    .boards.filter(({ board, folder }) => folder === store.playerFolder && isInUse(stack, board))
    // A new board that is only looked at has not taken the usual slot from the study in it.
    .filter(({ board }) => !board.looking || board.transient)
    .reverse()
    .map(({ board, slot }) => ({
      ...entryOf(slot, board.play, slots.find((each) => each.slot === slot)?.modified),
      board,
    }));
  const closed = slots.filter(({ slot }) => open.every((each) => each.slot !== slot));
  return [...open, ...closed.map(({ slot, modified }) => savedEntry(host, slot, modified))];
}

function entryOf(
  slot: string | null,
  study: { state: { name?: string; changed: object }; ui: Origin },
  modified: string | undefined,
): Entry {
  const { file, game, resumes } = study.ui;
  return { slot, modified, name: study.state.name, file, game, resumes, hasWork: hasWork(study) };
}

/** A save that cannot be read is listed all the same, and opening it says what is wrong. */
function savedEntry(host: Host<Study>, slot: string | null, modified: string): Entry {
  const file = host.inSlot(slot).saveFile();
  const { read } = sessionOf(host);
  const known = read.get(file.path);
  if (known?.modified === modified) return known;
  const text = orFault(() => file.read());
  const heading = v.safeParse(
    v.pipe(v.string(), v.parseJson(), headingSchema),
    text instanceof Fault ? undefined : text,
  );
  const entry = heading.success
    ? entryOf(slot, heading.output, modified)
    : { slot, modified, hasWork: true };
  read.set(file.path, entry);
  return entry;
}

/** The study's state, or nothing if its save cannot be read. */
export function stateOf(host: Host<Study>, { board, slot }: Entry): State | undefined {
  const save = board?.play ?? orFault(() => host.readSave(host.inSlot(slot).saveFile()));
  return save instanceof Fault ? undefined : save?.state;
}

/** The study's board, which is loaded unless it is open. */
export function boardOf(host: Host<Study>, { board, slot }: Entry): Board {
  const open = sessionOf(host).boards.find((each) => each.board === board);
  if (open) open.explorer.library = libraryOf(host) ?? open.explorer.library;
  const found = board ?? shelve(host.inSlot(slot), (own) => own.gameInSlot());
  if (!found) throw new Fault(host.inSlot(slot).noSave());
  return found;
}

/** A slot that no study has, named `name` or else `name-2` and so on. */
export function freeSlot(studies: readonly Entry[], name: string): string {
  const taken = new Set(studies.map(({ slot }) => slot));
  let slot = name;
  for (let number = 2; taken.has(slot); number++) slot = `${name}-${number}`;
  return slot;
}

export function changeView({ play }: Board, changes: Partial<Ui>): void {
  play.react({ ui: { ...play.ui, ...changes } });
}

export function unsavedUntilChanged(board: Board): Board {
  if (!board.unsaved) board.looking = board.transient = true;
  return board;
}
