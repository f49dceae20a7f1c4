// The bots that judge as they go. A bot's name seeds its whims.
import { perkOf } from '../../../src/world/rules/perks';
import { isShardBright } from '../../../src/world/rules/state';
import { creeper } from './creeping/creep';
import { type Bot, inOrder } from './eyes';
import { fetcher, scout, sparkSpender, taker, visitor, wickTaker } from './tactics/errands';
import { lightBeacon, runner } from './tactics/escape';
import { fighter, groundTaker, lieLow, useBest } from './tactics/fighting';
import { dasher, LONGEST_DUEL, robber, traveller } from './tactics/journey';
import { answerForChain, fightLighter, lampTender, warmer } from './tactics/lighting';
import { shardSeeker } from './tactics/shards';
import { knifeInPassing, stalker } from './tactics/stalking';
import { dodge, drinkForFlight, drinkInNeed, leaveHarm, mender } from './tactics/survival';
import { leaningsOf, lightSuiting, type Taste, whimsOf } from './taste';
import { appraiser } from './worth';

function tasteOf(name: string, stealth: number, light: number): Taste {
  return {
    leanings: (dungeon) =>
      leaningsOf(
        dungeon,
        Math.max(stealth, perkOf(dungeon, 'silentSteps') ? 0.15 : 0),
        lightSuiting(dungeon, light),
      ),
    heedsLessons: true,
    liking: whimsOf(name),
  };
}

/** With less oil than this, a bot shows a light only when it must. */
const SPARE_OIL = 250;

/** Explores, drafts, fights and uses its pack. */
function adaptive(name: string): Bot {
  const taste = tasteOf(name, 0, 0.5);
  const wanted = appraiser(taste);
  const creep = creeper({ taste, wanted, pace: 'dive' });
  return inOrder([
    sparkSpender(taste),
    dodge,
    drinkInNeed,
    lightBeacon,
    dasher(),
    leaveHarm,
    drinkForFlight,
    runner(),
    answerForChain,
    robber(LONGEST_DUEL),
    fighter(lieLow, fightLighter(), groundTaker(), useBest),
    scout,
    mender(),
    lampTender(SPARE_OIL),
    stalker(),
    taker(wanted, taste),
    warmer(),
    (seen) => isShardBright(seen) && creep(seen),
    fetcher(wanted),
    visitor(),
    wickTaker(),
    shardSeeker(),
    traveller(taste, 'explore'),
  ]);
}

/** Slips past what it can on its way to the shard, the shrines and the stairs, and turns only on what has found it. */
function sneak(name: string): Bot {
  const taste = tasteOf(name, 0.15, 0.45);
  const wanted = appraiser(taste);
  const [fetch, visit] = [fetcher(wanted), visitor()];
  const creep = creeper({ taste, wanted, pace: 'explore' });
  return inOrder([
    sparkSpender(taste),
    dodge,
    drinkInNeed,
    lightBeacon,
    dasher(),
    leaveHarm,
    drinkForFlight,
    runner(),
    answerForChain,
    robber(LONGEST_DUEL),
    fighter(lieLow, fightLighter(), groundTaker(), useBest),
    scout,
    mender(),
    lampTender(SPARE_OIL),
    taker(wanted, taste),
    knifeInPassing,
    warmer(),
    // With nobody about there is no need to creep.
    (seen) => seen.foes.length === 0 && !isShardBright(seen) && (fetch(seen) || visit(seen)),
    (seen) => !seen.player.flame && creep(seen),
    traveller(taste, 'dive'),
  ]);
}

export const PLAYERS = { adaptive, sneak };

export type PlayerName = keyof typeof PLAYERS;
