import { message, t } from '../../../core/language';
import type { Entry } from '../../content/edition-words';
import type { TileKind } from '../../content/tiles';

export const TILE_WORDS: Readonly<Record<TileKind, Entry>> = {
  nothing: { name: message`tile::nothing`, text: message`Solid rock.` },
  wall: { name: message`tile::wall`, text: message`Rough stone.` },
  pillar: { name: message`tile::pillar`, text: message`It casts a shadow to hide in.` },
  floor: { name: message`tile::floor`, text: message`Worn flagstones.` },
  grass: { name: message`tile::grass`, text: message`Dry enough to carry a fire.` },
  brush: { name: message`tile::brush`, text: message`Too tall to see through. It burns.` },
  ash: { name: message`tile::ash`, text: message`It has nothing left to burn.` },
  moss: { name: message`tile::glowing moss`, text: message`Whoever is on or beside it is lit.` },
  shallows: {
    name: message`tile::shallow water`,
    text: message`It puts out fire. Wading is noisy.`,
  },
  deeps: {
    name: message`tile::deep water`,
    text: message`What is shoved in drowns, unless it flies or swims.`,
  },
  magma: { name: message`tile::magma`, text: message`What is shoved in is gone, unless it flies.` },
  vent: { name: message`tile::vent`, text: message`It leaks marsh gas.` },
  lockedDoor: {
    name: message`tile::locked door`,
    text: message`The way on. Its key is on this floor.`,
  },
  openDoor: { name: message`tile::open door`, text: message`It stands open for good.` },
  seal: { name: message`tile::vault door`, text: message`A puzzle seals it. Walk into it to try.` },
  stairs: {
    name: message`tile::stairs`,
    text: message`Step on them to go down. There is no way back.`,
  },
  altar: {
    name: message`tile::altar`,
    text: message`It holds the First Flame, while the King lives.`,
  },
  hearth: {
    name: message`tile::hearth`,
    text: message`It holds the First Flame. Step on it to take that, once it is free.`,
  },
  daylight: { name: message`tile::daylight`, text: message`The way out.` },
  hardWall: { name: message`tile::wall`, text: message`Dressed stone, which nothing breaks.` },
  bars: { name: message`tile::bars`, text: message`You can see and throw between them.` },
  door: {
    name: message`tile::door`,
    text: message`It shuts behind you, and stops sight, sound and beasts.`,
  },
  secretDoor: { name: message`tile::wall`, text: message`Rough stone.` },
  tracks: { name: message`tile::footprints`, text: message`They end at a wall. Why?` },
  barrel: {
    name: message`tile::barrel`,
    text: message`With your lantern shuttered, nothing finds you in it.`,
  },
  gravel: {
    name: message`tile::gravel`,
    text: ({ noise }) => t`A step on it is heard ${noise.ground.gravel ?? 0} steps away.`,
  },
  chasm: {
    name: message`tile::chasm`,
    text: message`What is shoved in is gone, unless it flies. You can leap in.`,
  },
  thicket: { name: message`tile::thicket`, text: message`Too dense to pass. It would burn.` },
  sunGate: {
    name: message`tile::sun gate`,
    text: message`It opens when every brazier in the room is lit.`,
  },
  moonGate: {
    name: message`tile::moon gate`,
    text: message`It opens when every flame in the room is out, and yours.`,
  },
  portcullis: { name: message`tile::portcullis`, text: message`A lever nearby lifts it.` },
  lever: {
    name: message`tile::lever`,
    text: ({ elements }) =>
      t`Step on it to pull it, noisily. In a guardian's room, it can hold you for ${elements.haulingTurns} turns.`,
  },
  spikes: {
    name: message`tile::spikes`,
    text: ({ elements }) => t`A trap: ${elements.damage.spikes} damage to whoever steps on it.`,
  },
  firePlate: { name: message`tile::fire plate`, text: message`A trap: it sets five cells alight.` },
  gasPlate: { name: message`tile::gas plate`, text: message`A trap: it lets out poison.` },
  tripwire: {
    name: message`tile::tripwire`,
    text: ({ noise }) => t`A trap: its bell is heard ${noise.tripwire} steps away.`,
  },
  snare: {
    name: message`tile::snare`,
    text: ({ elements }) =>
      t`A trap: it holds whoever steps on it for ${elements.snareTurns} turns.`,
  },
  plate: {
    name: message`tile::pressure plate`,
    text: message`A slab, a body or anyone on foot presses it. So does gear that is left there.`,
  },
  slab: {
    name: message`tile::slab`,
    text: message`Walk into it to push it, or press e to pull it. What breaks walls breaks it.`,
  },
  slabOnPlate: {
    name: message`tile::slab on a plate`,
    text: message`Walk into it to push it, or press e to pull it. What breaks walls breaks it.`,
  },
  weightGate: {
    name: message`tile::weight gate`,
    text: message`It opens when every plate in the room is pressed at once.`,
  },
  sunShaft: {
    name: message`tile::shaft of daylight`,
    text: message`Its beam goes straight on until something stops or turns it.`,
  },
  risingMirror: { name: message`tile::mirror`, text: message`Walk into it to turn it.` },
  fallingMirror: { name: message`tile::mirror`, text: message`Walk into it to turn it.` },
  eye: {
    name: message`tile::crystal eye`,
    text: message`The beam, or a fire beside it, opens the gate.`,
  },
  beamGate: {
    name: message`tile::crystal gate`,
    text: message`It opens when light reaches the crystal eye.`,
  },
  crackedWall: {
    name: message`tile::cracked wall`,
    text: message`An explosion breaks it, and so does a monster thrown against it.`,
  },
  rune: {
    name: message`tile::rune`,
    text: ({ mechanisms }) =>
      t`Off the one safe path, it does ${mechanisms?.runeDamage ?? 0} and throws you back.`,
  },
  lectern: {
    name: message`tile::lectern`,
    text: ({ mechanisms }) =>
      t`Stand here and press e: for ${mechanisms?.pathOil ?? 0} oil, the safe path shines until you move.`,
  },
  ghost: {
    name: message`tile::ghost`,
    text: message`It lets nobody pass who has not beaten it at five in a row.`,
  },
  statue: {
    name: message`tile::statue`,
    text: message`It will step down when a prize here is taken.`,
  },
  embers: { name: message`tile::embers`, text: message`They set you alight, unless you are wet.` },
};
