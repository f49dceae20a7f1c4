import { NO_SCORES, type Store } from '../core/store';
import { saveFolder } from './folder';
import { identity } from './identity';
import { JournalFile } from './journal';
import { keep } from './keepsakes';
import { ScoreFile } from './scores';
import { parseSlotName, Slot } from './slot';

export interface StoreOptions {
  readonly saveDir?: string;
  readonly slot?: string;
}

export function openStore({ saveDir, slot }: StoreOptions, use: 'terminal' | 'headless'): Store {
  const folder = saveFolder(saveDir);
  const name = slot === undefined ? undefined : parseSlotName(slot);
  return {
    saveFile: (game) => new Slot(folder, game, name),
    scores: use === 'terminal' ? new ScoreFile(folder) : NO_SCORES,
    keep: (keepsake) => keep(folder, keepsake),
    journal: (journal) =>
      new JournalFile(folder, name === undefined ? journal : `${journal}.${name}`),
    identity: () => identity(folder),
    playerName: () => process.env.USER ?? process.env.USERNAME ?? '',
  };
}
