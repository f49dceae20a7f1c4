import { t } from '../language';
import { Backlog } from './backlog';
import type { Frontend } from './frontend';
import type { Scene } from './scene';

/** The scenes that are open, in front of the launcher if play began there. */
export class SceneStack {
  /** It outlives the scenes, so that leaving one loses nothing. */
  readonly backlog = new Backlog((fault) => this.frontend.writeFailed(fault));
  private home: Scene | undefined;
  private opened: readonly Scene[] = [];

  constructor(readonly frontend: Frontend) {}

  /** The scene that is shown and gets the input. There is none once the player has left the last. */
  get front(): Scene | undefined {
    return this.opened.at(-1) ?? this.home;
  }

  get scenes(): readonly Scene[] {
    return this.opened;
  }

  get canGoBack(): boolean {
    return this.opened.length + (this.home ? 1 : 0) > 1;
  }

  /** Whether `quit` would return to the launcher or another hub, and not end the program. */
  get quitReturnsToMenu(): boolean {
    return (
      this.opened.length > 0 &&
      (this.home !== undefined || this.upToHub(this.opened.slice(0, -1)).length > 0)
    );
  }

  /** Sets the scene to which quitting a game returns. */
  setHome(scene: Scene): void {
    this.home = scene;
    scene.shown();
  }

  /** Opens a scene in front of the others. */
  open(scene: Scene): void {
    this.show([...this.opened, scene]);
  }

  /** Opens a scene in place of those that are open. A hub and the scenes behind it stay. */
  switchTo(scene: Scene): void {
    this.navigate([...this.upToHub(this.opened), scene]);
  }

  back(): void {
    if (!this.canGoBack)
      return this.frontend.remark(t`There is nothing to go back to. To leave, type :q`);
    this.navigate(this.opened.slice(0, -1));
  }

  /** Closes the scenes in front of this one. */
  returnTo(scene: Scene): void {
    this.navigate(this.opened.slice(0, this.opened.indexOf(scene) + 1));
  }

  /** Closes a scene and those in front of it, even if that leaves nothing. */
  close(scene: Scene): void {
    this.navigate(this.opened.slice(0, this.opened.indexOf(scene)));
  }

  quit(): void {
    this.frontend.leaving(this.opened, 'quit');
    if (this.opened.length === 0) this.home = undefined;
    this.show(this.upToHub(this.opened.slice(0, -1)));
  }

  /** Closes every scene, without saving any. */
  clear(): void {
    this.home = undefined;
    this.show([]);
  }

  /** Lets time pass, in steps no longer than the front scene's timer asks for. */
  elapse(ms: number): void {
    for (let left = ms; left > 0;) {
      const timer = this.front?.timer;
      if (timer === undefined) return;
      const passed = Math.min(left, timer.ms);
      this.front?.send({ type: 'time', ms: passed });
      left -= passed;
    }
  }

  private upToHub(scenes: readonly Scene[]): readonly Scene[] {
    return scenes.slice(0, scenes.findLastIndex(({ hub }) => hub) + 1);
  }

  private navigate(scenes: readonly Scene[]): void {
    this.frontend.leaving(
      this.opened.filter((scene) => !scenes.includes(scene)),
      'navigation',
    );
    this.show(scenes);
  }

  private show(scenes: readonly Scene[]): void {
    const closing = this.opened.filter((scene) => !scenes.includes(scene));
    this.opened = scenes;
    closing.forEach((scene) => scene.closed());
    this.front?.shown();
  }
}
