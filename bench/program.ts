import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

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
