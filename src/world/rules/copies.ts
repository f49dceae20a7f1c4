// Shallow copies that name every field. Copies made by spreading come in many hidden classes, and V8
// then reads every field of the state the slow way.
import type { Dungeon, Item, Monster, PlacedPiece, Player, Ui } from '../types';

/** A field that is left out of a copy is a type error, even an optional one. */
type Whole<T> = T & Record<keyof T, unknown>;

export function copyDungeon(from: Readonly<Dungeon>): Whole<Dungeon> {
  return {
    rules: from.rules,
    seed: from.seed,
    depth: from.depth,
    region: from.region,
    origin: from.origin,
    ordeals: from.ordeals,
    chronicle: from.chronicle,
    pursuer: from.pursuer,
    turn: from.turn,
    status: from.status,
    killer: from.killer,
    width: from.width,
    height: from.height,
    terrain: from.terrain,
    remembered: from.remembered,
    exits: from.exits,
    lock: from.lock,
    setPieces: from.setPieces,
    player: from.player,
    monsters: from.monsters,
    items: from.items,
    braziers: from.braziers,
    vents: from.vents,
    fires: from.fires,
    gases: from.gases,
    alarm: from.alarm,
    bodies: from.bodies,
    slabs: from.slabs,
    runePath: from.runePath,
    vault: from.vault,
    puzzling: from.puzzling,
    tally: from.tally,
    events: from.events,
  };
}

export function copyPlayer(from: Readonly<Player>): Whole<Player> {
  return {
    x: from.x,
    y: from.y,
    hp: from.hp,
    maxHp: from.maxHp,
    conditions: from.conditions,
    keys: from.keys,
    oil: from.oil,
    shuttered: from.shuttered,
    weapon: from.weapon,
    armour: from.armour,
    edge: from.edge,
    pack: from.pack,
    slots: from.slots,
    lens: from.lens,
    sparks: from.sparks,
    ranks: from.ranks,
    flame: from.flame,
    charms: from.charms,
    shards: from.shards,
    darkness: from.darkness,
    shutTurns: from.shutTurns,
  };
}

export function copyMonster(from: Readonly<Monster>): Whole<Monster> {
  return {
    kind: from.kind,
    x: from.x,
    y: from.y,
    hp: from.hp,
    conditions: from.conditions,
    mind: from.mind,
    goal: from.goal,
    heading: from.heading,
    cooldown: from.cooldown,
    marks: from.marks,
    loot: from.loot,
    met: from.met,
    round: from.round,
    heels: from.heels,
    side: from.side,
    wary: from.wary,
    fed: from.fed,
  };
}

export function copyItem(from: Omit<Item, 'seen'>, seen: boolean): Whole<Item> {
  return { kind: from.kind, x: from.x, y: from.y, seen, offer: from.offer, price: from.price };
}

export function copyPiece(from: Omit<PlacedPiece, 'seen'>, seen: boolean): Whole<PlacedPiece> {
  const { kind, x, y, width, height } = from;
  return { kind, x, y, width, height, seen };
}

export function copyUi(
  from: Ui,
): { -readonly [Key in keyof Ui]: Ui[Key] } & Record<keyof Ui, unknown> {
  const { tried, mode, hover, fog, log, taught, tip, met, animated, puzzle } = from;
  return { tried, mode, hover, fog, log, taught, tip, met, animated, puzzle };
}
