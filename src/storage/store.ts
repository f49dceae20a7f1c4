import { NO_SCORES, type Store } from '../core/store';
import { saveFolder } from './folder';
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
  };
}
