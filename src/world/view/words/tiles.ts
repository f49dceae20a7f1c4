import { later } from '../../../core/language';
import type { TileKind } from '../../content/tiles';
import type { Entry } from './edition-words';

export const TILE_WORDS: Readonly<Record<TileKind, Entry>> = {
  nothing: { name: later`tile::nothing`, text: later`Solid rock.` },
  wall: { name: later`tile::wall`, text: later`Rough stone.` },
  pillar: { name: later`tile::pillar`, text: later`It casts a shadow to hide in.` },
  floor: { name: later`tile::floor`, text: later`Worn flagstones.` },
  grass: { name: later`tile::grass`, text: later`Dry enough to carry a fire.` },
  brush: { name: later`tile::brush`, text: later`Too tall to see through. It burns.` },
  ash: { name: later`tile::ash`, text: later`It has nothing left to burn.` },
  moss: { name: later`tile::glowing moss`, text: later`Whoever is on or beside it is lit.` },
  shallows: { name: later`tile::shallow water`, text: later`It puts out fire. Wading is noisy.` },
  deeps: {
    name: later`tile::deep water`,
    text: later`What is shoved in drowns, unless it flies or swims.`,
  },
  magma: { name: later`tile::magma`, text: later`What is shoved in is gone, unless it flies.` },
  vent: { name: later`tile::vent`, text: later`It leaks marsh gas.` },
  lockedDoor: {
    name: later`tile::locked door`,
    text: later`The way on. Its key is on this floor.`,
  },
  openDoor: { name: later`tile::open door`, text: later`It stands open for good.` },
  seal: { name: later`tile::vault door`, text: later`A puzzle seals it. Walk into it to try.` },
  stairs: {
    name: later`tile::stairs`,
    text: later`Step on them to go down. There is no way back.`,
  },
  altar: { name: later`tile::altar`, text: later`It holds the First Flame, while the King lives.` },
  hearth: {
    name: later`tile::hearth`,
    text: later`It holds the First Flame. Step on it to take that, once it is free.`,
  },
  daylight: { name: later`tile::daylight`, text: later`The way out.` },
  hardWall: { name: later`tile::wall`, text: later`Dressed stone, which nothing breaks.` },
  bars: { name: later`tile::bars`, text: later`You can see and throw between them.` },
  door: {
    name: later`tile::door`,
    text: later`It shuts behind you, and stops sight, sound and beasts.`,
  },
  secretDoor: { name: later`tile::wall`, text: later`Rough stone.` },
  tracks: { name: later`tile::footprints`, text: later`They end at a wall. Why?` },
  barrel: {
    name: later`tile::barrel`,
    text: later`With your lantern shuttered, nothing finds you in it.`,
  },
  gravel: { name: later`tile::gravel`, text: later`A step on it is heard 6 steps away.` },
  chasm: {
    name: later`tile::chasm`,
    text: later`What is shoved in is gone, unless it flies. You can leap in.`,
  },
  thicket: { name: later`tile::thicket`, text: later`Too dense to pass. It would burn.` },
  sunGate: {
    name: later`tile::sun gate`,
    text: later`It opens when every brazier in the room is lit.`,
  },
  moonGate: {
    name: later`tile::moon gate`,
    text: later`It opens when every flame in the room is out, and yours.`,
  },
  portcullis: { name: later`tile::portcullis`, text: later`A lever nearby lifts it.` },
  lever: {
    name: later`tile::lever`,
    text: later`Step on it to pull it, noisily. One of the Flame's holds you 2 turns.`,
  },
  spikes: { name: later`tile::spikes`, text: later`A trap: 8 damage to whoever steps on it.` },
  firePlate: { name: later`tile::fire plate`, text: later`A trap: it sets five cells alight.` },
  gasPlate: { name: later`tile::gas plate`, text: later`A trap: it lets out poison.` },
  tripwire: { name: later`tile::tripwire`, text: later`A trap: its bell is heard 14 steps away.` },
  snare: {
    name: later`tile::snare`,
    text: later`A trap: it holds whoever steps on it for 4 turns.`,
  },
  embers: { name: later`tile::embers`, text: later`They set you alight, unless you are wet.` },
};
