import { InputError } from '../core/errors';
import { Host, type Playable } from '../core/game/host';
import type { Play } from '../core/game/play';
import type { Store } from '../core/game/store';
import { parseKeys, splitKeys } from '../core/input/key-string';
import { t } from '../core/language';
import { Headless } from '../core/scene/headless';
import type { Seed } from '../core/seed';
import { entriesOf } from './rules/record/log';
import { openingKeys } from './rules/record/transcript';
import type { LogEntry, Options, World } from './types';
import { knownOf, type Known } from './view/known';

export class ClosedError extends InputError {}

/** A game that a program plays a few keys at a time. */
export class OpenRun {
  readonly #headless: Headless;
  readonly #play: Play<World>;
  #keys: string;
  #entries: LogEntry[];

  constructor(
    world: Playable<World>,
    options: Options,
    seed: Seed,
    store: Store,
    warn: (text: string) => void,
  ) {
    this.#headless = new Headless(warn);
    this.#play = new Host(world, this.#headless.stack, store).start(options, seed).play;
    this.#keys = openingKeys(options, seed);
    this.#entries = [...entriesOf(this.#play.state)];
  }

  get keys(): string {
    return this.#keys;
  }

  press(keys: string): void {
    // All are read first, so that a mistake plays none of them.
    const presses = splitKeys(keys);
    this.#entries = [];
    for (const key of presses) {
      if (!this.#headless.stack.front)
        throw new ClosedError(t`The run was closed by :q or <esc>, and takes no more keys.`);
      const before = this.#play.state;
      this.#keys += key;
      this.#headless.play(parseKeys(key));
      if (this.#play.state !== before) this.#entries.push(...entriesOf(this.#play.state));
    }
  }

  view(): Known {
    return knownOf(this.#play.state, this.#play.ui, this.#entries);
  }
}
