import { Readable } from 'node:stream';
import { NO_ACCESS } from '../../core/access';
import { Fault, orFault } from '../../core/errors';
import type { Store } from '../../core/game/store';
import { type Language, sentences, t } from '../../core/language';
import type { Scene } from '../../core/scene/scene';
import type { SceneStack } from '../../core/scene/scene-stack';
import { readLanguage } from '../../storage/languages';
import { languageCodeFor } from '../../terminal/environment';
import { type Ending, Session } from '../../terminal/session';
import { namelessStore, visitorStore } from '../players/visitor-store';
import { launcherFor } from '../scenes/launcher';
import type { Player, Visitor } from '../scenes/visitor';
import { type Newcomer, WelcomeScene } from '../scenes/welcome';
import type { Services } from '../services';
import type { Seat } from '../together/presence';
import type { Destination } from './commands';
import type { Caller, Line } from './line';
import { openLobby } from './lobby';
import { Place } from './place';
import type { PuzzleWait } from './puzzle-wait';
import type { SignedIn } from './sign-in';
import { runnerOf, Supervision } from './supervision';
import { TestProctor } from './test-proctor';

export interface Closing extends Ending {
  /** False if the server closed the session. */
  readonly isByPlayer: boolean;
  /** Whether the server now holds play that the session could not save. */
  readonly hasUnsavedPlay: boolean;
}

/** What a session needs of its visit. */
export interface SessionOwner {
  readonly puzzleWait: PuzzleWait;
  readonly inTurn: (work: () => void) => void;
  onOpen(): void;
  onClose(closing: Closing): void;
  /** The player has connected from somewhere else. */
  onReplaced(): void;
}

interface OpenSession {
  readonly session: Session;
  readonly input: Readable;
  readonly stack: SceneStack;
  readonly supervision: Supervision;
}

/** The terminal session that a visit has open, with the player's seat. Each change of player opens another. */
export class VisitorSession {
  /** The player's own choice, or else their terminal's. */
  language: Language;
  private current: OpenSession | undefined;
  private seat: Seat | undefined;

  constructor(
    private readonly services: Services,
    private readonly caller: Caller,
    private readonly line: Line,
    private readonly owner: SessionOwner,
  ) {
    this.language = readLanguage(languageCodeFor('auto', caller.environment));
  }

  get isOpen(): boolean {
    return this.current !== undefined;
  }

  get front(): Scene | undefined {
    return this.current?.stack.front;
  }

  get isPlaying(): boolean {
    return this.seat?.game !== undefined;
  }

  /** A test times the terminal's replies, so it hears input on arrival, without the wait for a turn. */
  noteArrival(text: string): void {
    this.current?.supervision.seated?.proctor.meter.hear(text);
  }

  type(text: string): void {
    this.current?.input.push(text);
  }

  welcome(newcomer: Newcomer, problem: string): void {
    this.open(namelessStore(), (stack) =>
      stack.setHome(new WelcomeScene(stack, newcomer, problem)),
    );
  }

  enter(signedIn: SignedIn, destination: Destination): void {
    const { services, caller } = this;
    const { name } = signedIn;
    if (name !== undefined && destination.kind !== 'look') this.takeSeat(name);
    const store = this.storeOf(name);
    const settings = orFault(() => store.settings());
    if (!(settings instanceof Fault))
      this.language = readLanguage(languageCodeFor(settings.language, caller.environment));

    let visitor: Visitor | undefined;
    const openScenes = (stack: SceneStack, supervision: Supervision): void => {
      visitor = {
        ...signedIn,
        services,
        stack,
        store,
        door: caller.door,
        address: caller.address,
        openLobby: (opponent) => visitor && openLobby(visitor, opponent),
      };
      if (destination.kind === 'look') destination.open(visitor);
      else this.openFor(visitor as Player, destination, supervision);
    };
    this.open(store, openScenes, () => visitor?.openLobby());
  }

  /** Saves, closes any open session and gives up the seat. This is not taken for the player's own leaving. */
  close(): void {
    const { current } = this;
    this.current = undefined;
    if (current) current.supervision.isDismissed = true;
    current?.session.close();
    this.leaveSeat();
  }

  private storeOf(name: string | undefined): Store {
    const { store, scores, limits, weekly } = this.services;
    if (name === undefined) return namelessStore();
    const isAlwaysKept = (text: string): boolean => weekly.isGivenAwayBy(text);
    return visitorStore(store, name, scores, { ...limits.disk, isAlwaysKept });
  }

  private openFor(
    player: Player,
    destination: Exclude<Destination, { kind: 'look' }>,
    supervision: Supervision,
  ): void {
    const { limits, unsavedPlay } = this.services;
    const { stack, name, returnCode } = player;
    const fault = unsavedPlay.saveFor(name);
    const place = new Place(player);
    // Over ssh, leaving the game that a command named leaves the server, as it would leave the program at home.
    if (destination.kind === 'resume' || destination.needsLauncher || player.door === 'web')
      stack.setHome(launcherFor(player));
    if (destination.kind !== 'resume') destination.open(player);
    // While play is waiting to be saved, resuming would put the player back at an earlier move.
    else if (!fault || place.isLobby) place.resume();
    if (stack.scenes.length > 0) place.follow(stack.scenes);
    if (fault)
      stack.frontend.say(
        sentences(
          t`Your last moves are not saved yet, and the server keeps trying.`,
          fault.message,
        ),
        'bad',
      );
    if (returnCode)
      stack.frontend.warn(
        t`You have no ssh key. To come back as ${name}, you need the code ${returnCode}`,
      );
    const write = (text: string): void => void this.line.screen.write(text);
    const proctor = new TestProctor(limits.testDelayMs, write, stack.frontend);
    supervision.seated = { name, place, proctor };
  }

  private takeSeat(name: string): void {
    // An earlier try may have taken it, and then found that it needs a puzzle.
    this.leaveSeat();
    const front = (): Scene | undefined => this.front;
    this.seat = {
      name,
      get game() {
        return runnerOf(front());
      },
      repaint: () => this.current?.stack.frontend.update(() => {}),
      dismiss: () => this.owner.onReplaced(),
    };
    this.services.presence.sit(this.seat);
  }

  private leaveSeat(): void {
    if (this.seat) this.services.presence.leave(this.seat);
    this.seat = undefined;
  }

  private open(
    store: Store,
    openScenes: (stack: SceneStack, supervision: Supervision) => void,
    lobby?: () => void,
  ): void {
    const { services, caller, line, owner } = this;
    const input = new Readable({ read() {} });
    const supervision = new Supervision(services, line, owner.puzzleWait, owner.inTurn);
    let stack: SceneStack | undefined;
    let isClosed = false;
    const session = new Session({
      input,
      output: line.screen,
      environment: caller.environment,
      store,
      access: { ...NO_ACCESS, sharesThread: true, openLobby: lobby },
      workers: services.workers,
      supervisor: supervision,
      open: (opened) => openScenes((stack = opened), supervision),
      onClose: (ending) => {
        isClosed = true;
        this.onClose(ending, supervision, stack);
      },
    });
    if (!stack || isClosed) return;
    this.current = { session, input, stack, supervision };
    owner.onOpen();
  }

  private onClose(ending: Ending, supervision: Supervision, stack: SceneStack | undefined): void {
    const { seated, scenes, isDismissed } = supervision;
    this.current = undefined;
    seated?.proctor.meter.close();
    // A game that has crashed must not be opened again at once.
    if (!isDismissed) seated?.place.follow([]);
    const hasUnsavedPlay =
      seated !== undefined &&
      stack !== undefined &&
      ending.errors.some((error) => error instanceof Fault) &&
      this.services.unsavedPlay.keep(seated.name, stack.backlog, scenes);
    this.owner.onClose({ ...ending, isByPlayer: !isDismissed, hasUnsavedPlay });
  }
}
