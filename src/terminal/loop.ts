import type { Access } from '../core/access';
import type { Frame } from '../core/draw/frame';
import { ExpectedError, type Fault } from '../core/errors';
import { type KeyInput, keyInput, type PasteInput } from '../core/input/input';
import { isForeignKey } from '../core/input/layouts';
import type { Frontend } from '../core/scene/frontend';
import type { Scene } from '../core/scene/scene';
import { SceneStack } from '../core/scene/scene-stack';
import type { Settings } from '../core/settings';
import { Alarm } from './alarm';
import { Autosave } from './autosave';
import type { MouseEvent } from './decoder';
import { jobKey, JobTracker } from './job-tracker';
import { mouseInputs } from './mouse';
import { drawNotice, isTooSmall, type Notice, noticeDuration, tooSmallFrame } from './notices';
import type { Screen } from './screen';
import type { WorkerPool } from './worker-pool';

/** A key press clears a notice only once it has been shown for this long. */
const GLANCE_MS = 2000;

/** How a server follows a visitor's session. */
export interface Supervisor {
  /** Makes a change to the scenes: now, or through `frontend.update` once a puzzle that it needs has been made. */
  make(change: () => void, frontend: Frontend): void;
  /** Runs work once it is this session's turn for the thread. */
  inTurn(work: () => void): void;
  /** Called after every input, and before any slow work that it has asked for is started. */
  changed(stack: SceneStack): void;
  /** Called with each frame before it is sent, and may draw on it. */
  painting(frame: Frame, scene: Scene): void;
  /** Rewrites a notice, which may name the server's own files. */
  reword(text: string): string;
}

/** What a loop needs of the session that owns it. */
export interface LoopOwner {
  readonly supervisor: Supervisor | undefined;
  readonly access: Access;
  readonly workers: WorkerPool;
  readonly settings: Settings;
  applySettings(settings: Settings): void;
  /** Runs work in the session's language. An error that escapes from it closes the session. */
  run(work: () => void): void;
  close(error?: unknown): void;
}

/** Feeds events and time to the scene in front, and repaints once after each burst. */
export class Loop implements Frontend {
  readonly stack = new SceneStack(this);
  readonly live = true;
  /** These are printed again on leaving, since a notice is easily missed. */
  readonly warnings: string[] = [];

  exitMessage: () => string | undefined = () => undefined;

  private screen: Screen | undefined;
  private painted: { frame: Frame; scene: Scene } | undefined;
  private notice: Notice | undefined;
  private noticeSince = 0;
  /** What was said about the last paste, which the next one makes stale. */
  private pasteNotice: Notice | undefined;
  private isPaintDue = false;
  private repaint: NodeJS.Immediate | undefined;
  private lastTime = 0;
  private lastForeignKey: string | undefined;

  private readonly wake = new Alarm(() => this.update());
  private readonly autosave = new Autosave(this.stack, this);
  private readonly noticeEnd = new Alarm(() => this.update(() => (this.notice = undefined)));

  private readonly jobs: JobTracker;

  constructor(private readonly owner: LoopOwner) {
    this.jobs = new JobTracker(
      owner.workers,
      (answer, key) => this.update(() => this.receive(answer, key)),
      (error) => owner.close(error),
    );
  }

  get access(): Access {
    return this.owner.access;
  }

  /** Starts, or starts again after a pause that must not count as time played. */
  start(screen: Screen): void {
    this.screen = screen;
    this.lastTime = now();
    if (this.owner.supervisor) this.askForPaint();
    else this.paint(screen);
    this.jobs.track(this.stack.front?.job);
  }

  /** Saves and closes every scene, and stops all timers and jobs. Returns whatever went wrong in saving. */
  stop(): unknown[] {
    this.screen = undefined;
    clearImmediate(this.repaint);
    for (const alarm of [this.wake, this.noticeEnd]) alarm.close();
    this.jobs.close();
    const errors = this.autosave.close();
    try {
      this.stack.clear();
    } catch (error) {
      errors.push(error);
    }
    return errors;
  }

  handle(event: KeyInput | PasteInput | MouseEvent): void {
    if (event.type === 'paste' && this.notice === this.pasteNotice) this.notice = undefined;
    const { notice } = this;
    this.deliver(event);
    if (event.type === 'paste' && this.notice !== notice) this.pasteNotice = this.notice;
  }

  /** Paints what is due now, rather than at the next turn of the event loop. A server's sessions wait for their turn. */
  endBurst(): void {
    if (!this.owner.supervisor) this.paintIfDue();
  }

  private deliver(event: KeyInput | PasteInput | MouseEvent): void {
    this.update(() => {
      const { front } = this.stack;
      if (!front || this.frozen) return;
      if (event.type === 'key' && now() - this.noticeSince > GLANCE_MS) this.notice = undefined;
      const isPress = event.type === 'key' || (event.type === 'mouse' && event.action === 'press');
      if (isPress) this.autosave.beforeKey();
      if (event.type === 'key') return this.press(front, event.key);
      if (event.type === 'paste') return front.send(event);
      // A click can come in the same burst as the key that changed the scene under it.
      if (this.painted?.scene !== front && this.screen) this.paint(this.screen);
      if (!this.painted) return;
      mouseInputs(event, this.painted.frame, front.scrolls).forEach((input) => front.send(input));
    });
  }

  /** Brings game time up to date, makes a change, and shows any failure as a notice. */
  update(change?: () => void): void {
    this.owner.run(() => this.advance(change));
  }

  /** Does work that changes nothing on the screen, unless it gives a notice. */
  run(work: () => void): void {
    const { notice } = this;
    this.owner.run(work);
    if (this.notice !== notice) this.update();
  }

  private advance(change: (() => void) | undefined): void {
    const elapsed = now() - this.lastTime;
    this.lastTime += elapsed;
    const { notice, stack } = this;
    const scene = stack.front;
    const { supervisor } = this.owner;
    const make = (step: () => void): void => (supervisor ? supervisor.make(step, this) : step());
    try {
      if (!this.frozen) make(() => stack.elapse(elapsed));
      if (change) make(change);
      if (this.owner.settings.animation === 'off') make(() => this.skipAnimations());
      supervisor?.changed(stack);
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      this.show({ text: error.message, tone: 'bad' });
    }
    if (!this.stack.front) return this.owner.close();
    if (stack.front !== scene && this.notice === notice) this.notice = undefined;
    this.jobs.track(this.stack.front.job);
    this.askForPaint();
  }

  private askForPaint(): void {
    if (this.isPaintDue) return;
    this.isPaintDue = true;
    const { supervisor } = this.owner;
    if (supervisor) supervisor.inTurn(this.paintIfDue);
    else this.repaint = setImmediate(this.paintIfDue);
  }

  private readonly paintIfDue = (): void => {
    const { screen } = this;
    if (this.isPaintDue && screen) this.owner.run(() => this.paint(screen));
  };

  saveChanges(): void {
    this.autosave.saveChanges();
  }

  leaving(scenes: readonly Scene[], by: 'quit' | 'navigation'): void {
    if (by === 'quit') this.autosave.beforeQuitting(scenes);
    else this.autosave.beforeLeaving(scenes);
  }

  writeFailed(fault: Fault): void {
    this.autosave.failed(fault);
  }

  remark(text: string): void {
    this.show({ text, tone: 'info' });
  }

  say(text: string, tone: Notice['tone'] = 'info'): void {
    this.show({ text, tone });
  }

  warn(text: string): void {
    if (!this.warnings.includes(text)) this.warnings.push(text);
    this.remark(text);
  }

  ring(): void {
    this.screen?.ring();
  }

  applySettings(settings: Settings): void {
    this.owner.applySettings(settings);
  }

  setExitMessage(words: () => string | undefined): void {
    this.exitMessage = words;
  }

  private press(scene: Scene, key: string): void {
    // A Latin letter shows that the player has changed back from another layout.
    if (isForeignKey(key)) this.lastForeignKey = key;
    else if (/^[a-z]$/i.test(key)) this.lastForeignKey = undefined;
    scene.send(keyInput(scene.translate(key, this.owner.settings.keys, this.lastForeignKey)));
  }

  private receive(answer: unknown, key: string): void {
    // Time has just passed, and may have changed the question.
    const job = this.stack.front?.job;
    if (jobKey(job) === key) job?.receive(answer);
  }

  private skipAnimations(): void {
    const { stack } = this;
    while (stack.front?.timer?.kind === 'animation') stack.elapse(stack.front.timer.ms);
  }

  /** Game time stands still while the player cannot see the game. */
  private get frozen(): boolean {
    return !this.screen || isTooSmall(this.screen.display);
  }

  private show({ text, tone }: Notice): void {
    const notice = { text: this.owner.supervisor?.reword(text) ?? text, tone };
    this.notice = notice;
    this.noticeSince = now();
    this.noticeEnd.set(noticeDuration(notice));
  }

  private paint(screen: Screen): void {
    clearImmediate(this.repaint);
    this.isPaintDue = false;
    const scene = this.stack.front;
    if (!scene) return;

    const frame = this.frozen ? tooSmallFrame(screen.display) : scene.render(screen.display);
    this.owner.supervisor?.painting(frame, scene);
    if (this.notice && !this.frozen) drawNotice(frame, this.notice);
    screen.paint(frame);
    this.painted = { frame, scene };

    this.wake.set(this.frozen ? undefined : scene.timer?.ms);
    this.autosave.schedule();
  }
}

function now(): number {
  return Math.floor(process.uptime() * 1000);
}
