// Every level keeps its own unfinished game. The usual slot holds the latest, and the others wait in slots named for their levels.
import { Fault, orFault } from '../../core/errors';
import type { Host } from '../../core/game/host';
import type { Runner } from '../../core/game/runner';
import { decodeSave, type Save } from '../../core/game/save';
import type { SaveFile } from '../../core/game/store';
import type { Seed } from '../../core/seed';
import { levelId } from '../rules/result';
import type { Klotski, Options } from '../types';

const PREFIX = 'level-';

/** At a terminal, a level goes on from where it was left. A key string always starts it afresh. */
export function beginLevel(host: Host<Klotski>, options: Options, seed: Seed): Runner<Klotski> {
  if (!keepsLevels(host)) return host.newGame(options, seed);
  const level = levelId(options.layout);
  const unfinished = host.stack.frontend.live ? unfinishedLevel(host, level) : undefined;
  return unfinished ?? host.newGame(options, seed, { file: usualSlotFor(host, level) });
}

/** Loads the level that was asked for if it is under way, and otherwise the latest game. */
export function loadLevel(
  host: Host<Klotski>,
  { layout }: Partial<Options>,
): Runner<Klotski> | undefined {
  const asked =
    layout !== undefined && keepsLevels(host) ? unfinishedLevel(host, levelId(layout)) : undefined;
  return asked ?? host.gameInSlot();
}

/** The ids of the levels that have an unfinished game. */
export function levelsUnderWay(host: Host<Klotski>): Set<string> {
  const { game, store, stack } = host;
  if (!keepsLevels(host) || !stack.frontend.live) return new Set();
  saveOpenGames(host);
  const saves = store
    .slots()
    .filter((each) => each.game === game.id && (each.slot?.startsWith(PREFIX) ?? true))
    .flatMap(({ slot }) => unfinishedIn(host, store.inSlot(slot).saveFile(game.id)) ?? []);
  return new Set(saves.map(levelIdOfSave));
}

/** A slot that the player has named holds one game, whatever its level. */
function keepsLevels({ store }: Host<Klotski>): boolean {
  return store.slot === undefined;
}

/** The level on the screen may have moves that are not yet in any file. */
function saveOpenGames({ stack }: Host<Klotski>): void {
  stack.frontend.leaving(stack.scenes, 'navigation');
}

function unfinishedLevel(host: Host<Klotski>, level: string): Runner<Klotski> | undefined {
  saveOpenGames(host);
  const usual = host.saveFile();
  const latest = unfinishedIn(host, usual);
  if (latest && levelIdOfSave(latest) === level) return host.savedGame(latest, usual);
  const ownSlot = slotOf(host, level);
  const waiting = unfinishedIn(host, ownSlot);
  return waiting && host.savedGame(waiting, usualSlotFor(host, level, ownSlot));
}

/**
 * The usual slot, for a level that is being opened. The first write moves any other level's game to its own slot,
 * and then deletes `cameFrom`, the file in which this level was waiting.
 */
function usualSlotFor(host: Host<Klotski>, level: string, cameFrom?: SaveFile): SaveFile {
  const file = host.saveFile();
  let written = false;
  return {
    get path(): string {
      return file.path;
    },
    read: () => file.read(),
    remove: () => file.remove(),
    autosave: (text, done) => written && (file.autosave?.(text, done) ?? false),
    write(text, mayReplace) {
      const moved = written ? undefined : moveAside(host, level);
      const warning = file.write(text, (found) => found === moved || mayReplace(found));
      if (!written) cameFrom?.remove();
      written = true;
      return warning;
    },
  };
}

/** Copies the usual slot's game to its level's slot. Gives the usual slot's text if it can now be replaced. */
function moveAside(host: Host<Klotski>, comingLevel: string): string | undefined {
  const usual = host.saveFile();
  const text = orFault(() => usual.read());
  if (typeof text !== 'string') return undefined;
  const save = orFault(() => decodeSave(host.game, text, usual.path));
  if (save instanceof Fault) return undefined;
  if (!isUnfinished(host, save)) return text;
  const level = levelIdOfSave(save);
  if (level === comingLevel || unfinishedIn(host, slotOf(host, level))) return undefined;
  slotOf(host, level).write(text, () => false);
  return text;
}

function levelIdOfSave({ options }: Save<Klotski>): string {
  return levelId(options.layout);
}

function slotOf(host: Host<Klotski>, level: string): SaveFile {
  return host.inSlot(PREFIX + level).saveFile();
}

function isUnfinished({ game }: Host<Klotski>, save: Save<Klotski>): boolean {
  return save.moves.length + save.undone.length > 0 && !game.result(save);
}

/** A damaged save counts as none. The game that replaces it keeps a copy. */
function unfinishedIn(host: Host<Klotski>, file: SaveFile): Save<Klotski> | undefined {
  const save = orFault(() => host.readSave(file));
  return save && !(save instanceof Fault) && isUnfinished(host, save) ? save : undefined;
}
