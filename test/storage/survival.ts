// @ts-nocheck -- bench/ imports this file, and tests are not annotated
// Real processes that save, and are killed or race each other while they do.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { loadWorld } from '../../src/catalog';
import { decodeSave } from '../../src/core/game/save';
import { Random } from '../../src/core/random';
import { PlayerFolder } from '../../src/storage/player-folder';
import { Slot } from '../../src/storage/slot';
import { environment, games, ROOT, scratchFolder } from '../support/product';

/** Runs code in a process of its own, with `store` open on a folder. */
export function withStore(saves, code) {
  const prelude = `const store = require(${JSON.stringify(join(ROOT, 'bin', 'load'))})('storage/store').openStore({}, 'terminal');`;
  return spawn(process.execPath, ['-e', prelude + code], {
    env: environment({ GAMES_SAVE_DIR: saves }),
  });
}

const SAVE_FOR_EVER = `
  const file = store.saveFile('world');
  const save = JSON.parse(file.read());
  for (let count = 0; ; count++) {
    save.state.turn++;
    file.write(JSON.stringify(save), () => false);
    if (count === 0) require('node:fs').writeSync(1, 'saving');
  }`;

/** Throws if a kill leaves a save that does not load. Counts the kills that caught a save half written. */
export async function killWhileSaving(times) {
  const [saves, random, { game }] = [scratchFolder(), Random.stream('1', 'kills'), loadWorld()];
  games(['replay', 'n1s:q', '--size', '300x300'], { saves });
  let [halfWritten, turn] = [0, 0];
  for (let kill = 0; kill < times; kill++) {
    const child = withStore(saves, SAVE_FOR_EVER);
    await once(child.stdout, 'data');
    await sleep(random.int(0, 20));
    child.kill('SIGKILL');
    await once(child, 'exit');
    halfWritten += Number(readdirSync(saves).some((file) => file.endsWith('.tmp')));
    ({ turn } = decodeSave(
      game,
      new Slot(new PlayerFolder(saves), 'world').read(),
      'world.json',
    ).state);
  }
  return { saves, halfWritten, turn };
}
