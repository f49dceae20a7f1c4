import { AsyncLocalStorage } from 'node:async_hooks';
import type { Readable } from 'node:stream';
import type { Access } from '../core/access';
import { Fault, orFault } from '../core/errors';
import type { Store } from '../core/game/store';
import { findSessionLanguageWith, type Language } from '../core/language';
import type { SceneStack } from '../core/scene/scene-stack';
import { type Settings, USUAL_SETTINGS } from '../core/settings';
import { Alarm } from './alarm';
import { Decoder, type TerminalEvent } from './decoder';
import { capabilities, type Environment, languageCodeFor } from './environment';
import { Loop, type LoopOwner, type Supervisor } from './loop';
import { Screen, type TerminalOutput } from './screen';
import type { WorkerPool } from './worker-pool';

export interface SessionOptions {
  /** The bytes that a terminal in raw mode sends. */
  readonly input: Readable;
  readonly output: TerminalOutput;
  readonly environment: Environment;
  readonly store: Store;
  readonly access: Access;
  readonly workers: WorkerPool;
  readonly supervisor?: Supervisor;
  readonly ascii?: boolean;
  /** The code of a language to start in, whatever the settings say. */
  readonly language?: string;
  /** Opens the first scene. It runs before the terminal is touched, and what it throws, the constructor throws. */
  open(stack: SceneStack, store: Store): void;
  /** Called for Ctrl-Z, and for Ctrl-L before the screen is drawn again. */
  onControl?(action: 'suspend' | 'redraw'): void;
  /** Called once, in the session's language, when the games are saved and the terminal is back to normal. */
  onClose(ending: Ending): void;
}

export interface Ending {
  /** `interrupt` is Ctrl-C, and `hang-up` is the loss of either stream. */
  readonly cause: 'closed' | 'interrupt' | 'hang-up';
  readonly warnings: readonly string[];
  readonly errors: readonly unknown[];
  readonly exitMessage: string | undefined;
}

/** Node carries this into every callback and promise that a session starts, so `t` always finds its language. */
const scopes = new AsyncLocalStorage<{ language: Language }>();
findSessionLanguageWith(() => scopes.getStore()?.language);

/** Runs work, and all that it starts, in the language of a player who has no session yet. */
export function speaking<T>(language: Language, work: () => T): T {
  return scopes.run({ language }, work);
}

/** One player at one terminal. It uses nothing of the process's own, so a process can hold many. */
export class Session implements LoopOwner {
  readonly access: Access;
  readonly workers: WorkerPool;
  readonly supervisor: Supervisor | undefined;
  settings: Settings;

  private readonly scope: { language: Language };
  private readonly loop: Loop;
  private readonly screen: Screen;
  private readonly decoder = new Decoder();
  /** Rings when the start of an escape sequence has waited long enough to be a key by itself. */
  private readonly sequenceEnd = new Alarm(() => this.dispatch(this.decoder.flush()));
  private closed = false;

  constructor(private readonly options: SessionOptions) {
    const { input, output, environment, store, ascii, language } = options;
    this.access = options.access;
    this.workers = options.workers;
    this.supervisor = options.supervisor;
    const stored = orFault(() => store.settings());
    this.settings = stored instanceof Fault ? USUAL_SETTINGS : stored;
    this.scope = { language: this.languageFor(language ?? this.settings.language) };
    this.loop = new Loop(this);
    scopes.run(this.scope, () => this.openFirstScene(stored instanceof Fault));

    this.screen = new Screen(output, capabilities(ascii, environment), this.settings);
    input.setEncoding('utf8').on('data', this.onData);
    input.on('end', this.onHangUp).on('error', this.onHangUp);
    output.on('resize', this.onResize).on('close', this.onHangUp);
    // This listener goes first, so that the games are saved before another listener can end the process.
    output.prependListener('error', this.onHangUp);
    this.resume();
  }

  run(work: () => void): void {
    try {
      scopes.run(this.scope, work);
    } catch (error) {
      this.close(error);
    }
  }

  applySettings(settings: Settings): void {
    if (settings.language !== this.settings.language)
      this.scope.language = this.languageFor(settings.language);
    this.settings = this.screen.settings = settings;
  }

  /** Saves, and gives the terminal back until `resume`. */
  pause(): void {
    this.loop.update(() => this.loop.saveChanges());
    this.screen.leave();
  }

  /** Takes the terminal over, or takes it back from whatever has drawn on it since. */
  resume(): void {
    if (this.closed) return;
    this.run(() => {
      this.screen.enter();
      this.loop.start(this.screen);
    });
  }

  /** Saves, restores the terminal, and lets go of every timer, job and listener. The streams stay open. */
  close(error?: unknown): void {
    this.end('closed', error === undefined ? [] : [error]);
  }

  private languageFor(choice: string): Language {
    return this.options.store.language(languageCodeFor(choice, this.options.environment));
  }

  private openFirstScene(settingsFailed: boolean): void {
    const { loop, options } = this;
    try {
      options.open(loop.stack, options.store);
    } catch (error) {
      loop.stack.clear();
      loop.stop();
      throw error;
    }
    // The settings were first read before the language was known, so the message is made again.
    const fault = settingsFailed && orFault(() => options.store.settings());
    if (fault instanceof Fault) loop.warn(fault.message);
  }

  private readonly onData = (text: string): void => this.dispatch(this.decoder.feed(text));

  private readonly onHangUp = (): void => this.end('hang-up');

  private readonly onResize = (): void => this.loop.update(() => this.screen.resize());

  private dispatch(events: readonly TerminalEvent[]): void {
    this.sequenceEnd.set(this.decoder.patience);
    for (const event of events) {
      if (this.closed) return;
      if (event.type !== 'control') this.loop.handle(event);
      else if (event.action === 'interrupt') this.end('interrupt');
      else {
        this.options.onControl?.(event.action);
        if (event.action === 'redraw') this.resume();
      }
    }
    this.loop.endBurst();
  }

  private end(cause: Ending['cause'], errors: readonly unknown[] = []): void {
    if (this.closed) return;
    this.closed = true;
    const { loop, options } = this;
    const { input, output } = options;
    scopes.run(this.scope, () => {
      const failures = loop.stop();
      this.sequenceEnd.close();
      this.screen.leave();
      input.off('data', this.onData).off('end', this.onHangUp).off('error', this.onHangUp);
      output.off('resize', this.onResize).off('close', this.onHangUp).off('error', this.onHangUp);
      const exitMessage = orFault(loop.exitMessage);
      options.onClose({
        cause,
        warnings: loop.warnings,
        errors: [...errors, ...failures],
        exitMessage: exitMessage instanceof Fault ? undefined : exitMessage,
      });
    });
  }
}
