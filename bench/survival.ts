import { killWhileSaving } from '../test/storage/survival';
import { show } from './measure';

const KILLS = 200;

export async function survival(): Promise<void> {
  const { halfWritten } = await killWhileSaving(KILLS);
  show(
    `${KILLS} kills while saving`,
    `a whole save loaded after each; ${halfWritten} caught one half written`,
  );
}
