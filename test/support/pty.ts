// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { spawn } from '@lydell/node-pty';
import { Emulator } from './emulator';
import { environment, GAMES, scratchFolder } from './product';

const running = new Set<Pty>();

/** A program in a pseudo-terminal, and the screen that a real terminal would show for it. */
export class Pty extends Emulator {
  readonly child;
  readonly exited: Promise<number>;
  /** The number of the signal that killed it, if one did. */
  signal;

  constructor(file, args, { columns = 80, rows = 24, env = {} } = {}) {
    super(columns, rows);
    const variables = environment(env);
    this.child = spawn(file, args, { cols: columns, rows, name: variables.TERM, env: variables });
    this.child.onData((data) => this.show(data));
    running.add(this);
    this.exited = new Promise((resolve) =>
      this.child.onExit(({ exitCode, signal }) => {
        running.delete(this);
        this.signal = signal;
        this.terminal.write('', () => resolve(signal ? 128 + signal : exitCode));
      }),
    );
  }

  static games(args, { saves = scratchFolder(), env = {}, columns = 80, rows = 24 } = {}) {
    return new Pty(process.execPath, [GAMES, ...args], {
      columns,
      rows,
      env: { GAMES_SAVE_DIR: saves, ...env },
    });
  }

  static async killAll() {
    await Promise.all([...running].map((pty) => (pty.child.kill('SIGKILL'), pty.exited)));
  }

  type(text) {
    this.child.write(text);
    return this;
  }

  resize(columns, rows) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
    return this;
  }
}
