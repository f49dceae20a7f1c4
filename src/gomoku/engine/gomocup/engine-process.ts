import { type ChildProcess, type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { Fault } from '../../../core/errors';
import { failureWords } from './error-words';
import type { EngineFailure, PLAIN_FAILURES } from '../../rules/remarks';
import { colourToMove, nameOf, stonesOf } from '../../rules/board';
import { objection } from '../../rules/referee';
import { type Cell, PASS, type Position } from '../../types';
import { COORDINATES, readCell, RULE_BITS, writeCell } from './wire';

export interface Terms {
  readonly msPerMove: number;
  /** How much longer than that an answer may take before the engine counts as hung. */
  readonly graceMs: number;
  /** Further `INFO` keys and their values, such as `max_node`. */
  readonly info?: Readonly<Record<string, number>>;
}

/** Rapfi can drop a command that arrives the instant after its move. */
const BREATH_MS = 5;
const LONGEST_LINE = 4096;
const OK = /^OK\b/i;
/** These signals do not reach the engine, which has its own process group, so we stop it ourselves. */
const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

export class EngineFault extends Fault {
  constructor(readonly failure: EngineFailure) {
    super(failureWords(failure));
  }
}

/** Another program that speaks the Gomocup protocol, run by the shell. After a `Fault` it starts afresh. */
export class EngineProcess {
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private listener: ((line: string | Fault) => void) | undefined;
  /** The position after its last move. */
  private known: Position | undefined;
  private msTold = 0;
  private knowsRestart = true;

  constructor(
    private readonly command: string,
    private readonly terms: Terms,
  ) {}

  get busy(): boolean {
    return this.listener !== undefined;
  }

  /** A legal move for the side to move. */
  async move(position: Position, msPerMove = this.terms.msPerMove): Promise<Cell> {
    const { size, rule, moves } = position;
    const { graceMs } = this.terms;
    await pause(BREATH_MS);
    const continues = moves.at(-1) !== PASS && this.isNextAfterKnown(position);
    if (!continues) await this.emptyBoard(size);
    const info = {
      rule: RULE_BITS[rule],
      timeout_turn: msPerMove,
      timeout_match: 0,
      time_left: 2 ** 31 - 1,
      ...this.terms.info,
    };
    const terms = Object.entries(info).map((entry) => `INFO ${entry.join(' ')}`);
    const newTime = msPerMove === this.msTold ? [] : [`INFO timeout_turn ${msPerMove}`];
    this.msTold = msPerMove;
    const lines = continues
      ? [...newTime, `TURN ${writeCell(moves[moves.length - 1], size)}`]
      : [...terms, ...boardLines(position)];

    const answer = await this.ask(lines, COORDINATES, msPerMove + graceMs);
    const cell = readCell(answer, size);
    if (cell === undefined) throw this.fail({ code: 'off-board', text: answer });
    const cause = objection(position, cell);
    if (cause !== undefined)
      throw this.fail({ code: 'illegal', point: nameOf(cell, size), objection: cause });
    this.known = { size, rule, moves: [...moves, cell] };
    return cell;
  }

  /** An engine takes one START. One that does not know RESTART, or must change its size, is run afresh. */
  private async emptyBoard(size: number): Promise<void> {
    const { graceMs } = this.terms;
    if (this.known?.size === size && this.knowsRestart) {
      try {
        return void (await this.ask(['RESTART'], OK, graceMs));
      } catch (error) {
        if (!(error instanceof EngineFault) || error.failure.code === 'stopped') throw error;
        this.knowsRestart = false;
      }
    }
    this.stop();
    await this.ask([`START ${size}`], OK, graceMs);
  }

  /** Tells the program to end, and makes sure that it does. */
  readonly stop = (): void => {
    const { child, listener } = this;
    this.child = this.known = undefined;
    process.off('exit', this.stop);
    for (const signal of ENDING_SIGNALS) process.off(signal, this.stopBy);
    listener?.(new EngineFault({ code: 'stopped' }));
    if (child?.pid === undefined) return;
    child.stdin.end('END\r\n');
    killSoon(child);
  };

  /**
   * Node does not exit on a signal that has a listener, so the last listener removes itself and raises the
   * signal again.
   */
  private readonly stopBy = (signal: NodeJS.Signals): void => {
    this.stop();
    if (process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  };

  private isNextAfterKnown({ size, rule, moves }: Position): boolean {
    const { known } = this;
    return (
      known?.size === size &&
      known.rule === rule &&
      known.moves.join() === moves.slice(0, -1).join()
    );
  }

  /** Lines that are no part of the protocol are passed over. */
  private ask(lines: readonly string[], expected: RegExp, ms: number): Promise<string> {
    (this.child ??= this.start()).stdin.write(lines.map((line) => `${line}\r\n`).join(''));
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.fail({ code: 'late' }), ms);
      this.listener = (line): void => {
        if (typeof line === 'string' && !expected.test(line)) {
          const [, suggested] = /^SUGGEST\s+(.*)/.exec(line) ?? [];
          if (suggested) this.child?.stdin.write(`PLAY ${suggested}\r\n`);
          if (/^(ERROR|UNKNOWN)\b/.test(line)) this.fail({ code: 'said', text: line });
          return;
        }
        clearTimeout(timer);
        this.listener = undefined;
        if (typeof line === 'string') resolve(line);
        else reject(line);
      };
    });
  }

  private start(): ChildProcessByStdio<Writable, Readable, null> {
    // Listen first: a signal that came just after the spawn would leave the engine running.
    for (const signal of ENDING_SIGNALS) process.on(signal, this.stopBy);
    // This must run before other exit handlers close a lost terminal's descriptors, since spawning after that
    // aborts Node.
    process.prependListener('exit', this.stop);
    const child = spawn(this.command, {
      shell: true,
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
    });
    const ended = (code: (typeof PLAIN_FAILURES)[number]): void =>
      void (child === this.child && this.fail({ code }));
    child.on('error', () => ended('not-started'));
    child.on('close', (status) => ended(status === 127 ? 'not-found' : 'ended'));
    // A broken pipe means that it has ended, which 'close' reports.
    child.stdin.on('error', () => {});
    let unfinished = '';
    child.stdout.setEncoding('utf8').on('data', (text: string) => {
      const lines = (unfinished + text).split(/[\r\n]+/);
      unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
      for (const line of lines) if (child === this.child) this.listener?.(line.trim());
    });
    // An idle engine must not keep this process alive.
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket]) handle.unref();
    return child;
  }

  private fail(failure: EngineFailure): Fault {
    const fault = new EngineFault(failure);
    this.listener?.(fault);
    this.stop();
    return fault;
  }
}

/**
 * Kills an engine, with whatever the shell started for it, once it has had the protocol's second to end by itself.
 * This process may be gone by then, so another does it.
 */
function killSoon(child: ChildProcess): void {
  if (process.platform === 'win32') return void setTimeout(() => child.kill(), 1000).unref();
  spawn(`sleep 1; kill -9 -${child.pid}`, { shell: true, detached: true, stdio: 'ignore' })
    .on('error', () => child.kill())
    .unref();
}

export function boardLines(position: Position): string[] {
  const own = colourToMove(position);
  const stones = stonesOf(position).map(
    ([cell, colour]) => `${writeCell(cell, position.size)},${colour === own ? 1 : 2}`,
  );
  return stones.length === 0 ? ['BEGIN'] : ['BOARD', ...stones, 'DONE'];
}
