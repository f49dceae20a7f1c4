import { Fault, orFault } from '../core/errors';
import { sentences, t } from '../core/language';
import type { Frontend } from '../core/scene/frontend';
import type { Scene } from '../core/scene/scene';
import type { SceneStack } from '../core/scene/scene-stack';
import { Alarm } from './alarm';

/** This leaves the writing some time, so that a crash loses less than a second of play. */
const AUTOSAVE_MS = 700;
const RETRY_MS = 2000;
/** While something cannot be written, a player who plays on is reminded this often. */
const REMINDER_MS = 30_000;

/** Decides when a session's scenes are saved. What cannot be written waits in the backlog until it can. */
export class Autosave {
  private readonly next = new Alarm(() => this.saveMeanwhile());
  private readonly reminder = new Alarm(() => {});
  /** Whether quitting has just been refused because writes are waiting. The next try is then allowed. */
  private quitWasRefused = false;

  constructor(
    private readonly stack: SceneStack,
    private readonly frontend: Frontend & { run(work: () => void): void },
  ) {}

  /** Sets the alarm if there is anything to write. */
  schedule(): void {
    const { scenes, backlog } = this.stack;
    if (this.next.pending) return;
    if (scenes.some((scene) => scene.unsaved && !backlog.holds(scene))) this.next.set(AUTOSAVE_MS);
    else if (backlog.fault) this.next.set(RETRY_MS);
  }

  /** Runs before each key, which may open a save that the backlog is about to replace. */
  beforeKey(): void {
    this.retry();
    const { fault } = this.stack.backlog;
    if (fault && !this.reminder.pending) this.failed(fault);
  }

  failed({ message }: Fault): void {
    this.reminder.set(REMINDER_MS);
    this.frontend.say(sentences(message, t`It is tried again until you quit.`), 'bad');
  }

  saveChanges(): void {
    this.retry();
    const { scenes, backlog } = this.stack;
    this.saveUnsaved(scenes.filter((scene) => !backlog.holds(scene)));
  }

  /** Leaving a game without a move must not replace the earlier game in its slot, so only changes are saved. */
  beforeLeaving(scenes: readonly Scene[]): void {
    this.retry();
    this.saveUnsaved(scenes);
  }

  /** Throws if a scene cannot be saved. If other writes are still waiting, the first try at quitting is refused too. */
  beforeQuitting(scenes: readonly Scene[]): void {
    this.retry();
    scenes.forEach((scene) => scene.save());
    const { fault } = this.stack.backlog;
    this.quitWasRefused = fault !== undefined && !this.quitWasRefused;
    if (fault && this.quitWasRefused)
      throw new Fault(sentences(fault.message, t`To leave all the same, quit again.`));
  }

  /** Saves everything for the last time, and gives what went wrong. */
  close(): unknown[] {
    this.next.close();
    this.reminder.close();
    const { scenes, backlog } = this.stack;
    const errors: unknown[] = [];
    const guarded = (step: () => void): void => {
      try {
        step();
      } catch (error) {
        errors.push(error);
      }
    };
    guarded(() => errors.push(...backlog.retry(true)));
    for (const scene of scenes) if (!backlog.holds(scene)) guarded(() => scene.save());
    return errors;
  }

  /** A repaint takes as long as a save, and is needed only if the player is to be told something. */
  private saveMeanwhile(): void {
    const { scenes, backlog } = this.stack;
    if (backlog.fault) return this.frontend.update(() => this.saveChanges());
    this.frontend.run(() => {
      for (const scene of scenes.filter(({ unsaved }) => unsaved)) {
        if (!(orFault(() => scene.autosave()) instanceof Fault)) continue;
        return this.frontend.update(() => this.saveChanges());
      }
      this.schedule();
    });
  }

  private saveUnsaved(scenes: readonly Scene[]): void {
    for (const scene of scenes)
      if (scene.unsaved) this.stack.backlog.attempt(() => scene.unsaved && scene.save(), scene);
  }

  private retry(): void {
    const { backlog, scenes, front } = this.stack;
    if (!backlog.fault) return;
    if (backlog.retry().length > 0) return;
    this.quitWasRefused = false;
    this.frontend.say(t`Everything that was waiting has now been saved.`);
    // The screen is drawn again, since the launcher shows what has been saved.
    if (scenes.length === 0) front?.shown();
  }
}
