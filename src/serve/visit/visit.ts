import { randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { NO_ACCESS } from '../../core/access';
import { ExpectedError, Fault, InputError, orFault, orInputError } from '../../core/errors';
import type { Store } from '../../core/game/store';
import { type Language, message, sentences, t } from '../../core/language';
import type { SceneStack } from '../../core/scene/scene-stack';
import { readLanguage } from '../../storage/languages';
import { Alarm } from '../../terminal/alarm';
import { languageCodeFor } from '../../terminal/environment';
import { type Ending, Session, speaking } from '../../terminal/session';
import { errorText } from '../log';
import { namelessStore, visitorStore } from '../players/visitor-store';
import { launcherFor } from '../scenes/launcher';
import type { Player, Visitor } from '../scenes/visitor';
import { WatchScene } from '../scenes/watch';
import { WelcomeScene } from '../scenes/welcome';
import type { User } from '../scheduler';
import type { Services } from '../services';
import type { Seat } from '../together/presence';
import { type Destination, destinationOf } from './commands';
import { Identity } from './identity';
import { InputQueue } from './input-queue';
import type { Caller, Farewell, Line } from './line';
import { openLobby } from './lobby';
import { Place } from './place';
import { PuzzleWait } from './puzzle-wait';
import { errorWords, runnerOf, Supervision } from './supervision';
import { TestProctor } from './test-proctor';

const DISMISSALS = {
  dropped: '',
  replaced: message`You have connected from somewhere else, and your game goes on there.`,
  removed: message`This server's operator has removed you, or has given your name a new key.`,
  idle: message`You have been away for a while.`,
  flood: message`Your terminal sent more than the server can take.`,
  restart: message`The server is stopping.`,
};

/** A session, with what must be let go when it closes. */
interface Sitting {
  readonly session: Session;
  readonly input: Readable;
  readonly stack: SceneStack;
  readonly supervision: Supervision;
}

/** One connection through either door, from the command that it came with to its farewell. */
export class Visit {
  private identity: Identity | undefined;
  private destination: Destination = { kind: 'resume' };
  private sitting: Sitting | undefined;
  private seat: Seat | undefined;
  private language: Language;
  private isChangingSession = false;
  /** What went wrong as the last session closed, such as a save, in words for the visitor. */
  private lastErrors: string[] = [];
  private readonly ending = new AbortController();
  private readonly user: User;
  private readonly puzzleWait: PuzzleWait;
  private readonly release: (() => void) | undefined;
  private readonly queue: InputQueue;
  private readonly idleness = new Alarm(() => this.onIdle());

  constructor(
    private readonly services: Services,
    private readonly caller: Caller,
    private readonly line: Line,
  ) {
    const { gate, limits, visits } = services;
    this.language = readLanguage(languageCodeFor('auto', caller.environment));
    // Pupils who have no ssh keys share an address, and must not have to share their turns too.
    this.user = { address: caller.address, key: caller.key ?? randomUUID() };
    this.queue = new InputQueue(limits.unplayedBytes, {
      inTurn: this.inTurn,
      isReady: () =>
        this.sitting !== undefined && !this.isChangingSession && !this.puzzleWait.isWaiting,
      take: (text) => this.sitting?.input.push(text),
    });
    this.puzzleWait = new PuzzleWait(services.puzzles, this.ending.signal, () =>
      this.queue.resume(),
    );
    this.release = gate.sessions.open(caller.address);
    visits.add(this);
    this.idleness.set(limits.idleMs);
    // First, so that a session finds the visit over, and does not take the loss of its screen for a farewell.
    line.screen.prependListener('close', () => this.dismiss('dropped'));
    speaking(this.language, () => this.arrive()).catch((error: unknown) => this.fail(error));
  }

  get isShutOut(): boolean {
    return this.identity?.isShutOut ?? false;
  }

  /** Takes what the visitor's terminal has sent. */
  type(text: string): void {
    if (this.isOver) return;
    this.idleness.set(this.services.limits.idleMs);
    this.sitting?.supervision.seated?.proctor.meter.hear(text);
    if (!this.queue.add(text)) this.dismiss('flood');
  }

  /** Saves and ends the visit. The player's place is kept for their next one. */
  dismiss(cause: keyof typeof DISMISSALS): void {
    if (this.isOver) return;
    const wasPlaying = this.seat?.game !== undefined;
    this.closeSitting();
    const words = (): string =>
      sentences(
        t(DISMISSALS[cause]),
        this.lastErrors.at(0) ?? (wasPlaying && t`Your game is saved.`),
      );
    this.end({ cause, status: 1, text: speaking(this.language, words) });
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
    await this.whenPossible(async () => {
      this.destination = await destinationOf(caller.command, services.limits);
    });
    await this.whenPossible(() => this.identify(identity));
  }

  /** It may be run again, after a puzzle has been made, and by then the visitor has their name. */
  private identify(identity: Identity): void {
    const { caller, destination } = this;
    if (destination.kind === 'resume' && destination.code !== undefined)
      identity.useCode(destination.code);
    if (identity.account || destination.kind === 'look') return this.enter(identity);

    const { suggestedName } = caller;
    const refusal =
      suggestedName === undefined
        ? undefined
        : orInputError(() => identity.register(suggestedName));
    if (identity.account) this.enter(identity);
    else this.welcome(identity, refusal instanceof InputError ? refusal.message : '');
  }

  /** Runs work in this visitor's turn, and again if it needs a puzzle, unless the visit ends first. */
  private whenPossible(work: () => void | Promise<void>): Promise<void> {
    const { puzzles, scheduler } = this.services;
    return puzzles.complete(
      (attempt) => scheduler.run(this.user, () => (this.isOver ? undefined : attempt.run(work))),
      this.ending.signal,
    );
  }

  private readonly inTurn = (work: () => void): void =>
    this.services.scheduler.add(this.user, work);

  private welcome(identity: Identity, problem: string): void {
    const newcomer = {
      register: (name: string): void => this.startAgain(identity, () => identity.register(name)),
      useCode: (code: string): void => this.startAgain(identity, () => identity.useCode(code)),
    };
    this.sit(namelessStore(), (stack) => stack.setHome(new WelcomeScene(stack, newcomer, problem)));
  }

  /** A session has one player's store for good, so becoming somebody means a new session, once this key has been handled. */
  private startAgain(identity: Identity, become: () => void): void {
    become();
    const { sitting } = this;
    // Keys that were typed ahead are for the new session.
    this.isChangingSession = true;
    queueMicrotask(() => {
      if (this.isOver || this.sitting !== sitting) return;
      this.closeSitting();
      const start = (): void =>
        identity.account ? this.enter(identity) : this.welcome(identity, '');
      this.whenPossible(start).catch((error: unknown) => this.fail(error));
    });
  }

  private enter(identity: Identity): void {
    const { services, caller, destination, line } = this;
    const name = identity.account?.name;
    const isSeated = name !== undefined && destination.kind !== 'look';
    if (isSeated) this.takeSeat(name);
    const store =
      name === undefined
        ? namelessStore()
        : visitorStore(services.store, name, services.scores, {
            ...services.limits.disk,
            isAlwaysKept: (text) => services.weekly.isGivenAwayBy(text),
          });
    const settings = orFault(() => store.settings());
    if (!(settings instanceof Fault))
      this.language = readLanguage(languageCodeFor(settings.language, caller.environment));

    let visitor: Visitor | undefined;
    const open = (stack: SceneStack, supervision: Supervision): void => {
      visitor = {
        services,
        stack,
        store,
        name,
        door: caller.door,
        address: caller.address,
        returnCode: identity.returnCode,
        useCode: (code) => this.startAgain(identity, () => identity.useCode(code)),
        signOut: (code) => name && this.startAgain(identity, () => identity.signOut(name, code)),
        openLobby: (opponent) => visitor && openLobby(visitor, opponent),
      };
      if (destination.kind === 'look') destination.open(visitor);
      else this.openFor(visitor as Player, destination, supervision);
    };
    this.sit(store, open, () => visitor?.openLobby());
    this.destination = { kind: 'resume' };
    line.started?.(destination.kind === 'look');
    services.log(`${this.who} arrived by ${caller.door} from ${caller.address}`);
  }

  private openFor(
    player: Player,
    destination: Exclude<Destination, { kind: 'look' }>,
    supervision: Supervision,
  ): void {
    const { stack, name, returnCode } = player;
    const place = new Place(player);
    // Over ssh, leaving the game that a command named leaves the server, as it would leave the program at home.
    if (destination.kind === 'resume' || destination.needsLauncher || player.door === 'web')
      stack.setHome(launcherFor(player));
    if (destination.kind === 'resume') place.resume();
    else destination.open(player);
    if (stack.scenes.length > 0) place.follow(stack.scenes);
    if (returnCode)
      stack.frontend.warn(
        t`You have no ssh key. To come back as ${name}, you need the code ${returnCode}`,
      );
    const write = (text: string): void => void this.line.screen.write(text);
    const proctor = new TestProctor(this.services.limits.testDelayMs, write, stack.frontend);
    supervision.seated = { name, place, proctor };
  }

  private takeSeat(name: string): void {
    // An earlier try may have taken it, and then found that it needs a puzzle.
    this.leaveSeat();
    const current = (): SceneStack | undefined => this.sitting?.stack;
    this.seat = {
      name,
      get game() {
        return runnerOf(current()?.front);
      },
      repaint: () => current()?.frontend.update(() => {}),
      dismiss: (cause) => this.dismiss(cause),
    };
    this.services.presence.sit(this.seat);
  }

  private sit(
    store: Store,
    open: (stack: SceneStack, supervision: Supervision) => void,
    lobby?: () => void,
  ): void {
    const { services, caller, line } = this;
    const input = new Readable({ read() {} });
    const supervision = new Supervision(services, line, this.puzzleWait, this.inTurn);
    let stack: SceneStack | undefined;
    const session: Session = new Session({
      input,
      output: line.screen,
      environment: caller.environment,
      store,
      access: { ...NO_ACCESS, sharesThread: true, openLobby: lobby },
      workers: services.workers,
      supervisor: supervision,
      open: (opened) => open((stack = opened), supervision),
      onClose: (ending) => this.onClose(ending, supervision),
    });
    if (!stack || this.isOver) return;
    this.sitting = { session, input, stack, supervision };
    this.isChangingSession = false;
    this.queue.resume();
  }

  /** Closes the session for the server's own reasons, so that its closing is not taken for the player's leaving. */
  private closeSitting(): void {
    const { sitting } = this;
    this.sitting = undefined;
    if (sitting) sitting.supervision.isDismissed = true;
    sitting?.session.close();
    this.leaveSeat();
  }

  private leaveSeat(): void {
    if (this.seat) this.services.presence.leave(this.seat);
    this.seat = undefined;
  }

  private onClose({ errors, warnings, exitMessage }: Ending, supervision: Supervision): void {
    const { log, store } = this.services;
    const { seated } = supervision;
    seated?.proctor.meter.close();
    for (const error of errors) log(`error for ${this.who}: ${errorText(error)}`);
    this.lastErrors = errors.map((error) => errorWords(error, store.folder));
    if (supervision.isDismissed) return;
    // A game that has crashed must not be opened again at once.
    seated?.place.follow([]);
    const lines = [
      ...warnings.map((warning) => supervision.reword(warning)),
      ...this.lastErrors,
      ...(exitMessage === undefined ? [] : [exitMessage]),
    ];
    const failed = errors.length > 0;
    this.end({ cause: failed ? 'failed' : 'quit', status: Number(failed), text: lines.join('\n') });
  }

  /** Somebody who is watching a game in progress has no need to press a key. */
  private onIdle(): void {
    const front = this.sitting?.stack.front;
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
    this.closeSitting();
    const text = speaking(this.language, () => errorWords(error, store.folder));
    this.end({ cause: 'refused', status: isExpected ? error.exitCode : 1, text });
  }

  private end(farewell: Farewell): void {
    if (this.isOver) return;
    this.ending.abort();
    this.sitting = undefined;
    this.leaveSeat();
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
