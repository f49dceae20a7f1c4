// Takes the manual's pictures from the real product, in a pseudo-terminal with 24-bit colour.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { careful } from '../../bench/world/descent/bots';
import { playOut } from '../../bench/world/descent/run';
import { games, scratchFolder } from '../../test/support/product';
import { Pty } from '../../test/support/pty';
import { savedAfter } from '../../test/support/wins';
import { toSvg } from './svg';

const env = { COLORTERM: 'truecolor' };

const SCENES: Record<string, () => Promise<Pty>> = {
  expedition: () =>
    Pty.games(['world', '--load'], {
      saves: savedAfter('firebrand', 1582, { rules: 3 }),
      columns: 120,
      rows: 34,
      env,
    }).ready(),

  world() {
    // The careful bot plays a whole run, and the picture is of its last encounter in the cistern.
    const [bot, saves] = [careful(), scratchFolder()];
    let [keys, keysToEncounter] = ['', ''];
    playOut((seen) => {
      const met = seen.foes.some(({ steps, mood }) => steps <= 5 && mood !== 'asleep');
      if (met && seen.depth === 4 && !seen.player.shuttered) keysToEncounter = keys;
      const next = bot(seen);
      keys += next;
      return next;
    }, '1');
    if (keysToEncounter === '') throw new Error('The run has no such moment. Choose another seed.');
    games(['replay', `n1s${keysToEncounter}:q`], { saves });
    return Pty.games(['world', '--load'], { saves, env }).ready();
  },
  async klotski() {
    const pty = await Pty.games(['klotski'], { env }).ready();
    await pty.type('nnnn').shows(/Moves +4/);
    return pty.type('mh').shows('Hint');
  },
  async gomoku() {
    const moves = 'j10k11k9i11j11j12l10k13h10l14m15i10l8m7l9l11';
    return Pty.games(['gomoku', moves, '--two-player', '--rule', 'renju', '--clock', '60'], {
      env,
    }).ready();
  },
  async study() {
    const moves = 'h8h9j10i9g9i7i8j8';
    const pty = await Pty.games(['gomoku', 'study', moves, '--size', '15', '--rule', 'renju'], {
      env,
    }).ready();
    return pty.type('\x1b[D\x1b[D/g8 g7\rcBlack builds on the left.\r').shows(/depth 1\d/);
  },
  memory: () => Pty.games(['memory', '--seed', '5', '--grow', '4'], { env }).shows('╔'),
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
