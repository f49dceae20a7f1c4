import type { Store } from '../core/game/store';
import { WorkerPool } from '../terminal/worker-pool';
import { openSecrets, type Secrets } from './folder';
import { Gate } from './gate';
import type { Limits } from './limits';
import type { Log } from './log';
import { Accounts } from './players/accounts';
import { ScoreIndex } from './players/score-index';
import { UnsavedPlay } from './players/unsaved-play';
import { Puzzles } from './puzzles';
import { Scheduler } from './scheduler';
import { Boards } from './together/boards';
import { GomokuHall } from './together/gomoku-hall';
import { Presence } from './together/presence';
import { Weekly } from './together/weekly';

/** What all the visitors of one server share. */
export class Services {
  readonly secrets: Secrets;
  readonly gate: Gate;
  readonly accounts: Accounts;
  readonly scores: ScoreIndex;
  readonly unsavedPlay: UnsavedPlay;
  readonly weekly: Weekly;
  readonly boards: Boards;
  readonly presence: Presence;
  readonly workers: WorkerPool;
  readonly puzzles: Puzzles;
  readonly scheduler: Scheduler;
  readonly gomoku: GomokuHall;
  /** Every open session, whether or not its visitor has a name. */
  readonly visits = new Set<{
    readonly isShutOut: boolean;
    dismiss(cause: 'restart' | 'removed'): void;
  }>();

  /** `store` reaches every player's files, so no visitor's session is ever given it. */
  constructor(
    readonly store: Store,
    readonly limits: Limits,
    readonly log: Log,
    password: string | undefined,
  ) {
    this.secrets = openSecrets(store.folder);
    this.gate = new Gate(limits, password);
    this.accounts = new Accounts(store.folder, limits);
    this.scores = new ScoreIndex(store.folder);
    this.unsavedPlay = new UnsavedPlay(limits.unsavedSessions, log);
    this.weekly = new Weekly(this.secrets);
    this.boards = new Boards(store, this.accounts, this.scores, this.weekly);
    this.presence = new Presence(this.accounts, this.boards);
    this.workers = new WorkerPool(limits.searches.threads, limits.searches);
    this.puzzles = new Puzzles(this.workers);
    this.scheduler = new Scheduler(limits.threadShare);
    this.gomoku = new GomokuHall(store, password, this.secrets, log);
  }
}
