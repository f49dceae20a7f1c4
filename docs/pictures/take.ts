// Takes the manual's pictures from the real product, in a pseudo-terminal of 80x24.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { generateFloor } from '../../src/world/generate/floor';
import { DEFAULT_SIZE } from '../../src/world/options';
import { Pty } from '../../test/support/pty';
import { winningKeys } from '../../test/support/walking';
import { toSvg } from './svg';

const SCENES: Record<string, () => Promise<Pty>> = {
  async world() {
    const keys = winningKeys(generateFloor('3', 1, DEFAULT_SIZE)).slice(0, -42);
    const pty = await Pty.games(['world', '--seed', '3']).ready();
    return pty.type(keys).shows(`Turn ${keys.length}`);
  },
  async klotski() {
    const pty = await Pty.games(['klotski']).ready();
    await pty.type('nnnn').shows(/Moves +4/);
    return pty.type('mh').shows('Hint');
  },
  async gomoku() {
    const moves = 'j10k11k9i11j11j12l10k13h10l14m15i10l8m7l9l11';
    return Pty.games(['gomoku', moves, '--two-player', '--rule', 'renju', '--clock', '60']).ready();
  },
  memory: () => Pty.games(['memory', '--seed', '5', '--grow', '4']).shows('╔'),
};

async function takeAll(): Promise<void> {
  for (const [name, scene] of Object.entries(SCENES)) {
    const pty = await scene();
    await sleep(50);
    writeFileSync(join(__dirname, `${name}.svg`), toSvg(pty));
    await Pty.killAll();
  }
}

takeAll();
