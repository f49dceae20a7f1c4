import { type Point, pointAt } from '../../core/geometry';
import { Random } from '../../core/random';
import type { Seed } from '../../core/seed';
import type { Kit } from '../content/edition';
import { isShard } from '../content/item-type';
import { type Terrain, tileAt, TILES } from '../content/tiles';
import { editionOf } from '../editions';
import { itemTypeOf, originOf } from '../editions/tables';
import { generateFloor } from '../generate/floor';
import type { Monster, Options, State } from '../types';
import { raiseRank } from './actions/pack';
import { copyItem, copyMonster, copyPiece } from './copies';
import { newMonster } from './creatures';
import { gatherAllies, settleFollowers } from './monsters/followers';
import { postGarrisons } from './monsters/garrisons';
import { makeWary } from './perception/alarm';
import { carryLessonsDown } from './perception/habits';
import { look } from './perception/knowledge';
import { craftOf, perkOf } from './perks';
import { recordArrival, recordFeat } from './record/chronicle';
import { NO_CONDITIONS, shardOf } from './state';
import { changed, place, tell, type Turn } from './turn';

export function start(seed: Seed, options: Options): State {
  const { rules, size, ordeals = [] } = options;
  const { kit, slots, mechanics } = editionOf(options);
  const origin = originOf(options, options.origin);
  const { hp, oil, weapon, armour, lens = null, pack } = (origin ?? kit) as Kit;
  const outside: State = {
    rules,
    seed,
    depth: 0,
    region: '',
    origin: origin?.id ?? null,
    ordeals,
    chronicle: mechanics.chronicle ? { feats: [], arrived: 0, noticed: false } : null,
    pursuer: null,
    ...size,
    turn: 0,
    status: 'playing',
    killer: null,

    terrain: [],
    remembered: [],
    exits: [],
    lock: null,
    setPieces: [],
    player: {
      x: 0,
      y: 0,
      hp,
      maxHp: hp,
      conditions: NO_CONDITIONS,
      keys: 0,
      oil,
      shuttered: false,
      weapon,
      armour,
      edge: 0,
      pack,
      slots: [],
      lens,
      sparks: 0,
      ranks: {},
      flame: false,
      charms: [],
      shards: 0,
      darkness: 0,
      shutTurns: 0,
    },

    monsters: [],
    items: [],
    braziers: [],
    vents: [],
    fires: [],
    gases: [],
    alarm: 0,
    bodies: [],
    slabs: [],
    runePath: [],
    vault: null,
    puzzling: false,
    tally: { kills: 0, ambushes: 0, harmTaken: 0, itemsUsed: 0, vaults: 0 },
    events: [],
    random: Random.stream(seed).state,
  };
  return changed(outside, (turn) => {
    const length = slots + perkOf(turn, 'slots');
    turn.player.slots = Array.from({ length }, (_, slot) => Object.keys(pack)[slot] ?? null);
    descend(turn, null);
  });
}

/** Only the player and their followers come along, so a floor is otherwise the same however those above were played. */
export function descend(turn: Turn, region: string | null, hunters: readonly Monster[] = []): void {
  const allies = gatherAllies(turn);
  if (turn.depth > 1 && turn.chronicle?.noticed === false) recordFeat(turn, 'unseen');
  carryLessonsDown(turn);
  const size = { width: turn.width, height: turn.height };
  const floor = generateFloor(turn.seed, ++turn.depth, { rules: turn.rules, size }, region);
  const sleepless = perkOf(turn, 'noSleepers') > 0;
  turn.region = floor.region;
  turn.width = floor.width;
  turn.height = floor.height;
  turn.terrain = floor.terrain;
  turn.remembered = floor.terrain.map(() => TILES.nothing.symbol.repeat(floor.width));
  turn.exits = floor.exits;
  turn.lock = floor.locks.map(pointAt).at(0) ?? null;
  turn.setPieces = floor.setPieces.map((piece) => copyPiece(piece, false));
  turn.monsters = floor.monsters.map(({ kind, asleep, ...details }) =>
    copyMonster({
      ...newMonster(turn, kind, details, asleep && !sleepless ? 'asleep' : 'wandering'),
      ...details,
    }),
  );
  if (perkOf(turn, 'wariness')) for (const monster of turn.monsters) makeWary(turn, monster);
  turn.items = floor.items.map((item) => copyItem(item, isShard(itemTypeOf(turn, item.kind))));
  turn.braziers = floor.braziers;
  turn.vents = ventsIn(floor.terrain);
  turn.fires = turn.gases = turn.bodies = [];
  turn.alarm = turn.player.darkness = 0;
  turn.slabs = floor.slabs ?? [];
  turn.runePath = floor.runePath ?? [];
  turn.vault = floor.vaults.map((vault) => ({ ...vault, attempt: 0, puzzle: null })).at(0) ?? null;
  turn.dice = Random.stream(turn.seed, 'play', turn.depth);
  place(turn.player, floor.start);
  settleFollowers(turn, allies);
  recordArrival(turn);
  tell(turn, 'arrived', { amount: turn.depth, ...(turn.chronicle && { place: floor.region }) });
  settleFollowers(turn, hunters);
  const shard = shardOf(turn);
  if (shard) tell(turn, 'shard-felt', { item: shard.kind });
  growCraft(turn);
  postGarrisons(turn);
  look(turn);
  // The Flame shows its bearer the way out.
  if (turn.player.flame) turn.remembered = turn.terrain;
}

function growCraft(turn: Turn): void {
  const { mechanics, upgrades } = editionOf(turn);
  const craft = craftOf(turn);
  if (craft && mechanics.craftGrows && upgrades.offeredFrom.includes(turn.depth))
    raiseRank(turn, craft, 'craft-grown');
}

function ventsIn(terrain: Terrain): Point[] {
  const vents: Point[] = [];
  const symbols = Object.values(TILES).flatMap(({ leaks, symbol }) => (leaks ? symbol : []));
  terrain.forEach((row, y) => {
    if (!symbols.some((symbol) => row.includes(symbol))) return;
    for (let x = 0; x < row.length; x++) if (tileAt(terrain, x, y).leaks) vents.push({ x, y });
  });
  return vents;
}
