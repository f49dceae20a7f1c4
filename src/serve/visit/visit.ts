import { randomUUID } from 'node:crypto';
import { ExpectedError, Fault } from '../../core/errors';
import { message, sentences, t } from '../../core/language';
import { Alarm } from '../../terminal/alarm';
import { speaking } from '../../terminal/session';
import { errorText } from '../log';
import { WatchScene } from '../scenes/watch';
import type { User } from '../scheduler';
import type { Services } from '../services';
import { destinationOf } from './commands';
import { errorWords, forVisitor } from './error-words';
import { Identity } from './identity';
import { InputQueue } from './input-queue';
import type { Caller, Farewell, Line } from './line';
import { PuzzleWait } from './puzzle-wait';
import { type SessionOpener, SignIn } from './sign-in';
import { type Closing, VisitorSession } from './visitor-session';

const DISMISSALS = {
  dropped: '',
  replaced: message`You have connected from somewhere else, and your game goes on there.`,
  removed: message`This server's operator has removed you, or has given your name a new key.`,
  idle: message`You have been away for a while.`,
  flood: message`Your terminal sent more than the server can take.`,
  restart: message`The server is stopping.`,
};
const KEEPS_TRYING = message`Your last moves are not saved yet, and the server keeps trying.`;

/** One connection through either door, from the command that it came with to its farewell. */
export class Visit {
  private identity: Identity | undefined;
  private isChangingSession = false;
  private lastClosing: Closing | undefined;
  private readonly session: VisitorSession;
  private readonly ending = new AbortController();
  private readonly user: User;
  private readonly release: (() => void) | undefined;
  private readonly queue: InputQueue;
  private readonly idleness = new Alarm(() => this.onIdle());

  constructor(
    private readonly services: Services,
    private readonly caller: Caller,
    private readonly line: Line,
  ) {
    const { gate, limits, visits, scheduler, puzzles } = services;
    // Pupils who have no ssh keys share an address, and must not have to share their turns too.
    this.user = { address: caller.address, key: caller.key ?? randomUUID() };
    const inTurn = (work: () => void): void => scheduler.add(this.user, work);
    const puzzleWait = new PuzzleWait(puzzles, this.ending.signal, () => this.queue.resume());
    this.session = new VisitorSession(services, caller, line, {
      puzzleWait,
      inTurn,
      onOpen: () => {
        this.isChangingSession = false;
        this.queue.resume();
      },
      onClose: (closing) => this.onClose(closing),
      onReplaced: () => this.dismiss('replaced'),
    });
    this.queue = new InputQueue(limits.unplayedBytes, {
      inTurn,
      isReady: () => this.session.isOpen && !this.isChangingSession && !puzzleWait.isWaiting,
      take: (text) => this.session.type(text),
    });
    this.release = gate.sessions.open(caller.address);
    visits.add(this);
    this.idleness.set(limits.idleMs);
    // This listener goes first, or the session would take the loss of its screen for the player's own leaving.
    line.screen.prependListener('close', () => this.dismiss('dropped'));
    speaking(this.session.language, () => this.arrive()).catch((error: unknown) =>
      this.fail(error),
    );
  }

  get isShutOut(): boolean {
    return this.identity?.isShutOut ?? false;
  }

  /** Takes what the visitor's terminal has sent. */
  type(text: string): void {
    if (this.isOver) return;
    this.idleness.set(this.services.limits.idleMs);
    this.session.noteArrival(text);
    if (!this.queue.add(text)) this.dismiss('flood');
  }

  /** Saves and ends the visit. The player's place is kept for their next one. */
  dismiss(cause: keyof typeof DISMISSALS): void {
    if (this.isOver) return;
    const { session, services } = this;
    const wasPlaying = session.isPlaying;
    session.close();
    const { errors = [], hasUnsavedPlay = false } = this.lastClosing ?? {};
    const words = (): string =>
      sentences(
        t(DISMISSALS[cause]),
        errors.length > 0
          ? errorWords(errors[0], services.store.folder)
          : wasPlaying && t`Your game is saved.`,
        hasUnsavedPlay && cause !== 'restart' && t(KEEPS_TRYING),
      );
    this.end({ cause, status: 1, text: speaking(session.language, words) });
  }

  private async arrive(): Promise<void> {
    const { services, caller } = this;
    // The door has yet to connect this visit to its events.
    await Promise.resolve();
    if (!this.release) throw new Fault(t`The server is full. Try again later.`);
    if (!services.gate.requests.allows(caller.address))
      throw new Fault(t`Too many requests have come from your address. Wait a moment.`);
    const identity = (this.identity = new Identity(services, caller));
    if (identity.isShutOut) return this.dismiss('removed');
    const destination = await this.whenPossible(() =>
      destinationOf(caller.command, services.limits),
    );
    if (!destination) return;
    const signIn = new SignIn(identity, destination, this.opener());
    await this.whenPossible(() => signIn.begin(caller.suggestedName));
  }

  private opener(): SessionOpener {
    const { services, caller, line, session } = this;
    return {
      welcome: (newcomer, problem) => session.welcome(newcomer, problem),
      enter: (signedIn, destination) => {
        session.enter(signedIn, destination);
        line.started?.(destination.kind === 'look');
        services.log(`${this.who} arrived by ${caller.door} from ${caller.address}`);
      },
      replace: (open) => this.replaceSession(open),
    };
  }

  private replaceSession(open: () => void): void {
    if (this.isChangingSession) return;
    // Keys that were typed ahead wait for the new session.
    this.isChangingSession = true;
    queueMicrotask(() => {
      this.session.close();
      this.whenPossible(open).catch((error: unknown) => this.fail(error));
    });
  }

  /** Runs work in this visitor's turn, and again if it needs a puzzle. Gives nothing if the visit ends first. */
  private whenPossible<T>(work: () => T | Promise<T>): Promise<T | undefined> {
    const { puzzles, scheduler } = this.services;
    return puzzles.complete(
      (attempt) =>
        scheduler.run<T | undefined>(this.user, () =>
          this.isOver ? undefined : attempt.run(work),
        ),
      this.ending.signal,
    );
  }

  private onClose(closing: Closing): void {
    const { log, store } = this.services;
    const { errors, warnings, exitMessage, isByPlayer, hasUnsavedPlay } = closing;
    this.lastClosing = closing;
    // Several waiting writes to one file all fail in the same words.
    for (const text of new Set(errors.map(errorText))) log(`error for ${this.who}: ${text}`);
    if (!isByPlayer) return;
    const lines = [
      ...warnings.map((warning) => forVisitor(warning, store.folder)),
      ...new Set(errors.map((error) => errorWords(error, store.folder))),
      ...(hasUnsavedPlay ? [t(KEEPS_TRYING)] : []),
      ...(exitMessage === undefined ? [] : [exitMessage]),
    ];
    const failed = errors.length > 0;
    this.end({ cause: failed ? 'failed' : 'quit', status: Number(failed), text: lines.join('\n') });
  }

  /** Somebody who is watching a game in progress has no need to press a key. */
  private onIdle(): void {
    const { front } = this.session;
    if (front instanceof WatchScene && front.isLive) this.idleness.set(this.services.limits.idleMs);
    else this.dismiss('idle');
  }

  private fail(error: unknown): void {
    const { log, store } = this.services;
    const isExpected = error instanceof ExpectedError;
    log(
      isExpected
        ? `refused ${this.who} from ${this.caller.address}: ${error.message}`
        : `error for ${this.who}: ${errorText(error)}`,
    );
    const text = speaking(this.session.language, () => errorWords(error, store.folder));
    this.end({ cause: 'refused', status: isExpected ? error.exitCode : 1, text });
  }

  private end(farewell: Farewell): void {
    if (this.isOver) return;
    this.ending.abort();
    this.session.close();
    this.idleness.close();
    this.release?.();
    this.services.visits.delete(this);
    if (farewell.cause !== 'refused') this.services.log(`${this.who} left: ${farewell.cause}`);
    this.line.end(farewell);
  }

  private get isOver(): boolean {
    return this.ending.signal.aborted;
  }

  private get who(): string {
    return this.identity?.account?.name ?? 'a visitor';
  }
}
