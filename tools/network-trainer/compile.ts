import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/package-root';

/** Compiles a kernel as `npm run compile` does. The entry is a path from the project's root. */
export function compile(entry: string): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'games-kernel-'));
  try {
    const output = join(folder, 'kernel.wasm');
    const compiler = join(PACKAGE_ROOT, 'node_modules/assemblyscript/bin/asc.js');
    execFileSync(process.execPath, [compiler, entry, '--outFile', output], { cwd: PACKAGE_ROOT });
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const modules = new Map<string, object>();

/** Compiling takes seconds, so all instances of a kernel share one module. */
export function startTrainerKernel<Exports>(name: 'index' | 'examples'): Exports {
  const module =
    modules.get(name) ?? new WebAssembly.Module(compile(`tools/network-trainer/kernel/${name}.ts`));
  modules.set(name, module);
  return new WebAssembly.Instance<Exports>(module).exports;
}
