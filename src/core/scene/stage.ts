import { t } from '../language';
import type { Frontend } from './frontend';
import type { Scene } from './scene';

/** The scenes that are open, in front of the launcher if play began there. */
export class Stage {
  private home: Scene | undefined;
  private stack: readonly Scene[] = [];

  constructor(readonly frontend: Frontend) {}

  /** Nothing, once the player has left the last scene. */
  get front(): Scene | undefined {
    return this.stack.at(-1) ?? this.home;
  }

  get scenes(): readonly Scene[] {
    return this.stack;
  }

  get canGoBack(): boolean {
    return this.stack.length + (this.home ? 1 : 0) > 1;
  }

  /** Sets the scene to which quitting a game returns. */
  setHome(scene: Scene): void {
    this.home = scene;
    scene.shown();
  }

  /** Opens a scene in front of the others. */
  open(scene: Scene): void {
    this.show([...this.stack, scene]);
  }

  /** Opens a scene in place of the others, back to any hub. */
  switchTo(scene: Scene): void {
    const kept = this.upToHub(this.stack);
    this.frontend.leaving(this.stack.slice(kept.length), 'navigation');
    this.show([...kept, scene]);
  }

  back(): void {
    if (!this.canGoBack)
      return this.frontend.remark(t`There is nothing to go back to. To leave, type :q`);
    this.frontend.leaving(this.stack.slice(-1), 'navigation');
    this.show(this.stack.slice(0, -1));
  }

  /** Closes the scenes in front of this one. */
  returnTo(scene: Scene): void {
    this.show(this.stack.slice(0, this.stack.indexOf(scene) + 1));
  }

  /** Closes a scene and those in front of it, even if that leaves nothing. */
  close(scene: Scene): void {
    this.show(this.stack.slice(0, this.stack.indexOf(scene)));
  }

  quit(): void {
    this.frontend.leaving(this.stack, 'quit');
    if (this.stack.length === 0) this.home = undefined;
    this.show(this.upToHub(this.stack.slice(0, -1)));
  }

  /** Lets time pass, stopping at each moment that the front scene asked to hear of. */
  elapse(ms: number): void {
    for (let left = ms; left > 0;) {
      const timer = this.front?.timer;
      if (timer === undefined) return;
      const passed = Math.min(left, timer.ms);
      this.front?.send({ type: 'time', ms: passed });
      left -= passed;
    }
  }

  private upToHub(stack: readonly Scene[]): readonly Scene[] {
    return stack.slice(0, stack.findLastIndex(({ hub }) => hub) + 1);
  }

  private show(stack: readonly Scene[]): void {
    const closing = this.stack.filter((scene) => !stack.includes(scene));
    this.stack = stack;
    closing.forEach((scene) => scene.closed());
    this.front?.shown();
  }
}
