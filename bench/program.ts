import { spawn, spawnSync } from 'node:child_process';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { environment, GAMES, scratchFolder } from '../test/support/product';
import { peakIn, type Peers } from './measure';

/** Another program, spoken to a line at a time. */
export class LineProgram {
  private readonly child;
  private readonly lines;

  constructor(file: string, args: readonly string[] = []) {
    this.child = spawn(file, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  async read(): Promise<string> {
    const { value, done } = await this.lines.next();
    if (done) throw new Error(`${this.child.spawnfile} ended.`);
    return value;
  }

  ask(line: string): Promise<string> {
    this.child.stdin.write(`${line}\n`);
    return this.read();
  }

  end(): void {
    this.child.kill();
  }
}

/** This checkout's `games`, and then that of the checkout that `--checkout` names. */
export function launchers({ checkout }: Peers): string[] {
  return checkout ? [GAMES, join(resolve(checkout), 'bin', 'games.js')] : [GAMES];
}

/** Makes a process report on itself. Linux's own figure for memory is needed, since Node's `maxRSS` starts from the size of the parent. */
const REPORT = `data:text/javascript,import{readFileSync}from"node:fs";process.on("exit",()=>{
  const{user,system}=process.cpuUsage();console.error("microseconds:",user+system);
  if(process.platform==="linux")console.error(readFileSync("/proc/self/status","utf8"))})`;

export interface Measured {
  /** Processor time, which a busy machine distorts far less than the clock's. */
  readonly ms: number;
  readonly peakMemory: string;
  readonly stdout: string;
}

/** Runs a command that must succeed. */
export function measured(
  launcher: string,
  args: readonly string[],
  input = '',
  saves = scratchFolder(),
): Measured {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['--import', REPORT, launcher, ...args],
    {
      input,
      encoding: 'utf8',
      env: environment({ GAMES_SAVE_DIR: saves }),
      maxBuffer: 2 ** 28,
    },
  );
  if (status !== 0) throw new Error(stderr);
  const ms = Number(/microseconds: (\d+)/.exec(stderr)?.[1]) / 1000;
  return { ms, peakMemory: peakIn(stderr), stdout };
}
