// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { NO_ACCESS } from '../../src/core/access';
import { EMPTY_DOCUMENT } from '../../src/core/game/document';
import { Host } from '../../src/core/game/host';
import { NO_SCORES, type Store } from '../../src/core/game/store';
import { parseKeys } from '../../src/core/input/key-string';
import { Headless, HEADLESS_SCREEN } from '../../src/core/scene/headless';

/** A store that keeps its saves in a map. */
export function memoryStore(): Store & { saves: Map<string, string> } {
  const saves = new Map();
  return {
    saves,
    scores: NO_SCORES,
    document: () => EMPTY_DOCUMENT,
    slots: () => [],
    players: () => [],
    forPlayer: () => memoryStore(),
    inSlot: () => memoryStore(),
    documentNames: () => [],
    saveFile: (game) => ({
      path: `${game}.json`,
      read: () => saves.get(game),
      write: (text) => void saves.set(game, text),
    }),
  };
}

/** A frontend that claims to be a terminal, but shows nothing. Random keys must not make it listen or connect. */
export function liveFrontend() {
  const ignore = () => {};
  return {
    live: true,
    access: NO_ACCESS,
    leaving: (scenes) => scenes.forEach((scene) => scene.save()),
    update: (change) => change(),
    writeFailed(fault) {
      throw fault;
    },
    remark: ignore,
    say: ignore,
    warn: ignore,
    ring: ignore,
    applySettings: ignore,
    setExitMessage: ignore,
  };
}

/** Plays a game in this process, as `--keys` does. Without options it resumes the store's save. */
export function play(launch, chosen, keys = '', { seed = '5', store = memoryStore() } = {}) {
  const headless = new Headless(() => {});
  const host = new Host(launch, headless.stack, store);
  if (chosen) host.start(launch.complete(chosen), seed);
  else host.resume();

  let scene;
  const game = {
    stack: headless.stack,
    store,
    type(more) {
      scene = headless.play(parseKeys(more));
      return game;
    },
    get report() {
      return scene.report();
    },
    get state() {
      return scene.play.state;
    },
    get ui() {
      return scene.play.ui;
    },
    get screen() {
      return game.screenAt(HEADLESS_SCREEN);
    },
    screenAt: (size, ascii = false) => scene.render({ ...size, ascii }).toText(),
  };
  return game.type(keys);
}
