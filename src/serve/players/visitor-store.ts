import { Fault } from '../../core/errors';
import type { Document } from '../../core/game/document';
import type { NewScore, SaveFile, ScoreBook, Store } from '../../core/game/store';
import { t } from '../../core/language';
import { samePlayer } from '../../core/player';
import { storeWithoutFolder } from '../../storage/no-folder';
import { makePlayerFolder } from '../../storage/players';
import { SettingsFile } from '../../storage/settings';
import { Slot } from '../../storage/slot';
import { guarded } from '../folder';
import { type Allowance, Quota } from './quota';
import { Records } from './records';
import type { ScoreIndex } from './score-index';

/** The store of somebody who has no name yet, or who only watches. */
export function namelessStore(): Store {
  return storeWithoutFolder(new Fault(t`Choose a name first.`), {});
}

/** A store that reaches one player's files and scores and no others, with settings of their own and a quota. */
export function visitorStore(
  shared: Store,
  name: string,
  scores: ScoreIndex,
  allowance: Allowance,
): Store {
  const own = shared.forPlayer(name);
  const folder = guarded(own.playerFolder, () => makePlayerFolder(shared.folder, name));
  const records = new Records(own);
  const quota = new Quota(allowance, folder, () => [
    ...records.all.map(({ bytes }) => bytes),
    scores.bytesOf(name),
  ]);
  const settings = new SettingsFile(folder);
  const book = ownScores(own.scores, name, scores, quota);

  const inSlot = (slot: string | null): Store => {
    const inner = own.inSlot(slot);
    const store: Store = {
      ...inner,
      isOnePlayer: true,
      players: () => [],
      forPlayer: () => store,
      inSlot,
      scores: book,
      saveFile: (game) => limitedSave(inner.saveFile(game), quota),
      document: (document) => limitedDocument(inner.document(document), quota),
      writeExport(file) {
        quota.spend(file.text);
        const written = records.add(file);
        return { name: written, path: t`${written}, which you can take home under Account` };
      },
      readExport(record) {
        const text = records.read(record);
        if (text === undefined) throw new Fault(t`The moves of that game were not kept.`);
        return text;
      },
      settings: () => settings.read(),
      changeSettings: (changes) => settings.change(changes),
    };
    return store;
  };
  return inSlot(null);
}

/** In a game for several at one keyboard, the others' names are only typed, so their results are not kept. */
function ownScores(book: ScoreBook, name: string, index: ScoreIndex, quota: Quota): ScoreBook {
  const isOwn = ({ player = name }: NewScore): boolean => samePlayer(player, name);
  return {
    all: () => index.of([name]),
    now: () => book.now(),
    addPending: () => book.addPending(),
    record(score) {
      if (!isOwn(score)) return;
      quota.spend(JSON.stringify(score));
      book.record(score);
    },
    recordWithSave(scores, save) {
      if (!scores.some(isOwn)) return save.write();
      quota.spend(JSON.stringify(scores));
      book.recordWithSave(scores.filter(isOwn), save);
    },
  };
}

function limitedSave(file: SaveFile, quota: Quota): SaveFile {
  return {
    get path(): string {
      return file.path;
    },
    read: () => file.read(),
    remove: () => file.remove(),
    autosave(text, written) {
      quota.spend(text, file.path);
      return file instanceof Slot && file.writeInBackground(text, written);
    },
    write(text, mayReplace) {
      quota.spend(text, file.path);
      return file.write(text, (found) => {
        // A save that may not be lost is copied to a spare slot, which takes room too.
        if (mayReplace(found)) return true;
        quota.spend(found);
        return false;
      });
    },
  };
}

function limitedDocument(document: Document, quota: Quota): Document {
  return {
    path: document.path,
    read: () => document.read(),
    remove: () => document.remove(),
    change: (edit) =>
      document.change((before) => {
        const text = edit(before);
        quota.spend(text, document.path);
        return text;
      }),
  };
}
