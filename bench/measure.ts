import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

export function quantile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (samples: readonly number[]): number => quantile(samples, 0.5);

export function timed(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The processor time that this process has used. Unlike the clock, a busy machine does not distort it. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** In milliseconds. */
export function processorTime(job: () => unknown): number {
  const start = cpuSeconds();
  job();
  return 1000 * (cpuSeconds() - start);
}

/** Runs the jobs in turn, so that a noisy moment slows all alike, and gives each one's median. */
export async function interleaved(
  rounds: number,
  jobs: readonly ((round: number) => number | Promise<number>)[],
): Promise<number[]> {
  const samples = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) samples[index].push(await job(round));
  }
  return samples.map(median);
}

export function show(name: string, figure: string): void {
  console.log(`  ${name.padEnd(43)} ${figure}`);
}

export function showRatio(name: string, ours: number, theirs: number, peer: string): void {
  const ms = (time: number): string => `${Number(time.toPrecision(3))} ms`;
  show(
    name,
    `${Number((ours / theirs).toPrecision(3))}x ${peer}  (${ms(ours)} against ${ms(theirs)})`,
  );
}

export function peakMemory(pid: number | undefined): string {
  return peakIn(process.platform === 'linux' ? readFileSync(`/proc/${pid}/status`, 'utf8') : '');
}

/** The peak resident memory in the text of a process's status file. */
export function peakIn(status: string): string {
  const kilobytes = /VmHWM:\s+(\d+)/.exec(status)?.[1];
  return kilobytes ? `${Math.round(Number(kilobytes) / 1024)} MB` : 'measured on Linux only';
}

/** The paths of peer programs, by the name of their flag. */
export type Peers = Readonly<Record<string, string | undefined>>;

/** Loads src/ENTRY.ts as the installed product does. Under tsx, every import costs a getter call. */
export function bundled<Exports>(entry: string, checkout = join(__dirname, '..')): Exports {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- it is JavaScript, without types
  return require(resolve(checkout, 'bin', 'load'))(entry);
}
