import type { Frame } from '../draw/frame';
import { Fault, orFault } from '../errors';
import type { Binding } from '../input/bindings';
import type { Input } from '../input/input';
import { t } from '../language';
import { DEFAULT_PLAYER } from '../player';
import { BaseScene } from '../scene/base-scene';
import type { Manual } from '../scene/help';
import type { Job, Timer } from '../scene/scene';
import type { SceneStack } from '../scene/scene-stack';
import { finishing, isEarlierSave } from './finish';
import type { Command, Game, Progress, Reaction, Situation, Types } from './game';
import { Play } from './play';
import { decodeSave, encodeSave, rulesOf, type Save, type Scored } from './save';
import { beats, type Bests, type Result } from './score';
import type { ExportedFile, FinalSave, SaveFile, Store } from './store';

/** What a runner needs of whoever started it. */
export interface RunnerHost<P extends Types> {
  readonly game: Game<P>;
  readonly stack: SceneStack;
  readonly store: Store;
  bests(rules: number, player: string): Bests;
  changed(before: Situation<P>, after: Situation<P>): void;
  job(question: P['question'], receive: (answer: P['answer']) => void): Job;
  export(file: ExportedFile): void;
  obey(command: Command<P>, progress: Progress<P>): void;
}

/** Where a runner saves. */
export interface Saving<P extends Types> {
  readonly file: SaveFile;
  /** Whether an unfinished game that is found in the file may be lost. Otherwise it is kept in another slot. */
  mayReplace?(found: Save<P>): boolean;
}

/** The scene in which any game is played, saved and scored, from the keyboard or a key string. */
export class Runner<P extends Types> extends BaseScene {
  readonly play: Play<P>;
  /** True for a record that is only being looked at. Until a move is made, it displaces no unfinished game. */
  looking = false;
  /** Whether such a record is not saved at all, even in an empty slot. */
  transient = false;
  readonly game: Game<P>;
  /** The bests from before this game, so that the view can tell when it has set a new one. */
  private readonly bests: Bests;
  private readonly player: string | undefined;
  private scored: Scored | undefined;
  private dirty = false;
  /** Tells an autosave whether `markUnsaved` was called while it was being written. */
  private timesMarked = 0;

  constructor(
    private readonly host: RunnerHost<P>,
    save: Save<P>,
    private readonly saving: Saving<P>,
  ) {
    super(host.stack);
    this.game = host.game;
    this.play = new Play(host.game, save);
    this.prompts = save.prompts;
    this.player = save.player;
    this.scored = save.scored ?? scoredOf(host.game.result(save));
    this.bests = host.bests(rulesOf(save.options), this.player ?? DEFAULT_PLAYER);
  }

  /** Undefined for the usual slot. */
  get slot(): string | undefined {
    return this.host.store.slot;
  }

  override get timer(): Timer | undefined {
    return this.prompts.helpPage === null ? this.game.timer(this.play) : undefined;
  }

  override get job(): Job | undefined {
    const { work } = this.game;
    const question = work?.question(this.play);
    if (!work || question === undefined) return undefined;
    return this.host.job(question, (answer) => this.carryOut(work.receive(this.play, answer)));
  }

  override get typing(): boolean {
    return this.game.typing?.(this.play) ?? false;
  }

  override get unsaved(): boolean {
    return this.dirty;
  }

  protected override get savesOnQuit(): boolean {
    return true;
  }

  override save(): void {
    if (this.looking && this.transient) return;
    if (this.looking && this.slotIsInUse())
      return this.stack.frontend.warn(
        t`The record was only looked at, so your saved game stays as it was.`,
      );
    this.write(this.encoded());
  }

  override autosave(): void {
    const { play, saving } = this;
    const [{ state }, { timesMarked }] = [play, this];
    const written = (): void =>
      void (this.dirty &&= play.state !== state || this.timesMarked !== timesMarked);
    if (this.looking || !saving.file.autosave?.(this.encoded(), written)) this.save();
  }

  /** Has the game saved as if a move had been made. */
  markUnsaved(): void {
    this.timesMarked++;
    this.dirty = true;
    this.looking = false;
  }

  /** The game stays open, and is saved again only if another move is made. */
  deleteSave(): void {
    this.saving.file.remove();
    this.dirty = false;
    this.looking = this.transient = true;
  }

  override report(): object {
    return this.game.report(this.play.state, this.play.ui);
  }

  protected override helpOpened(): void {
    this.carryOut({ ui: this.game.interrupt?.(this.play) });
  }

  protected react(input: Input): void {
    this.carryOut(this.game.interpret(this.play, input));
  }

  protected draw(frame: Frame): void {
    this.game.view(frame, this.play, this.bests, this.player);
  }

  protected controls(): readonly Binding[] {
    return this.game.controls(this.play);
  }

  protected manual(): Manual {
    return this.game.manual(this.play.state);
  }

  /** This is public so that it can apply a reaction that no input caused, such as a pause that the network has forced. */
  carryOut(reaction: Reaction<P>): void {
    const { game, play, host } = this;
    const before = { state: play.state, ui: play.ui };
    const isFirstMove = reaction.move !== undefined && play.moves.length === 0;
    const command = play.react(reaction);
    if (play.state !== before.state) {
      this.dirty = true;
      this.looking = false;
      // A first move that is made, rather than redone, begins a new attempt.
      if (isFirstMove) this.scored = undefined;
      const result = game.result(play);
      if (result && !game.result(before)) this.finish(result);
    }
    if (play.state !== before.state || play.ui !== before.ui) {
      const after = play.progress;
      this.stack.backlog.attempt(() => host.changed(before, after));
    }
    if (command) host.obey(command, play.progress);
  }

  private encoded(): string {
    const { game, play, prompts, player, scored } = this;
    return encodeSave(game, { ...play.progress, prompts, player, scored });
  }

  private write(text: string): void {
    const warning = this.saving.file.write(text, (found) => this.mayReplace(found));
    this.dirty = false;
    if (warning !== undefined) this.stack.frontend.warn(warning);
  }

  /** An attempt that ends again after an undo is scored again only if it has done better. */
  private finish(result: Result): void {
    const { game, play, host, scored } = this;
    const { frontend, backlog } = this.stack;
    frontend.ring();
    if (scored && !beats(result, { ...result, score: scored.score, helped: scored.helped })) return;
    this.scored = scoredOf(result);
    if (!frontend.live) return;

    const scores = (result.shares ?? [result]).map((share) => ({
      game: game.id,
      player: this.player ?? DEFAULT_PLAYER,
      ...share,
      rules: rulesOf(play.options),
      seed: play.seed,
    }));
    backlog.attempt(
      finishing(host.store, {
        scores,
        run: { name: game.id, extension: 'json', text: this.encoded() },
        finalSave: () => this.finalSave(),
        discardEarlierSave: () => this.discardEarlierSave(),
        warn: (text) => frontend.warn(text),
      }),
    );
    const file = game.exporter?.automatic && game.exporter.file(play.progress);
    if (file) backlog.attempt(() => host.export(file));
  }

  private finalSave(): FinalSave | undefined {
    if (!this.dirty) return undefined;
    const text = this.encoded();
    return { path: this.saving.file.path, text, write: () => this.write(text) };
  }

  private discardEarlierSave(): void {
    const { game, play, host } = this;
    const file = host.store.saveFile(game.id);
    const found = orFault(() => decodeSave(game, file.read() ?? '', file.path));
    if (found instanceof Fault || !isEarlierSave(game, found, play.progress)) return;
    file.remove();
    this.stack.frontend.warn(
      t`The finished game is in the scores, so its earlier save was deleted.`,
    );
  }

  /** Reads through a new `SaveFile`, because reading through the runner's own would allow it to overwrite the slot. */
  private slotIsInUse(): boolean {
    const found = this.host.store.saveFile(this.game.id).read();
    return found !== undefined && !this.mayReplace(found);
  }

  private mayReplace(text: string): boolean {
    const save = orFault(() => decodeSave(this.game, text, this.saving.file.path));
    if (save instanceof Fault) return false;
    return this.game.result(save) !== undefined || this.saving.mayReplace?.(save) === true;
  }
}

function scoredOf(result: Result | undefined): Scored | undefined {
  return result && { score: result.score, helped: result.helped };
}
