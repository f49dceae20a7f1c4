import type { Host } from '../../core/game/host';
import type { Binding } from '../../core/input/bindings';
import { message, t } from '../../core/language';
import { BaseScene } from '../../core/scene/base-scene';
import { type Draft, readDrafts, replaceDraft } from '../save/drafts';
import type { Klotski } from '../types';
import { EditorSolver } from './editor-solver';
import { keepLevel } from './keep-level';
import { SHARE, ShareScene } from './share';

export const START_AGAIN = {
  action: 'start again',
  keys: ['r'],
  help: message`Start again from the level, and leave this design among the drafts`,
} as const satisfies Binding;

/** The keys that act on a whole design, in the editors of walled and Rush Hour boards. */
export const DESIGN_KEYS = [
  { action: 'undo', keys: ['u'], hint: message`puzzle::undo`, help: message`Undo a change` },
  START_AGAIN,
  { action: 'play', keys: ['enter'], hint: message`puzzle::play`, help: message`Play this board` },
  {
    action: 'keep',
    keys: ['k'],
    hint: message`puzzle::keep`,
    help: message`Name it, and keep it in your pack`,
  },
  SHARE,
  { action: 'back', keys: ['esc'], help: message`Go back` },
] as const satisfies readonly Binding[];

export const ABOUT_DRAFTS = message`Until you keep it in your pack, your design is saved under Drafts, in the level picker.`;

/** What the editors share: the solver, and saving the design as a draft so that leaving never loses it. */
export abstract class BaseEditor extends BaseScene {
  protected readonly solver = new EditorSolver();
  /** This editor's line in the file of drafts. */
  private draft: Draft | undefined;
  /** The design that was last kept in a pack, which needs no draft. */
  private kept: string | undefined;
  private saved: string;

  /** Without a `draft` to go on with, it takes up the latest that began from the same layout. */
  constructor(
    protected readonly host: Host<Klotski>,
    protected readonly origin: string,
    draft?: Draft,
  ) {
    super(host.stack);
    this.draft = draft ?? readDrafts(host).findLast((each) => each.origin === origin);
    this.saved = this.draft?.layout ?? origin;
    if (this.draft && !draft)
      this.stack.frontend.remark(
        t`This is your draft, as you left it. R starts again from the level.`,
      );
  }

  /** The design, in the standard notation. */
  protected abstract get layout(): string;

  /** The design with which the editor opens. */
  protected get firstLayout(): string {
    return this.draft?.layout ?? this.origin;
  }

  override get unsaved(): boolean {
    return this.layout !== this.saved;
  }

  protected override get savesOnQuit(): boolean {
    return true;
  }

  override save(): void {
    const { origin, layout } = this;
    const draft = layout === origin || layout === this.kept ? undefined : { origin, layout };
    if (draft?.layout !== this.draft?.layout) replaceDraft(this.host, this.draft, draft);
    [this.draft, this.saved] = [draft, layout];
  }

  override closed(): void {
    const { frontend } = this.stack;
    if (frontend.live && this.draft && !this.unsaved)
      frontend.warn(t`Your design was saved under Drafts, in Klotski's level picker.`);
  }

  override report(): object {
    return { status: 'editing', layout: this.layout };
  }

  protected keep(): void {
    const { layout } = this;
    const onKept = (): void => {
      this.kept = layout;
      this.stack.backlog.attempt(() => this.save(), this);
    };
    keepLevel(this.host, layout, { madeFrom: this.kept ?? this.origin, onKept });
  }

  protected share(): void {
    this.stack.open(new ShareScene(this.stack, this.layout));
  }

  /** Saves the draft and lets go of it, so that later changes make a new one. */
  protected leaveDraft(): void {
    this.save();
    [this.draft, this.saved] = [undefined, this.origin];
  }
}
