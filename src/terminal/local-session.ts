// The session at the process's own terminal. Raw mode, signals and job control belong to it alone.
import { ENDING_SIGNALS, type EndingSignal } from './exit';
import { type Ending, Session, type SessionOptions } from './session';
import { WorkerPool } from './worker-pool';

type LocalOptions = Pick<SessionOptions, 'store' | 'access' | 'ascii' | 'language' | 'open'>;

const SIGNALS = { closed: undefined, interrupt: 'SIGINT', 'hang-up': 'SIGHUP' } as const;

/** However play ends, the games are saved and the terminal is restored before `exit` is called. */
export function playLocally(
  options: LocalOptions,
  exit: (ending: Ending, signal: EndingSignal | undefined) => void,
): void {
  const { stdin, stdout } = process;
  const hasJobControl = process.platform !== 'win32';
  let received: EndingSignal | undefined;

  const session = new Session({
    ...options,
    input: stdin,
    output: stdout,
    environment: process.env,
    workers: new WorkerPool(1),
    open(stack, store) {
      options.open(stack, store);
      listen();
      enterRawMode();
    },
    onControl(action) {
      if (action === 'redraw') enterRawMode();
      else if (hasJobControl) suspend();
    },
    onClose(ending) {
      // A terminal that has gone cannot change its mode, and reports that as an error of the stream.
      stdin.on('error', () => {}).setRawMode(false);
      exit(ending, received ?? SIGNALS[ending.cause]);
    },
  });

  function listen(): void {
    for (const signal of ENDING_SIGNALS)
      process.on(signal, () => {
        received = signal;
        session.close();
      });
    process.on('uncaughtException', (error) => session.close(error));
    if (hasJobControl) process.on('SIGTSTP', suspend).on('SIGCONT', resume);
  }

  function enterRawMode(): void {
    // Node skips a mode that it believes is set, though a shell may have changed it meanwhile.
    stdin.setRawMode(false).setRawMode(true);
  }

  function resume(): void {
    enterRawMode();
    session.resume();
  }

  function suspend(): void {
    session.pause();
    stdin.setRawMode(false);
    // This stops the whole process group, as the terminal would have, so that `npm start` stops too.
    process.off('SIGTSTP', suspend).kill(0, 'SIGTSTP');
    process.on('SIGTSTP', suspend);
    // The window may have changed size while its signal went to the shell.
    process.kill(process.pid, 'SIGWINCH');
    resume();
  }
}
