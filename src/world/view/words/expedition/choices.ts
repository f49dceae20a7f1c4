import { later } from '../../../../core/language';
import type { Entry } from '../edition-words';

// prettier-ignore
export const ORIGIN_WORDS: Readonly<Record<string, Entry>> = {
  thief: { name: later`Thief`, text: later`Silent steps; drinks the light and vanishes` },
  paladin: { name: later`Paladin`, text: later`Mail and sword; a flash that dazes all round` },
  firebrand: { name: later`Firebrand`, text: later`Cannot burn; sets the floor alight` },
  miner: { name: later`Miner`, text: later`Blasts through walls, and monsters into them` },
  conjurer: { name: later`Conjurer`, text: later`Casts a double of light, and trades places` },
};

// prettier-ignore
export const ORDEAL_WORDS: Readonly<Record<string, Entry>> = {
  beacon: { name: later`Beacon`, text: later`The lantern has no shutter` },
  vigil: { name: later`Vigil`, text: later`Nothing sleeps` },
  famine: { name: later`Famine`, text: later`Oil mends no wounds` },
  pilgrim: { name: later`Pilgrim`, text: later`The pack has three slots` },
  quarry: { name: later`Quarry`, text: later`Linger on a floor, and a stalker comes` },
};

/** What becomes of each origin after a win. */
export const EPILOGUES: Readonly<Record<string, string>> = {
  thief: later`By dawn every hearth in the valley is burning, and nobody saw who lit them.`,
  paladin: later`You set the Flame on the old altar, and for the first time in years you sleep.`,
  firebrand: later`They ask you to keep the Flame safe. You promise only to keep it burning.`,
  miner: later`You hang the Flame at the pit head, and no shift goes down in the dark again.`,
  conjurer: later`Two of you were seen walking home, and each says that the other carried it.`,
};
