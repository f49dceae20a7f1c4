// Where a player is, kept on disk so that they come back to it after a dropped connection or a restart.
import * as v from 'valibot';
import { CATALOG } from '../../catalog';
import { ExpectedError, Fault, orFault } from '../../core/errors';
import type { Document } from '../../core/game/document';
import { Host } from '../../core/game/host';
import { listingOf } from '../../core/game/listing';
import { Runner } from '../../core/game/runner';
import type { Scene } from '../../core/scene/scene';
import { Lobby } from '../../gomoku/online/scenes/lobby';
import type { Player } from '../scenes/visitor';

const NOWHERE = 'null\n';

const placeSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([v.literal('lobby'), v.object({ game: v.string(), slot: v.nullable(v.string()) })]),
);

export class Place {
  private readonly document: Document;
  private kept: string;

  constructor(private readonly player: Player) {
    this.document = player.store.document('visits/place.json');
    const text = orFault(() => this.document.read());
    this.kept = typeof text === 'string' ? text : NOWHERE;
  }

  get isLobby(): boolean {
    return v.safeParse(placeSchema, this.kept).output === 'lobby';
  }

  /** Opens what was open. If it cannot, the player is told why, and stays in the launcher. */
  resume(): void {
    const { player } = this;
    const { success, output: place } = v.safeParse(placeSchema, this.kept);
    if (!success) return;
    if (place === 'lobby') return player.openLobby();
    try {
      const launch = listingOf(CATALOG, place.game).load();
      new Host(launch, player.stack, player.store.inSlot(place.slot)).resume();
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      player.stack.frontend.say(error.message, 'bad');
    }
  }

  /** A failure is not reported, since it loses no play. The write is tried again at the next call. */
  follow(scenes: readonly Scene[]): void {
    const text = `${JSON.stringify(placeIn(scenes))}\n`;
    if (text === this.kept) return;
    if (!(orFault(() => this.document.change(() => text)) instanceof Fault)) this.kept = text;
  }
}

function placeIn(scenes: readonly Scene[]): v.InferOutput<typeof placeSchema> | null {
  if (scenes.some((scene) => scene instanceof Lobby)) return 'lobby';
  // A record that is only being looked at has no save to come back to.
  const runner = scenes
    .filter((scene) => scene instanceof Runner)
    .findLast(({ looking }) => !looking);
  return runner ? { game: runner.game.id, slot: runner.slot ?? null } : null;
}
