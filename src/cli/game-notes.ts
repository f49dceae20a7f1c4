import { t } from '../core/language';
import { warn } from './output';

const MOST_NOTES = 20;

/** Gathers the notes on a collection's games, which may be the same for thousands. */
export class GameNotes {
  private readonly notes = new Map<string, { readonly first: number; games: number }>();

  add(game: number, notes: readonly string[]): void {
    for (const note of notes) {
      const known = this.notes.get(note);
      if (known) known.games++;
      else this.notes.set(note, { first: game, games: 1 });
    }
  }

  report(): void {
    const all = [...this.notes];
    for (const [note, { first, games }] of all.slice(0, MOST_NOTES))
      warn(games > 1 ? t`Game ${first} and ${games - 1} more: ${note}` : t`Game ${first}: ${note}`);
    if (all.length > MOST_NOTES)
      warn(
        t`There are ${all.length - MOST_NOTES} more notes, from game ${all[MOST_NOTES][1].first} on. --game N gives a game's own.`,
      );
  }
}
