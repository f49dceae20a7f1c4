import type { Frame } from '../core/draw/frame';
import { drawLine, type Line, rowOf } from '../core/draw/lines';
import { BAD, MUTED, STRONG } from '../core/draw/palette';
import { drawPanel } from '../core/draw/panel';
import { Host } from '../core/game/host';
import { type Listing, listingOf } from '../core/game/listing';
import type { SlotInfo, Store } from '../core/game/store';
import { centred } from '../core/geometry';
import { actionOf, type Binding, movement } from '../core/input/bindings';
import type { Input } from '../core/input/input';
import { message, t } from '../core/language';
import { BaseScene } from '../core/scene/base-scene';
import type { Manual } from '../core/scene/help';
import type { SceneStack } from '../core/scene/scene-stack';
import { capitalize, pad, truncate } from '../core/text';
import { List } from '../core/widgets/list';
import { PlaybackScene } from './playback';
import { readRun } from './runs';
import { describeSlot, listSlots, moment, type SaveEntry, saveWords } from './saves';

type Keys = readonly Binding<'move' | 'load' | 'watch' | 'delete' | 'confirm' | 'back'>[];

const KEYS: Keys = [
  { ...movement(message`select`, message`Select a save`), label: 'w s' },
  { action: 'load', keys: ['enter'], hint: message`load`, help: message`Go on with it (or click)` },
  {
    action: 'watch',
    keys: ['v'],
    hint: message`replay::watch`,
    help: message`Watch it from the start`,
  },
  { action: 'delete', keys: ['x'], hint: message`delete`, help: message`Delete it, after asking` },
  { action: 'back', keys: ['esc'], help: message`Go back` },
];

const DELETING_KEYS: Keys = [
  { action: 'confirm', keys: ['y'], hint: message`delete it for good`, help: message`Delete` },
  { action: 'back', keys: ['esc', 'n'], hint: message`keep it`, help: message`Keep` },
];

export class SavesScene extends BaseScene {
  private readonly list = new List();
  private saves: readonly SlotInfo[] = [];
  /** A save is read when its row is first drawn, so that hundreds of them open as quickly as a few. */
  private readonly entries = new Map<SlotInfo, SaveEntry>();
  private deleting = false;

  constructor(
    stack: SceneStack,
    private readonly store: Store,
    private readonly catalog: readonly Listing[],
  ) {
    super(stack);
  }

  override get hub(): boolean {
    return true;
  }

  override get scrolls(): boolean {
    return true;
  }

  override shown(): void {
    this.saves = listSlots(this.store, this.catalog);
    this.entries.clear();
  }

  protected react(input: Input): void {
    const { stack, saves, deleting } = this;
    if (deleting && input.type !== 'key') return;
    const action = actionOf(this.controls(), input);
    const chosen = !deleting && this.list.handle(input, saves.length);
    this.deleting = action === 'delete' && saves.length > 0;
    if (action === 'back' && !deleting) return stack.back();

    const save = saves.at(this.list.selected(saves.length));
    if (!save) return;
    const store = this.store.inSlot(save.slot);
    if (chosen) new Host(listingOf(this.catalog, save.game).load(), stack, store).resumeOrSay();
    const file = store.saveFile(save.game);
    if (action === 'watch') {
      const run = readRun(this.catalog, file.read() ?? '', file.path, stack.frontend.access);
      stack.open(new PlaybackScene(stack, run));
    }
    if (action === 'confirm') {
      file.remove();
      this.shown();
    }
  }

  protected draw(frame: Frame): void {
    const { body } = frame;
    const { saves } = this;
    const area = drawPanel(
      frame,
      centred(body, {
        width: Math.min(body.width, 96),
        height: Math.min(body.height, Math.max(1, saves.length) + 4),
      }),
      t`Saves`,
    );
    if (saves.length === 0)
      return drawLine(frame, rowOf(area, 1), [[t`Nothing is saved yet.`, MUTED]], 'centre');
    this.list.draw(frame, { ...area, height: area.height - 2 }, saves, (slot, selected) =>
      this.lineOf(slot, selected),
    );
    const { modified } = saves[this.list.selected(saves.length)];
    drawLine(frame, rowOf(area, area.height - 1), [
      this.deleting ? [t`Delete this save? (y/n)`, BAD] : [t`Saved ${moment(modified)} UTC`, MUTED],
    ]);
  }

  private lineOf(slot: SlotInfo, selected: boolean): Line {
    const save = this.entries.get(slot) ?? describeSlot(this.store, this.catalog, slot);
    this.entries.set(slot, save);
    return [
      [pad(t(listingOf(this.catalog, save.game).title), 9), selected ? STRONG : {}],
      [pad(truncate(save.slot ?? '', 12), 13), MUTED],
      save.error === undefined
        ? capitalize(saveWords(this.catalog, save))
        : [t`Cannot be read; choose it to see why`, BAD],
    ];
  }

  protected controls(): Keys {
    return this.deleting ? DELETING_KEYS : KEYS;
  }

  protected manual(): Manual {
    return {
      title: t`Saves`,
      about: [t`A slot named kept holds a game that a new one would have replaced.`],
      keys: KEYS,
    };
  }
}
