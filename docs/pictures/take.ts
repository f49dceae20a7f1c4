// Takes the manual's pictures from the real product, in a pseudo-terminal of 80x24.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { careful } from '../../bench/world/bots';
import { playOut } from '../../bench/world/run';
import { games, scratchFolder } from '../../test/support/product';
import { Pty } from '../../test/support/pty';
import { toSvg } from './svg';

const SCENES: Record<string, () => Promise<Pty>> = {
  world() {
    // The careful bot plays on, but its keys are kept only up to an ogre's attack in the fen.
    const [bot, saves] = [careful(), scratchFolder()];
    let [keys, arrived] = ['', false];
    playOut((seen) => {
      const next = bot(seen);
      arrived ||= seen.depth === 6 && seen.foes.length > 1 && seen.said.includes('marked');
      if (!arrived) keys += next;
      return next;
    }, '2');
    games(['replay', `n2s${keys}:q`], { saves });
    return Pty.games(['world', '--load'], { saves }).ready();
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
