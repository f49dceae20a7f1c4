import type { Frame } from '../../../core/draw/frame';
import { drawLine, type Line, rowOf } from '../../../core/draw/lines';
import { ACCENT, BAD, MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import { ExpectedError, InputError } from '../../../core/errors';
import type { Host } from '../../../core/game/host';
import { centred } from '../../../core/geometry';
import { actionOf, type Binding, movement } from '../../../core/input/bindings';
import type { Input } from '../../../core/input/input';
import { inEnglish, message, sentences, t } from '../../../core/language';
import { BaseScene } from '../../../core/scene/base-scene';
import type { Manual } from '../../../core/scene/help';
import { pad, tail, truncate } from '../../../core/text';
import { List } from '../../../core/widgets/list';
import { blankBoard } from '../documents/boards';
import { openFile, readSource } from '../documents/opening';
import { digestOf } from '../documents/origin';
import {
  type Board,
  boardOf,
  changeView,
  type Entry,
  hasUnwrittenWork,
  stateOf,
  studiesOf,
  unsavedUntilChanged,
} from '../documents/shelf';
import type { FileLink, Options, Study } from '../types';
import { summary } from '../view/words';
import { FilePrompt } from './file-prompt';
import { renamePrompt } from './rename-prompt';

type Keys = readonly Binding<
  'move' | 'open' | 'new' | 'file' | 'rename' | 'delete' | 'confirm' | 'back'
>[];

const SELECT = {
  ...movement(message`select`, message`Select a study`),
  label: 'w s',
  hint: undefined,
};
const BACK = { action: 'back', keys: ['esc'], help: message`Go back` } as const;

const KEYS: Keys = [
  SELECT,
  {
    action: 'open',
    keys: ['enter'],
    hint: message`open`,
    help: message`Open it on the board (or click)`,
  },
  { action: 'new', keys: ['n'], hint: message`study::new`, help: message`Start a new study` },
  {
    action: 'file',
    keys: ['f'],
    hint: message`study::file`,
    help: message`Open a record, a library or a collection`,
  },
  {
    action: 'rename',
    keys: ['r'],
    hint: message`rename`,
    help: message`Rename the study, but not its file`,
  },
  {
    action: 'delete',
    keys: ['x'],
    hint: message`delete`,
    help: message`Delete the study, after asking. Its file stays`,
  },
  BACK,
];

const PICKING_KEYS: Keys = [
  SELECT,
  { action: 'open', keys: ['enter'], hint: message`merge into it`, help: message`merge into it` },
  BACK,
];

const DELETING_KEYS: Keys = [
  { action: 'confirm', keys: ['y'], hint: message`delete it for good`, help: message`Delete` },
  { action: 'back', keys: ['esc', 'n'], hint: message`keep it`, help: message`Keep` },
];

const COLUMNS = { kind: 12, day: 10 };

interface Row {
  readonly entry: Entry;
  /** This is missing for a save that cannot be read. */
  readonly title: string | undefined;
  /** Whether a later study has taken over its file or game. */
  readonly isEarlier: boolean;
}

/** With this, the list picks a study to merge into, instead of opening one. */
interface Picking {
  readonly except: Board;
  pick(board: Board): void;
}

/** Every study of the player's, the latest first, with the files and collections that they have opened. */
export class StudyList extends BaseScene {
  private readonly host: Host<Study>;
  private readonly list = new List();
  private rows: readonly Row[] = [];
  private deleting = false;

  constructor(
    host: Host<Study>,
    private readonly blank: Options,
    private readonly picking?: Picking,
  ) {
    super(host.stack);
    this.host = host.delegating(undefined).inSlot(null);
  }

  override get scrolls(): boolean {
    return true;
  }

  /** The study that the player comes back from is now the latest, and so the first. */
  override shown(): void {
    this.list.select(0);
    this.refresh();
  }

  private refresh(): void {
    const { host, picking } = this;
    const { frontend, backlog } = this.stack;
    for (const { board } of frontend.live ? studiesOf(host) : [])
      if (board?.unsaved && !backlog.holds(board))
        backlog.attempt(() => board.unsaved && board.save(), board);
    const entries = studiesOf(host).filter(
      ({ modified, board }) => modified !== undefined || board?.unsaved,
    );
    const origins = entries.map(({ file, game }) => file?.path ?? game);
    this.rows = entries
      .map((entry, index) => ({
        entry,
        title: this.titleOf(entry),
        isEarlier: origins[index] !== undefined && origins.indexOf(origins[index]) < index,
      }))
      .filter(
        ({ entry }) =>
          !picking || (entry.board !== picking.except && entry.file?.kind !== 'collection'),
      );
  }

  override report(): object {
    const studies = this.rows.map(({ entry }) => ({
      name: inEnglish(() => this.titleOf(entry)) ?? null,
      slot: entry.slot,
      file: entry.file?.path ?? null,
      modified: entry.modified,
    }));
    return { studies };
  }

  private titleOf(entry: Entry): string | undefined {
    if (entry.name !== undefined) return entry.name;
    const state = stateOf(this.host, entry);
    return state && summary(state);
  }

  private get selected(): Row | undefined {
    return this.rows.at(this.list.selected(this.rows.length));
  }

  protected react(input: Input): void {
    const { host, stack, deleting } = this;
    if (deleting && input.type !== 'key') return;
    const action = actionOf(this.controls(), input);
    const isChosen = !deleting && this.list.handle(input, this.rows.length);
    this.deleting = false;
    if (action === 'back' && !deleting) return stack.back();
    if (action === 'new') return stack.open(blankBoard(host, this.blank));
    if (action === 'file') return this.askForFile();

    const row = this.selected;
    if (!row) return;
    if (isChosen)
      return this.picking ? this.picking.pick(this.boardFor(row)) : stack.open(this.boardFor(row));
    if ((action === 'rename' || action === 'delete') && !stack.frontend.live)
      throw new InputError(t`A study can be renamed or deleted in the list only at a terminal.`);
    this.deleting = action === 'delete';
    if (action === 'confirm') this.delete(row.entry);
    if (action !== 'rename') return;
    const board = boardOf(host, row.entry);
    stack.open(renamePrompt(stack, board, () => board.save()));
  }

  private boardFor({ entry, isEarlier }: Row): Board {
    const { host } = this;
    const withFile = entry.file && !isEarlier && this.boardWithFile(entry.file);
    if (withFile) return withFile;
    const board = boardOf(host, entry);
    if (entry.board) return board;
    changeView(board, { resumes: true });
    // Saving an earlier study would make it the latest, so that waits until it is changed.
    return isEarlier ? unsavedUntilChanged(board) : board;
  }

  /** Reads a study's file again, since it may have changed, and a save holds no collection. Gives nothing if the save will do. */
  private boardWithFile(file: FileLink): Board | undefined {
    const { frontend } = this.stack;
    const { disk } = frontend.access.files;
    if (!disk) return undefined;
    try {
      const source = readSource(disk, file.path, file);
      const isSame = file.kind !== 'collection' && digestOf(source.bytes) === file.digest;
      return isSame ? undefined : openFile(this.host, source);
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      frontend.say(sentences(error.message, t`This is the study without its file.`));
      return undefined;
    }
  }

  private askForFile(): void {
    const { host, stack } = this;
    const { disk } = stack.frontend.access.files;
    if (!disk) return;
    const open = (name: string): Board => openFile(host, readSource(disk, name));
    stack.open(new FilePrompt(stack, disk, t`Open a file`, '', open, (board) => stack.open(board)));
  }

  /** A board that is open behind the list stays, and is saved again only if it is changed again. */
  private delete({ slot, board }: Entry): void {
    if (board) board.deleteSave();
    else this.host.inSlot(slot).saveFile().remove();
    this.refresh();
  }

  protected draw(frame: Frame): void {
    const { body } = frame;
    const { rows } = this;
    const size = {
      width: Math.min(body.width, 96),
      height: Math.min(body.height, Math.max(3, rows.length) + 4),
    };
    const area = drawPanel(
      frame,
      centred(body, size),
      this.picking ? t`Merge into which study?` : t`Studies`,
    );
    if (rows.length === 0) {
      const words = this.picking
        ? t`You have no other study.`
        : t`You have no studies yet. n starts one.`;
      return drawLine(frame, rowOf(area, 2), [[words, MUTED]], 'centre');
    }
    const width = area.width - 4 - COLUMNS.kind - COLUMNS.day;
    this.list.draw(frame, { ...area, height: area.height - 2 }, rows, (row, isSelected): Line => [
      row.title === undefined
        ? [pad(truncate(t`Cannot be read; choose it to see why`, width), width), BAD]
        : [pad(truncate(row.title, width), width), isSelected ? STRONG : {}],
      [hasUnwrittenWork(row.entry) ? '* ' : '  ', ACCENT],
      [
        pad(kindWords(row), COLUMNS.kind) + (row.entry.modified?.slice(0, COLUMNS.day) ?? ''),
        MUTED,
      ],
    ]);
    const path = this.selected?.entry.file?.path ?? '';
    const question = path
      ? t`Delete this study? Its file stays. (y/n)`
      : t`Delete this study? (y/n)`;
    drawLine(frame, rowOf(area, area.height - 1), [
      this.deleting ? [question, BAD] : [tail(path, area.width), MUTED],
    ]);
  }

  protected controls(): Keys {
    if (this.deleting) return DELETING_KEYS;
    if (this.picking) return PICKING_KEYS;
    const { disk } = this.stack.frontend.access.files;
    return KEYS.filter(({ action }) => action !== 'file' || disk);
  }

  protected manual(): Manual {
    return {
      title: t`Studies`,
      about: [
        t`Your work on a file or a game is kept here, and comes back whenever that is opened. A * marks changes that the file lacks.`,
      ],
      keys: this.controls(),
    };
  }
}

function kindWords({ entry: { file, game, slot }, isEarlier }: Row): string {
  if (isEarlier) return t`kind::earlier`;
  if (file) return file.kind === 'collection' ? t`kind::collection` : t`kind::file`;
  return game !== undefined || slot?.startsWith('game-') ? t`kind::game` : '';
}
