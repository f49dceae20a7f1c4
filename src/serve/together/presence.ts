import { CATALOG } from '../../catalog';
import type { Types } from '../../core/game/game';
import type { Runner } from '../../core/game/runner';
import { playerKey } from '../../core/player';
import type { Accounts } from '../players/accounts';
import type { Boards } from './boards';

/** A player who is here. Each has one seat, so their files have one writer. */
export interface Seat {
  readonly name: string;
  /** The game in front of them, if they are in one. */
  readonly game: Runner<Types> | undefined;
  repaint(): void;
  /** Ends this session, because the player has begun another. */
  dismiss(): void;
}

export interface Watcher {
  /** Undefined for somebody who has no name. */
  readonly name: string | undefined;
  repaint(): void;
}

export interface LiveGame {
  readonly player: string;
  readonly runner: Runner<Types>;
}

/** Who is playing, and who watches them. Watchers follow a name, so they stay through a player's reconnection. */
export class Presence {
  private readonly seats = new Map<string, Seat>();
  private readonly audiences = new Map<string, Set<Watcher>>();

  constructor(
    private readonly accounts: Accounts,
    private readonly boards: Boards,
  ) {}

  /** Ends the player's other session, which saves its games. */
  sit(seat: Seat): void {
    this.seats.get(playerKey(seat.name))?.dismiss();
    this.seats.set(playerKey(seat.name), seat);
  }

  leave(seat: Seat): void {
    if (this.seats.get(playerKey(seat.name)) === seat) this.seats.delete(playerKey(seat.name));
    this.changed(seat.name);
  }

  /** The game that a viewer may see a player at. Tests and studies are never shown. */
  gameOf(player: string, viewer: string | undefined): LiveGame | undefined {
    const { name, game: runner } = this.seats.get(playerKey(player)) ?? {};
    if (name === undefined || !runner || !this.accounts.named(name)?.watchable) return undefined;
    const { seed, options } = runner.play;
    const isPublic =
      CATALOG.some(({ id }) => id === runner.game.id) && !('test' in options && options.test);
    return isPublic && this.boards.mayShow(seed, viewer) ? { player: name, runner } : undefined;
  }

  gamesFor(viewer: string | undefined): LiveGame[] {
    return [...this.seats.values()].flatMap(({ name }) => this.gameOf(name, viewer) ?? []);
  }

  audienceOf(player: string): Watcher[] {
    return [...(this.audiences.get(playerKey(player)) ?? [])];
  }

  /** How many can see the player's game at this moment. */
  watching(player: string): number {
    return this.audienceOf(player).filter(({ name }) => this.gameOf(player, name)).length;
  }

  /** Returns a function that ends the watching. */
  watch(player: string, watcher: Watcher): () => void {
    const key = playerKey(player);
    const audience = this.audiences.get(key) ?? new Set();
    this.audiences.set(key, audience.add(watcher));
    this.seats.get(key)?.repaint();
    return () => {
      audience.delete(watcher);
      if (audience.size === 0) this.audiences.delete(key);
      this.seats.get(key)?.repaint();
    };
  }

  changed(player: string): void {
    for (const watcher of this.audienceOf(player)) watcher.repaint();
  }
}
