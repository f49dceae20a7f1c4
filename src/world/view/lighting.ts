// The colour of the light. The rules say which cells are lit, and this never shows one otherwise.

import { channelsOf, mix, rgb, type Channels } from '../../core/draw/rgb';
import type { Point } from '../../core/geometry';
import { kindAt } from '../content/tiles';
import { editionOf } from '../editions';
import { breedOf } from '../editions/tables';
import { inRange, shadowcast } from '../grid/shadowcast';
import { glowOf, SIGHT_RADIUS, type Sight } from '../rules/perception/field-of-view';
import { isLanternLit, lanternRadius } from '../rules/perception/light';
import { clearTest } from '../rules/perception/shadows';
import { has } from '../rules/state';
import type { State } from '../types';
import { surfaceOf } from './surfaces';

/** Red, green and blue, where 1 shows a surface in its own colour. */
export type Light = readonly [red: number, green: number, blue: number];

const LANTERN = {
  full: rgb(0xffe0a8),
  low: rgb(0xff9040),
  dry: rgb(0xff4820),
  flame: rgb(0xfff0b0),
};
// prettier-ignore
const LENS_TINTS: Readonly<Record<string, number | undefined>> = {
  'smoked-lens': 0xa8a0b0, 'burning-lens': 0xffb040, 'frost-lens': 0x98d8ff, 'green-lens': 0x98ff90, 'ghost-lens': 0xc0b0ff,
  'noon-lens': 0xffffff, 'miser-lens': 0xd8c860, 'poppy-lens': 0xffa0d8, 'blood-lens': 0xff7868, 'mirror-lens': 0xd8f0f0,
  'storm-lens': 0xb0c8ff,
};
const FIRELIGHT = rgb(0xff8830);
/** The lantern starts to redden at this many times the oil at which it is low. */
const WANING = 3;
/** What is left of a light at its rim, so that the edge of the dark can be told. */
const RIM = 0.34;
const FLICKER = 0.12;

const SIDE = 2 * SIGHT_RADIUS + 1;

/** Typed arrays are slow to make, so every `Lighting` clears and uses these. */
const CHANNELS = new Float32Array(3 * SIDE * SIDE);
const REACHED = new Uint16Array(SIDE * SIDE);

/** The light on every cell that the player can see, until the next one is made. Sources add up, and so mix. */
export class Lighting {
  private readonly channels = CHANNELS.fill(0);
  /** The last source to reach each cell, since shadowcasting visits some twice. */
  private readonly reached = REACHED.fill(0);
  private sources = 0;
  private readonly isClear: (x: number, y: number) => boolean;

  constructor(
    private readonly state: State,
    sight: Sight,
  ) {
    const { player, terrain, turn } = state;
    this.isClear = clearTest(state);
    const flicker = ({ x, y }: Point): number => 1 + FLICKER * ripple(x, y, 2.3 * turn);

    const { brazierRadius, fireRadius } = editionOf(state).light;
    const { color, strength } = lanternLight(state);
    if (isLanternLit(state)) this.cast(player, lanternRadius(state), color, strength);
    for (const brazier of state.braziers)
      if (brazier.lit) this.cast(brazier, brazierRadius, FIRELIGHT, 1.35 * flicker(brazier));
    for (const fire of state.fires) this.cast(fire, fireRadius, FIRELIGHT, 0.8 * flicker(fire));
    for (const monster of state.monsters) {
      const radius = glowOf(state, monster);
      if (radius > 0)
        this.cast(
          monster,
          radius,
          has(monster, 'burning') ? FIRELIGHT : breedOf(state, monster).colour,
          1,
        );
    }
    sight.forEachSeen((x, y) => {
      const glow = surfaceOf(kindAt(terrain, x, y))?.glow;
      if (glow !== undefined) this.spill(x, y, channelsOf(rgb(glow)));
    });
  }

  at(x: number, y: number): Light {
    const index = 3 * this.indexOf(x, y);
    const { channels } = this;
    return [
      saturate(channels[index]),
      saturate(channels[index + 1]),
      saturate(channels[index + 2]),
    ];
  }

  private indexOf(x: number, y: number): number {
    const column = x - this.state.player.x + SIGHT_RADIUS;
    const row = y - this.state.player.y + SIGHT_RADIUS;
    return column >= 0 && row >= 0 && column < SIDE && row < SIDE ? row * SIDE + column : -1;
  }

  private cast(source: Point, radius: number, color: number, strength: number): void {
    const { player } = this.state;
    if (!inRange(source.x - player.x, source.y - player.y, SIGHT_RADIUS + radius)) return;
    const channels = channelsOf(color);
    const id = ++this.sources;
    shadowcast(source, radius, this.isClear, (x, y) => {
      const index = this.indexOf(x, y);
      if (index < 0 || this.reached[index] === id) return;
      this.reached[index] = id;
      const near = 1 - Math.sqrt((x - source.x) ** 2 + (y - source.y) ** 2) / (radius + 1);
      this.add(index, channels, RIM + (strength - RIM) * near * near * (3 - 2 * near));
    });
  }

  private spill(x: number, y: number, channels: Channels): void {
    for (let dy = -1; dy <= 1; dy++)
      for (let dx = -1; dx <= 1; dx++) {
        const index = this.indexOf(x + dx, y + dy);
        if (index >= 0) this.add(index, channels, dx && dy ? 0.7 * RIM : RIM);
      }
  }

  private add(index: number, channels: Channels, strength: number): void {
    for (let channel = 0; channel < 3; channel++)
      this.channels[3 * index + channel] += (strength * channels[channel]) / 255;
  }
}

/** Reinhard's curve: many lights together brighten a cell without bleaching it. */
function saturate(light: number): number {
  return (1.55 * light) / (1 + 0.6 * light);
}

/** As the oil runs out the flame reddens, and its bright core shrinks. */
export function lanternLight(state: State): { color: number; strength: number } {
  const { oil, flame } = state.player;
  const low = editionOf(state).lantern.low.oil;
  if (flame) return { color: LANTERN.flame, strength: 1.8 };
  if (oil <= low)
    return { color: mix(LANTERN.dry, LANTERN.low, oil / low), strength: 0.7 + (0.2 * oil) / low };
  const plenty = Math.min(1, (oil - low) / ((WANING - 1) * low));
  const { lens } = state.player;
  const plain = mix(LANTERN.low, LANTERN.full, plenty);
  const tint = lens ? LENS_TINTS[lens] : undefined;
  return {
    color: tint ? mix(plain, rgb(tint), 0.6 * plenty) : plain,
    strength: 0.9 + 0.4 * plenty,
  };
}

/** A wave over the map, from -1 to 1, that moves with `time` and shows no grid. */
export function ripple(x: number, y: number, time: number): number {
  return (Math.sin(0.9 * x + 1.7 * y + 0.8 * time) + Math.sin(0.5 * x - 2.3 * y - 0.5 * time)) / 2;
}
